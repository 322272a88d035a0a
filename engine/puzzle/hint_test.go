package puzzle

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// A pupil follows hints and checks each one square by square, sharing no code
// with the rules.
type pupil struct {
	engine.Board
	locked, marks engine.Squares
}

// known returns the board with the marks as blocked squares.
func (p *pupil) known() engine.Board {
	b := p.Board
	for row := range b.Size {
		b.Blocked[row] |= p.marks[row]
	}
	return b
}

func (p *pupil) next(t enginetest.TB) Hint {
	hint, err := NextHint(t.Context(), p.Board, p.locked, p.marks)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return hint
}

func (p *pupil) obey(hint Hint) {
	for _, square := range hint.Squares {
		switch hint.Kind {
		case WrongQueens, ForcedMove, Choice:
			p.Queens.Set(square, hint.Kind != WrongQueens)
		default:
			p.marks.Set(square, hint.Kind != WrongMarks)
		}
	}
}

// scribble adds a queen or a mark on a square, if it is empty.
func (p *pupil) scribble(square engine.Square, isQueen bool) {
	if !p.Queens.Has(square) && !p.Blocked.Has(square) && !p.marks.Has(square) {
		p.Queens.Set(square, isQueen)
		p.marks.Set(square, !isQueen)
	}
}

// openLines returns the rows and columns without a queen.
func openLines(b engine.Board) (open []engine.Line) {
	var inRow, inColumn [engine.MaxSize]bool
	for queen := range b.Queens.All() {
		inRow[queen.Row], inColumn[queen.Col] = true, true
	}
	for i := range b.Size {
		if !inRow[i] {
			open = append(open, engine.Line{Index: i})
		}
		if !inColumn[i] {
			open = append(open, engine.Line{IsColumn: true, Index: i})
		}
	}
	return open
}

// easiestRule returns ForcedMove or LookAhead if it applies, and else ShortTrial.
func easiestRule(b engine.Board) HintKind {
	var lines [][]engine.Square
	for _, line := range openLines(b) {
		lines = append(lines, freeSquares(b, line))
	}
	easiest := ShortTrial
	for _, free := range lines {
		if len(free) == 1 {
			return ForcedMove
		}
		for _, square := range slices.Concat(lines...) {
			if !slices.ContainsFunc(free, func(s engine.Square) bool { return !square.Attacks(s) }) {
				easiest = LookAhead
			}
		}
	}
	return easiest
}

func checkDeadEnd(t enginetest.TB, b engine.Board, end *DeadEnd) {
	for _, move := range end.Moves {
		if free := freeSquares(b, move.Line); !slices.Equal(free, []engine.Square{move.Square}) {
			t.Fatalf("%+v is not forced: the line has %v", move, free)
		}
		b.Queens.Set(move.Square, true)
	}
	if len(end.Moves) > 3 || !slices.Contains(openLines(b), end.Line) || len(freeSquares(b, end.Line)) > 0 {
		t.Fatalf("%+v is no short dead end", end)
	}
}

func checkDeduction(t enginetest.TB, b engine.Board, hint Hint) {
	square := hint.Squares[0]
	if want := easiestRule(b); hint.Kind != want {
		t.Fatalf("got %+v, but the easiest rule is %d", hint, want)
	}
	free := freeSquares(b, hint.Line)
	if slices.Contains(free, square) == (hint.Kind == LookAhead) {
		t.Fatalf("got %+v, but the line has %v", hint, free)
	}
	if hint.Kind == ForcedMove {
		if len(free) != 1 {
			t.Fatalf("%+v is not forced", hint)
		}
		return
	}
	end := hint.DeadEnd
	if (len(end.Moves) == 0) != (hint.Kind == LookAhead) {
		t.Fatalf("%+v has the reason %+v", hint, end)
	}
	if !slices.Contains(freeSquares(b, engine.Line{Index: square.Row}), square) {
		t.Fatalf("%+v crosses out a square that is not free", hint)
	}
	b.Queens.Set(square, true)
	checkDeadEnd(t, b, hint.DeadEnd)
}

func checkChoice(t enginetest.TB, b engine.Board, hint Hint) {
	free := freeSquares(b, hint.Line)
	isTighter := func(other engine.Line) bool { return len(freeSquares(b, other)) < len(free) }
	if !slices.Contains(free, hint.Squares[0]) || slices.ContainsFunc(openLines(b), isTighter) {
		t.Fatalf("%+v is not in the line with the fewest free squares", hint)
	}
}

// mistakes returns what the first hint must be, or NoHint if all is right.
func (p *pupil) mistakes(answer engine.Squares) (HintKind, []engine.Square) {
	queens := slices.DeleteFunc(slices.Collect(p.Queens.All()), answer.Has)
	marks := slices.DeleteFunc(slices.Collect(answer.All()), func(s engine.Square) bool { return !p.marks.Has(s) })
	switch {
	case len(queens) > 0:
		return WrongQueens, queens
	case len(marks) > 0:
		return WrongMarks, marks
	}
	return NoHint, nil
}

var hardestRule = map[Level]HintKind{
	Easy:   ForcedMove,
	Medium: LookAhead,
	Hard:   ShortTrial,
}

func TestHintsAloneSolveEveryPuzzleWithinItsLevel(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1850") // the same cases in every run, unless others are asked for
	}
	rapid.Check(t, func(t *rapid.T) {
		spec := Spec{
			Size:  rapid.IntRange(MinSize, MaxSize).Draw(t, "size"),
			Level: rapid.SampledFrom(Levels()).Draw(t, "level"),
			Seed:  Seed(rapid.Uint32().Draw(t, "seed")),
		}
		clues, err := New(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		p := pupil{Board: clues, locked: clues.Queens}
		clues.Blocked = p.Attacked() // speeds up the naive solver
		for row := range clues.Size {
			clues.Blocked[row] |= p.Blocked[row]
		}
		answer := enginetest.Completions(clues)[0].Board().Queens

		// The player's own moves, right and wrong, come between the hints.
		ownMoves := rapid.SliceOfN(rapid.IntRange(0, 8), 0, 5).Draw(t, "own moves before each hint")
		coordinate := rapid.IntRange(0, spec.Size-1)
		for turn := 0; !p.IsSolved(); turn++ {
			for i := 0; turn < len(ownMoves) && i < ownMoves[turn]; i++ {
				p.scribble(engine.Square{Row: coordinate.Draw(t, "row"), Col: coordinate.Draw(t, "column")}, i%4 == 3)
			}
			hint := p.next(t)
			switch kind, squares := p.mistakes(answer); {
			case p.IsSolved():
			case turn > spec.Size*spec.Size || hint.Kind == NoHint || hint.Kind > hardestRule[spec.Level]:
				t.Fatalf("turn %d: got %+v", turn, hint)
			case kind == NoHint:
				checkDeduction(t, p.known(), hint)
			case hint.Kind != kind || !slices.Equal(hint.Squares, squares):
				t.Fatalf("got %+v, want kind %d for %v", hint, kind, squares)
			case hint.DeadEnd != nil:
				checkDeadEnd(t, p.Board, hint.DeadEnd)
			}
			p.obey(hint)
		}
	})
}

func TestHintsFinishAnyBoardThatCanBeFinished(t *testing.T) {
	enginetest.SetCases(t, 50)
	seen := map[HintKind]int{}
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		p := pupil{Board: b}
		p.Queens = engine.Squares{}
		solvable := len(enginetest.Completions(p.Board)) > 0
		addLegalQueens(drawing(t), &p.Board, rapid.IntRange(0, 2).Draw(t, "own queens"))
		for _, square := range rapid.SliceOfN(enginetest.Squares(p.Size), 0, 2*p.Size).Draw(t, "marks") {
			p.scribble(square, false)
		}
		for hint := p.next(t); hint.Kind != NoHint; hint = p.next(t) {
			seen[hint.Kind]++
			wasRight := len(enginetest.Completions(p.known())) > 0
			if wasRight != (hint.Kind >= ForcedMove) || len(hint.Squares) == 0 {
				t.Fatalf("got %+v", hint)
			}
			switch {
			case wasRight && hint.Kind != Choice:
				checkDeduction(t, p.known(), hint)
			case hint.Kind == Choice:
				checkChoice(t, p.known(), hint)
			case hint.DeadEnd != nil:
				checkDeadEnd(t, p.Board, hint.DeadEnd)
			}
			p.obey(hint)
			if hint.Kind != WrongQueens && len(enginetest.Completions(p.known())) == 0 {
				t.Fatalf("%+v leads to a dead end", hint)
			}
		}
		if p.IsSolved() != solvable {
			t.Fatalf("solved %t, solvable %t", p.IsSolved(), solvable)
		}
	})
	for kind := WrongQueens; kind <= Choice; kind++ {
		if seen[kind] < 20 {
			t.Errorf("only %d hints of kind %d were tried", seen[kind], kind)
		}
	}
}

func TestADeadEndNamesTheLineThatRunsOut(t *testing.T) {
	// The first dead end of the classic search.
	stuck := engine.Placement{0, 2, 4, 1, 3, engine.NoQueen, engine.NoQueen, engine.NoQueen}.Board()
	if end := FindDeadEnd(stuck); end == nil || end.Line != (engine.Line{Index: 5}) || len(end.Moves) > 0 {
		t.Errorf("got %+v, want the sixth row", end)
	}
	if end := FindDeadEnd(Nauck()); end != nil {
		t.Errorf("a board with two completions has the dead end %+v", end)
	}
}

func TestNextHintStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	hint, err := NextHint(ctx, fullBoard(20), engine.Squares{}, engine.Squares{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", hint, err)
	}
}

// The target is 20 ms at worst. Each round follows the hints through a new
// puzzle, and at each position also asks after a random queen and a random mark.
func BenchmarkPuzzleHint(b *testing.B) {
	for _, level := range Levels() {
		b.Run(fmt.Sprint("N=16/", level), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			timed := func(p pupil) Hint {
				start := time.Now()
				hint := p.next(b)
				times = append(times, time.Since(start))
				return hint
			}
			for seed := Seed(0); b.Loop(); seed++ {
				clues, _ := New(b.Context(), Spec{Size: 16, Level: level, Seed: seed})
				for p := (pupil{Board: clues, locked: clues.Queens}); !p.IsSolved(); p.obey(timed(p)) {
					for _, isQueen := range []bool{true, false} {
						strayed := p
						strayed.scribble(engine.Square{Row: random.IntN(16), Col: random.IntN(16)}, isQueen)
						timed(strayed)
					}
				}
			}
			reportTimes(b, times)
			b.ReportMetric(float64(len(times)), "hints")
		})
	}
}
