package compare

import (
	"context"
	"math/big"
	"slices"
	"time"

	"queens/engine/search"
)

// A Sample is what an algorithm cost at one size.
type Sample struct {
	Algorithm search.Algorithm
	Size      int
	Cost      Cost
}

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
			trial := newTrial(a, size, budget)
			defer trial.search.Close()
			cost := trial.runTo(ctx, goal|search.OpEnd)
			if !cost.Partial && ctx.Err() == nil {
				report(Sample{a, size, cost})
			}
			return cost.Partial || ctx.Err() != nil
		})
	}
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
