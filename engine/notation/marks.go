package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"queens/engine"
)

// The rule of marks: Q is a queen. Without one, the queen is the mark that
// stands out from the background, or else the numbers 1 to N.

// What stands for the queen's mark where that is not one mark.
const (
	unknown = math.MinInt32 + iota
	absent
	numbered
)

// A kind is a mark, and how many cells have it.
type kind struct {
	mark  int32
	count int
}

// kindsOf lists the different marks, the commonest first.
func kindsOf(cells []int32) (kinds []kind) {
	kinds = make([]kind, 0, 4)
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

func isOneOf(cell int32, characters string) bool { return strings.ContainsRune(characters, cell-marks) }

// isUnusual recognises the letters and numbers that make words and lists, and seldom grids.
func isUnusual(cell int32) bool {
	if cell < marks {
		return cell != 0 && cell != 1
	}
	return isWriting(cell-marks) && !isOneOf(cell, "QXxOo")
}

// isList reports whether a list could hold the cells.
func isList(cells []int32) bool {
	return !slices.ContainsFunc(cells, func(cell int32) bool { return cell >= marks && !isOneOf(cell, "-_?"+blank) })
}

// isWritten reports whether the marks are a Writer's, and so mean what they do there.
func isWritten(cells []int32) bool {
	isOther := func(cell int32) bool { return cell != marks+'.' && cell != queenMark && cell != marks+'#' }
	return !slices.ContainsFunc(cells, isOther)
}

// mayBeRow reports whether the cells have few enough kinds to be a grid's.
func mayBeRow(cells []int32) bool {
	if isWritten(cells) {
		return len(cells) > 0
	}
	kinds := kindsOf(cells)
	if !slices.ContainsFunc(cells, isUnusual) {
		return len(kinds) <= 5
	} else if isList(cells) {
		return kinds[0] == kind{0, len(cells) - 1}
	}
	return len(kinds) < min(4, len(cells))
}

// isClear reports whether the cells could hardly be anything but a row.
// Numbers could be a list, unless they are a 1 among zeros.
func isClear(cells []int32) bool {
	kinds := kindsOf(cells)
	hasQueen := slices.Contains(cells, queenMark)
	if len(cells) > 2 && !hasQueen && (isList(cells) || slices.Contains(cells, -1)) {
		isBackground := kinds[0].mark == 0 || kinds[0].mark == marks+'_'
		return isBackground && slices.Equal(kinds[1:], []kind{{1, 1}})
	}
	isLongEnough := len(cells) > 3 || hasQueen
	return isLongEnough && len(kinds) > 1 && len(kinds) < len(cells) && mayBeRow(cells)
}

// A pattern is all the cells of a square grid, in reading order.
type pattern struct {
	size  int
	cells []int32
	kinds []kind
}

func (p *pattern) count(mark int32) int {
	if at := slices.IndexFunc(p.kinds, func(k kind) bool { return k.mark == mark }); at >= 0 {
		return p.kinds[at].count
	}
	return 0
}

// mayBeWords recognises a few short lines that are square by chance.
func (p *pattern) mayBeWords() bool {
	if p.size > 3 || isWritten(p.cells) {
		return false
	}
	return len(p.kinds) > p.size || slices.ContainsFunc(p.cells, isUnusual)
}

// queen returns the queen's mark.
func (p *pattern) queen() int32 {
	others := p.kinds[1:]
	isOnceARow := func(k kind) bool { return k.count == p.size }
	isNumber := func(k kind) bool { return k.count == 1 && int(k.mark) <= p.size }
	switch {
	case slices.Contains(p.cells, queenMark):
		return queenMark
	case isWritten(p.cells):
		return absent
	case p.size > 2 && len(others) == p.size && count(others, isNumber) == p.size:
		return numbered
	case p.size > 2 && count(others, isOnceARow) == 1:
		return others[slices.IndexFunc(others, isOnceARow)].mark
	case isList(p.cells) && slices.ContainsFunc(p.cells, isUnusual):
		return unknown
	case slices.Contains(p.cells, 1):
		return 1
	}
	return p.rareMark()
}

// rareMark returns the one mark that is not a background, which may be plain or a chequer.
func (p *pattern) rareMark() int32 {
	limit := max(len(p.cells)/2-p.size*(len(p.kinds)-2), 2)
	rare := slices.DeleteFunc(slices.Clone(p.kinds[1:]), func(k kind) bool { return k.count >= limit })
	if len(rare) > 1 && !isUnusual(rare[len(rare)-1].mark) { // beside another, # is a blocked square
		rare = slices.DeleteFunc(rare, func(k kind) bool { return k.mark == marks+'#' })
	}
	customary := slices.IndexFunc(p.cells, func(cell int32) bool { return isOneOf(cell, "Xx*") })
	isBackground := len(p.kinds) == 1 || len(p.kinds) == 2 && p.size > 3
	switch {
	case len(rare) == 1 && len(p.kinds) <= 3:
		return rare[0].mark
	case p.size == 2 && len(p.kinds) == 2 && customary >= 0: // where neither mark is the rarer
		return p.cells[customary]
	case len(rare) == 0 && isBackground && !slices.ContainsFunc(p.cells, isUnusual):
		return absent
	}
	return unknown
}

// stray finds the cell of another chess piece, or of a third mark that occurs once and
// is a letter, a number, or in the place of the one missing queen. Without one it returns -1.
func (p *pattern) stray(queen int32) int {
	if queen == numbered || len(p.kinds) < 3 {
		return -1
	}
	for _, k := range p.kinds {
		at := slices.Index(p.cells, k.mark)
		row := p.cells[at-at%p.size:][:p.size]
		replacesQueen := p.count(queen) == p.size-1 && !slices.Contains(row, queen) && !isOneOf(k.mark, "xX#.")
		isPiece := k.count < p.size && isOneOf(k.mark, otherPieces)
		if k.mark != queen && (isPiece || k.count == 1 && (isUnusual(k.mark) || replacesQueen)) {
			return at
		}
	}
	return -1
}

const otherPieces = "KRBNPkrbnp"

// fill puts the queens on the board, and with blocks each # that is no colour of a chequer.
func (p *pattern) fill(board *engine.Board, queen int32, blocks bool) {
	hashes := p.count(marks + '#')
	isThirdMark := len(p.kinds) > 2 && hashes < len(p.cells)/2-p.size
	blocks = blocks && (isThirdMark || isWritten(p.cells))
	for row := range p.size {
		for col, cell := range p.cells[row*p.size:][:p.size] {
			if cell == queen || queen == numbered && cell != p.kinds[0].mark {
				board.Queens[row] |= 1 << col
			} else if cell == marks+'#' && blocks {
				board.Blocked[row] |= 1 << col
			}
		}
	}
}

// choice tells of a reading of the marks that a user might not expect.
func (p *pattern) choice(queen int32) Choice {
	switch {
	case queen == numbered:
		return Choice{Kind: ChoseNumberedQueens}
	case queen == absent && p.count(marks+'#') == p.size && p.size > 3:
		return Choice{Kind: ChoseBlocked, Mark: "#"}
	case queen == absent, queen == queenMark, queen == 1:
		return Choice{}
	}
	return Choice{Kind: ChoseMark, Mark: nameOf(queen)}
}

func nameOf(cell int32) string {
	if cell < marks {
		return strconv.Itoa(int(cell))
	}
	return strings.TrimPrefix(string(cell-marks), blank)
}
