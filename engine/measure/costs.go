// Package measure finds out what the algorithms cost by running them: at one
// size, as the size grows, and over many runs.
package measure

import (
	"context"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A Cost is what a search took to get somewhere.
type Cost struct {
	search.Counters
	// Memory is the most numbers that the algorithm held at once.
	Memory int
	// Time includes reporting the steps, which all algorithms pay alike.
	Time time.Duration
	// Partial says that the budget ran out first: the true cost is greater.
	Partial bool
}

// A Result is one algorithm's cost.
type Result struct {
	Algorithm search.Algorithm
	Cost      Cost
}

// Costs runs the algorithms in turn to the goal, which is search.OpSolution for the
// first solution or search.OpEnd. Each gets at most the budget, and its result is
// reported as it comes. It stops early if ctx is cancelled.
func Costs(
	ctx context.Context, algorithms []search.Algorithm, goal search.Op,
	size int, budget time.Duration, report func(Result),
) {
	for _, a := range algorithms {
		task := a.On(engine.Board{Size: size})
		cost := costOf(ctx, task, goal, budget)
		cost.Time = bestTime(cost, func() time.Duration { return costOf(ctx, task, goal, budget).Time })
		if ctx.Err() != nil {
			return
		}
		report(Result{a, cost})
	}
}

// bestTime repeats a short run, which alone says more about the scheduler and
// the caches than about the code, and returns the least time.
func bestTime(first Cost, again func() time.Duration) time.Duration {
	const short, fewestRuns, mostRuns, enough = 50 * time.Millisecond, 5, 200, 3 * time.Millisecond
	best, spent := first.Time, time.Duration(0)
	if best >= short || first.Partial {
		return best
	}
	for runs := 1; runs < fewestRuns || runs < mostRuns && spent < enough; runs++ {
		took := again()
		best, spent = min(best, took), spent+took
	}
	return best
}

// costOf runs a task on an empty board to the goal, or until the budget is spent.
func costOf(ctx context.Context, task search.Task, goal search.Op, budget time.Duration) Cost {
	s, _ := search.Start(task) // no algorithm refuses an empty board
	defer s.Close()
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	began := time.Now()
	err := s.RunTo(ctx, search.Until{Ops: goal}, nil)
	took := time.Since(began)
	return Cost{Counters: s.Counters(), Memory: s.Frame().Memory, Time: took, Partial: err != nil}
}

// Placements returns the queens that an algorithm places on its way to a goal,
// which is search.OpSolution or search.OpEnd, unless that takes over about half a second.
func Placements(ctx context.Context, a search.Algorithm, board engine.Board, goal search.Op) (int64, bool) {
	const mostWork = 100_000_000
	s, err := search.Start(a.On(board))
	if err != nil {
		return 0, false
	}
	defer s.Close()
	err = s.RunTo(ctx, search.Until{Work: mostWork, Ops: goal}, nil)
	return s.Counters().Placed, err == nil && s.Counters().Work < mostWork
}
