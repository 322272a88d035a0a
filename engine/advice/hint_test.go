package advice

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/published"
	"queens/engine/solve"
)

func mustSolve(tb testing.TB, b engine.Board) engine.Placement {
	tb.Helper()
	p, err := solve.Any(tb.Context(), b)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// follow plays hints to the end and returns the last. It shows check each one.
func follow(t published.TB, b engine.Board, locked engine.Squares, check func(engine.Board, Hint)) HintKind {
	t.Helper()
	for turn := range b.Size + 2 {
		hint, err := Suggest(t.Context(), b, locked)
		if err != nil {
			t.Fatal(err)
		}
		check(b, hint)
		switch hint.Kind {
		case Place:
			b.Queens.Set(hint.Square, true)
		case Lift:
			for _, s := range hint.Lift {
				if turn > 0 || locked.Has(s) || !b.Queens.Has(s) {
					t.Fatalf("turn %d: cannot lift %v", turn, s)
				}
				b.Queens.Set(s, false)
			}
		default:
			if b.IsSolved() != (hint.Kind == Solved) {
				t.Fatalf("ended with %+v, but IsSolved is %t", hint, b.IsSolved())
			}
			return hint.Kind
		}
	}
	t.Fatal("the hints do not end")
	return 0
}

// fewestLifts returns how many queens of b the best of the solutions lacks.
func fewestLifts(b engine.Board, solutions []engine.Placement) int {
	least := b.Queens.Len()
	for _, p := range solutions {
		missing := 0
		for queen := range b.Queens.All() {
			if int(p[queen.Row]) != queen.Col {
				missing++
			}
		}
		least = min(least, missing)
	}
	return least
}

// freeSquares lists the squares of a line that are empty, unblocked and unattacked.
func freeSquares(b engine.Board, l Line) (free []engine.Square) {
	queens := slices.Collect(b.Queens.All())
	for along := range b.Size {
		s := engine.Square{Row: l.Index, Col: along}
		if l.IsColumn {
			s = engine.Square{Row: along, Col: l.Index}
		}
		if !b.Blocked.Has(s) && !b.Queens.Has(s) && !slices.ContainsFunc(queens, s.Attacks) {
			free = append(free, s)
		}
	}
	return free
}

func checkNudge(t *rapid.T, b engine.Board, hint Hint) {
	t.Helper()
	if free := freeSquares(b, hint.Line); len(free) != hint.Options || !slices.Contains(free, hint.Square) {
		t.Fatalf("got %+v, but the line has %v", hint, free)
	}
	for i := range 2 * b.Size {
		other := Line{IsColumn: i%2 == 1, Index: i / 2}
		if free := freeSquares(b, other); len(free) > 0 && len(free) < hint.Options {
			t.Fatalf("got %+v, but %+v has only %v", hint, other, free)
		}
	}
}

func TestHintsAgreeWithTheNaiveSolver(t *testing.T) {
	published.SetCases(t, 150)
	seen := map[HintKind]int{}
	published.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		if rapid.Bool().Draw(t, "nothing locked") {
			b.Queens = engine.Squares{}
		}
		locked, solutions := b.Queens, published.Completions(b)
		addLegalQueens(drawing(t), &b, rapid.IntRange(0, b.Size-1).Draw(t, "legal queens"))
		if rapid.Bool().Draw(t, "strays") {
			addAnyQueens(t, &b, rapid.IntRange(1, 2*b.Size).Draw(t, "stray queens"))
		}

		end := follow(t, b, locked, func(b engine.Board, hint Hint) {
			seen[hint.Kind]++
			switch lifts := fewestLifts(b, solutions); {
			case hint.Kind == Place:
				checkNudge(t, b, hint)
				if b.Queens.Set(hint.Square, true); fewestLifts(b, solutions) > 0 {
					t.Fatalf("%+v leads to a dead end", hint)
				}
			case hint.Kind == Lift && (len(hint.Lift) != lifts || !hint.Smallest):
				t.Fatalf("got %+v, want %d lifts", hint, lifts)
			}
		})
		if (end == Solved) != (len(solutions) > 0) {
			t.Fatalf("ended with kind %d, and there are %d solutions", end, len(solutions))
		}
	})
	for _, kind := range []HintKind{Place, Lift, Solved, Impossible} {
		if seen[kind] < 100 {
			t.Errorf("only %d hints of kind %d were tried", seen[kind], kind)
		}
	}
}

// Only large boards get as far as trying subsets, so that is tried alone.
func TestSubsetsFindASmallestSet(t *testing.T) {
	published.SetCases(t, 60)
	published.CheckSizes(t, 6, 9, func(t *rapid.T, base engine.Board) {
		base.Queens = engine.Squares{}
		b, solutions := base, published.Completions(base)
		addLegalQueens(drawing(t), &b, b.Size)
		addAnyQueens(t, &b, rapid.IntRange(0, 4).Draw(t, "stray queens"))
		want := fewestLifts(b, solutions)
		if len(solutions) == 0 || want == 0 {
			t.Skip("there is no set to find")
		}
		l := lifter{board: b, base: base, loose: slices.Collect(b.Queens.All())}
		l.lift = l.missingFrom(solutions[0])
		if proved := l.trySubsets(t.Context()); !proved || len(l.lift) != want {
			t.Fatalf("got %v, proved %t; want %d lifts", l.lift, proved, want)
		}
	})
}

func fullBoard(size int) engine.Board {
	b := engine.Board{Size: size}
	for row := range size {
		b.Queens[row] = engine.FullRow(size)
	}
	return b
}

func TestHintsOnTheLargestBoard(t *testing.T) {
	const size = engine.MaxSize
	strays, stuck := mustSolve(t, engine.Board{Size: size}).Board(), engine.Board{Size: size}
	for _, s := range []engine.Square{{Row: 5, Col: 40}, {Row: 33, Col: 2}, {Row: 60, Col: 61}} {
		strays.Queens.Set(s, true)
	}
	addLegalQueens(func(choices int) int { return choices / 3 }, &stuck, size)

	for _, test := range []struct {
		name      string
		board     engine.Board
		mostLifts int
		smallest  bool
	}{
		{"full of queens", fullBoard(size), size*size - size, true},
		{"a solution and three strays", strays, 3, true},
		{"no free square left", stuck, size / 4, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			end := follow(t, test.board, engine.Squares{}, func(_ engine.Board, hint Hint) {
				if hint.Kind == Lift && (len(hint.Lift) > test.mostLifts || test.smallest && !hint.Smallest) {
					t.Errorf("%d lifts, smallest %t", len(hint.Lift), hint.Smallest)
				}
			})
			if end != Solved {
				t.Errorf("ended with kind %d", end)
			}
		})
	}
}

func TestSuggestReportsErrors(t *testing.T) {
	if _, err := Suggest(t.Context(), engine.Board{}, engine.Squares{}); err == nil {
		t.Error("a board of size 0 gave no error")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if hint, err := Suggest(ctx, fullBoard(20), engine.Squares{}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %+v, %v", hint, err)
	}
}
