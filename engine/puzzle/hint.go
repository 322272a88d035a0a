package puzzle

import (
	"context"
	"errors"
	"slices"

	"queens/engine"
	"queens/engine/solve"
)

// A HintKind says what a Hint concludes, and by which rule.
type HintKind int

// The kinds of hint, in the order in which NextHint looks for them.
const (
	// NoHint is for a board that is solved, or whose clues allow no solution.
	NoHint HintKind = iota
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
	// none. That never happens in a puzzle from New.
	Choice
)

// A Hint is the next thing that a player could work out, with its reason.
type Hint struct {
	Kind HintKind
	// Squares are those to change. Only wrong queens and marks can be several.
	Squares []engine.Square
	// Line is where to look. For LookAhead it is the line that would run out;
	// otherwise it holds the square. Wrong queens and marks have none.
	Line engine.Line
	// DeadEnd is what a queen on a crossed square would lead to, or what the
	// wrong queens do lead to. For those it is nil if queens clash, or if no short
	// reason exists.
	DeadEnd *DeadEnd
}

// NextHint returns the next hint for b, by the easiest rule that applies. It
// builds on the marks, which are empty squares that the player has crossed out,
// as long as some completion avoids them all. Queens on locked are never wrong.
//
// It first decides whether b can be finished, which takes as long as solve.Any does.
func NextHint(ctx context.Context, b engine.Board, locked, marks engine.Squares) (Hint, error) {
	marked := b
	for square := range marks.All() {
		marked.Blocked.Set(square, true)
	}
	solution, err := solve.Any(ctx, marked)
	if errors.Is(err, solve.ErrNoSolution) {
		return findMistake(ctx, b, &locked, &marks)
	}
	if err != nil || b.IsSolved() {
		return Hint{}, err
	}
	known := knowledgeOf(&marked)
	if hint, found := known.next(); found {
		return hint, nil
	}
	line := known.tightestLine()
	along := int(solution[line.Index])
	if line.IsColumn {
		along = slices.Index(solution, engine.Column(line.Index))
	}
	return Hint{Kind: Choice, Squares: []engine.Square{line.Square(along)}, Line: line}, nil
}

// findMistake blames the marks if b can be finished without them, and else the queens.
func findMistake(ctx context.Context, b engine.Board, locked, marks *engine.Squares) (Hint, error) {
	solution, err := solve.Any(ctx, b)
	if err == nil {
		return Hint{Kind: WrongMarks, Squares: marksInTheWay(ctx, b, marks, solution)}, ctx.Err()
	}
	if !errors.Is(err, solve.ErrNoSolution) {
		return Hint{}, err
	}
	lift, _, err := queensToLift(ctx, &b, locked)
	if err != nil || lift == nil {
		return Hint{}, err
	}
	return Hint{Kind: WrongQueens, Squares: lift, DeadEnd: FindDeadEnd(b)}, nil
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
	known := knowledgeOf(&b)
	return known.shortestDeadEnd()
}

// WorkOut returns the hints that lead from a puzzle's clues to its answer.
func WorkOut(clues engine.Board) []Hint {
	var hints []Hint
	known := knowledgeOf(&clues)
	for hint, found := known.next(); found; hint, found = known.next() {
		hints = append(hints, hint)
		if hint.Kind == ForcedMove {
			known.place(hint.Squares[0])
		} else {
			known.cross(hint.Squares[0])
		}
	}
	return hints
}

// next returns a hint by the easiest rule that applies. The board must have a
// completion. There is no hint if no amount of crossing out leads to a queen.
func (k *knowledge) next() (Hint, bool) {
	if move, found := k.firstForced(); found {
		return Hint{Kind: ForcedMove, Squares: []engine.Square{move.Square}, Line: move.Line}, true
	}
	if !k.leadsToAQueen() {
		return Hint{}, false
	}
	if hint, found := k.bestCross(LookAhead); found {
		hint.Line = hint.DeadEnd.Line
		return hint, true
	}
	return k.bestCross(ShortTrial)
}

// leadsToAQueen reports whether crossing out squares ever gives a forced move.
func (k *knowledge) leadsToAQueen() bool {
	ahead := *k
	for ahead.crossOut(ShortTrial, everyOrder) {
		if _, found := ahead.firstForced(); found {
			return true
		}
	}
	return false
}

// bestCross chooses among the squares that a rule crosses out. Most are of no
// use, so it takes one from the line that the rule leaves with the fewest free
// squares; of equals, the line with the fewest now, then the shortest reason.
func (k *knowledge) bestCross(rule HintKind) (best Hint, found bool) {
	var refuted []engine.Square
	after := *k
	for square := range k.free.All() {
		if k.refutes(square, rule, everyOrder) {
			refuted = append(refuted, square)
			after.cross(square)
		}
	}
	var lowest []int
	for _, square := range refuted {
		trial := *k
		trial.place(square)
		end := trial.shortestDeadEnd()
		for _, line := range []engine.Line{{Index: square.Row}, {IsColumn: true, Index: square.Col}} {
			cost := []int{len(after.freeIn(line)), len(k.freeIn(line)), len(end.Moves)}
			if !found || slices.Compare(cost, lowest) < 0 {
				best = Hint{Kind: rule, Squares: []engine.Square{square}, Line: line, DeadEnd: end}
				lowest, found = cost, true
			}
		}
	}
	return best, found
}
