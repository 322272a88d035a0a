package notation

import (
	"math"
	"slices"

	"queens/engine"
)

// lookAhead is how many rows it takes to see a whole grid with rules between its rows.
const lookAhead = 3 * engine.MaxSize

// A row is a phrase that waits to see whether it is part of a grid.
type row struct {
	cells []cell
	line  int
	index int // among all the rows of the input
	// isSpaced tells ". . . ." from "....", and isAfterBreak says that a blank line or a frame came before.
	isSpaced, isAfterBreak bool
	// otherwise is what it is if it is no row: "0 1 0 0" may be a list.
	otherwise draft
}

func (r *row) isLike(other *row) bool {
	return len(r.cells) == len(other.cells) && r.isSpaced == other.isSpaced
}

// takeRows turns the waiting rows into drafts, until at most so many are left.
func (g *grouper) takeRows(left int) {
	for len(g.rows) > left {
		found, taken := g.nextGrid()
		if taken == 0 {
			found, taken = g.rows[0].otherwise, 1
		}
		g.add(found)
		g.rows = g.rows[taken:]
	}
}

// nextGrid reads the grid that begins with the first waiting row, and says how many rows that took.
func (g *grouper) nextGrid() (found draft, taken int) {
	first := &g.rows[0]
	if len(first.cells) == 1 {
		return g.loneCell()
	}
	rows, taken := rowsLike(g.rows)
	for _, sides := range [...][2]int{{1, 1}, {1, 0}, {0, 1}, {0, 0}} {
		size := len(first.cells) - sides[0] - sides[1]
		if size < 2 || size > len(rows) || !areLabels(rows[:size], sides) {
			continue
		}
		if found, ok := g.gridOf(rows, size, sides[0]); ok {
			g.lastRow = *rows[size-1]
			return found, rows[size-1].index - first.index + 1
		}
	}
	if found, ok := g.gridOnOneLine(first); ok {
		return found, 1
	}
	if err := g.damage(rows, taken); err != nil {
		return draft{form: gridForm, certainty: sure, err: err}, taken
	}
	return draft{}, 0
}

// rowsLike returns the rows that follow on with the width of the first, past
// rules such as "-----", and says how many waiting rows that spans.
func rowsLike(waiting []row) (rows []*row, spanned int) {
	first := &waiting[0]
	for i := range waiting {
		next := &waiting[i]
		if next.isLike(first) {
			rows = append(rows, next)
			spanned = i + 1
		} else if !isUniform(next.cells) || next.cells[0].isOneOf(".0") {
			break
		}
		if len(rows) > len(first.cells) {
			break
		}
	}
	return rows, spanned
}

// areLabels reports whether the first or last columns count the rows, as in "4 . Q . ." above "3 . . . Q".
func areLabels(rows []*row, sides [2]int) bool {
	last := len(rows[0].cells) - 1
	return (sides[0] == 0 || countsRows(rows, 0)) && (sides[1] == 0 || countsRows(rows, last))
}

func countsRows(rows []*row, col int) bool {
	first, last := rows[0].cells[col].number(), rows[len(rows)-1].cells[col].number()
	step := 1
	if last < first {
		step = -1
	}
	for i, r := range rows {
		if r.cells[col].number() != first+i*step {
			return false
		}
	}
	return len(rows) > 2 && (min(first, last) == 0 || min(first, last) == 1)
}

// gridOf reads the first size rows, from a column on. It fails if the next row shows that they are no grid.
func (g *grouper) gridOf(rows []*row, size, firstCol int) (draft, bool) {
	if len(rows) > size && !rows[size].isAfterBreak && hasQueen(rows[size].cells) {
		isTitle := !areAlike(rows[0].cells, rows[size].cells) && size == len(rows[0].cells)
		isTorn := slices.ContainsFunc(rows[1:size], func(r *row) bool { return r.isAfterBreak })
		if isTitle || isTorn {
			return draft{}, false
		}
	}
	cells := make([]cell, 0, size*size)
	for _, r := range rows[:size] {
		cells = append(cells, r.cells[firstCol:firstCol+size]...)
	}
	return g.readMarks(cells, size, func(row int) int { return rows[row].line })
}

// gridOnOneLine reads N × N cells of which N stand out, as in ". Q . . . . . Q Q . . . . . Q .".
func (g *grouper) gridOnOneLine(r *row) (draft, bool) {
	size := int(math.Sqrt(float64(len(r.cells))))
	if size < 4 || size > engine.MaxSize || size*size != len(r.cells) {
		return draft{}, false
	}
	if marks := marksOf(r.cells); len(marks) != 2 || marks[1].count != size {
		return draft{}, false
	}
	return g.readMarks(r.cells, size, func(int) int { return r.line })
}

// loneCell reads "Q" as the board of size 1, but refuses a grid that has a line for each cell.
func (g *grouper) loneCell() (found draft, taken int) {
	first := &g.rows[0]
	if first.cells[0] != 'Q' {
		return draft{}, 0
	}
	if len(g.rows) > 1 && len(g.rows[1].cells) == 1 && g.rows[1].cells[0] != 'Q' {
		return draft{form: gridForm, certainty: sure, err: &Error{Line: first.line, Cause: CauseCellPerLine}}, 1
	}
	found, _ = g.readMarks(first.cells, 1, func(int) int { return first.line })
	found.certainty = unlikely
	return found, 1
}
