package model

import (
	"context"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/system/jobs"
)

// A PruningGain compares the queens placed by a search that looks ahead with those
// placed by plain backtracking. Both are 0 where either would take too long to count.
type PruningGain struct {
	Placed, Plain int64
	// IsToFirst says that they are counted to the first solution, as the whole search is too long.
	IsToFirst bool

	counting jobs.Job
	task     search.Task
}

func (s *PruningGain) follow(runner *jobs.Runner, task search.Task) {
	if s.task == task {
		return
	}
	s.counting.Stop()
	*s = PruningGain{task: task}
	a, problem := task.Algorithm, task.Problem
	if a.Traits().Family != search.LookingAhead {
		return
	}
	runner.Start(&s.counting, func(ctx context.Context, deliver jobs.Deliver) {
		for _, goal := range []search.Op{search.OpEnd, search.OpSolution} {
			plain, isCounted := measure.Placements(ctx, search.Default, problem, goal)
			if !isCounted {
				continue
			}
			if placed, isCounted := measure.Placements(ctx, a, problem, goal); isCounted {
				deliver(func() { s.Placed, s.Plain, s.IsToFirst = placed, plain, goal == search.OpSolution })
				return
			}
		}
	})
}
