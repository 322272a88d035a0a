package model

import (
	"context"

	"queens/engine"
	"queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/system/jobs"
)

// A Saving sets the queens that a search which looks ahead places against those
// of plain backtracking. Both are 0 where either would take too long to count.
type Saving struct {
	Placed, Plain int64
	// IsToFirst says that they are counted to the first solution, as the whole search is too long.
	IsToFirst bool

	counting  jobs.Job
	algorithm search.Algorithm
	problem   engine.Board
}

// LooksAhead reports whether the algorithm has a Saving.
func (m *Model) LooksAhead() bool { return m.Algorithm.Traits().Family == search.LookingAhead }

func (m *Model) followSaving() {
	s, a, problem := &m.Saving, m.Algorithm, m.Problem
	if s.algorithm == a && s.problem == problem {
		return
	}
	s.counting.Stop()
	s.algorithm, s.problem, s.Placed, s.Plain = a, problem, 0, 0
	if !m.LooksAhead() {
		return
	}
	m.host.Jobs.Start(&s.counting, func(ctx context.Context, deliver jobs.Deliver) {
		for _, goal := range []search.Op{search.OpEnd, search.OpSolution} {
			plain, isCounted := compare.Placements(ctx, search.Default, problem, goal)
			if !isCounted {
				continue
			}
			if placed, isCounted := compare.Placements(ctx, a, problem, goal); isCounted {
				deliver(func() { s.Placed, s.Plain, s.IsToFirst = placed, plain, goal == search.OpSolution })
				return
			}
		}
	})
}
