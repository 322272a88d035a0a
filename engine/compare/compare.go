// Package compare measures what each algorithm costs on an empty board, by running it.
package compare

import (
	"context"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// batch is the number of steps between two looks at the clock.
const batch = 50_000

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
		op := s.Advance(search.Until{Steps: s.Counters().Steps + batch, Ops: goal})
		cost.Time = spent + time.Since(began)
		if op&goal != 0 {
			break
		}
		cost.Partial = cost.Time >= t.budget || ctx.Err() != nil
	}
	cost.Counters, cost.Memory = s.Counters(), s.Frame().Memory
	return *cost
}
