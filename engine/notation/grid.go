package notation

import (
	"slices"

	"queens/engine"
)

// A gridBuilder gathers rows until there are as many as the first is wide.
// Blank lines and rules are gaps, which a grid may span: frames have them, and
// so does a file with doubled line ends. A title or another board ends it.
type gridBuilder struct {
	rows  []row
	width int // of the firm rows: those that cannot be rules
	firm  int

	firmBeforeGap int // how many firm rows stood before the grid's first gap

	// The finished grids that the rows follow without a gap, for telling where
	// a row is missing or spare.
	before struct{ line, width, rows, firmBeforeGap int }

	labelledWidth int      // the width that a ruler or a labelled row has shown
	ruler         sighting // a list 1 2 3 4, held back as it may head a grid
	listWidth     int      // the length of the list that came last
}

// maxPendingRows bounds the memory that a run of rules can take.
const maxPendingRows = 4 * engine.MaxSize

func (s *scanner) addRow(r *row) {
	g := &s.grid
	if len(g.rows) == maxPendingRows {
		s.endGrid()
	}
	if g.firm > 0 && r.width != g.width {
		switch {
		case r.mayBeRule && !r.mayBeList:
			s.gap()
			return
		case g.holdsLists(false), g.firmBeforeGap == 1 && g.holdsOrnament():
			s.endGrid()
		case !r.mayBeRule:
			s.fail(Error{Line: r.line, Cause: CauseRaggedRow, Got: r.width, Want: g.width})
			return
		}
	}
	if r.labelled {
		g.labelledWidth = r.width
	}
	g.rows = append(g.rows, *r)
	if r.mayBeRule {
		return
	}
	if g.firm++; g.firm == 1 {
		g.width = r.width
		s.checkAgainstGridBefore(r)
	}
	if g.firm == g.width {
		s.finishGrid(func(r *row) bool { return !r.mayBeRule })
	}
}

// checkAgainstGridBefore looks at a row that follows a finished grid without a gap.
func (s *scanner) checkAgainstGridBefore(r *row) {
	switch before := &s.grid.before; {
	case before.width != r.width:
		before.rows = 0
	case before.rows > 0 && before.firmBeforeGap > 0:
		// That grid was short, and took its last rows from this one.
		s.fail(Error{Line: before.line, Cause: CauseNotSquare, Got: before.firmBeforeGap, Want: r.width})
	case before.rows > 0 && r.width == 1 && r.text[0] == ' ' && !r.mayBeList:
		// Bare queens, indented to their columns, are not boards of one square.
		s.fail(Error{Line: before.line, Cause: CauseNotSquare, Got: before.rows + 1, Want: 1})
	}
}

// gap takes note of a blank line or a rule.
func (s *scanner) gap() {
	g := &s.grid
	if s.finishWithRules() || g.firm == 0 {
		g.before.rows = 0
	} else if g.firmBeforeGap == 0 {
		g.firmBeforeGap = g.firm
	}
}

// finishWithRules finishes the grid if the rows that may be rules complete it.
func (s *scanner) finishWithRules() bool {
	g := &s.grid
	if len(g.rows) == 0 {
		return false
	}
	width := g.width
	if g.firm == 0 {
		width = g.rows[0].width
	}
	// Lines of bare commas are a spreadsheet's empty rows, not an empty board.
	belongs := func(r *row) bool {
		return r.width == width && (g.firm > 0 || r.framed || !separators.covers(r.text))
	}
	count := 0
	for i := range g.rows {
		if belongs(&g.rows[i]) {
			count++
		}
	}
	if count == width {
		g.width = width
		s.finishGrid(belongs)
	}
	return count == width
}

// finishGrid reports the grid that the rows which belong make up.
func (s *scanner) finishGrid(belongs func(*row) bool) {
	g := &s.grid
	rows := g.rows[:0]
	var queens, crosses, stars uint64
	for i := range g.rows {
		if r := &g.rows[i]; belongs(r) {
			queens, crosses, stars = queens|r.queens, crosses|r.crosses, stars|r.stars
			rows = append(rows, *r)
		}
	}
	line := rows[0].line
	if queens == 0 && crosses != 0 && stars != 0 {
		s.fail(Error{Line: line, Cause: CauseWhichMark})
	}
	if len(g.ruler.list) != g.width {
		s.releaseRuler()
	}
	s.board = engine.Board{Size: g.width}
	for i := range rows {
		r := &rows[i]
		if s.board.Queens[i], s.board.Blocked[i] = r.queens, r.blocked; queens == 0 {
			s.board.Queens[i] = r.crosses | r.stars
		}
	}
	found := sighting{line: line, certainty: certain, entry: newEntry(line, &s.board)}
	if g.width == 1 && (queens == 0 || rows[0].mayBeList) || g.firm == 0 && !rows[0].framed && g.width < 3 {
		found.certainty = unlikely
	}
	s.emit(found)

	if g.before.rows == 0 {
		g.before.line = line
	}
	g.before.width, g.before.rows, g.before.firmBeforeGap = g.width, g.before.rows+g.width, g.firmBeforeGap
	g.rows, g.firm, g.firmBeforeGap, g.ruler, g.listWidth = g.rows[:0], 0, 0, sighting{}, 0
}

// holdsLists reports whether the rows, which make no grid, are lists instead.
// Rows with zeros are more likely a damaged matrix, unless they stand among
// lists, or one is a plain number or has ended alone.
func (g *gridBuilder) holdsLists(ended bool) bool {
	for i := range g.rows {
		r := &g.rows[i]
		alone := g.firm == 1 && g.before.rows == 0 && (ended || isDigits(spaces.trim(r.text)))
		if !r.mayBeRule && (!r.mayBeList || r.hasZero && !alone && r.width != g.listWidth) {
			return false
		}
	}
	return true
}

// holdsOrnament reports whether there is one row, without a queen, such as "...".
func (g *gridBuilder) holdsOrnament() bool {
	first := g.firstFirm()
	return g.firm == 1 && first.queens|first.crosses|first.stars == 0
}

func (g *gridBuilder) firstFirm() *row {
	return &g.rows[slices.IndexFunc(g.rows, func(r row) bool { return !r.mayBeRule })]
}

// endGrid settles the rows gathered so far, as no more can follow.
func (s *scanner) endGrid() {
	g := &s.grid
	if len(g.rows) > 0 && !s.finishWithRules() {
		s.releaseRuler()
		s.settleSpareRows()
	}
	s.releaseRuler()
	g.rows, g.firm, g.firmBeforeGap, g.before.rows, g.labelledWidth = g.rows[:0], 0, 0, 0, 0
}

func (s *scanner) settleSpareRows() {
	g := &s.grid
	if g.holdsLists(true) {
		var spare words // the scanner's own may hold the list that ended the grid
		for _, r := range g.rows {
			if r.mayBeList {
				spare.parse(r.text)
				if found, ok := spare.listSighting(r.line, false, 0); ok {
					s.emit(found)
				}
			}
		}
		return
	}
	switch {
	case g.before.rows > 0:
		s.fail(Error{Line: g.before.line, Cause: CauseNotSquare, Got: g.before.rows + g.firm, Want: g.width})
	case !g.holdsOrnament():
		s.fail(Error{Line: g.firstFirm().line, Cause: CauseNotSquare, Got: g.firm, Want: g.width})
	}
}
