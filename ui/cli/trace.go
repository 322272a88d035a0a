package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/search"
)

func traceCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace [-n N] [--from FILE] [--algorithm A] [--limit K]",
		Short: "Print the steps of a search, one JSON object per line.",
		Long: "Each step has \"op\": try, place, remove or solution. A solution has \"queens\",\n" +
			"the column of each row; the others have \"row\" and \"col\". All count from 1.",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	start := positionFlags(cmd, engine.MaxSize)
	algorithm := choiceFlag(cmd, "algorithm", search.Algorithms(),
		"search with `A` (default "+string(search.Default)+")")
	limit := limitFlag(cmd, "stop after `K` steps")

	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		ctx := cmd.Context()
		board, err := start.board(ctx, con)
		if err != nil {
			return err
		}
		running, err := search.Start(cmp.Or(*algorithm, search.Default), board)
		if err != nil {
			return errors.New(english.Refusal(err))
		}
		defer running.Close()
		out := newPromptBuffer(con.stdout)
		return cmp.Or(printSteps(ctx, out, running, cmp.Or(*limit, math.MaxInt)), out.Flush())
	}
	return cmd
}

// limitFlag declares --limit, which is 0 until it is given.
func limitFlag(cmd *cobra.Command, usage string) *int {
	return numberFlag(cmd, "limit", 1, math.MaxInt, usage)
}

func printSteps(ctx context.Context, out io.Writer, running *search.Search, limit int) error {
	const anyStep = search.OpTry | search.OpPlace | search.OpRemove | search.OpSolution
	var line []byte
	for range limit {
		if ctx.Err() != nil || running.Advance(search.Until{Ops: anyStep}) == search.OpEnd {
			break
		}
		line = appendStep(line[:0], running)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// appendStep writes the JSON by hand: a trace has millions of lines, and no
// text that needs escaping.
func appendStep(line []byte, running *search.Search) []byte {
	step := running.Step()
	line = append(append(line, `{"op":"`...), step.Op.String()...)
	if step.Op == search.OpSolution {
		line = append(line, `","queens":[`...)
		for _, col := range running.Solution() {
			line = append(strconv.AppendInt(line, int64(col)+1, 10), ',')
		}
		return append(line[:len(line)-1], "]}\n"...)
	}
	line = strconv.AppendInt(append(line, `","row":`...), int64(step.Square.Row)+1, 10)
	line = strconv.AppendInt(append(line, `,"col":`...), int64(step.Square.Col)+1, 10)
	return append(line, "}\n"...)
}
