// Package count answers questions about solutions without showing a search:
// how many there are, and which is the k-th.
//
// A count is cut into independent tasks (plan.go), which threads
// take in turn (pool.go). A task is a position, a mask of free columns for
// each row (position.go), and is searched from the middle outward (outlook.go)
// in batches (batch.go), by a kernel that has no unpredictable branch
// (kernel*.go, kernel*.s). For a distinct count it is split first (leaders.go).
//
// Solutions are numbered in ascending order, and never stored: a List knows how
// many begin with each way to fill the first rows, and searches from the
// nearest of those for the ones that are asked for (list.go, solutions.go).
package count

import (
	"context"
	"errors"
	"fmt"
	"time"

	"queens/engine"
)

// MaxSize is the side of the largest bare board that can be counted. A board
// with queens or blocked squares may have any size up to engine.MaxSize.
const MaxSize = 27

// A Job describes a count.
type Job struct {
	Board engine.Board
	// Unique counts only the completions for which Board.LeadsClass holds:
	// one of each symmetry class.
	Unique bool
	// Threads limits the number of cores used. 0 means all.
	Threads int
	Kernel  Kernel
	// Part and Parts select one of several shares, numbered from 1, whose
	// counts add up to the whole. Both 0 means the whole.
	Part, Parts int
	// Resume, unless zero, continues an earlier run that had the same Board,
	// Unique, Part and Parts.
	Resume Checkpoint
}

// Run counts the completions of the job's board. If ctx ends first, Run
// returns its error within milliseconds.
//
// report may be nil. It is called on the caller's goroutine about ten times a
// second, and once more when the work has stopped, whether finished or not.
func Run(ctx context.Context, job Job, report func(Progress)) (uint64, error) {
	if job.Part == 0 && job.Parts == 0 {
		job.Part, job.Parts = 1, 1
	}
	if err := job.validate(); err != nil {
		return 0, err
	}
	kernel, err := job.Kernel.stepper()
	if err != nil {
		return 0, err
	}
	plan, err := newPlan(ctx, &job.Board, job.Unique)
	if err != nil {
		return 0, err
	}
	first, end := plan.share(job.Part, job.Parts)
	state, err := job.startingPoint(end - first)
	if err != nil {
		return 0, err
	}
	sum := tally{start: time.Now(), resumed: state.done, Checkpoint: state, waiting: map[uint64]uint64{}}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		forEachTask(ctx, job.Threads, kernel, state.done, state.tasks, func(c *counter, task uint64) {
			count := plan.count(c, first+task)
			if ctx.Err() == nil { // otherwise the count may have been cut short
				sum.add(task, count)
			}
		})
	}()
	sum.reportUntil(stopped, report)
	if sum.done < sum.tasks {
		return 0, ctx.Err()
	}
	return sum.count, nil
}

func (job *Job) validate() error {
	largest := engine.MaxSize
	if job.Board.IsBare() {
		largest = MaxSize
	}
	switch {
	case job.Threads < 0:
		return errors.New("negative number of threads")
	case job.Part < 1 || job.Part > job.Parts:
		return fmt.Errorf("no part %d of %d", job.Part, job.Parts)
	}
	return engine.CheckSize(job.Board.Size, largest)
}
