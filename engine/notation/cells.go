package notation

import "bytes"

// This file cuts a line into the cells of a grid's row. Delimiters, unlike
// spaces, can enclose an empty cell. No function looks past maxCells cells.

// splitCells returns the cells of r.text, in a buffer that the next call reuses.
func (s *scanner) splitCells(r *row) [][]byte {
	text := r.text[:min(len(r.text), 64*maxCells)]
	if cells, ok := s.bracketedCells(text); ok {
		r.framed = true
		return cells
	}
	if bytes.IndexByte(text, '|') >= 0 {
		text = r.withoutFrame(text)
	}
	for _, delimiter := range []byte("|;,\t") {
		if bytes.IndexByte(text, delimiter) < 0 {
			continue
		}
		if cells, ok := s.delimitedCells(text, delimiter, r.framed); ok {
			return cells
		}
		break
	}
	return s.spacedCells(r, text)
}

// withoutFrame drops the bars at both ends and the labels outside them.
func (r *row) withoutFrame(text []byte) []byte {
	first, last := bytes.IndexByte(text, '|'), bytes.LastIndexByte(text, '|')
	before, after := spaces.trim(text[:first]), spaces.trim(text[last+1:])
	switch {
	case first == last && isDigits(before) && len(after) > 1:
		r.labelled = true
		return after
	case first == last, !digits.covers(before), !digits.covers(after):
		return text
	case len(before) > 0 && len(after) > 0 && digitsValue(before) < 2 && bytes.Count(text, []byte("|")) > 2 && !bytes.ContainsAny(text, "Qq"):
		return text // 0 | 1 | 0 | 0
	}
	r.framed, r.labelled = true, len(before)+len(after) > 0
	return text[first+1 : last]
}

// bracketedCells splits "[ ][Q][ ][ ]".
func (s *scanner) bracketedCells(text []byte) ([][]byte, bool) {
	s.cells = s.cells[:0]
	for text = spaces.trim(text); len(text) > 0 && len(s.cells) < maxCells; {
		end := closers.index(text)
		if !openers[text[0]] || end == len(text) {
			return nil, false
		}
		s.cells = append(s.cells, spaces.trim(text[1:end]))
		text = spaces.trim(text[end+1:])
	}
	return s.cells, len(s.cells) > 1
}

// delimitedCells fails if a cell holds more than a mark or a label, as when
// the only tab is an indent.
func (s *scanner) delimitedCells(text []byte, delimiter byte, framed bool) ([][]byte, bool) {
	s.cells = s.cells[:0]
	marksEmptySquares := false
	for more := true; more && len(s.cells) < maxCells; {
		var cell []byte
		cell, text, more = bytes.Cut(text, []byte{delimiter})
		cell = padding.trim(cell)
		mark, isMark := markOf(cell)
		if !isMark && (len(cell) > 2 || !isDigits(cell)) {
			return nil, false
		}
		marksEmptySquares = marksEmptySquares || mark == '0' || mark == '.' || mark == '-' || mark == '_'
		s.cells = append(s.cells, cell)
	}
	cells := s.cells
	// Where empty squares have a mark, blank cells at the ends are a
	// spreadsheet's margin or a trailing comma.
	if marksEmptySquares && !framed {
		for len(cells[0]) == 0 {
			cells = cells[1:]
		}
		for len(cells[len(cells)-1]) == 0 {
			cells = cells[:len(cells)-1]
		}
	}
	return cells, true
}

// spacedCells splits ". Q . .", ".Q.." and "4 .Q..".
func (s *scanner) spacedCells(r *row, text []byte) [][]byte {
	s.cells = s.cells[:0]
	for field, rest := nextField(text); len(field) > 0 && len(s.cells) < maxCells; field, rest = nextField(rest) {
		s.cells = append(s.cells, field)
	}
	var run []byte
	switch {
	case len(s.cells) == 1:
		run = s.cells[0]
	case len(s.cells) == 2 && isDigits(s.cells[0]) && len(s.cells[1]) > 2 && !digits.anyIn(s.cells[1]):
		run, r.labelled = s.cells[1], true
	default:
		return s.cells
	}
	if !runMarks.covers(run) {
		return nil
	}
	s.cells = s.cells[:0]
	for i := range min(len(run), maxCells) {
		s.cells = append(s.cells, run[i:i+1])
	}
	return s.cells
}
