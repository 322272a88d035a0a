package notation

import (
	"bytes"
	"slices"

	"queens/engine"
)

// This file tells the numbers and letters around a grid from its squares.

// isLetterRuler recognises the "a b c d" above or below a chess diagram.
func isLetterRuler(marks []byte) bool {
	marks = bytes.TrimSpace(marks)
	for col, mark := range marks {
		if !letters[mark] || int(lower(mark)-'a') != col {
			return false
		}
	}
	return len(marks) > 1
}

// withoutLabels drops the row's number from either end. A number could also be
// a queen or the start of a list, so it goes only where the width of the grid
// or the other cells say so.
func (s *scanner) withoutLabels(r *row, cells [][]byte) [][]byte {
	if len(cells) < 3 || r.labelled {
		return cells
	}
	first, last := cells[0], cells[len(cells)-1]
	var inner [][]byte
	var label []byte
	switch leads := isDigits(first); {
	case leads && bytes.Equal(first, last) && len(cells) != s.grid.labelledWidth+1:
		label, inner = first, cells[1:len(cells)-1]
	case leads:
		label, inner = first, cells[1:]
	case isDigits(last):
		label, inner = last, cells[:len(cells)-1]
	default:
		return cells
	}
	var hasDigit, hasQueen, hasDot bool
	for _, cell := range inner {
		if len(cell) == 1 {
			hasDigit = hasDigit || digits[cell[0]]
			hasQueen = hasQueen || lower(cell[0]) == 'q' || lower(cell[0]) == 'x'
			hasDot = hasDot || cell[0] == '.'
		}
	}
	if len(inner) == s.grid.labelledWidth || len(inner) > 2 && !hasDigit && (hasQueen || hasDot && digitsValue(label) > 1) {
		r.labelled = true
		return inner
	}
	return cells
}

// addList reports a list, unless it numbers the columns of a grid.
func (s *scanner) addList(found sighting) {
	g := &s.grid
	width := len(found.list)
	isRuler := width > 1 && width <= engine.MaxSize && !found.isDigitRun && found.list[0]>>1 == 0
	for i := 1; isRuler && i < width; i++ {
		isRuler = found.list[i] == found.list[i-1]+1
	}
	isFooter := isRuler && g.labelledWidth == width && g.ruler.list == nil
	s.endGrid()
	switch {
	case isFooter:
		g.labelledWidth = width // it may head the next grid as well
	case isRuler:
		found.list = slices.Clone(found.list)
		g.ruler, g.labelledWidth = found, width
	default:
		s.emit(found)
	}
	g.listWidth = width
}

func (s *scanner) releaseRuler() {
	if ruler := &s.grid.ruler; ruler.list != nil {
		s.emit(*ruler)
		*ruler = sighting{}
	}
}
