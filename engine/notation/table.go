package notation

import (
	"context"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// A header such as "id,row1,row2,row3,row4" makes the records below it lists.
// Only the named columns count, so a spreadsheet may add others or reorder them.
type header struct {
	delimiter rune
	columnOf  []int // for each row
	width     int
	tokens    []token // a buffer
}

var (
	rowName = regexp.MustCompile(`(?i)^\s*(?:row|r|queen|q)[ _-]*(\d+)\s*$`)
	// spaceAfterQuote matches spaces at the end of a line, which CSV forbids after a quoted cell.
	spaceAfterQuote = regexp.MustCompile(`(?m)" +$`)
	totalNames      = []string{"total", "sum", "mean", "average", "合计"}
)

// findTable looks for a header in the first lines, and says where its line starts.
func findTable(text string) (start int, found *header) {
	const mostTitles = 50
	lines := strings.SplitN(text, "\n", mostTitles+1)
	for _, line := range lines[:min(len(lines), mostTitles)] {
		for _, delimiter := range ",;\t|" {
			if !strings.ContainsAny(line, "RrQq") {
				break
			}
			cells, _ := newCSVReader(line, delimiter).Read() // it fails on a stray quote, which no header has
			if found = parseHeader(cells, delimiter); found != nil {
				return start, found
			}
		}
		start += len(line) + 1
	}
	return 0, nil
}

func newCSVReader(text string, delimiter rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = delimiter, -1, true
	return records
}

// parseHeader returns nil unless the cells name each row once, as "row1", "Row 1", "r1" or "queen_1" do.
func parseHeader(cells []string, delimiter rune) *header {
	var rows []int32
	var columns []int
	for column, name := range cells {
		if match := rowName.FindStringSubmatch(name); match != nil {
			rows, columns = append(rows, valueOf(match[1])), append(columns, column)
		}
	}
	if !isPermutation(rows) || len(rows) == 1 && !slices.Equal(cells, []string{"row1"}) {
		return nil
	}
	h := &header{delimiter: delimiter, columnOf: make([]int, len(rows)), width: len(cells)}
	first := slices.Min(rows)
	for i, row := range rows {
		h.columnOf[row-first] = columns[i]
	}
	return h
}

// readTable reads the lines above the header as any others, and those below as its records.
func (p *Printout) readTable(ctx context.Context, start int, h *header) error {
	err := p.readPrinted(ctx, p.text[:start], 1)
	p.headerLine = 1 + strings.Count(p.text[:start], "\n")
	_, text, _ := strings.Cut(p.text[start:], "\n")
	records := newCSVReader(spaceAfterQuote.ReplaceAllLiteralString(text, `"`), h.delimiter)
	for ; err == nil; err = p.checkProgress(ctx) {
		cells, err := records.Read()
		if failure, ok := errors.AsType[*csv.ParseError](err); ok {
			return &Error{Line: p.headerLine + failure.StartLine, Cause: CauseUnclosed, Text: `"`}
		} else if err != nil {
			return nil // the end
		}
		line, _ := records.FieldPos(0)
		d := h.record(cells)
		d.line, d.lastLine = p.headerLine+line, p.headerLine+line
		if d.err != nil && parseHeader(cells, h.delimiter) != nil { // two files were joined
			h = parseHeader(cells, h.delimiter)
		} else {
			p.add(d)
		}
	}
	return err
}

// record reads the list in the cells. These have no form: an empty record, "Total,2,4,1,3",
// the units in "name,-,-,-,-", and a remark such as "Tries: 14,772,512".
func (h *header) record(cells []string) draft {
	h.tokens = h.tokens[:0]
	for _, column := range h.columnOf {
		if column < len(cells) {
			h.tokens = append(h.tokens, newToken(strings.TrimSpace(cells[column])))
		}
	}
	d := draft{form: listForm, certainty: sure, numbers: valuesOf(h.tokens)}
	size, given := len(h.columnOf), len(h.tokens)+countOf(cells[min(len(cells), h.width):], isDigits)
	filled := countOf(h.tokens, func(t token) bool { return t.text != "" })
	slip := slices.IndexFunc(h.tokens, func(t token) bool { return !t.isEntry() })
	hasOthers := h.width > size
	switch {
	case filled == 0, filled == 1 && slip >= 0, given != size && strings.ContainsAny(cells[0], ": "),
		hasOthers && (slices.Contains(totalNames, strings.ToLower(cells[0])) || slices.Max(d.numbers) == emptyRow):
		return draft{}
	case slip >= 0:
		d.err = unexpected(h.tokens[slip].text)
	case given != size:
		d.err = &Error{Cause: CauseRaggedRow, Got: given, Want: size}
	}
	return d
}
