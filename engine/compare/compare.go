// Package compare measures what each algorithm costs on an empty board, by running it.
package compare

import (
	"context"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// nextBatch is a millisecond or two of a search, between two looks at the clock.
func nextBatch(s *search.Search, goal search.Op) search.Until {
	const steps, work = 50_000, 1_000_000
	return search.Until{Steps: s.Counters().Steps + steps, Work: s.Counters().Work + work, Ops: goal}
}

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

// A Result holds one algorithm's costs.
type Result struct {
	Algorithm search.Algorithm
	// ToFirst equals ToEnd where there is no solution.
	ToFirst, ToEnd Cost
}

// Measure runs every algorithm in turn, each for at most the budget, and
// reports each result as it comes. It stops early if ctx is cancelled.
func Measure(ctx context.Context, size int, budget time.Duration, report func(Result)) {
	for _, a := range search.Algorithms() {
		timer := func(goal search.Op) func() time.Duration {
			return func() time.Duration {
				t := newTrial(a, size, budget)
				defer t.search.Close()
				return t.runTo(ctx, goal).Time
			}
		}
		result := run(ctx, a, size, budget)
		result.ToFirst.Time = bestTime(result.ToFirst, timer(search.OpSolution|search.OpEnd))
		result.ToEnd.Time = bestTime(result.ToEnd, timer(search.OpEnd))
		if ctx.Err() != nil {
			return
		}
		report(result)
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

func run(ctx context.Context, a search.Algorithm, size int, budget time.Duration) Result {
	t := newTrial(a, size, budget)
	defer t.search.Close()
	toFirst := t.runTo(ctx, search.OpSolution|search.OpEnd)
	return Result{Algorithm: a, ToFirst: toFirst, ToEnd: t.runTo(ctx, search.OpEnd)}
}

// A trial is a search against the clock.
type trial struct {
	search *search.Search
	budget time.Duration
	cost   Cost
}

func newTrial(a search.Algorithm, size int, budget time.Duration) *trial {
	s, _ := search.Start(a, engine.Board{Size: size}) // no algorithm refuses an empty board
	return &trial{search: s, budget: budget}
}

// runTo goes on to the goal, and returns the cost since the start.
func (t *trial) runTo(ctx context.Context, goal search.Op) Cost {
	s, cost := t.search, &t.cost
	began, spent := time.Now(), cost.Time
	for !cost.Partial {
		op := s.Advance(nextBatch(s, goal))
		cost.Time = spent + time.Since(began)
		if op&goal != 0 {
			break
		}
		cost.Partial = cost.Time >= t.budget || ctx.Err() != nil
	}
	cost.Counters, cost.Memory = s.Counters(), s.Frame().Memory
	return *cost
}

// Placements returns the queens that an algorithm places on its way to a goal,
// which is search.OpSolution or search.OpEnd, unless that takes over about half a second.
func Placements(ctx context.Context, a search.Algorithm, board engine.Board, goal search.Op) (int64, bool) {
	const mostWork = 100_000_000
	s, err := search.Start(a, board)
	if err != nil {
		return 0, false
	}
	defer s.Close()
	for ctx.Err() == nil && s.Counters().Work < mostWork {
		if s.Advance(nextBatch(s, goal))&(goal|search.OpEnd) != 0 {
			return s.Counters().Placed, true
		}
	}
	return 0, false
}
