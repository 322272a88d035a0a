package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/notation"
	"queens/engine/search"
	"queens/engine/solve"
	"queens/ui/internal/files/export"
	"queens/ui/internal/words/narrate"
)

// A solveJob is the flags of solve.
type solveJob struct {
	start       position
	algorithm   *search.Algorithm
	tuning      tuning
	unique, one *bool
	skip        *uint64
	limit       *int
	format      *export.Format
	// gaveUp says that a local search has ended without proving anything.
	gaveUp bool
}

func solveCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [-n N] [--from FILE] [--algorithm A] [--unique]\n" +
			"                    [--skip K] [--limit K] [--any] [--format F]\n" +
			"                    " + tuningUsage,
		Short: "Print solutions.",
		Long: "Without --algorithm they come fastest, and in ascending order. N above 64 needs\n" +
			"--any or --algorithm min-conflicts. The exit status is 1 if none is printed.",
	}
	job := solveJob{
		start:     positionFlags(cmd, solve.MaxSize),
		algorithm: choiceFlag(cmd, "algorithm", search.Algorithms(), "search with `A`"),
		unique:    cmd.Flags().Bool("unique", false, "print only the smallest member of each symmetry class"),
		one:       cmd.Flags().Bool("any", false, "print one solution, found by the quickest means"),
		skip:      numberFlag(cmd, "skip", 0, uint64(math.MaxUint64), "leave out the first `K` solutions"),
		limit:     limitFlag(cmd, "stop after `K` solutions"),
		format:    formatFlag(cmd, "write in the format `F` (default list)"),
		tuning:    tuningFlags(cmd, "give a local search the seed `S`"),
	}
	cmd.RunE = func(*cobra.Command, []string) error { return job.run(cmd.Context(), con) }
	return cmd
}

func (job *solveJob) run(ctx context.Context, con *console) error {
	format := cmp.Or(*job.format, export.Format(notation.List))
	unfit := format.CheckSize(cmp.Or(*job.start.size, defaultSize))
	if err := cmp.Or(job.checkFlags(), con.checkStdout(format), unfit); err != nil {
		return err
	}
	solutions, err := job.solutions(ctx, con, format)
	if err != nil {
		return err
	}
	buffer, printed := newPromptBuffer(con.stdout), 0
	err = writeBoards(ctx, buffer, format, func(out export.Writer) error {
		for solution := range solutions {
			if err := out.WritePlacement(solution); err != nil {
				return err
			}
			printed++
			if printed == *job.limit || *job.one {
				break
			}
		}
		return ctx.Err()
	})
	if err = cmp.Or(err, buffer.Flush()); err != nil || printed > 0 {
		return err
	}
	switch {
	case job.gaveUp:
		con.note(string(*job.algorithm) + " gave up, which does not prove that there is no solution; try --any alone")
	case *job.skip > 0:
		con.note(fmt.Sprintf("no solution is left after skipping %d", *job.skip))
	default:
		con.note("no solution")
	}
	return errAnswerIsNo
}

func (job *solveJob) checkFlags() error {
	wantsSeveral := *job.unique || *job.skip > 0 || *job.limit > 1
	switch {
	case wantsSeveral && *job.one:
		return errors.New("--any prints one solution, so it takes no --unique, --skip or --limit")
	case wantsSeveral && !job.algorithm.Exhaustive():
		const refusal = "%s finds one solution and cannot list all, so it takes no --unique, --skip or --limit"
		return fmt.Errorf(refusal, *job.algorithm)
	}
	return job.tuning.check(*job.algorithm)
}

type placements = iter.Seq[engine.Placement]

// solutions picks the means of finding those that the flags ask for.
func (job *solveJob) solutions(ctx context.Context, con *console, format export.Format) (placements, error) {
	size := cmp.Or(*job.start.size, defaultSize)
	isBare := *job.start.from == ""
	switch {
	case isBare && *job.one && *job.algorithm == "":
		return single(solve.Construct(size))
	case isBare && job.algorithm.Traits().Scales && !job.tuning.isGiven() && size > engine.MaxSize:
		return single(solve.Repair(ctx, size))
	}
	task, err := job.tuning.prepare(ctx, con, *job.algorithm, job.start)
	if err := cmp.Or(err, format.CheckSize(task.Problem.Size)); err != nil {
		return nil, err
	}
	return job.solutionsOf(ctx, con, task)
}

// solutionsOf is solutions for a board that has been read.
func (job *solveJob) solutionsOf(ctx context.Context, con *console, task search.Task) (placements, error) {
	board := task.Problem
	switch {
	case len(board.Conflicts()) > 0:
		con.note(narrate.Refusal(english, search.ErrClash))
		return nil, errAnswerIsNo
	case *job.algorithm != "":
		running, err := search.Start(task)
		if err != nil {
			return nil, errors.New(narrate.Refusal(english, err))
		}
		return job.filtered(&board, job.stepwise(ctx, running)), nil
	case *job.one:
		return single(solve.Any(ctx, board))
	case *job.unique:
		return job.filtered(&board, count.Solutions(ctx, board, 0)), nil
	}
	return count.Solutions(ctx, board, *job.skip), nil
}

// filtered applies --unique, and then --skip.
func (job *solveJob) filtered(board *engine.Board, all placements) placements {
	return func(yield func(engine.Placement) bool) {
		skip := *job.skip
		for solution := range all {
			switch {
			case *job.unique && !board.LeadsClass(solution):
			case skip > 0:
				skip--
			case !yield(solution):
				return
			}
		}
	}
}

func single(solution engine.Placement, err error) (placements, error) {
	if errors.Is(err, solve.ErrNoSolution) {
		return slices.Values([]engine.Placement{}), nil
	}
	return slices.Values([]engine.Placement{solution}), err
}

// stepwise runs a search from one solution to the next, and closes it.
func (job *solveJob) stepwise(ctx context.Context, running *search.Search) placements {
	return func(yield func(engine.Placement) bool) {
		defer running.Close()
		for ctx.Err() == nil && running.RunTo(ctx, search.Until{Ops: search.OpSolution}, nil) == nil {
			step := running.Step()
			job.gaveUp = step.Outcome == search.GaveUp
			if step.Op == search.OpEnd || !yield(running.Solution()) {
				return
			}
		}
	}
}
