package measure

import (
	"context"
	"slices"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/search"
)

func measure(ctx context.Context, goal search.Op, size int, budget time.Duration) map[search.Algorithm]Cost {
	costs := map[search.Algorithm]Cost{}
	Costs(ctx, search.Algorithms(), goal, size, budget, func(r Result) { costs[r.Algorithm] = r.Cost })
	return costs
}

// N=6 takes 171 tries to its first solution (OEIS A140450) and has 152 nodes,
// of which 148 are not leaves at the last level (A319284).
func TestCostsMatchThePublishedFigures(t *testing.T) {
	first := measure(t.Context(), search.OpSolution, 6, time.Hour)["recursive"]
	results := measure(t.Context(), search.OpEnd, 6, time.Hour)
	r := results["recursive"]
	if first.Tried != 171 || r.Placed != 152 || r.Tried != 6*149 || r.Partial {
		t.Errorf("recursive: %+v", r)
	}
	if r := results["brute-force"]; r.Tried != 6*6*6*6*6*6 {
		t.Errorf("brute force tried %d boards", r.Tried)
	}
	if r := results["mirror"]; r.Placed != 152/2 || r.Solutions != 4 {
		t.Errorf("mirror: %+v", r)
	}
	matrix, array := results["matrix"], results["iterative"]
	if matrix.Memory != 36+6+3 || array.Memory != 6+2 {
		t.Errorf("matrix holds %d numbers and iterative %d", matrix.Memory, array.Memory)
	}
}

func TestBudgetAndCancel(t *testing.T) {
	results := measure(t.Context(), search.OpEnd, 30, 0)
	if r := results["brute-force"]; !r.Partial || r.Steps == 0 {
		t.Errorf("brute force without a budget: %+v", r)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if results := measure(cancelled, search.OpEnd, 30, time.Hour); len(results) != 0 {
		t.Errorf("%d results after cancelling", len(results))
	}
}

// The tries to the first solution are OEIS A140450. Without a budget, an
// algorithm drops out at the first size that needs more than one batch.
func TestGrowthComesFromRealRunsUntilTheBudgetEnds(t *testing.T) {
	tried := map[search.Algorithm][]int64{}
	Growth(t.Context(), []search.Algorithm{"recursive", "brute-force"}, search.OpSolution, 8, 0, func(s Sample) {
		tried[s.Algorithm] = append(tried[s.Algorithm], s.Cost.Tried)
	})
	if got := tried["recursive"]; !slices.Equal(got, []int64{1, 6, 18, 26, 15, 171, 42, 876}) {
		t.Errorf("recursive tried %v", got)
	}
	if got := tried["brute-force"]; len(got) != 6 || got[3] != 115 { // 2 4 1 3 is 1302 in base 4, which is 114
		t.Errorf("brute force tried %v", got)
	}
}

func TestBruteForceTotalsAreThoseOfARun(t *testing.T) {
	for size := 1; size <= 6; size++ {
		task := search.Algorithm("brute-force").On(engine.Board{Size: size})
		cost := costOf(t.Context(), task, search.OpEnd, time.Hour)
		if tried, placed := BruteForceTotals(size); tried.Int64() != cost.Tried || placed.Int64() != cost.Placed {
			t.Errorf("N=%d: calculated %v and %v, but a run gives %+v", size, tried, placed, cost)
		}
	}
}

func TestNoTimeComesFromOneShortRun(t *testing.T) {
	steady := func() time.Duration { return 37 * time.Microsecond }
	for first, want := range map[time.Duration]time.Duration{
		2850 * time.Microsecond: steady(), 40 * time.Millisecond: steady(), time.Second: time.Second,
	} {
		if got := bestTime(Cost{Time: first}, steady); got != want {
			t.Errorf("after a first run of %v the time is %v, want %v", first, got, want)
		}
	}
}
