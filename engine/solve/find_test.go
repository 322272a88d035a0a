package solve

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// staircase returns the largest board, whose top rows each have a queen on their first free
// square, as a beginner would start. Such boards are hard to settle.
func staircase(queens int) engine.Board {
	b := engine.Board{Size: engine.MaxSize}
	for row := range queens {
		free := b.Allowed()[row]
		b.Queens[row] = free & -free
	}
	return b
}

func TestEachListsWhatTheNaiveSolverDoes(t *testing.T) {
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		budget := Unlimited
		want := enginetest.Completions(b)
		var got []engine.Placement
		collect := func(p engine.Placement) bool {
			got = append(got, slices.Clone(p))
			return true
		}
		var err error
		if len(want) == 0 || rapid.Bool().Draw(t, "from the start") {
			err = Each(t.Context(), &b, &budget, collect)
		} else {
			known := rapid.SampledFrom(want).Draw(t, "known")
			if err = EachNear(t.Context(), &b, known, &budget, collect); !slices.Equal(got[0], known) {
				t.Fatalf("began with %v, want %v", got[0], known)
			}
		}
		if slices.SortFunc(got, slices.Compare); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

// Small boards are settled before the odds are consulted, so they are tried alone.
func TestOddsProveOnlyTrueDeadEnds(t *testing.T) {
	hopeless := staircase(27) // or odds that never proved anything would pass
	p, _ := newPosition(&hopeless)
	odds, budget := newOdds(&p), Budget(500_000)
	for !odds.refine(&budget) {
		if budget < 0 {
			t.Fatal("the odds do not prove that the long diagonals are used up")
		}
	}
	enginetest.CheckSizes(t, 4, 9, func(t *rapid.T, b engine.Board) {
		budget := Unlimited
		p, _ := newPosition(&b)
		if p.fitsRooks() && newOdds(&p).refine(&budget) {
			if found := enginetest.Completions(b); len(found) > 0 {
				t.Fatalf("called a dead end, but has %v", found[0])
			}
		}
	})
}

func TestFindSettlesBoardsThatDefeatPlainSearch(t *testing.T) {
	pigeonholes := engine.Board{Size: 64}
	for row := range 30 {
		pigeonholes.Blocked[row] = ^engine.FullRow(29)
	}
	for _, test := range []struct {
		name     string
		board    engine.Board
		solvable bool
	}{
		{"thirty rows in 29 columns", pigeonholes, false},
		{"long diagonals used up", staircase(27), false},
		{"a short staircase", staircase(16), true},
		{"empty", engine.Board{Size: 64}, true},
	} {
		budget := Budget(500_000)
		p, err := Find(t.Context(), &test.board, &budget)
		found := p.Board()
		completes := p != nil && found.IsSolved() && test.board.Admits(p)
		if err != nil || (p != nil) != test.solvable || completes != test.solvable {
			t.Errorf("%s: got %v, %v", test.name, p, err)
		}
	}
}

func TestSearchesStop(t *testing.T) {
	hard := staircase(22)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, search := range map[string]func(context.Context, *Budget) error{
		"Find": func(ctx context.Context, budget *Budget) error {
			_, err := Find(ctx, &hard, budget)
			return err
		},
		"Each": func(ctx context.Context, budget *Budget) error {
			return Each(ctx, &hard, budget, func(engine.Placement) bool { return true })
		},
	} {
		budget := Budget(10_000)
		if err := search(t.Context(), &budget); !errors.Is(err, ErrUndecided) || budget < -4*stride {
			t.Errorf("%s on a small budget: %v, with %d left", name, err, budget)
		}
		budget = Unlimited
		if err := search(cancelled, &budget); !errors.Is(err, context.Canceled) {
			t.Errorf("%s when cancelled: %v", name, err)
		}
	}
}
