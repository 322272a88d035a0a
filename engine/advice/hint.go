package advice

import (
	"context"
	"errors"
	"slices"

	"queens/engine"
	"queens/engine/solve"
)

// A HintKind says what a Hint advises.
type HintKind int

// The kinds of hint.
const (
	// Place advises a queen on Hint.Square.
	Place HintKind = iota + 1
	// Lift advises taking the queens of Hint.Lift off the board, because queens
	// clash or the position is a dead end.
	Lift
	// Solved says that nothing is left to do.
	Solved
	// Impossible says that the blocked squares and locked queens allow no solution.
	Impossible
)

// A Line is a row or a column.
type Line struct {
	IsColumn bool
	Index    int
}

// A Hint is the next step towards a solution.
type Hint struct {
	Kind HintKind

	// For Place: Line is the open line with the fewest free squares, Options is
	// their number, and Square is one of them that lies in a completion.
	Line    Line
	Options int
	Square  engine.Square

	// For Lift: the queens, in reading order, without which the board can be
	// finished. Smallest says that lifting fewer is proved not to be enough.
	Lift     []engine.Square
	Smallest bool
}

// Suggest returns a hint for b. It never advises lifting a queen that stands on
// a square of locked. Following its hints ends in a solved board if there is one.
//
// Choosing the queens to lift takes bounded work. Deciding whether b, and b with
// only its locked queens, can be finished takes as long as solve.Any does.
func Suggest(ctx context.Context, b engine.Board, locked engine.Squares) (Hint, error) {
	solution, err := solve.Any(ctx, b)
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		return suggestLift(ctx, &b, &locked)
	case err != nil:
		return Hint{}, err
	case b.IsSolved():
		return Hint{Kind: Solved}, nil
	}
	hint := Hint{Kind: Place}
	hint.Line, hint.Options = tightestLine(&b)
	if index := hint.Line.Index; hint.Line.IsColumn {
		hint.Square = engine.Square{Row: slices.Index(solution, engine.Column(index)), Col: index}
	} else {
		hint.Square = engine.Square{Row: index, Col: int(solution[index])}
	}
	return hint, nil
}

// tightestLine returns the open line with the fewest free squares, and their
// number: of equals, the first row, or else the first column. The board must be
// unsolved and have a completion, so the open lines are those with a free square.
func tightestLine(b *engine.Board) (tightest Line, options int) {
	var inRow, inColumn [engine.MaxSize]int
	allowed := b.Allowed()
	for s := range allowed.All() {
		if !b.Queens.Has(s) {
			inRow[s.Row]++
			inColumn[s.Col]++
		}
	}
	options = b.Size + 1
	for axis, counts := range [][]int{inRow[:], inColumn[:]} {
		for index, free := range counts {
			if free > 0 && free < options {
				tightest, options = Line{IsColumn: axis == 1, Index: index}, free
			}
		}
	}
	return tightest, options
}
