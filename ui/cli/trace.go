package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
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
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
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

// A tracedStep is one line of a trace.
type tracedStep struct {
	op search.Op
	at engine.Square
}

// tracedSteps yields the steps that have a line. A move, which may change many
// rows at once, becomes a remove and a place for each.
func tracedSteps(ctx context.Context, running *search.Search) iter.Seq[tracedStep] {
	return func(yield func(tracedStep) bool) {
		shown := running.Solution()
		for ctx.Err() == nil && running.Advance(search.Until{Ops: ^search.OpEnd}) != search.OpEnd {
			switch step := running.Step(); step.Op {
			case search.OpWeigh:
			case search.OpMove:
				before := shown
				shown = running.Solution()
				if !yieldChanges(before, shown, yield) {
					return
				}
			default:
				if step.Op == search.OpPlace { // a restart may follow, and lifts her from here
					shown[step.Square.Row] = engine.Column(step.Square.Col)
				}
				if !yield(tracedStep{step.Op, step.Square}) {
					return
				}
			}
		}
	}
}

func yieldChanges(before, after engine.Placement, yield func(tracedStep) bool) bool {
	changes := func(op search.Op, queens engine.Placement) bool {
		for row, col := range queens {
			isChanged := before[row] != after[row] && col != engine.NoQueen
			if isChanged && !yield(tracedStep{op, engine.Square{Row: row, Col: int(col)}}) {
				return false
			}
		}
		return true
	}
	return changes(search.OpRemove, before) && changes(search.OpPlace, after)
}

func printSteps(ctx context.Context, out io.Writer, running *search.Search, limit int) error {
	var line []byte
	for step := range tracedSteps(ctx, running) {
		line = appendStep(line[:0], step, running)
		if _, err := out.Write(line); err != nil {
			return err
		}
		if limit--; limit == 0 {
			break
		}
	}
	return ctx.Err()
}

// appendStep writes the JSON by hand: a trace has millions of lines, and no
// text that needs escaping.
func appendStep(line []byte, step tracedStep, running *search.Search) []byte {
	line = append(append(line, `{"op":"`...), step.op.String()...)
	if step.op == search.OpSolution {
		line = append(line, `","queens":[`...)
		for _, col := range running.Solution() {
			line = append(strconv.AppendInt(line, int64(col)+1, 10), ',')
		}
		return append(line[:len(line)-1], "]}\n"...)
	}
	line = strconv.AppendInt(append(line, `","row":`...), int64(step.at.Row)+1, 10)
	line = strconv.AppendInt(append(line, `,"col":`...), int64(step.at.Col)+1, 10)
	return append(line, "}\n"...)
}
