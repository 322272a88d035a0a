package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"queens/engine"
)

// What stands for the queen's mark where that is not one mark.
const (
	noQueens       = -1
	numberedQueens = -2
)

// A grid is all the cells of a square, in reading order.
type grid struct {
	size  int
	cells string
	marks []rune // the different ones, the commonest first
}

// readMarks finds the queens among the cells of some rows. It fails if they are rather lists.
func (g *grouper) readMarks(cells string, rows []row) (draft, bool) {
	d := draft{form: gridForm, certainty: sure, line: rows[0].line, lastLine: rows[len(rows)-1].line}
	cells, rows = unframed(cells, rows)
	size := len(rows)
	if size > engine.MaxSize {
		d.err = tooLarge()
		return d, true
	}
	found := grid{size, cells, differentMarks(cells, size+2)}
	slices.SortStableFunc(found.marks, func(a, b rune) int { return found.count(b) - found.count(a) })
	queen := g.queen
	if queen == noMark {
		queen = found.queen()
	}
	if found.isRatherLists(queen) || size < 4 && found.count(queen) == 0 && !found.hasOnly(".#") {
		return draft{}, false
	}
	if size < 4 {
		d.certainty = likely
	}
	if g.queen == noMark {
		d.err = found.fault(queen, rows)
		g.choose(found.choice(queen))
	}
	d.setBoard(found.board(queen, g.queen == noMark && found.hasBlocks()))
	return d, true
}

// unframed drops a border that shares no mark with the inside, such as "******" above "*.Q..*".
func unframed(cells string, rows []row) (string, []row) {
	last := len(rows) - 1
	if last < 5 || rows[0].width != len(rows) || hasQueen(rows[0].marks) || isWritten(cells) {
		return cells, rows
	}
	inside := cellsOf(rows[1:last], 1, 1)
	isOutsideToo := func(m rune) bool { return strings.Count(cells, string(m)) > strings.Count(inside, string(m)) }
	if marks := differentMarks(inside, 3); len(marks) != 2 || slices.ContainsFunc(append(marks, 'Q'), isOutsideToo) {
		return cells, rows
	}
	return inside, rows[1:last]
}

func (g *grid) count(mark rune) int { return strings.Count(g.cells, string(mark)) }

func (g *grid) hasOnly(marks string) bool { return strings.Trim(string(g.marks), marks) == "" }

// hasBlocks reports whether # is a blocked square, and not the colour of a chequer.
func (g *grid) hasBlocks() bool {
	return g.hasOnly("Q.#") || len(g.marks) > 2 && g.count('#') < g.size*(g.size-2)/2
}

func (g *grid) isNumbered(mark rune) bool {
	return numberOf(mark) >= 1 && numberOf(mark) <= g.size && g.count(mark) == 1
}

// queen returns the queen's mark, or noMark if none stands out. The manual has a table of these cases.
func (g *grid) queen() rune {
	others := g.marks[1:]
	switch {
	case slices.Contains(g.marks, 'Q'):
		return 'Q'
	case g.hasOnly(".#"), len(others) == 0 && g.marks[0] != '1':
		return noQueens
	case len(others) == g.size && countOf(others, g.isNumbered) == g.size:
		return numberedQueens
	case len(others) == 1 && g.count(others[0]) == g.size && g.size > 2:
		return others[0]
	case g.count('1') > 0 && g.hasOnly("01-_. "):
		return '1'
	case len(others) == 1 && 3*g.count(others[0]) < g.size*g.size:
		return others[0]
	}
	return g.customaryQueen()
}

// customaryQueen decides "X..#", which has a blocked square, and "X." above ".X", where neither mark is the rarer.
func (g *grid) customaryQueen() rune {
	at := slices.IndexFunc(g.marks, func(mark rune) bool { return strings.ContainsRune("Xx*", mark) })
	if at >= 0 && g.size == 2 || at > 0 && len(g.marks) == 3 && g.count('#') > 0 && g.hasBlocks() {
		return g.marks[at]
	}
	return noMark
}

// isRatherLists recognises "0 0 0 1" above "0 0 0 2", and "2 - - -" above "2 - - -".
func (g *grid) isRatherLists(queen rune) bool {
	isEntry := func(mark rune) bool { return numberOf(mark) >= 0 || strings.ContainsRune("-_? ", mark) }
	return (queen == noMark || numberOf(queen) > 1 && g.marks[0] != '0') && countOf(g.marks, isEntry) == len(g.marks)
}

// fault refuses a grid without a clear queen, and one with a stray letter or number, as in ". z . Q".
func (g *grid) fault(queen rune, rows []row) *Error {
	switch {
	case queen == noMark:
		return &Error{Cause: CauseWhichMark}
	case g.hasOnly("?"):
		return &Error{Cause: CauseMarksLost}
	case queen == numberedQueens:
		return nil
	}
	for _, mark := range g.marks[1:] {
		isWriting := numberOf(mark) >= 0 || mark < utf8.RuneSelf && isLetter(byte(mark))
		if mark == queen || !isWriting || g.count(mark) >= g.size || strings.ContainsRune("xXoO0", mark) {
			continue
		}
		err := unexpected(nameOf(mark))
		err.Line = rows[slices.Index([]rune(g.cells), mark)/g.size].line
		if strings.ContainsRune("KRBNPkrbnp", mark) {
			err.Cause = CauseOtherPiece
		}
		return err
	}
	return nil
}

func (g *grid) board(queen rune, hasBlocks bool) *engine.Board {
	board := &engine.Board{Size: g.size}
	row, col := 0, 0
	for _, mark := range g.cells {
		if mark == queen || queen == numberedQueens && mark != g.marks[0] {
			board.Queens[row] |= 1 << col
		} else if mark == '#' && hasBlocks {
			board.Blocked[row] |= 1 << col
		}
		if col++; col == g.size {
			row, col = row+1, 0
		}
	}
	return board
}

// choice tells of a reading of the marks that a user might not expect.
func (g *grid) choice(queen rune) Choice {
	switch {
	case queen == numberedQueens:
		return Choice{Kind: ChoseNumberedQueens}
	case queen == noQueens && g.count('#') == g.size && g.size > 3:
		return Choice{Kind: ChoseBlocked, Mark: "#"}
	case queen == noQueens, queen == 'Q', queen == '1':
		return Choice{}
	}
	return Choice{Kind: ChoseMark, Mark: nameOf(queen)}
}

// nameOf is empty for a mark that is not UTF-8.
func nameOf(mark rune) string {
	switch {
	case numberOf(mark) >= 0:
		return strconv.Itoa(numberOf(mark))
	case mark >= firstForeign:
		return ""
	}
	return string(mark)
}
