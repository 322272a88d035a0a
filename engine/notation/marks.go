package notation

import (
	"slices"
	"strconv"
	"unicode"

	"queens/engine"
)

// A tally is a mark, and how many cells have it.
type tally struct {
	mark  cell
	count int
}

// marksOf lists the different marks, the commonest first.
func marksOf(cells []cell) []tally {
	marks := make([]tally, 0, 4)
	for _, c := range cells {
		at := slices.IndexFunc(marks, func(t tally) bool { return t.mark == c })
		if at < 0 {
			at = len(marks)
			marks = append(marks, tally{mark: c})
		}
		marks[at].count++
	}
	slices.SortStableFunc(marks, func(a, b tally) int { return b.count - a.count })
	return marks
}

// What stands for the queen's mark where that is not one mark.
const (
	noQueens       cell = -1
	numberedQueens cell = -2
)

// A grid is all the cells of a square, in reading order.
type grid struct {
	size  int
	cells []cell
	marks []tally
}

// readMarks finds the queens among the cells of a grid. It fails if they are rather lists.
func (g *grouper) readMarks(cells []cell, size int, lineOf func(row int) int) (draft, bool) {
	d := draft{form: gridForm, certainty: sure, line: lineOf(0), lastLine: lineOf(size - 1)}
	if size > engine.MaxSize {
		d.err = tooLarge(d.line)
		return d, true
	}
	found := grid{size: size, cells: cells, marks: marksOf(cells)}
	queen := g.queen
	if queen == noCell {
		queen = found.queen()
	}
	if found.isRatherLists(queen) || size < 4 && !found.has(queen) && !found.hasOnly(".#") {
		return draft{}, false
	}
	if size < 4 {
		d.certainty = likely
	}
	if g.queen == noCell {
		d.err = found.fault(queen, lineOf)
		g.choose(found.choice(queen))
	}
	d.setBoard(found.board(queen, g.queen == noCell))
	return d, true
}

func (g *grid) count(mark cell) int {
	for _, t := range g.marks {
		if t.mark == mark {
			return t.count
		}
	}
	return 0
}

func (g *grid) has(mark cell) bool { return g.count(mark) > 0 }

func (g *grid) hasOnly(marks string) bool {
	return !slices.ContainsFunc(g.marks, func(t tally) bool { return !t.mark.isOneOf(marks) })
}

// queen returns the queen's mark, or noCell if none stands out.
func (g *grid) queen() cell {
	others := g.marks[1:]
	switch {
	case g.has('Q'):
		return 'Q'
	case g.hasOnly(".#"):
		return noQueens
	case g.hasNumberedQueens():
		return numberedQueens
	case len(others) == 1 && others[0].count == g.size && g.size > 2:
		return others[0].mark
	case g.has('1') && g.hasOnly("01-_. "):
		return '1'
	case len(others) == 0:
		return noQueens
	case len(others) == 1 && 3*others[0].count < len(g.cells):
		return others[0].mark
	}
	return g.customaryQueen()
}

// hasNumberedQueens recognises the numbers 1 to N, once each, on one background.
func (g *grid) hasNumberedQueens() bool {
	isNumbered := func(t tally) bool { return t.count == 1 && t.mark.number() >= 1 && t.mark.number() <= g.size }
	return len(g.marks) == g.size+1 && countOf(g.marks[1:], isNumbered) == g.size
}

// customaryQueen decides "X..#", which has a blocked square, and "X." above ".X", where neither mark is the rarer.
func (g *grid) customaryQueen() cell {
	at := slices.IndexFunc(g.marks, func(t tally) bool { return t.mark.isOneOf("Xx*") })
	isThirdMark := at > 0 && len(g.marks) == 3 && g.has('#') && g.hasBlocks()
	if at < 0 || g.size != 2 && !isThirdMark {
		return noCell
	}
	return g.marks[at].mark
}

// hasBlocks reports whether # is a blocked square, and not the colour of a chequer.
func (g *grid) hasBlocks() bool {
	return g.hasOnly("Q.#") || len(g.marks) > 2 && g.count('#') < len(g.cells)/2-g.size
}

// isRatherLists recognises "0 0 0 1" above "0 0 0 2", and "2 - - -" above "2 - - -".
func (g *grid) isRatherLists(queen cell) bool {
	if slices.ContainsFunc(g.marks, func(t tally) bool { return !t.mark.isEntry() }) {
		return false
	}
	return queen == noCell || queen.number() > 1 && g.marks[0].mark != '0'
}

// fault refuses a grid without a clear queen, and one with a stray letter or number, as in ". z . Q".
func (g *grid) fault(queen cell, lineOf func(row int) int) *Error {
	switch {
	case queen == noCell:
		return &Error{Line: lineOf(0), Cause: CauseWhichMark}
	case g.hasOnly("?"):
		return &Error{Line: lineOf(0), Cause: CauseMarksLost}
	case queen == numberedQueens:
		return nil
	}
	for _, t := range g.marks[1:] {
		isWriting := t.mark.number() >= 0 || t.mark < unicode.MaxASCII && letters[t.mark]
		if t.mark == queen || t.count >= g.size || !isWriting || t.mark.isOneOf("xXoO0") {
			continue
		}
		line := lineOf(slices.Index(g.cells, t.mark) / g.size)
		if t.mark.isOneOf("KRBNPkrbnp") {
			return &Error{Line: line, Cause: CauseOtherPiece, Text: t.mark.name()}
		}
		return unexpected(line, t.mark.name())
	}
	return nil
}

func (g *grid) board(queen cell, mayHaveBlocks bool) *engine.Board {
	board := &engine.Board{Size: g.size}
	hasBlocks := mayHaveBlocks && g.hasBlocks()
	for row := range g.size {
		for col, c := range g.cells[row*g.size:][:g.size] {
			if c == queen || queen == numberedQueens && c != g.marks[0].mark {
				board.Queens[row] |= 1 << col
			} else if c == '#' && hasBlocks {
				board.Blocked[row] |= 1 << col
			}
		}
	}
	return board
}

// choice tells of a reading of the marks that a user might not expect.
func (g *grid) choice(queen cell) Choice {
	switch {
	case queen == numberedQueens:
		return Choice{Kind: ChoseNumberedQueens}
	case queen == noQueens && g.count('#') == g.size && g.size > 3:
		return Choice{Kind: ChoseBlocked, Mark: "#"}
	case queen == noQueens, queen == 'Q', queen == '1':
		return Choice{}
	}
	return Choice{Kind: ChoseMark, Mark: queen.name()}
}

// name is empty for a mark that is not UTF-8.
func (c cell) name() string {
	switch {
	case c.number() >= 0:
		return strconv.Itoa(c.number())
	case c >= firstForeign:
		return ""
	}
	return string(rune(c))
}
