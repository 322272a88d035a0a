package measure

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"queens/engine/search"
)

// A Run is how one run of a local search ended.
type Run struct {
	Seed   uint64
	Solved bool
	// Moves and Restarts are those of search.Walk, and Boards counts the boards evaluated.
	Moves, Restarts, Boards int64
	// Pairs is the cost at the end, if it HadBoard.
	Pairs int
	Work  int64
}

// HadBoard is false where a row has no square for its queen, so that the search cannot begin.
func (r Run) HadBoard() bool { return r.Boards > 0 }

// FirstSeed is that of the first run, unless the user says otherwise.
const FirstSeed = 1

// reportInterval is about how long Repeat works between two reports.
const reportInterval = 50 * time.Millisecond

// Repeat runs a local search count times on some goroutines, and reports the runs
// in order, several at a time. Run i has the task's seed plus i. The error is a
// refusal, or that of ctx or of report.
func Repeat(ctx context.Context, task search.Task, count, workers int, report func([]Run) error) error {
	if task.Algorithm.Exhaustive() {
		return errors.New("only a local search differs from run to run")
	}
	if err := task.Refusal(); err != nil {
		return err
	}
	for done, share := 0, workers; done < count; {
		began, runs := time.Now(), make([]Run, min(share, count-done))
		fill(ctx, task, runs, task.Setup.Seed+uint64(done), workers)
		if err := ctx.Err(); err != nil {
			return err
		}
		if time.Since(began) < reportInterval {
			share *= 2
		}
		if err := report(runs); err != nil {
			return err
		}
		done += len(runs)
	}
	return nil
}

func fill(ctx context.Context, task search.Task, runs []Run, firstSeed uint64, workers int) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(runs)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				runs[i] = runOnce(ctx, task, firstSeed+uint64(i))
			}
		})
	}
	group.Wait()
}

func runOnce(ctx context.Context, task search.Task, seed uint64) Run {
	task.Setup.Seed = seed
	running, _ := search.Start(task) // Repeat has looked for a refusal
	defer running.Close()
	_ = running.RunTo(ctx, search.Until{}, nil) // Repeat drops a run that was cancelled
	frame := running.Frame()
	walk := frame.State.Walk
	return Run{
		Seed: seed, Solved: frame.Counters.Solutions > 0, Moves: walk.Moves, Restarts: walk.Restarts,
		Boards: frame.Counters.Tried, Pairs: walk.Pairs, Work: frame.Counters.Work,
	}
}
