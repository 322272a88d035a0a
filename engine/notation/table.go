package notation

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// A table begins with a header such as row1,row2,row3,row4. The records below
// it are lists, whatever they look like, and only the named columns count: a
// spreadsheet may add a number, a name or a remark, or reorder them.
type table struct {
	delimiter rune
	rowOf     []int32 // for each column, the row that it gives, or -1
	base      int32   // the number of the first row
	size      int     // 0 until there is a header

	records *csv.Reader
	start   int // where in the text records began
}

var rowName = regexp.MustCompile(`(?i)^(?:row|r|queen|q)[ _-]*(\d+)$`)

func newCSVReader(text string, delimiter rune, isLoose bool) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord, records.LazyQuotes = delimiter, -1, true, isLoose
	return records
}

// readTableHeader begins a table, if text is the header of one.
func (c *cutter) readTableHeader(text string) bool {
	at := delimiters.index(text)
	if at == len(text) || !strings.ContainsAny(text[at:], "RrQq") || !digits.anyIn(text[at:]) {
		return false
	}
	for _, delimiter := range ",;\t|" {
		cells, _ := newCSVReader(text, delimiter, true).Read() // only an empty line fails
		rowOf, rows := slices.Repeat([]int32{-1}, len(cells)), []int32(nil)
		for column, cell := range cells {
			if name := rowName.FindStringSubmatch(unpadded(cell)); name != nil {
				rowOf[column], rows = valueOf(name[1]), append(rows, valueOf(name[1]))
			}
		}
		if len(rows) > 1 && isPermutation(rows) {
			c.table = table{delimiter: delimiter, rowOf: rowOf, size: len(rows), base: slices.Min(rows)}
			return true
		}
	}
	return false
}

// cutRecord takes the record of a table that begins with the line, if there is one.
func (c *cutter) cutRecord(text string) (piece, bool) {
	t := &c.table
	if t.size == 0 || !strings.ContainsRune(text, t.delimiter) {
		return piece{}, false
	} else if t.records == nil || t.start+int(t.records.InputOffset()) != c.at {
		t.records, t.start = newCSVReader(c.text[c.at:], t.delimiter, false), c.at
	}
	cells, err := t.records.Read()
	end := t.start + int(t.records.InputOffset())
	if err != nil { // read the one line, so that a stray quote swallows no other
		cells, _ = newCSVReader(text, t.delimiter, true).Read()
		end = c.at + len(text) + 1
	}
	found := &sighting{form: listForm, line: c.line}
	if t.rowOf[0] < 0 && isWord(cells[0], "total", "sum", "mean", "average", "合计") {
		found.certainty = never
	} else if found.numbers, err = t.listOf(cells, c.line); found.numbers == nil {
		return piece{err: err}, err != nil
	}
	c.moveTo(end)
	found.lastLine = max(found.line, c.line-1)
	return piece{found: found}, true
}

// listOf returns the list in the cells, or nil for a remark.
func (t *table) listOf(cells []string, line int) ([]int32, error) {
	list := make([]int32, t.size)
	var bad []string
	named := min(len(cells), len(t.rowOf))
	given, filled := count(cells[named:], isDigits), 0
	for column, row := range t.rowOf[:named] {
		cell := unpadded(cells[column])
		if value, isNumber := parseNumber(cmp.Or(cell, blank)); row >= 0 && isNumber {
			list[row-t.base] = value
			given, filled = given+1, filled+min(len(cell), 1)
		} else if row >= 0 {
			bad = append(bad, cell)
		}
	}
	isMostlyFilled := 2*filled > t.size
	isFullOfWords := filled+count(bad, letters.anyIn) == max(t.size, 3)
	switch {
	case bad != nil && (isMostlyFilled || isFullOfWords || isFailure(bad[0])):
		return nil, unexpected(line, bad[0])
	case bad != nil, filled == 0, given < t.size && !isMostlyFilled && letters.anyIn(cells[0]):
		return nil, nil
	case given != t.size:
		return nil, &Error{Line: line, Cause: CauseRaggedRow, Got: given, Want: t.size}
	}
	return list, nil
}
