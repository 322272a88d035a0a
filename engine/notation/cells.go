package notation

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"queens/engine"
)

// This file cuts a record into the cells of a grid's row. A cell is given as
// its mark: one character, a number, or " " for a blank.

// maxCells is enough to see that a row is too wide, even with two labels.
const maxCells = engine.MaxSize + 3

// cellsOf returns nil if text is no row.
func cellsOf(text string) []string {
	text = text[:min(len(text), 64*maxCells)]
	if hasManyNumbers(text) || isFrameLine(text) {
		return nil
	}
	for _, cut := range []func(string) []string{bracketedCells, delimitedCells, spacedCells} {
		if cells := cut(text); len(cells) > 0 && toMarks(cells) {
			return cells
		}
	}
	// Beside a label only what is long enough counts: "N = 1" is no row.
	for _, part, rest := dividers.cut(text); part != "" && part != text; _, part, rest = dividers.cut(rest) {
		if cells := cellsOf(part); len(cells) > 2 && mayBeRow(cells) {
			return cells
		}
	}
	return nil
}

// hasManyNumbers spares a list the work: a row has no digit above 1 but in its
// two labels and a numbered queen.
func hasManyNumbers(text string) bool {
	count := 0
	for i := 0; i < len(text) && count <= 6; i++ {
		if text[i] >= '2' && text[i] <= '9' {
			count++
		}
	}
	return count > 6
}

var frameLine = regexp.MustCompile(`^[-=|:\s]*\+[-=+|\s]*[-=][-=+|\s]*$|^\s*\|?(\s*:?---+:?\s*\|){2,}[-:\s]*$`)

// isFrameLine recognises +---+---+ and |---|---|.
func isFrameLine(text string) bool { return ruleMarks.covers(text) && frameLine.MatchString(text) }

// bracketedCells splits "[ ][Q][ ][ ]" and "[.Q..]".
func bracketedCells(text string) (cells []string) {
	for text = separators.trim(text); text != ""; {
		end := closers.index(text)
		if !openers[text[0]] || end == len(text) {
			return nil
		}
		cells, text = append(cells, text[1:end]), separators.trim(text[end+1:])
	}
	if len(cells) == 1 {
		return spacedCells(cells[0])
	}
	return cells
}

var delimiters = setOf("|;,\t")

// delimitedCells splits "| |Q| | |" and ",Q,,", where a cell can be blank.
func delimitedCells(text string) []string {
	delimiter := "\t"
	if at := strings.IndexAny(text, "|;,"); at >= 0 {
		delimiter = text[at : at+1]
	}
	if delimiter == "|" { // a frame has no cell on its outside
		text = strings.TrimSuffix(strings.TrimPrefix(spaces.trim(text), "|"), "|")
	}
	if !strings.Contains(text, delimiter) {
		return nil
	}
	cells := strings.SplitN(text, delimiter, 2*maxCells)
	for i, cell := range cells {
		cells[i] = padding.trim(cell)
	}
	// Where empty squares have a mark, blanks at the ends are a margin or a trailing comma.
	if slices.ContainsFunc(cells, func(cell string) bool { return isWord(cell, "0", ".", "-", "_") }) {
		cells = cells[slices.IndexFunc(cells, func(cell string) bool { return cell != "" }):]
		for cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
	}
	isRun := func(cell string) bool { return len(cell) > 2 && !letters.covers(cell) }
	if len(cells) < 2 || len(cells) < 4 && slices.ContainsFunc(cells, isRun) { // "4 |....|"
		return nil
	}
	return cells
}

// spacedCells splits ". Q . .", ".Q.." and "4 .Q..".
func spacedCells(text string) []string {
	fields := separators.fields(text, maxCells)
	if len(fields) == 0 {
		return nil
	}
	run := 0
	if len(fields) > 1 && isLabel(fields[0]) {
		run = 1
	}
	before, after := fields[:run], fields[run+1:]
	_, isNumber := parseNumber(fields[run])
	isRun := len(fields[run]) > 2 && (!isNumber || !strings.Contains(fields[run], ".") && strings.Count(fields[run], "0") > 2)
	if beginsWithWord(fields[run]) || len(fields) > 1 && (!isRun || len(after) > 1 || len(after) == 1 && !isLabel(after[0])) {
		return fields
	}
	return slices.Concat(before, strings.Split(fields[run][:min(len(fields[run]), 4*maxCells)], ""), after)
}

// beginsWithWord recognises three different letters, none of them a queen.
func beginsWithWord(text string) bool {
	var seen uint32
	for _, letter := range []byte(text[:letters.span(text)]) {
		seen |= 1 << (lower(letter) - 'a')
	}
	return bits.OnesCount32(seen) > 2 && seen&(1<<('q'-'a')) == 0
}

var labelMarks = setOf("[]():.")

func isLabel(field string) bool {
	number := labelMarks.trim(field)
	return len(number) <= 2 && len(field) <= len(number)+2 && isDigits(number) && field[0] != '.'
}

// toMarks replaces each cell by its mark, and fails if one is no mark.
func toMarks(cells []string) bool {
	for i, cell := range cells {
		cell = spaces.trim(cell)
		_, width := utf8.DecodeRuneInString(cell)
		number, isNumber := int32(0), false
		if width < len(cell) {
			number, isNumber = parseNumber(cell)
		}
		switch {
		case cell == "":
			cell = " "
		case cell == "q", len(cell) == 3 && cell[1] == 'Q' && cell[0] == cell[2]: // _Q_
			cell = "Q"
		case cell[0] == 'Q' && isDigits(cell[1:]): // a numbered queen
			cell = "Q"
		case width == len(cell), isFailedValue(cell), isWord(cell, "[]", "()", "<>"):
		case isLabel(cell):
			cell = labelMarks.trim(cell)
		case isNumber && number == emptyRow:
			cell = "-"
		case isWord(cell, "false"), isNumber && number == 0 && !isDigits(cell):
			cell = "0"
		case isWord(cell, "true"), isNumber && number == 1 && !isDigits(cell):
			cell = "1"
		case !isNumber && len(cell) <= 5*width && strings.Trim(cell, cell[:width]) == "": // ###
			cell = cell[:width]
		default:
			return false
		}
		cells[i] = cell
	}
	return true
}

// isUnusual recognises the letters and numbers that make words and lists, and seldom grids.
func isUnusual(mark string) bool {
	first, _ := utf8.DecodeRuneInString(mark)
	return isWriting(first) && !isWord(mark, "Q", "x", "o", "0", "1") || isFailedValue(mark)
}

func isWriting(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r >= undecoded }

// isList reports whether a list could hold the marks.
func isList(marks []string) bool {
	return !slices.ContainsFunc(marks, func(mark string) bool { return !isDigits(mark) && mark != "-" && mark != "_" && mark != "?" })
}

// mayBeRow tells a row from a word or a list: it has few kinds of mark, and a
// number above 1 only alone among zeros.
func mayBeRow(cells []string) bool {
	kinds := kindsOf(cells)
	switch {
	case !slices.ContainsFunc(cells, isUnusual):
		return len(cells) > 0 && len(kinds) <= 5
	case isList(cells):
		return len(kinds) == 2 && kinds[0].mark == "0" && kinds[1].count == 1
	}
	return len(kinds) < min(4, len(cells))
}
