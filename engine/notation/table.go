package notation

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A tableHeader is a line such as row1,row2,row3,row4. The records below it
// are lists, whatever they look like, and only the named columns count: a
// spreadsheet may add a number, a name or a remark, or reorder them.
type tableHeader struct {
	delimiter rune
	rowOf     []int32 // for each column, the row that it gives, or -1
	size      int     // 0 until there is a header
}

var (
	nameFill    = setOf(" _-")
	rowInitials = setOf("RrQq")
)

// headerRow returns the 3 of "row3", "Row 3", "r3" or "q3", or -1.
func headerRow(cell string) int32 {
	cell = padding.trim(cell)
	name := cell[:letters.span(cell)]
	if number := nameFill.trim(cell[len(name):]); isDigits(number) && isWord(name, "row", "r", "queen", "q") {
		return int32(digitsValue(number))
	}
	return -1
}

func newCSVReader(text string, delimiter rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = delimiter, -1, true
	return records
}

// looseCells reads one line whatever its quotes, so that a stray one swallows no other.
func looseCells(line string, delimiter rune) []string {
	records := newCSVReader(line, delimiter)
	records.LazyQuotes = true
	cells, _ := records.Read() // only an empty line fails
	return cells
}

// headerOf returns the header that the line is, or one of size 0.
func headerOf(line string) tableHeader {
	namesARow := func(cell string) bool { return headerRow(cell) >= 0 }
	if !delimiters.anyIn(line) || !rowInitials.anyIn(line) || !slices.ContainsFunc(delimiters.fields(line, maxCells), namesARow) {
		return tableHeader{}
	}
	for _, delimiter := range ",;\t|" {
		cells := looseCells(line, delimiter)
		header := tableHeader{delimiter: delimiter, rowOf: make([]int32, len(cells))}
		for column, cell := range cells {
			header.rowOf[column] = headerRow(cell)
		}
		rows := slices.DeleteFunc(slices.Clone(header.rowOf), func(row int32) bool { return row < 0 })
		if len(rows) > 1 && isPermutation(rows) {
			first := slices.Min(rows)
			for column, row := range header.rowOf {
				header.rowOf[column] = max(row-first, -1)
			}
			header.size = len(rows)
			return header
		}
	}
	return tableHeader{}
}

// readTable reads the line if it is a header, or else the records of the table
// that begin with it.
func (s *scanner) readTable(line string) (taken bool, err error) {
	if header := headerOf(line); header.size > MaxListSize {
		return true, &Error{Line: s.line, Cause: CauseListTooLong, Want: MaxListSize}
	} else if header.size > 0 {
		s.table = header
		s.skipLine()
		return true, nil
	}
	if s.table.size == 0 || !strings.ContainsRune(line, s.table.delimiter) {
		return false, nil
	}
	start, records := s.at, newCSVReader(s.text[s.at:], s.table.delimiter)
	for range 1024 { // and then the scan sees whether to go on
		line = s.restOfLine()
		cells, csvErr := records.Read()
		end := start + int(records.InputOffset())
		if line == "" {
			break
		} else if csvErr != nil {
			cells, end = looseCells(line, s.table.delimiter), min(s.at+len(line)+1, len(s.text))
		}
		found := sighting{line: s.line, certainty: certain, hasHeader: true}
		isTotal := s.table.rowOf[0] < 0 && isWord(cells[0], "total", "sum", "mean", "average", "合计")
		if found.numbers, err = s.tableRecord(cells); !isTotal && (err != nil || found.numbers == nil) {
			return taken || err != nil, err
		}
		s.moveTo(end)
		if found.lastLine, taken = max(found.line, s.line-1), true; isTotal {
			break
		}
		if err := s.emit(found); err != nil || csvErr != nil {
			return true, err
		}
	}
	return taken, nil
}

// tableRecord returns the list in the cells, or nil for a total or a remark.
func (s *scanner) tableRecord(cells []string) ([]int32, error) {
	h := &s.table
	list := slices.Grow(s.entries.numbers[:0], h.size)[:h.size]
	s.entries.numbers = list
	var bad string
	named, filled, words, spare := 0, 0, 0, 0
	for column, cell := range cells {
		cell = padding.trim(cell)
		number, isNumber := parseNumber(cell)
		if column >= len(h.rowOf) && isNumber {
			spare++
		}
		if column >= len(h.rowOf) || h.rowOf[column] < 0 {
			continue
		}
		if list[h.rowOf[column]], named = number, named+1; isNumber {
			filled++
		} else if cell != "" && (bad == "" || isFailedValue(cell)) {
			bad = cell
		}
		if !isNumber && headerRow(cell) < 0 && strings.ContainsFunc(cell, isWriting) {
			words++
		}
	}
	isShort := named < h.size && slices.ContainsFunc(cells, letters.anyIn)
	switch {
	case bad != "" && (isFailedValue(bad) || 2*filled > h.size || h.size > 2 && filled+words == h.size):
		return nil, unexpected(s.line, bad)
	case filled == 0, bad != "", isShort && 2*filled <= h.size, len(cells) == 1:
		return nil, nil
	case named+spare != h.size:
		return nil, &Error{Line: s.line, Cause: CauseRaggedRow, Got: named + spare, Want: h.size}
	}
	return list, nil
}

// isHeader reports whether the entries just parsed count the columns of what
// is beside them: a grid, or lists that have an index, as pandas and R print.
func (s *scanner) isHeader(r record, gridAbove int) bool {
	e := &s.entries
	numbers, size := e.numbers, e.count()
	if len(e.squares) > 1 && len(numbers) == 0 { // V1 V2 V3 V4
		for _, name := range e.squares {
			if name.file == e.squares[0].file && name.file > size {
				numbers = append(numbers, int32(name.rank))
			}
		}
	}
	if size < 2 || size > maxCells || len(numbers) != size || !slices.IsSorted(numbers) || !isPermutation(numbers) {
		return false
	}
	below, after := s.peek()
	var next entries
	next.parse(below.text)
	probe := scanner{cursor: after, report: func(*sighting) error { return nil }}
	if _, err := probe.readGrid(below); gridAbove == size || err == nil && probe.above.size == size {
		return true
	}
	isSetOff := r.kind == wholeLine && !digits[r.text[0]]
	if isSetOff && len(next.numbers) == size+1 && (next.numbers[0] == 0 || next.numbers[0] == 1) {
		s.indexed = size
		return true
	}
	return len(e.squares) > 0 && len(next.numbers) == size
}
