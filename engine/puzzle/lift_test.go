package puzzle

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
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
func freeSquares(b engine.Board, l engine.Line) (free []engine.Square) {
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

// liftFrom returns the queens to lift, having checked that they are loose and enough.
func liftFrom(t enginetest.TB, b engine.Board, locked engine.Squares) (lift []engine.Square, isSmallest bool) {
	t.Helper()
	lift, isSmallest, err := queensToLift(t.Context(), &b, &locked)
	for _, queen := range lift {
		if locked.Has(queen) || !b.Queens.Has(queen) {
			t.Fatalf("cannot lift %v", queen)
		}
		b.Queens.Set(queen, false)
	}
	if _, unsolved := solve.Any(t.Context(), b); err != nil || lift != nil && unsolved != nil {
		t.Fatalf("lifting %v: %v, %v", lift, err, unsolved)
	}
	return lift, isSmallest
}

func TestLiftsAgreeWithTheNaiveSolver(t *testing.T) {
	enginetest.SetCases(t, 150)
	lifted := 0
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		if rapid.Bool().Draw(t, "nothing locked") {
			b.Queens = engine.Squares{}
		}
		locked, solutions := b.Queens, enginetest.Completions(b)
		addLegalQueens(drawing(t), &b, rapid.IntRange(0, b.Size-1).Draw(t, "legal queens"))
		if rapid.Bool().Draw(t, "strays") {
			addAnyQueens(t, &b, rapid.IntRange(1, 2*b.Size).Draw(t, "stray queens"))
		}
		want := fewestLifts(b, solutions)
		if len(solutions) == 0 {
			want = 0
		} else if want == 0 {
			return // the board can be finished as it is
		}
		lift, isSmallest := liftFrom(t, b, locked)
		if len(lift) != want || isSmallest != (want > 0) {
			t.Fatalf("got %v, smallest %t; want %d lifts", lift, isSmallest, want)
		}
		lifted += min(want, 1)
	})
	if lifted < 100 {
		t.Errorf("only %d boards had queens to lift", lifted)
	}
}

// Only large boards get as far as trying subsets, so that is tried alone.
func TestSubsetsFindASmallestSet(t *testing.T) {
	enginetest.SetCases(t, 60)
	enginetest.CheckSizes(t, 6, 9, func(t *rapid.T, base engine.Board) {
		base.Queens = engine.Squares{}
		b, solutions := base, enginetest.Completions(base)
		addLegalQueens(drawing(t), &b, b.Size)
		addAnyQueens(t, &b, rapid.IntRange(0, 4).Draw(t, "stray queens"))
		want := fewestLifts(b, solutions)
		if len(solutions) == 0 || want == 0 {
			t.Skip("there is no set to find")
		}
		l := lifter{board: b, base: base, movable: slices.Collect(b.Queens.All())}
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

func TestLiftsOnTheLargestBoard(t *testing.T) {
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
			lift, isSmallest := liftFrom(t, test.board, engine.Squares{})
			if len(lift) == 0 || len(lift) > test.mostLifts || test.smallest && !isSmallest {
				t.Errorf("%d lifts, smallest %t", len(lift), isSmallest)
			}
		})
	}
}
