package notation

import (
	"bytes"
	"slices"
)

// A tableHeader is a line such as row1,row2,row3,row4. The lines below it are
// lists, whatever they look like, and only the named columns count: a
// spreadsheet may add a number, a name or a remark, or reorder them.
type tableHeader struct {
	delimiter byte
	rowOf     []int32 // for each column, the row that it gives, or -1
	size      int     // 0 until there is a header
}

var (
	tableDelimiters = setOf(",;\t|")
	nameFill        = setOf(" _-")
)

// headerRow returns the 3 of "row3", "Row 3", "r3" or "q3", or -1.
func headerRow(cell []byte) int32 {
	cell = padding.trim(cell)
	name := cell[:letters.span(cell)]
	number := nameFill.trim(cell[len(name):])
	if isDigits(number) && (equalFold(name, "row") || equalFold(name, "r") || equalFold(name, "queen") || equalFold(name, "q")) {
		return int32(digitsValue(number))
	}
	return -1
}

// readHeader reports whether text is a header, and if so adopts it.
func (s *scanner) readHeader(text []byte) bool {
	at := tableDelimiters.index(text)
	if at == len(text) || !bytes.ContainsAny(text[:min(len(text), 256)], "rRqQ") {
		return false
	}
	header := tableHeader{delimiter: text[at]}
	var rows []int32
	for cell := range bytes.SplitSeq(text, text[at:at+1]) {
		row := headerRow(cell)
		if row >= 0 {
			rows = append(rows, row)
		} else if len(header.rowOf)-len(rows) > maxCells {
			return false
		}
		if header.rowOf = append(header.rowOf, row); len(rows) > MaxListSize {
			s.fail(Error{Line: s.line, Cause: CauseListTooLong, Want: MaxListSize})
			return true
		}
	}
	if len(rows) < 2 || !isPermutation(rows) {
		return false
	}
	first := slices.Min(rows)
	for column, row := range header.rowOf {
		header.rowOf[column] = max(row-first, -1)
	}
	header.size = len(rows)
	s.endGrid()
	s.header = header
	return true
}

// readRecord reads a line below a header, unless it is no record of that table.
func (s *scanner) readRecord(text []byte) bool {
	h := &s.header
	if h.size == 0 || bytes.IndexByte(text, h.delimiter) < 0 {
		return false
	}
	list := s.words.numbers[:0]
	var stray []byte
	column, filled, blanks := 0, 0, 0
	hasText := false
	for more := true; more; column++ {
		var cell []byte
		cell, text, more = cutCell(text, h.delimiter)
		number, isNumber := parseNumber(cell)
		hasText = hasText || !isNumber && len(cell) > 0
		switch isNamed := column < len(h.rowOf) && h.rowOf[column] >= 0; {
		case isNamed && len(cell) == 0:
			blanks++
			list = append(list, emptyRow)
		case isNamed && isNumber:
			filled++
			list = append(list, number)
		case isNamed && stray == nil:
			stray = cell
		case isNumber && column >= len(h.rowOf):
			filled++
		}
	}
	s.words.numbers = list
	switch {
	case filled == 0, hasText && 2*filled <= h.size && (stray != nil || len(list) < h.size):
		return false // a blank line, a total or a remark
	case stray != nil:
		s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(stray)})
	case len(list) != h.size || filled+blanks != h.size:
		s.fail(Error{Line: s.line, Cause: CauseRaggedRow, Got: filled + blanks, Want: h.size})
	default:
		s.endGrid()
		s.emit(sighting{line: s.line, certainty: certain, list: h.inRowOrder(list)})
	}
	return true
}

// inRowOrder sorts the entries of the named columns by their rows.
func (h *tableHeader) inRowOrder(entries []int32) []int32 {
	if slices.IsSorted(h.rowOf) {
		return entries
	}
	list := make([]int32, h.size)
	for _, row := range h.rowOf {
		if row >= 0 {
			list[row], entries = entries[0], entries[1:]
		}
	}
	return list
}

// cutCell is bytes.Cut for a delimiter outside double quotes, and trims the cell.
func cutCell(text []byte, delimiter byte) (cell, rest []byte, more bool) {
	quoted := false
	for i, c := range text {
		if c == '"' {
			quoted = !quoted
		} else if c == delimiter && !quoted {
			return padding.trim(text[:i]), text[i+1:], true
		}
	}
	return padding.trim(text), nil, false
}
