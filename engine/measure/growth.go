package measure

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A Sample is what an algorithm cost at one size.
type Sample struct {
	Algorithm search.Algorithm
	Size      int
	Cost      Cost
	// Runs is 1 or, for a local search, the number of runs whose median is the cost.
	Runs int
	// GaveUp says that most runs gave up. Cost is then that of one such run.
	GaveUp bool
}

// runsPerSample is how many runs of a local search make a Sample.
const runsPerSample = 15

// Growth runs the algorithms on ever larger boards, up to the largest size, and
// reports the cost of reaching the goal: search.OpSolution for the first
// solution, or search.OpEnd. An algorithm drops out at the first size that
// takes more than the budget. It stops early if ctx is cancelled.
func Growth(
	ctx context.Context, algorithms []search.Algorithm, goal search.Op,
	largest int, budget time.Duration, report func(Sample),
) {
	running := slices.Clone(algorithms)
	for size := 1; size <= largest; size++ {
		running = slices.DeleteFunc(running, func(a search.Algorithm) bool {
			sample := sampleOf(ctx, a, size, goal, budget)
			if sample.Cost.Partial || ctx.Err() != nil {
				return true
			}
			report(sample)
			return false
		})
	}
}

func sampleOf(ctx context.Context, a search.Algorithm, size int, goal search.Op, budget time.Duration) Sample {
	sample := Sample{Algorithm: a, Size: size, Runs: 1}
	task := a.On(engine.Board{Size: size})
	if a.Exhaustive() {
		sample.Cost = costOf(ctx, task, goal, budget)
		return sample
	}
	sample.Runs = runsPerSample
	var solved []Cost
	for i := range uint64(runsPerSample) {
		task.Setup.Seed = FirstSeed + i
		cost := costOf(ctx, task, goal, budget)
		if cost.Solutions > 0 {
			solved = append(solved, cost)
		} else if sample.Cost = cost; cost.Partial {
			return sample
		}
	}
	if sample.GaveUp = len(solved) <= runsPerSample/2; !sample.GaveUp {
		sample.Cost = medianCost(solved)
	}
	return sample
}

// medianCost takes each count's own median. The runs that gave up rank last, so they need not be there.
func medianCost(solved []Cost) Cost {
	median := func(count func(Cost) int64) Cost {
		slices.SortFunc(solved, func(a, b Cost) int { return cmp.Compare(count(a), count(b)) })
		return solved[runsPerSample/2]
	}
	cost := median(func(c Cost) int64 { return c.Tried })
	cost.Placed = median(func(c Cost) int64 { return c.Placed }).Placed
	cost.Work = median(func(c Cost) int64 { return c.Work }).Work
	return cost
}

// BruteForceTotals calculates what brute force tries and places in a whole
// search: N^N boards, and N + N² + … + N^N queens.
func BruteForceTotals(size int) (tried, placed *big.Int) {
	tried, placed = big.NewInt(1), new(big.Int)
	for range size {
		tried.Mul(tried, big.NewInt(int64(size)))
		placed.Add(placed, tried)
	}
	return tried, placed
}
