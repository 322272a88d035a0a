package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"queens/engine"
)

// A row is a phrase that waits to see whether it is part of a grid. If it is not, "0 1 0 0" may be a list.
type row struct {
	*phrase
	marks        string
	width, line  int
	isAfterBreak bool // a blank line or a frame came before
}

func (r *row) isLike(other *row) bool { return r.width == other.width && r.isSpaced == other.isSpaced }

// addRows takes the "-----" below ". Q . ." for a break.
func (g *grouper) addRows(p *phrase, line int) {
	for i, marks := range p.rows {
		isAfterBreak := i == 0 && (g.isAfterBreak || len(p.rows) > 1)
		next := row{p, marks, utf8.RuneCountInString(marks), line, isAfterBreak}
		last := len(g.rows) - 1
		isUnlike := last >= 0 && !next.isLike(&g.rows[last])
		g.isAfterBreak = isUnlike && rule.MatchString(marks) && hasQueen(g.rows[last].marks)
		if !g.isAfterBreak {
			g.rows = append(g.rows, next)
		}
	}
	if len(g.rows) > 1024 {
		g.takeRows(2 * engine.MaxSize)
	}
}

var rule = regexp.MustCompile(`^(--+|__+|\*\*+|~~+|\+\++)$`)

// takeRows turns the waiting rows into drafts, until at most so many are left.
func (g *grouper) takeRows(left int) {
	rows := g.rows
	for len(rows) > left {
		found, taken := g.nextGrid(rows)
		if taken == 0 {
			found, taken = rows[0].at(rows[0].line), 1
		}
		g.add(found)
		rows = rows[taken:]
	}
	g.rows = append(g.rows[:0], rows...)
}

// nextGrid reads the grid that begins with the first row, and says how many rows that took.
func (g *grouper) nextGrid(waiting []row) (found draft, taken int) {
	first := &waiting[0]
	if first.width == 1 {
		return g.loneCell(waiting)
	}
	length := 1
	for length < len(waiting) && length <= first.width && waiting[length].isLike(first) {
		length++
	}
	rows := waiting[:length]
	if length > 1 && rule.MatchString(first.marks) && labelsOf(rows[1:], utf8.DecodeRuneInString) == 1 {
		return draft{}, 0 // Markdown's "|-|-|-|", above numbered rows
	}
	left, right := labelsOf(rows, utf8.DecodeRuneInString), labelsOf(rows, utf8.DecodeLastRuneInString)
	if size := first.width - left - right; size > 1 && size <= length && !isTitleOrTorn(rows, size) {
		if found, ok := g.readMarks(cellsOf(rows[:size], left, right), rows[:size]); ok {
			g.lastRow = rows[size-1]
			return found, size
		}
	}
	if err := g.damage(waiting, length); err != nil {
		return draft{form: gridForm, certainty: sure, err: err}, length
	}
	return draft{}, 0
}

// isTitleOrTorn looks at the row after so many. Where it has a queen, "----" above ".Q.." is a
// title, and rows with a blank line among them belong to two grids.
func isTitleOrTorn(rows []row, size int) bool {
	if len(rows) == size || rows[size].isAfterBreak || !hasQueen(rows[size].marks) {
		return false
	}
	return size == rows[0].width && !areAlike(rows[0].marks, rows[size].marks) || heightOf(rows) < size
}

// heightOf counts the rows up to the first break.
func heightOf(rows []row) int {
	return cmp.Or(1+slices.IndexFunc(rows[1:], func(r row) bool { return r.isAfterBreak }), len(rows))
}

// labelsOf returns 1 if the marks at one side count the rows, as in "4 . Q . ." above "3 . . . Q".
func labelsOf(rows []row, markAt func(string) (rune, int)) int {
	numberAt := func(i int) int {
		mark, _ := markAt(rows[i].marks)
		return numberOf(mark)
	}
	for i := range max(3, rows[0].width-2) {
		if i == len(rows) || numberAt(i) < 0 || numberAt(i) != numberAt(0)+i && numberAt(i) != numberAt(0)-i {
			return 0
		}
	}
	return 1
}

// cellsOf joins the rows, without so many labels at the left and the right.
func cellsOf(rows []row, left, right int) string {
	cells := make([]string, len(rows))
	for i, r := range rows {
		if cells[i] = r.marks; left+right > 0 {
			cells[i] = string([]rune(r.marks)[left : r.width-right])
		}
	}
	return strings.Join(cells, "")
}

// loneCell reads "Q" as the board of size 1, but refuses a grid that has a line for each cell.
func (g *grouper) loneCell(waiting []row) (found draft, taken int) {
	if waiting[0].marks != "Q" {
		return draft{}, 0
	}
	found, _ = g.readMarks("Q", waiting[:1])
	if len(waiting) > 1 && waiting[1].width == 1 && (waiting[1].marks != "Q" || !waiting[1].isAfterBreak) {
		found.certainty, found.err = sure, &Error{Cause: CauseCellPerLine}
	}
	return found, 1
}

// damage says why the waiting rows, of which so many are alike, are no grid. It returns nil unless they were
// meant for one: the first has a Q, or it and its neighbour have one mark each on the same background.
func (g *grouper) damage(waiting []row, length int) *Error {
	first := &waiting[0]
	hasQ := first.width > 3 && strings.Contains(first.marks, "Q")
	switch {
	case length == 1 && first.line == g.lastRow.line+1 && first.goesWith(&g.lastRow):
		return &Error{Line: first.line, Cause: CauseNotSquare, Got: first.width + 1, Want: first.width}
	case !hasQ && (len(waiting) == 1 || !first.goesWith(&waiting[1])):
		return nil
	case first.width > engine.MaxSize:
		return &Error{Line: first.line, Cause: CauseTooLarge, Want: engine.MaxSize}
	case length == len(waiting) || waiting[length].isAfterBreak || length >= first.width:
		return &Error{Line: first.line, Cause: CauseNotSquare, Got: heightOf(waiting[:length]), Want: first.width}
	case length == 1 && len(waiting) > 2 && waiting[1].isLike(&waiting[2]):
		return first.ragged(waiting[1].width)
	}
	return waiting[length].ragged(first.width)
}

// goesWith does not take the lists "2 - - -" and "3 - - -" for rows.
func (r *row) goesWith(other *row) bool {
	areLists := r.isList() && r.err == nil && strings.Trim(r.marks+other.marks, "01") != ""
	isNearWidth := max(r.width-other.width, other.width-r.width) <= 1
	return hasQueen(r.marks) && isNearWidth && !areLists && areAlike(r.marks, other.marks)
}

func (r *row) ragged(width int) *Error {
	if r.width > width && strings.HasSuffix(r.marks, "Q") {
		return &Error{Line: r.line, Cause: CausePastEdge, Got: r.width, Want: width}
	}
	return &Error{Line: r.line, Cause: CauseRaggedRow, Got: r.width, Want: width}
}
