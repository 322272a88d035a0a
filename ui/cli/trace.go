package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/narrate"
)

func traceCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace [-n N] [--from FILE] [--algorithm A] [--limit K]\n                    " + tuningUsage,
		Short: "Print the steps of a search, one JSON object per line.",
		Long: "Each step has \"op\": try, place, remove or solution. A solution has \"queens\",\n" +
			"the column of each row; the others have \"row\" and \"col\". All count from 1.",
	}
	start := positionFlags(cmd, engine.MaxSize)
	algorithm := choiceFlag(cmd, "algorithm", search.Algorithms(),
		"search with `A` (default "+string(search.Default)+")")
	limit := limitFlag(cmd, "stop after `K` steps")
	tuning := tuningFlags(cmd, "give a local search the seed `S`")

	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		ctx, a := cmd.Context(), cmp.Or(*algorithm, search.Default)
		task, err := tuning.prepare(ctx, con, a, start)
		if err != nil {
			return err
		}
		running, err := search.Start(task)
		if err != nil {
			return errors.New(narrate.Refusal(english, err))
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
	var lines []byte
	shown := running.Solution()
	for ctx.Err() == nil && running.Advance(search.Until{Ops: ^search.OpEnd}) != search.OpEnd {
		lines = appendStep(lines[:0], running, shown)
		for line := range bytes.Lines(lines) {
			limit--
			if _, err := out.Write(line); err != nil || limit == 0 {
				return err
			}
		}
	}
	return ctx.Err()
}

// appendStep adds the lines of the latest step, and keeps shown up to date for the next
// move. A move, which may change many rows at once, becomes a remove and a place for each.
// The JSON is written by hand: a trace has millions of lines, and no text that needs escaping.
func appendStep(lines []byte, running *search.Search, shown engine.Placement) []byte {
	step := running.Step()
	switch step.Op {
	case search.OpWeigh:
		return lines
	case search.OpSolution:
		lines = append(lines, `{"op":"solution","queens":[`...)
		for _, col := range running.Solution() {
			lines = append(strconv.AppendInt(lines, int64(col)+1, 10), ',')
		}
		return append(lines[:len(lines)-1], "]}\n"...)
	case search.OpMove:
		moved := running.Solution()
		lines = appendChanges(lines, search.OpRemove, shown, moved)
		lines = appendChanges(lines, search.OpPlace, moved, shown)
		copy(shown, moved)
		return lines
	case search.OpPlace: // a restart may follow, and lifts her from here
		shown[step.Square.Row] = engine.Column(step.Square.Col)
	}
	return appendLine(lines, step.Op, step.Square)
}

// appendChanges adds a line for each of the queens that the other placement lacks.
func appendChanges(lines []byte, op search.Op, queens, other engine.Placement) []byte {
	for row, col := range queens {
		if col != other[row] && col != engine.NoQueen {
			lines = appendLine(lines, op, engine.Square{Row: row, Col: int(col)})
		}
	}
	return lines
}

func appendLine(lines []byte, op search.Op, at engine.Square) []byte {
	lines = append(append(lines, `{"op":"`...), op.String()...)
	lines = strconv.AppendInt(append(lines, `","row":`...), int64(at.Row)+1, 10)
	lines = strconv.AppendInt(append(lines, `,"col":`...), int64(at.Col)+1, 10)
	return append(lines, "}\n"...)
}
