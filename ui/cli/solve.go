package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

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
}

func solveCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [-n N] [--from FILE] [--algorithm A] [--unique]\n" +
			"                    [--skip K] [--limit K] [--any] [--format F]\n" +
			"                    " + tuningUsage,
		Short: "Print solutions.",
		Long: "Without --algorithm they come fastest, and in ascending order. N above 64 needs\n" +
			"--any or --algorithm min-conflicts. The exit status is 1 if none is printed.",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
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

// errGaveUp is the end of a local search that has proved nothing.
var errGaveUp = errors.New("gave up")

// A finder passes solutions to found until that returns false.
type finder func(found func(engine.Placement) bool) error

func (job solveJob) run(ctx context.Context, con *console) error {
	format := cmp.Or(*job.format, export.Format(notation.List))
	unfit := format.CheckSize(cmp.Or(*job.start.size, defaultSize))
	if err := cmp.Or(job.checkFlags(), con.checkStdout(format), unfit); err != nil {
		return err
	}
	find, err := job.finder(ctx, con, format)
	if err != nil {
		return err
	}
	buffer := newPromptBuffer(con.stdout)
	printed, gaveUp := 0, false
	err = writeBoards(ctx, buffer, format, func(out export.Writer) error {
		var writeErr error
		err := find(func(solution engine.Placement) bool {
			writeErr = out.WritePlacement(solution)
			printed++
			return writeErr == nil && printed != *job.limit
		})
		gaveUp = errors.Is(err, errGaveUp)
		if gaveUp || errors.Is(err, solve.ErrNoSolution) {
			err = nil
		}
		return cmp.Or(writeErr, err, ctx.Err())
	})
	if err = cmp.Or(err, buffer.Flush()); err != nil || printed > 0 {
		return err
	}
	switch {
	case gaveUp:
		con.note(string(*job.algorithm) + " gave up, which does not prove that there is no solution; try --any alone")
	case *job.skip > 0:
		con.note(fmt.Sprintf("no solution is left after skipping %d", *job.skip))
	default:
		con.note("no solution")
	}
	return errAnswerIsNo
}

// isLocal reports whether the chosen algorithm finds one solution, not all.
func (job solveJob) isLocal() bool { return *job.algorithm != "" && !job.algorithm.Exhaustive() }

func (job solveJob) checkFlags() error {
	wantsSeveral := *job.unique || *job.skip > 0 || *job.limit > 1
	switch {
	case wantsSeveral && *job.one:
		return errors.New("--any prints one solution, so it takes no --unique, --skip or --limit")
	case wantsSeveral && job.isLocal():
		const refusal = "%s finds one solution and cannot list all, so it takes no --unique, --skip or --limit"
		return fmt.Errorf(refusal, *job.algorithm)
	}
	return job.tuning.check(*job.algorithm)
}

// finder picks the means of finding the solutions that the flags ask for.
func (job solveJob) finder(ctx context.Context, con *console, format export.Format) (finder, error) {
	size := cmp.Or(*job.start.size, defaultSize)
	isBare := *job.start.from == ""
	quickest := *job.one && *job.algorithm == ""
	switch {
	case isBare && quickest:
		return single(solve.Construct(size)), nil
	case isBare && job.algorithm.Traits().Scales && !job.tuning.isGiven() && size > engine.MaxSize:
		return single(solve.Repair(ctx, size)), nil
	}
	task, err := job.tuning.prepare(ctx, con, *job.algorithm, job.start)
	if err := cmp.Or(err, format.CheckSize(task.Problem.Size)); err != nil {
		return nil, err
	}
	return job.finderOnBoard(ctx, con, task)
}

// finderOnBoard is finder for a board that has been read.
func (job solveJob) finderOnBoard(ctx context.Context, con *console, task search.Task) (finder, error) {
	board := task.Problem
	if len(board.Conflicts()) > 0 {
		con.note(narrate.Refusal(english, search.ErrClash))
		return nil, errAnswerIsNo
	}
	switch {
	case *job.one && *job.algorithm == "":
		return single(solve.Any(ctx, board)), nil
	case *job.algorithm == "" && !*job.unique:
		return ascending(ctx, board, *job.skip), nil
	case *job.algorithm == "":
		return job.filtered(&board, ascending(ctx, board, 0)), nil
	}
	if err := task.Refusal(); err != nil {
		return nil, errors.New(narrate.Refusal(english, err))
	}
	return job.filtered(&board, stepwise(ctx, task)), nil
}

// filtered applies --unique, then --skip, then --any.
func (job solveJob) filtered(board *engine.Board, find finder) finder {
	return func(found func(engine.Placement) bool) error {
		skip := *job.skip
		return find(func(solution engine.Placement) bool {
			switch {
			case *job.unique && !board.LeadsClass(solution):
				return true
			case skip > 0:
				skip--
				return true
			}
			return found(solution) && !*job.one
		})
	}
}

func single(solution engine.Placement, err error) finder {
	return func(found func(engine.Placement) bool) error {
		if err == nil {
			found(solution)
		}
		return err
	}
}

func ascending(ctx context.Context, board engine.Board, skip uint64) finder {
	return func(found func(engine.Placement) bool) error {
		count.Solutions(ctx, board, skip)(found)
		return nil
	}
}

func stepwise(ctx context.Context, task search.Task) finder {
	return func(found func(engine.Placement) bool) error {
		running, err := search.Start(task)
		if err != nil {
			return err
		}
		defer running.Close()
		for ctx.Err() == nil && running.RunTo(ctx, search.Until{Ops: search.OpSolution}, nil) == nil {
			switch step := running.Step(); {
			case step.Outcome == search.GaveUp:
				return errGaveUp
			case step.Op == search.OpEnd || !found(running.Solution()):
				return nil
			}
		}
		return ctx.Err()
	}
}
