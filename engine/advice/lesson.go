package advice

import (
	"context"
	"errors"
	"slices"

	"queens/engine"
	"queens/engine/internal/deduce"
	"queens/engine/solve"
)

// A LessonKind says what a Lesson concludes, and by which rule.
type LessonKind int

// The kinds of lesson, in the order in which Teach looks for them.
const (
	// NoLesson is for a board that is solved, or whose clues allow no solution.
	NoLesson LessonKind = iota
	// WrongQueens says that the queens on Squares must be lifted.
	WrongQueens
	// WrongMarks says that the marks on Squares must be rubbed out.
	WrongMarks
	// ForcedMove places a queen on the only free square of Line.
	ForcedMove
	// LookAhead crosses out a square whose queen would leave a line no free square.
	LookAhead
	// ShortTrial crosses out a square whose queen would do so after forced moves.
	ShortTrial
	// Choice places a queen that some completion has, where the rules lead to
	// none. That never happens in a puzzle from puzzle.New.
	Choice
)

// A Lesson is the next thing that a player could work out, with its reason.
type Lesson struct {
	Kind LessonKind
	// Squares are those to change. Only wrong queens and marks can be several.
	Squares []engine.Square
	// Line is where to look, and Free lists its free squares. For LookAhead it is
	// the line that would run out; otherwise it holds the square. Wrong queens
	// and marks have neither.
	Line Line
	Free []engine.Square
	// DeadEnd is what a queen on a crossed square would lead to, or what the
	// wrong queens do lead to. For those it is nil if queens clash, or if no short
	// reason exists.
	DeadEnd *DeadEnd
}

// A DeadEnd is a short proof that a position cannot be finished: after at most
// three forced moves, Line has no free square.
type DeadEnd struct {
	Moves []Move
	Line  Line
	// Lost are the squares of Line that were free before the trial began.
	Lost []engine.Square
}

// A Move is a queen on the only free square of a line.
type Move struct {
	Square engine.Square
	Line   Line
	// Lost are the other squares of Line that were free before the trial began.
	Lost []engine.Square
}

// Teach returns the next lesson for b, by the easiest rule that applies. It
// builds on the marks, which are empty squares that the player has crossed out,
// as long as some completion avoids them all. Queens on locked are never wrong.
//
// It first decides whether b can be finished, which takes as long as Suggest does.
func Teach(ctx context.Context, b engine.Board, locked, marks engine.Squares) (Lesson, error) {
	marked := b
	for square := range marks.All() {
		marked.Blocked.Set(square, true)
	}
	hint, err := Suggest(ctx, marked, marked.Queens) // with all queens locked, it spends nothing on lifts
	if err != nil || hint.Kind == Solved {
		return Lesson{}, err
	}
	if hint.Kind == Impossible {
		return findMistake(ctx, b, &locked, &marks)
	}
	sheet := deduce.NewSheet(&marked)
	if step, found := sheet.Next(); found {
		return lessonOf(&sheet, step), nil
	}
	free := sheet.FreeIn(deduce.Line(hint.Line))
	return Lesson{Kind: Choice, Squares: []engine.Square{hint.Square}, Line: hint.Line, Free: free}, nil
}

// findMistake blames the marks if b can be finished without them, and else the queens.
func findMistake(ctx context.Context, b engine.Board, locked, marks *engine.Squares) (Lesson, error) {
	solution, err := solve.Any(ctx, b)
	if err == nil {
		return Lesson{Kind: WrongMarks, Squares: marksInTheWay(ctx, b, marks, solution)}, ctx.Err()
	}
	if !errors.Is(err, solve.ErrNoSolution) {
		return Lesson{}, err
	}
	hint, err := suggestLift(ctx, &b, locked)
	if err != nil || hint.Kind != Lift {
		return Lesson{}, err
	}
	return Lesson{Kind: WrongQueens, Squares: hint.Lift, DeadEnd: FindDeadEnd(b)}, nil
}

// marksInTheWay returns marks without which b can be finished, none of which
// could stay. It starts from those under a completion, and puts back what it can.
func marksInTheWay(
	ctx context.Context, b engine.Board, marks *engine.Squares, completion engine.Placement,
) []engine.Square {
	var suspects, wrong []engine.Square
	for mark := range marks.All() {
		if int(completion[mark.Row]) == mark.Col {
			suspects = append(suspects, mark)
		} else {
			b.Blocked.Set(mark, true)
		}
	}
	for _, mark := range suspects {
		b.Blocked.Set(mark, true)
		if _, err := solve.Any(ctx, b); err != nil {
			b.Blocked.Set(mark, false)
			wrong = append(wrong, mark)
		}
	}
	return wrong
}

// FindDeadEnd returns a shortest proof that b cannot be finished. It returns nil
// if there is no short one, or if queens clash, which needs no proof.
func FindDeadEnd(b engine.Board) *DeadEnd {
	if len(b.Conflicts()) > 0 {
		return nil
	}
	sheet := deduce.NewSheet(&b)
	if failure, found := sheet.ShortestFailure(); found {
		return deadEndOf(&sheet, failure)
	}
	return nil
}

// WorkOut returns the lessons that lead from a puzzle's clues to its answer.
func WorkOut(clues engine.Board) []Lesson {
	var lessons []Lesson
	sheet := deduce.NewSheet(&clues)
	for step, found := sheet.Next(); found; step, found = sheet.Next() {
		lessons = append(lessons, lessonOf(&sheet, step))
		if step.Rule == deduce.ForcedMove {
			sheet.Place(step.Square)
		} else {
			sheet.Cross(step.Square)
		}
	}
	return lessons
}

func lessonOf(sheet *deduce.Sheet, step deduce.Step) Lesson {
	lesson := Lesson{Kind: ForcedMove, Squares: []engine.Square{step.Square}, Line: Line(step.Line)}
	switch step.Rule {
	case deduce.LookAhead:
		lesson.Kind, lesson.DeadEnd = LookAhead, deadEndOf(sheet, step.Failure)
		lesson.Line = lesson.DeadEnd.Line
	case deduce.ShortTrial:
		lesson.Kind, lesson.DeadEnd = ShortTrial, deadEndOf(sheet, step.Failure)
	}
	lesson.Free = sheet.FreeIn(deduce.Line(lesson.Line))
	return lesson
}

func deadEndOf(sheet *deduce.Sheet, failure deduce.Failure) *DeadEnd {
	end := &DeadEnd{Line: Line(failure.Line), Lost: sheet.FreeIn(failure.Line)}
	for _, move := range failure.Moves {
		isHers := func(square engine.Square) bool { return square == move.Square }
		lost := slices.DeleteFunc(sheet.FreeIn(move.Line), isHers)
		end.Moves = append(end.Moves, Move{move.Square, Line(move.Line), lost})
	}
	return end
}
