package notation

import (
	"slices"

	"queens/engine"
)

// damage says what is wrong with the waiting rows that make no grid, or returns
// nil if they may be something else. The first of them are alike, and span so many.
func (g *grouper) damage(alike []*row, spanned int) *Error {
	first := alike[0]
	if isDamagedGrid(g.rows) || isMostOfGrid(alike) {
		return damageOf(alike, g.rows[spanned:])
	}
	// "0100" right below a grid is one row too many.
	isBelowGrid := first.line == g.lastRow.line+1 && first.isLike(&g.lastRow)
	if isBelowGrid && hasQueen(first.cells) && areAlike(first.cells, g.lastRow.cells) {
		return &Error{Line: first.line, Cause: CauseNotSquare, Got: len(first.cells) + 1, Want: len(first.cells)}
	}
	return nil
}

// isDamagedGrid reports whether rows that make no grid were meant for one: the
// first has a Q, or the first two have one mark each on the same background.
func isDamagedGrid(waiting []row) bool {
	first := waiting[0].cells
	if slices.Contains(first, 'Q') && len(first) > 3 {
		return true
	}
	if len(waiting) < 2 || !hasQueen(waiting[0].cells) {
		return false
	}
	second := waiting[1].cells
	isNearWidth := max(len(first)-len(second), len(second)-len(first)) <= 1
	asList := &waiting[0].otherwise
	areLists := asList.isList() && asList.err == nil && !isBinary(slices.Concat(first, second))
	return isNearWidth && !areLists && areAlike(first, second)
}

// isMostOfGrid recognises three rows of marks that are alike, even with labels, as "1 X---" above "2 -X--" has.
func isMostOfGrid(alike []*row) bool {
	isOther := func(r *row) bool { return r.otherwise.isList() || backgroundOf(r.cells[1:]) == noCell }
	return len(alike) >= 3 && !slices.ContainsFunc(alike[:3], isOther)
}

// isBinary tells rows of 0 and 1 from partial lists, such as "2 0 0 0" and "1 - - -".
func isBinary(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return !c.isOneOf("01") })
}

// damageOf says why some rows of one width, with others after them, are no grid.
func damageOf(rows []*row, others []row) *Error {
	first := rows[0]
	width := len(first.cells)
	switch {
	case width > engine.MaxSize:
		return tooLarge(first.line)
	case len(others) == 0 || others[0].isAfterBreak || len(rows) >= width:
		height := 1 + slices.IndexFunc(rows[1:], func(r *row) bool { return r.isAfterBreak })
		if height == 0 {
			height = len(rows)
		}
		return &Error{Line: first.line, Cause: CauseNotSquare, Got: height, Want: width}
	case len(rows) == 1 && len(others) > 1 && others[0].isLike(&others[1]):
		return raggedRow(first, len(others[0].cells))
	}
	return raggedRow(&others[0], width)
}

func raggedRow(r *row, width int) *Error {
	err := &Error{Line: r.line, Cause: CauseRaggedRow, Got: len(r.cells), Want: width}
	if err.Got > width && r.cells[err.Got-1] == 'Q' {
		err.Text = "Q"
	}
	return err
}
