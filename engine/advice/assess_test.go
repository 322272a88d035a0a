package advice

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/internal/published"
)

// addLegalQueens puts queens on random free squares, until none is left.
func addLegalQueens(random *rand.Rand, b *engine.Board, queens int) {
	for range queens {
		allowed := b.Allowed()
		free := slices.DeleteFunc(slices.Collect(allowed.All()), b.Queens.Has)
		if len(free) > 0 {
			b.Queens.Set(free[random.IntN(len(free))], true)
		}
	}
}

// addAnyQueens puts up to that many queens on the board, clashing or not.
func addAnyQueens(random *rand.Rand, b *engine.Board, queens int) {
	for range queens {
		s := engine.Square{Row: random.IntN(b.Size), Col: random.IntN(b.Size)}
		b.Queens.Set(s, !b.Blocked.Has(s))
	}
}

func reports(ctx context.Context, b engine.Board) (all []Outlook) {
	Assess(ctx, b, func(o Outlook) { all = append(all, o) })
	return all
}

func checkOutlook(t *testing.T, b engine.Board) {
	t.Helper()
	completions := published.Completions(b)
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
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 900 {
		b := published.RandomBoard(random, 1+i%9)
		switch i / 9 % 4 {
		case 0:
			addAnyQueens(random, &b, 1)
		case 1: // a mirror image of itself, perhaps with a queen in the middle column
			b.Queens = engine.Squares{}
			for row, cols := range b.Transformed(engine.Reflection).Blocked {
				b.Blocked[row] |= cols
			}
			s := engine.Square{Row: random.IntN(b.Size), Col: b.Size / 2}
			b.Queens.Set(s, !b.Blocked.Has(s) && random.IntN(2) == 0)
		}
		checkOutlook(t, b)
	}
}

func TestAssessCountsBoardsTooLargeToSweep(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 20 {
		b := engine.Board{Size: maxSweepSize + 1 + i%2}
		addLegalQueens(random, &b, 6)
		// Blocking what the queens attack changes nothing, but speeds up the naive solver.
		b.Blocked = b.Attacked()
		checkOutlook(t, b)
	}
}

func TestAssessGivesThePublishedTotals(t *testing.T) {
	for size := 1; size <= 13; size++ {
		all := reports(t.Context(), engine.Board{Size: size})
		if got := all[len(all)-1]; !got.Exact || got.Ways != published.Totals[size] {
			t.Errorf("size %d: %d ways, exact %t; want %d", size, got.Ways, got.Exact, published.Totals[size])
		}
	}
}

func TestCountGivesALowerBoundWhenItsBudgetIsSpent(t *testing.T) {
	b := engine.Board{Size: engine.MaxSize}
	known := mustSolve(t, b)
	if got := count(t.Context(), &b, known, 100_000); got.Exact || got.Ways < 2 || got.Through != nil {
		t.Errorf("got %d ways, exact %t, %d squares", got.Ways, got.Exact, len(got.Through))
	}
}

func TestAssessSaysNothingOnceCancelled(t *testing.T) {
	for _, size := range []int{maxSweepSize, engine.MaxSize} {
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
