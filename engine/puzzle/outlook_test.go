package puzzle

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// drawing returns a source of choices for addLegalQueens.
func drawing(t *rapid.T) func(choices int) int {
	return func(choices int) int { return rapid.IntRange(0, choices-1).Draw(t, "choice") }
}

// addLegalQueens puts queens on the free squares that pick chooses, until none is left.
func addLegalQueens(pick func(choices int) int, b *engine.Board, queens int) {
	for range queens {
		allowed := b.Allowed()
		free := slices.DeleteFunc(slices.Collect(allowed.All()), b.Queens.Has)
		if len(free) > 0 {
			b.Queens.Set(free[pick(len(free))], true)
		}
	}
}

// addAnyQueens puts up to that many queens on the board, clashing or not.
func addAnyQueens(t *rapid.T, b *engine.Board, queens int) {
	for range queens {
		s := enginetest.Squares(b.Size).Draw(t, "queen")
		b.Queens.Set(s, !b.Blocked.Has(s))
	}
}

func reports(ctx context.Context, b engine.Board) (all []Outlook) {
	Assess(ctx, b, func(o Outlook) { all = append(all, o) })
	return all
}

func checkOutlook(t *rapid.T, b engine.Board) {
	t.Helper()
	completions := enginetest.Completions(b)
	through := make([]uint64, b.Size*b.Size)
	for _, p := range completions {
		for row, col := range p {
			through[row*b.Size+int(col)]++
		}
	}
	want := []Outlook{{Ways: 1}, {Ways: uint64(len(completions)), Exact: true, Through: through}}
	if len(completions) == 0 {
		want = want[1:]
	}
	got := reports(t.Context(), b)
	if !slices.EqualFunc(got, want, func(a, b Outlook) bool {
		return a.Ways == b.Ways && a.Exact == b.Exact && slices.Equal(a.Through, b.Through)
	}) {
		t.Fatalf("queens %b, blocked %b:\ngot  %v\nwant %v", b.Queens[:b.Size], b.Blocked[:b.Size], got, want)
	}
}

func TestAssessAgreesWithTheNaiveSolver(t *testing.T) {
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		switch rapid.SampledFrom([]string{"as it is", "another queen", "mirrored"}).Draw(t, "shape") {
		case "another queen":
			addAnyQueens(t, &b, 1)
		case "mirrored": // perhaps with a queen in the middle column
			b.Queens = engine.Squares{}
			for row, cols := range b.Transformed(engine.Reflection).Blocked {
				b.Blocked[row] |= cols
			}
			s := engine.Square{Row: rapid.IntRange(0, b.Size-1).Draw(t, "row"), Col: b.Size / 2}
			b.Queens.Set(s, !b.Blocked.Has(s) && rapid.Bool().Draw(t, "a queen in the middle"))
		}
		checkOutlook(t, b)
	})
}

func TestAssessCountsBoardsTooLargeToSweep(t *testing.T) {
	enginetest.SetCases(t, 20)
	rapid.Check(t, func(t *rapid.T) {
		b := engine.Board{Size: rapid.IntRange(maxSizeByRows+1, maxSizeByRows+2).Draw(t, "size")}
		addLegalQueens(drawing(t), &b, 6)
		// Blocking what the queens attack changes nothing, but speeds up the naive solver.
		b.Blocked = b.Attacked()
		checkOutlook(t, b)
	})
}

func TestAssessGivesThePublishedTotals(t *testing.T) {
	for size := 1; size <= 13; size++ {
		all := reports(t.Context(), engine.Board{Size: size})
		if got := all[len(all)-1]; !got.Exact || got.Ways != enginetest.Totals[size] {
			t.Errorf("size %d: %d ways, exact %t; want %d", size, got.Ways, got.Exact, enginetest.Totals[size])
		}
	}
}

func TestCountGivesALowerBoundWhenItsBudgetIsSpent(t *testing.T) {
	b := engine.Board{Size: engine.MaxSize}
	known := mustSolve(t, b)
	if got := countWays(t.Context(), &b, known, 100_000); got.Exact || got.Ways < 2 || got.Through != nil {
		t.Errorf("got %d ways, exact %t, %d squares", got.Ways, got.Exact, len(got.Through))
	}
}

func TestAssessSaysNothingOnceCancelled(t *testing.T) {
	for _, size := range []int{maxSizeByRows, engine.MaxSize} {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		Assess(ctx, engine.Board{Size: size}, func(Outlook) {
			calls++
			cancel()
		})
		cancel()
		if later := reports(ctx, engine.Board{Size: size}); calls != 1 || later != nil {
			t.Errorf("size %d: %d reports, then %v; want one, then none", size, calls, later)
		}
	}
}
