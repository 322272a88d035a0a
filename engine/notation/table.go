package notation

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// A header such as "id,row1,row2,row3,row4" makes the records below it lists.
// Only the named columns count, so a spreadsheet may add others or reorder them.
type header struct {
	delimiter rune
	rowOf     []int32 // for each column, the row that it gives from 0, or -1
	size      int
}

// findTable looks for a header in the first lines, and says where its line starts.
func findTable(text string) (start int, found *header) {
	const mostTitles = 50
	for range mostTitles {
		line, _, hasMore := strings.Cut(text[start:], "\n")
		for _, delimiter := range ",;\t|" {
			if !strings.ContainsRune(line, delimiter) && line != "row1" || !strings.ContainsAny(line, "RrQq") {
				continue
			}
			cells, _ := newCSVReader(line, delimiter).Read() // it fails on a stray quote, which no header has
			if found = parseHeader(cells, delimiter); found != nil {
				return start, found
			}
		}
		if !hasMore {
			break
		}
		start += len(line) + 1
	}
	return 0, nil
}

func newCSVReader(text string, delimiter rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma = delimiter
	records.FieldsPerRecord = -1
	records.ReuseRecord = true
	return records
}

// parseHeader returns nil unless the cells name each row once.
func parseHeader(cells []string, delimiter rune) *header {
	h := &header{delimiter: delimiter, rowOf: make([]int32, len(cells))}
	var rows []int32
	for column, name := range cells {
		h.rowOf[column] = rowNamed(name)
		if h.rowOf[column] >= 0 {
			rows = append(rows, h.rowOf[column])
		}
	}
	if !isPermutation(rows) || len(rows) == 1 && len(cells) > 1 {
		return nil
	}
	first := slices.Min(rows)
	for column, row := range h.rowOf {
		h.rowOf[column] = max(row-first, -1)
	}
	h.size = len(rows)
	return h
}

// rowNamed reads "row1", "Row 1", "r1" and "queen_1". For any other name it returns -1.
func rowNamed(name string) int32 {
	name = strings.TrimSpace(name)
	length := letters.span(name)
	number := strings.TrimLeft(name[length:], " _-")
	isRow := slices.Contains([]string{"row", "r", "queen", "q"}, strings.ToLower(name[:length]))
	if !isRow || !digits.holdsAll(number) {
		return -1
	}
	return valueOf(number)
}

// readTable reads the lines above the header as any others, and those below as its records.
func (p *Printout) readTable(ctx context.Context, start int, h *header) error {
	if err := p.readPrinted(ctx, p.text[:start], 1); err != nil {
		return err
	}
	p.headerLine = 1 + strings.Count(p.text[:start], "\n")
	_, text, _ := strings.Cut(p.text[start:], "\n")
	if strings.Contains(text, `" `) {
		text = spaceAfterQuote.ReplaceAllLiteralString(text, `"`)
	}
	records := newCSVReader(text, h.delimiter)
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if failure, ok := errors.AsType[*csv.ParseError](err); ok {
			return &Error{Line: p.headerLine + failure.StartLine, Cause: CauseUnclosed, Text: `"`}
		}
		line, _ := records.FieldPos(0)
		d := h.record(cells, p.headerLine+line)
		if d.err != nil || d.form == noForm {
			if next := parseHeader(cells, h.delimiter); next != nil {
				h = next
				continue
			}
		}
		p.add(d)
		if err := p.checkProgress(ctx); err != nil {
			return err
		}
	}
}

// record reads the list in the cells. A remark, an empty record and a line of totals have no form.
func (h *header) record(cells []string, line int) draft {
	d := draft{form: listForm, certainty: sure, numbers: make([]int32, h.size), line: line, lastLine: line}
	named := min(len(cells), len(h.rowOf))
	given := countOf(cells[named:], digits.holdsAll)
	filled, words := 0, 0
	for column, row := range h.rowOf[:named] {
		if row < 0 {
			continue
		}
		given++
		d.numbers[row] = emptyRow
		text := strings.TrimSpace(cells[column])
		if text == "" {
			continue
		}
		entry := newToken(text)
		d.numbers[row] = entry.value
		if entry.isEntry() {
			filled++
		} else if words++; d.err == nil {
			d.err = unexpected(line, text)
		}
	}
	if h.isRemark(cells, &d, given) || filled == 0 && words <= 1 {
		return draft{}
	}
	if d.err == nil && given != h.size {
		d.err = &Error{Line: line, Cause: CauseRaggedRow, Got: given, Want: h.size}
	}
	return d
}

// isRemark recognises "Total,2,4,1,3", the units in "name,-,-,-,-", and "Tries: 14,772,512".
func (h *header) isRemark(cells []string, d *draft, given int) bool {
	isTotals := h.rowOf[0] < 0 && slices.Contains(totalNames, strings.ToLower(cells[0]))
	isUnits := len(h.rowOf) > h.size && slices.Max(d.numbers) == emptyRow
	return isTotals || isUnits || given != h.size && strings.ContainsAny(cells[0], ": ")
}

// spaceAfterQuote matches spaces at the end of a line, which CSV forbids after a quoted cell.
var spaceAfterQuote = regexp.MustCompile(`(?m)" +$`)

var totalNames = []string{"total", "sum", "mean", "average", "合计"}
