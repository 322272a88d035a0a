package compare

import (
	"context"
	"testing"
	"time"

	"queens/engine/search"
)

func measure(ctx context.Context, size int, budget time.Duration) map[search.Algorithm]Result {
	results := map[search.Algorithm]Result{}
	Measure(ctx, size, budget, func(r Result) { results[r.Algorithm] = r })
	return results
}

// N=6 takes 171 tries to its first solution (OEIS A140450) and has 152 nodes,
// of which 148 are not leaves at the last level (A319284).
func TestCostsMatchThePublishedFigures(t *testing.T) {
	results := measure(t.Context(), 6, time.Hour)
	if r := results["recursive"]; r.ToFirst.Tried != 171 || r.ToEnd.Placed != 152 || r.ToEnd.Tried != 6*149 || r.ToEnd.Partial {
		t.Errorf("recursive: %+v", r)
	}
	if r := results["brute-force"]; r.ToEnd.Tried != 6*6*6*6*6*6 {
		t.Errorf("brute force tried %d boards", r.ToEnd.Tried)
	}
	if r := results["mirror"]; r.ToEnd.Placed != 152/2 || r.ToEnd.Solutions != 4 {
		t.Errorf("mirror: %+v", r)
	}
	if matrix, array := results["matrix"].ToEnd, results["iterative"].ToEnd; matrix.Memory != 36+6+3 || array.Memory != 6+2 {
		t.Errorf("matrix holds %d numbers and iterative %d", matrix.Memory, array.Memory)
	}
}

func TestBudgetAndCancel(t *testing.T) {
	results := measure(t.Context(), 30, 0)
	if r := results["brute-force"]; !r.ToFirst.Partial || !r.ToEnd.Partial || r.ToEnd.Steps == 0 {
		t.Errorf("brute force without a budget: %+v", r)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if results := measure(cancelled, 30, time.Hour); len(results) != 0 {
		t.Errorf("%d results after cancelling", len(results))
	}
}
