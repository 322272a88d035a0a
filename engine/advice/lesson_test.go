package advice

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
	"queens/engine/internal/published"
	"queens/engine/puzzle"
)

// A pupil follows lessons and checks each one square by square, sharing no code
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

func (p *pupil) next(t published.TB) Lesson {
	lesson, err := Teach(t.Context(), p.Board, p.locked, p.marks)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return lesson
}

func (p *pupil) obey(lesson Lesson) {
	for _, square := range lesson.Squares {
		switch lesson.Kind {
		case WrongQueens, ForcedMove, Choice:
			p.Queens.Set(square, lesson.Kind != WrongQueens)
		default:
			p.marks.Set(square, lesson.Kind != WrongMarks)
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
func openLines(b engine.Board) (open []Line) {
	var inRow, inColumn [engine.MaxSize]bool
	for queen := range b.Queens.All() {
		inRow[queen.Row], inColumn[queen.Col] = true, true
	}
	for i := range b.Size {
		if !inRow[i] {
			open = append(open, Line{Index: i})
		}
		if !inColumn[i] {
			open = append(open, Line{IsColumn: true, Index: i})
		}
	}
	return open
}

// easiestRule returns ForcedMove or LookAhead if it applies, and else ShortTrial.
func easiestRule(b engine.Board) LessonKind {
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

func checkDeadEnd(t published.TB, b engine.Board, end *DeadEnd) {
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

func checkDeduction(t published.TB, b engine.Board, lesson Lesson) {
	square := lesson.Squares[0]
	if want := easiestRule(b); lesson.Kind != want {
		t.Fatalf("got %+v, but the easiest rule is %d", lesson, want)
	}
	free := freeSquares(b, lesson.Line)
	if !slices.Equal(free, lesson.Free) || slices.Contains(free, square) == (lesson.Kind == LookAhead) {
		t.Fatalf("got %+v, but the line has %v", lesson, free)
	}
	if lesson.Kind == ForcedMove {
		if len(lesson.Free) != 1 {
			t.Fatalf("%+v is not forced", lesson)
		}
		return
	}
	end := lesson.DeadEnd
	if (len(end.Moves) == 0) != (lesson.Kind == LookAhead) || !slices.Equal(end.Lost, freeSquares(b, end.Line)) {
		t.Fatalf("%+v has the reason %+v", lesson, end)
	}
	for _, move := range lesson.DeadEnd.Moves {
		if free := freeSquares(b, move.Line); len(move.Lost) != len(free)-1 || slices.Contains(move.Lost, move.Square) {
			t.Fatalf("got %+v, but the line has %v", move, free)
		}
	}
	if !slices.Contains(freeSquares(b, Line{Index: square.Row}), square) {
		t.Fatalf("%+v crosses out a square that is not free", lesson)
	}
	b.Queens.Set(square, true)
	checkDeadEnd(t, b, lesson.DeadEnd)
}

// mistakes returns what the first lesson must be, or NoLesson if all is right.
func (p *pupil) mistakes(answer engine.Squares) (LessonKind, []engine.Square) {
	queens := slices.DeleteFunc(slices.Collect(p.Queens.All()), answer.Has)
	marks := slices.DeleteFunc(slices.Collect(answer.All()), func(s engine.Square) bool { return !p.marks.Has(s) })
	switch {
	case len(queens) > 0:
		return WrongQueens, queens
	case len(marks) > 0:
		return WrongMarks, marks
	}
	return NoLesson, nil
}

var hardestRule = map[puzzle.Level]LessonKind{
	puzzle.Easy:   ForcedMove,
	puzzle.Medium: LookAhead,
	puzzle.Hard:   ShortTrial,
}

func TestLessonsAloneSolveEveryPuzzleWithinItsLevel(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1850") // the same cases in every run, unless others are asked for
	}
	rapid.Check(t, func(t *rapid.T) {
		spec := puzzle.Spec{
			Size:  rapid.IntRange(puzzle.MinSize, puzzle.MaxSize).Draw(t, "size"),
			Level: rapid.SampledFrom(puzzle.Levels()).Draw(t, "level"),
			Seed:  puzzle.Seed(rapid.Uint32().Draw(t, "seed")),
		}
		clues, err := puzzle.New(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		p := pupil{Board: clues, locked: clues.Queens}
		clues.Blocked = p.Attacked() // speeds up the naive solver
		for row := range clues.Size {
			clues.Blocked[row] |= p.Blocked[row]
		}
		answer := published.Completions(clues)[0].Board().Queens

		// The player's own moves, right and wrong, come between the lessons.
		ownMoves := rapid.SliceOfN(rapid.IntRange(0, 8), 0, 5).Draw(t, "own moves before each lesson")
		coordinate := rapid.IntRange(0, spec.Size-1)
		for turn := 0; !p.IsSolved(); turn++ {
			for i := 0; turn < len(ownMoves) && i < ownMoves[turn]; i++ {
				p.scribble(engine.Square{Row: coordinate.Draw(t, "row"), Col: coordinate.Draw(t, "column")}, i%4 == 3)
			}
			lesson := p.next(t)
			switch kind, squares := p.mistakes(answer); {
			case p.IsSolved():
			case turn > spec.Size*spec.Size || lesson.Kind == NoLesson || lesson.Kind > hardestRule[spec.Level]:
				t.Fatalf("turn %d: got %+v", turn, lesson)
			case kind == NoLesson:
				checkDeduction(t, p.known(), lesson)
			case lesson.Kind != kind || !slices.Equal(lesson.Squares, squares):
				t.Fatalf("got %+v, want kind %d for %v", lesson, kind, squares)
			case lesson.DeadEnd != nil:
				checkDeadEnd(t, p.Board, lesson.DeadEnd)
			}
			p.obey(lesson)
		}
	})
}

func TestLessonsFinishAnyBoardThatCanBeFinished(t *testing.T) {
	published.SetCases(t, 50)
	seen := map[LessonKind]int{}
	published.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		p := pupil{Board: b}
		p.Queens = engine.Squares{}
		solvable := len(published.Completions(p.Board)) > 0
		addLegalQueens(drawing(t), &p.Board, rapid.IntRange(0, 2).Draw(t, "own queens"))
		for _, square := range rapid.SliceOfN(published.Squares(p.Size), 0, 2*p.Size).Draw(t, "marks") {
			p.scribble(square, false)
		}
		for lesson := p.next(t); lesson.Kind != NoLesson; lesson = p.next(t) {
			seen[lesson.Kind]++
			wasRight := len(published.Completions(p.known())) > 0
			if wasRight != (lesson.Kind >= ForcedMove) || len(lesson.Squares) == 0 {
				t.Fatalf("got %+v", lesson)
			}
			if wasRight && lesson.Kind != Choice {
				checkDeduction(t, p.known(), lesson)
			} else if lesson.DeadEnd != nil {
				checkDeadEnd(t, p.Board, lesson.DeadEnd)
			}
			p.obey(lesson)
			if lesson.Kind != WrongQueens && len(published.Completions(p.known())) == 0 {
				t.Fatalf("%+v leads to a dead end", lesson)
			}
		}
		if p.IsSolved() != solvable {
			t.Fatalf("solved %t, solvable %t", p.IsSolved(), solvable)
		}
	})
	for kind := WrongQueens; kind <= Choice; kind++ {
		if seen[kind] < 20 {
			t.Errorf("only %d lessons of kind %d were tried", seen[kind], kind)
		}
	}
}

func TestADeadEndNamesTheLineThatRunsOut(t *testing.T) {
	// The first dead end of the classic search.
	stuck := engine.Placement{0, 2, 4, 1, 3, engine.NoQueen, engine.NoQueen, engine.NoQueen}.Board()
	if end := FindDeadEnd(stuck); end == nil || end.Line != (Line{Index: 5}) || len(end.Moves) > 0 {
		t.Errorf("got %+v, want the sixth row", end)
	}
	if end := FindDeadEnd(puzzle.Nauck()); end != nil {
		t.Errorf("a board with two completions has the dead end %+v", end)
	}
}

func TestTeachStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if lesson, err := Teach(ctx, fullBoard(20), engine.Squares{}, engine.Squares{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", lesson, err)
	}
}

// The target is 20 ms at worst. Each round follows the lessons through a new
// puzzle, and at each position also asks after a random queen and a random mark.
func BenchmarkPuzzleHint(b *testing.B) {
	for _, level := range puzzle.Levels() {
		b.Run(fmt.Sprint("N=16/", level), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			timed := func(p pupil) Lesson {
				start := time.Now()
				lesson := p.next(b)
				times = append(times, time.Since(start))
				return lesson
			}
			for seed := puzzle.Seed(0); b.Loop(); seed++ {
				clues, _ := puzzle.New(b.Context(), puzzle.Spec{Size: 16, Level: level, Seed: seed})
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
