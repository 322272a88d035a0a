package notation

import (
	"slices"
	"strings"

	"queens/engine"
)

// The rule of marks: Q is a queen. Without one, the queen is the mark that
// stands out from a plain or chequered background, or else the numbers 1 to N.

// What stands for the queen's mark where that is not one mark. No cell is so long.
const (
	noQueen  = "no queen"
	numbered = "numbered"
)

// writtenMarks are those that a Writer writes. A grid of only these means what it does there.
var writtenMarks = setOf("Q.#")

// A kind is a mark, and how many cells have it.
type kind struct {
	mark  string
	count int
}

// kindsOf lists the different marks, the commonest first.
func kindsOf(cells []string) []kind {
	kinds := make([]kind, 0, 4)
	for _, cell := range cells {
		at := slices.IndexFunc(kinds, func(k kind) bool { return k.mark == cell })
		if at < 0 {
			at, kinds = len(kinds), append(kinds, kind{mark: cell})
		}
		kinds[at].count++
	}
	slices.SortStableFunc(kinds, func(a, b kind) int { return b.count - a.count })
	return kinds
}

// A pattern is all the cells of a square grid, in reading order.
type pattern struct {
	size  int
	cells []string
	kinds []kind
	marks []string // of the kinds
}

func (p *pattern) count(mark string) int {
	if at := slices.Index(p.marks, mark); at >= 0 {
		return p.kinds[at].count
	}
	return 0
}

func (p *pattern) isWritten() bool { return writtenMarks.covers(strings.Join(p.marks, "")) }

// sighting makes a board of the rows. It is nil if they are lists or words after all.
func (g *grid) sighting(above gridRun) (*sighting, error) {
	if len(g.rows) != g.size {
		return nil, g.damage(above)
	}
	p := pattern{size: g.size}
	for _, r := range g.rows {
		p.cells = append(p.cells, r.cells...)
	}
	p.kinds = kindsOf(p.cells)
	for _, k := range p.kinds {
		p.marks = append(p.marks, k.mark)
	}
	found := &sighting{line: g.rows[0].line, lastLine: g.rows[g.size-1].line, certainty: certain}
	queen, isClear := p.queen(), g.clearRows() > 1
	switch stray := p.stray(queen); {
	case stray >= 0 && (isClear || queen == "Q" && g.size > 3):
		failure := unexpected(g.rows[stray/g.size].line, p.cells[stray])
		if isOtherPiece(p.cells[stray]) {
			failure.Cause = CauseOtherPiece
		}
		return nil, failure
	case queen == "" && isClear:
		return nil, &Error{Line: found.line, Cause: CauseWhichMark}
	case queen == "", g.size < 4 && (slices.ContainsFunc(p.marks, isUnusual) || len(p.marks) > 2 && !p.isWritten() && !isClear):
		return nil, nil
	case g.size == 2 && !isList(p.marks) && slices.ContainsFunc(p.marks, isDigits):
		return nil, nil // #1, above a pair
	case queen != "Q" && (g.size == 1 || g.size == 2 && !p.isWritten() && !isList(p.marks)):
		found.certainty = unlikely
	}
	if !isWord(queen, "Q", "1", noQueen) {
		found.mark = queen
	}
	blocks := p.isWritten() || len(p.marks) > 2 && !p.isChequered(queen)
	board := engine.Board{Size: g.size}
	for at, mark := range p.cells {
		square := engine.Square{Row: at / g.size, Col: at % g.size}
		if mark == queen || queen == numbered && mark != p.marks[0] {
			board.Queens.Set(square, true)
		} else if mark == "#" && blocks {
			board.Blocked.Set(square, true)
		}
	}
	found.entry = newEntry(found.line, &board)
	return found, nil
}

// queen returns the queen's mark, or "" if none stands out.
func (p *pattern) queen() string {
	commonest, rarest := p.kinds[0], p.kinds[len(p.kinds)-1]
	isTwoTone := len(p.kinds) == 2 && rarest.count < commonest.count
	switch {
	case p.count("Q") > 0:
		return "Q"
	case p.isWritten():
		return noQueen
	case p.isNumbered():
		return numbered
	case isTwoTone && rarest.count == p.size:
		return rarest.mark
	case isList(p.marks) && slices.ContainsFunc(p.marks, isUnusual):
		return ""
	case p.count("1") > 0:
		return "1"
	case len(p.kinds) == 1 && !isUnusual(rarest.mark), p.size > 3 && p.isChequered(noQueen):
		return noQueen
	case isTwoTone:
		return rarest.mark
	case len(p.kinds) == 3 && rarest.count < p.kinds[1].count && p.isChequered(rarest.mark):
		return rarest.mark
	}
	// Among several marks, X and * are queens by custom.
	customary := slices.DeleteFunc(slices.Clone(p.marks[1:]), func(mark string) bool { return !isWord(mark, "x", "*") })
	if len(customary) == 1 && !isWord(commonest.mark, "x", "*") {
		return customary[0]
	}
	return ""
}

// isNumbered reports whether N different numbers stand once each on a background.
func (p *pattern) isNumbered() bool {
	var numbers []int32
	for _, k := range p.kinds[1:] {
		if k.count == 1 && isDigits(k.mark) {
			numbers = append(numbers, int32(digitsValue(k.mark)))
		}
	}
	return p.size > 2 && len(p.kinds) == p.size+1 && len(numbers) == p.size && isPermutation(numbers)
}

// isChequered reports whether, but for the queens, two marks alternate.
func (p *pattern) isChequered(queen string) bool {
	var colours [2]string
	for at, mark := range p.cells {
		colour := &colours[(at/p.size+at%p.size)%2]
		if mark != queen && *colour != "" && *colour != mark {
			return false
		} else if mark != queen {
			*colour = mark
		}
	}
	return colours[0] != colours[1]
}

func isOtherPiece(mark string) bool { return isWord(mark, "K", "R", "B", "N", "P") }

// stray finds the cell of another chess piece, or of a third kind of mark that
// occurs once and is a letter, a number, or in the place of the one missing
// queen. Without one it returns -1.
func (p *pattern) stray(queen string) int {
	if len(p.kinds) < 3 || queen == numbered || p.isWritten() {
		return -1
	}
	for _, k := range p.kinds {
		at := slices.Index(p.cells, k.mark)
		row := p.cells[at/p.size*p.size:][:p.size]
		replacesQueen := p.count(queen) == p.size-1 && !slices.Contains(row, queen) && !isWord(k.mark, "x", "#")
		if k.mark != queen && (k.count == 1 && (isUnusual(k.mark) || replacesQueen) || isOtherPiece(k.mark) && k.count < p.size) {
			return at
		}
	}
	return -1
}
