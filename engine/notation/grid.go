package notation

import (
	"slices"
	"strings"
	"unicode"

	"queens/engine"
)

// The rule of grids: N rows of N cells are a board. A column at either side
// that counts is a label. Blank lines and rules may stand between the rows, as
// in a frame. Rows that clearly belong to a grid and make none are an error.

// A grid is the rows that begin at some line.
type grid struct {
	first       *line
	queen       int32 // that the user named, or unknown
	left, right int   // the labels beside each row, 0 or 1
	size        int
	rows        []*line
	end, stop   int // the offsets after the last row, and of what came in place of one
}

func (g *grid) isWhole() bool { return g.size > 0 && len(g.rows) == g.size }

func (g *grid) cellsOf(l *line) []int32 {
	if len(l.cells) <= g.left+g.right {
		return nil
	}
	return l.cells[g.left : len(l.cells)-g.right]
}

// isRow reports whether l may be a row of the grid, whatever its width.
func (g *grid) isRow(l *line) bool {
	if l.group != g.first.group || (l.kind == enclosed) != (g.first.kind == enclosed) {
		return false
	}
	cells := g.cellsOf(l)
	return mayBeRow(cells) || slices.Contains(cells, g.queen) && !isList(cells)
}

// fits also tells a further row from one that merely follows a word or an ornament.
func (g *grid) fits(l *line) bool {
	isShared := func(cell int32) bool { return slices.Contains(g.first.cells, cell) }
	isLike := g.size < 3 || slices.ContainsFunc(l.cells, isShared) || g.first.isGap() || isWritten(g.first.cells)
	return len(g.cellsOf(l)) == g.size && isLike && g.isRow(l)
}

// mayBeRule recognises ---- and ,,, which are empty rows only if the grid needs them.
func (l *line) mayBeRule() bool { return l.isGap() && len(kindsOf(l.cells)) <= 1 }

// gridAt gathers rows from the offset until they make a grid or something else comes.
func (s *scanner) gridAt(offset int) *grid {
	g := &grid{first: s.at(offset), queen: s.cutter.queen, end: offset}
	if g.left, g.right = s.labelsAt(offset); !g.isRow(g.first) {
		return g
	}
	g.size = len(g.cellsOf(g.first))
	g.rows = make([]*line, 0, g.size)
	beginsBlank := separators.covers(g.first.raw) && !strings.Contains(g.first.raw, "|") // a spreadsheet's empty row

	firm := 0 // the rows that cannot be rules
	for g.stop = offset; firm < g.size && g.stop < g.end+maxGaps && len(g.rows) < 2*maxCells; g.stop++ {
		if l := s.at(g.stop); g.fits(l) {
			g.rows, g.end = append(g.rows, l), g.stop+1
			if !l.mayBeRule() {
				firm++
			}
		} else if g.isWhole() && (firm > 0 || !beginsBlank) {
			return g
		} else if !l.standsBetween(g.first) {
			break
		}
	}
	g.rows = slices.DeleteFunc(g.rows, (*line).mayBeRule)
	return g
}

// labelsAt looks at three rows, or at both of a 2×2 grid, to see whether their outer columns count.
func (s *scanner) labelsAt(offset int) (left, right int) {
	first, rows := s.at(offset).cells, 3
	isMark := func(cell int32) bool { return cell >= marks }
	if len(first) <= 4 && count(first, isMark) == 2 && !isList(first) {
		rows = 2
	}
	if len(first) <= rows || isMark(first[0]) && isMark(first[len(first)-1]) {
		return 0, 0
	}
	var lefts, rights []int32
	for range rows {
		cells := s.at(offset).cells
		if len(cells) == 0 {
			return 0, 0
		}
		lefts, rights = append(lefts, cells[0]), append(rights, cells[len(cells)-1])
		offset = s.following(offset)
	}
	if isCounting(lefts) {
		left = 1
	}
	mayBeList := left == 0 && isList(first) && first[0] != blankCell // lists in order count at their right too
	if isCounting(rights) && !mayBeList {
		right = 1
	}
	return left, right
}

// isCounting reports whether two or three cells are numbers that count up or down.
func isCounting(cells []int32) bool {
	step, last := cells[1]-cells[0], len(cells)-1
	return cells[0] < marks && (step == 1 || step == -1) && cells[last] == cells[last-1]+step
}

func (s *scanner) readGrid() (int, error) {
	if len(s.at(0).cells) == 0 {
		return 0, nil
	}
	switch g := s.gridAt(0); {
	case len(g.rows) == 0, g.rows[0] != g.first, s.onlySeemsToBegin(g):
		return 0, nil
	case g.size > engine.MaxSize:
		return 0, tooLarge(g.first.first)
	case !g.isWhole():
		return 0, s.damageOf(g)
	case g.size == 1 && s.isBelowGrid(1) && g.first.raw[0] == ' ': // bare queens, indented to their columns
		return 0, g.notSquare(s.found.line, 2)
	case s.endsTooLate(g):
		return 0, g.notSquare(g.first.first, slices.IndexFunc(s.ahead, (*line).isGap))
	default:
		return s.readMarks(g)
	}
}

func (g *grid) notSquare(line, rows int) error {
	return &Error{Line: line, Cause: CauseNotSquare, Got: rows, Want: g.size}
}

// endsTooLate reports whether a further row follows at once, and so shows that a gap ended a short grid.
func (s *scanner) endsTooLate(g *grid) bool {
	hasGap := slices.ContainsFunc(s.ahead[:g.size], func(l *line) bool { return l.isGap() && !g.fits(l) })
	return hasGap && g.fits(s.at(g.end)) && !s.at(g.end).isGap()
}

// onlySeemsToBegin reports whether the grid's first row is really a list, a pair, a rule or a title.
func (s *scanner) onlySeemsToBegin(g *grid) bool {
	switch first := g.first; {
	case g.size > engine.MaxSize:
		isPartialList := isList(first.cells) && !slices.Contains(first.cells, 0)
		return isPartialList || len(g.rows) == 1 && first.isInText()
	case g.size == 1 && !isWritten(first.cells): // [[True]] is a grid, but True is not
		return first.counts[mark] == 0 || !strings.Contains(first.raw, "[")
	case g.size <= 2:
		pairs, _ := s.pairsAt()
		return first.kind == aside || pairs != nil
	}
	return s.standsAboveGrid(g)
}

// standsAboveGrid reports whether a first row such as ---- or "tries: 1000" has a whole grid of its own below it.
func (s *scanner) standsAboveGrid(g *grid) bool {
	first := g.first
	mayBeTitle := (len(first.body) < 4 || first.counts[word] > 0) && !slices.Contains(first.cells, queenMark)
	if !mayBeTitle && !first.mayBeRule() {
		return false
	}
	below := s.gridAt(s.following(0))
	switch {
	case !below.isWhole():
		return false
	case below.size != g.size:
		return true
	}
	return len(first.raw) != len(below.first.raw) && (first.mayBeRule() || g.beginsWithNumber())
}

// beginsWithNumber tells a title's number from a row behind a prompt: it is spaced unlike the rows, or repeats one.
func (g *grid) beginsWithNumber() bool {
	first := g.first
	if first.counts[number] == 0 {
		return false
	}
	fields := func(l *line) int { return l.counts[number] + l.counts[mark] }
	isAtOdds := func(l *line) bool { return fields(l) != fields(first) || slices.Equal(l.cells, first.cells) }
	return !first.isInText() || slices.ContainsFunc(g.rows[1:], isAtOdds)
}

// readMarks takes no line if the rows are lists or words after all.
func (s *scanner) readMarks(g *grid) (int, error) {
	s.numbers = s.numbers[:0]
	for _, l := range g.rows {
		s.numbers = append(s.numbers, g.cellsOf(l)...)
	}
	p := pattern{size: g.size, cells: s.numbers, kinds: kindsOf(s.numbers)}
	found := sighting{form: gridForm, line: g.first.first, lastLine: g.rows[g.size-1].last, background: p.kinds[0].mark}
	board, queen := engine.Board{Size: g.size}, g.queen
	if queen == unknown || !slices.Contains(p.cells, queen) {
		queen = p.queen()
		if isBoard, err := g.judge(&p, queen); !isBoard {
			return 0, err
		}
	}
	if queen != queenMark && g.size < 3 && (g.size == 1 || !isWritten(p.cells)) {
		found.certainty = unlikely
	}
	if g.queen == unknown {
		p.fill(&board, queen, true)
		found.choice = p.choice(queen)
	} else {
		p.fill(&board, g.queen, false)
	}
	found.entry = newEntry(found.line, &board)
	return g.end, s.emit(found)
}

// clearRows counts the rows that are hardly anything else. So are runs, or
// numbers among zeros, that differ only in their order.
func (g *grid) clearRows() int {
	first := g.cellsOf(g.first)
	differ := g.size > 3 && !slices.Equal(first, g.cellsOf(g.rows[len(g.rows)-1]))
	return count(g.rows, func(l *line) bool {
		isLike := differ && slices.Equal(kindsOf(g.cellsOf(l)), kindsOf(first))
		return isClear(g.cellsOf(l)) || isLike && (slices.Contains(first, 0) || len(l.body) == 1)
	})
}

// judge reports whether the marks make a board, and if not, whether they should.
func (g *grid) judge(p *pattern, queen int32) (isBoard bool, err error) {
	stray := p.stray(queen)
	mayBeLists := isList(p.cells) && p.kinds[0].count < len(p.cells)-g.size-1
	switch {
	case stray >= 0 && g.size > 3 && !mayBeLists:
		failure := unexpected(g.rows[stray/g.size].first, nameOf(p.cells[stray]))
		if isOneOf(p.cells[stray], otherPieces) {
			failure.Cause = CauseOtherPiece
		}
		return false, failure
	case len(p.kinds) == 1 && isOneOf(p.cells[0], "?"+string(unicode.ReplacementChar)) && g.size > 3:
		return false, &Error{Line: g.first.first, Cause: CauseMarksLost}
	case queen == unknown && g.clearRows() > 1:
		return false, &Error{Line: g.first.first, Cause: CauseWhichMark}
	}
	return queen != unknown && !p.mayBeWords(), nil
}

// damageOf returns what is wrong with rows that make no grid, or nil if they
// may be something else, such as lists or an ornament.
func (s *scanner) damageOf(g *grid) error {
	clearRows, stop, isExtraRow := g.clearRows(), s.at(g.stop), s.beginsWithExtraRow(g)
	isSure := clearRows > 1 || clearRows > 0 && (isExtraRow || slices.Contains(g.first.cells, queenMark))
	switch width := len(g.cellsOf(stop)); {
	case !isSure:
		return nil
	case isExtraRow && len(g.rows) == 1 && !g.isRow(stop):
		return g.notSquare(s.found.line, g.size+1)
	case width == g.size, width < 3, !g.isRow(stop):
		return g.notSquare(g.first.first, len(g.rows))
	case len(g.rows) == 1 && len(s.at(s.following(g.stop)).cells) == len(stop.cells):
		return g.ragged(g.first, stop)
	}
	return g.ragged(stop, g.first)
}

// beginsWithExtraRow reports whether the first row is one too many for the grid above it.
func (s *scanner) beginsWithExtraRow(g *grid) bool {
	isInOwnBrackets := g.first.kind == enclosed && !g.first.isNested
	return s.isBelowGrid(g.size) && !isInOwnBrackets && slices.Contains(g.first.cells, s.found.background)
}

func (g *grid) ragged(odd, usual *line) error {
	cells := g.cellsOf(odd)
	failure := &Error{Line: odd.first, Cause: CauseRaggedRow, Got: len(cells), Want: len(g.cellsOf(usual))}
	if last := cells[len(cells)-1]; failure.Got > failure.Want && slices.Equal(kindsOf(cells)[1:], []kind{{last, 1}}) {
		failure.Text = nameOf(last) // the queen, past the edge
	}
	return failure
}
