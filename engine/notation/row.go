package notation

import (
	"bytes"
	"math/bits"
	"strings"

	"queens/engine"
)

// A row is one line of a grid, with a bit per column for each kind of mark.
type row struct {
	text                            []byte
	line, width                     int
	queens, crosses, stars, blocked uint64

	labelled  bool // a number stands beside it
	framed    bool
	mayBeRule bool // ---- or ,,, is an empty row, or else a line between boards
	mayBeList bool // only 0, 1 and -, like the list 1 - - -
	hasZero   bool
}

var (
	// runMarks may stand in a row that has no separators. Other letters make a word.
	runMarks        = setOf("Qq1Xx*#", "0Oo.-_+~@%&^?!$")
	ruleRowMarks    = setOf("-_+*#~")
	dividerRowMarks = setOf("Qq#:= ")
	frameMarks      = setOf("+-=| \t")
	otherPieces     = setOf("KkRrBbNnPp")
)

// dividersToMarks serves =Q== and :Q::, where those signs are no label's.
var dividersToMarks = strings.NewReplacer("=", "~", ":", "~")

// maxCells is enough to see that a row is too wide, even with two labels.
const maxCells = engine.MaxSize + 3

// readPlainRow is the fast path for the rows that this package writes.
func (s *scanner) readPlainRow(text []byte) bool {
	if len(text) > engine.MaxSize {
		return false
	}
	var queens, dots uint64
	for col, c := range text {
		switch c {
		case '.':
			dots |= 1 << col
		case 'Q':
			queens |= 1 << col
		default:
			return false
		}
	}
	if queens|dots != 0 && s.goesOn() {
		s.addRow(&row{text: text, line: s.line, width: len(text), queens: queens})
	}
	return queens|dots != 0
}

// readRow reads text as a row of a grid, if it is one of at least leastWidth.
func (s *scanner) readRow(text []byte, leastWidth int) bool {
	if isFrameLine(text) || hasManyNumbers(text) || isSquareName(separators.trim(text)) {
		return false
	}
	if dividerRowMarks.covers(text) && len(spaces.trim(text)) > 3 {
		text = []byte(dividersToMarks.Replace(string(text)))
	}
	r := row{text: text, line: s.line}
	cells := s.withoutLabels(&r, s.splitCells(&r))
	if r.width = len(cells); r.width < leastWidth {
		return false
	}
	var buffer [maxCells]byte
	marks := buffer[:r.width]
	var alphabet uint32
	for col, cell := range cells {
		mark, ok := markOf(cell)
		if !ok {
			return false
		}
		if marks[col] = mark; letters[mark] && !runMarks[mark] {
			alphabet |= 1 << (lower(mark) - 'a')
		}
	}
	if isLetterRuler(marks) {
		s.endGrid()
		s.grid.labelledWidth = len(bytes.TrimSpace(marks))
		return true
	}
	r.setMarks(marks)
	switch piece := otherPieces.index(marks); {
	case bits.OnesCount32(alphabet) > 2, alphabet != 0 && r.width < 4 && r.queens == 0:
		return false // a spaced-out word, or a letter that numbers a section
	case piece < r.width:
		s.fail(Error{Line: s.line, Cause: CauseOtherPiece, Text: string(marks[piece])})
	case r.width <= engine.MaxSize:
		s.addRow(&r)
	case r.mayBeRule, r.mayBeList && !r.hasZero:
		return r.mayBeList && s.readWords(text, false, 0)
	default:
		s.fail(Error{Line: s.line, Cause: CauseTooLarge, Want: engine.MaxSize})
	}
	return true
}

// isFrameLine recognises +---+---+.
func isFrameLine(text []byte) bool {
	return frameMarks.covers(text) && bytes.ContainsRune(text, '+') && bytes.ContainsAny(text, "-=")
}

// hasManyNumbers spares a list the work of being cut into cells: a row has no
// digit above 1 but in its two labels.
func hasManyNumbers(text []byte) bool {
	count := 0
	for _, c := range text {
		if c >= '2' && c <= '9' {
			if count++; count > 4 {
				return true
			}
		}
	}
	return false
}

func (r *row) setMarks(marks []byte) {
	r.mayBeRule = marks[0] == ' ' || ruleRowMarks[marks[0]]
	r.mayBeList = true
	for col, mark := range marks {
		switch mark {
		case 'Q', 'q', '1':
			r.queens |= 1 << col
		case 'X', 'x':
			r.crosses |= 1 << col
		case '*':
			r.stars |= 1 << col
		case '#':
			r.blocked |= 1 << col
		}
		r.hasZero = r.hasZero || mark == '0'
		r.mayBeRule = r.mayBeRule && mark == marks[0]
		r.mayBeList = r.mayBeList && (mark == '0' || mark == '1' || mark == '-')
	}
	if run := separators.trim(r.text); len(run) == len(marks) && len(run) > 1 && !isDigits(run) {
		r.mayBeList = false // dashes in a list stand apart
	}
}

// markOf returns the one character that a cell stands for.
func markOf(cell []byte) (mark byte, ok bool) {
	switch {
	case len(cell) == 0:
		return ' ', true
	case len(cell) == 1:
		return cell[0], runMarks[cell[0]] || !digits[cell[0]] && !dividers[cell[0]]
	case equalFold(cell, "true"):
		return '1', true
	case equalFold(cell, "false"):
		return '0', true
	}
	switch number, isNumber := parseNumber(cell); {
	case isNumber && number == emptyRow:
		return '-', true
	case isNumber && (number == 0 || number == 1) && !isDigits(cell):
		return byte('0' + number), true
	}
	return 0, false
}

// readRowsInLine reads a whole grid on one line: .Q.. ...Q Q... ..Q.
func (s *scanner) readRowsInLine(text []byte) bool {
	if len(text) > 2*maxCells*maxCells || !bytes.ContainsAny(text, "Qq") {
		return false
	}
	rows := bytes.FieldsFunc(text, func(r rune) bool { return r == '/' || r < 0x80 && separators[r] })
	for _, marks := range rows {
		if len(rows) < 2 || len(marks) < 2 || !runMarks.covers(marks) || isSquareName(marks) {
			return false
		}
	}
	s.endGrid()
	for _, marks := range rows {
		s.readRow(marks, 1)
	}
	s.endGrid()
	return true
}
