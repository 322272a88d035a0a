package notation

import (
	"strings"
	"unicode/utf8"
)

// A row of a grid is a string with one rune for each square. These runes are no real characters.
const (
	noMark       = 0
	firstForeign = 0xF0000  // plus two bytes is a mark that is not UTF-8
	firstNumber  = 0x100000 // plus n is the number n, from 10 on
)

// numberOf returns -1 for a mark that is no number.
func numberOf(mark rune) int {
	switch {
	case mark >= '0' && mark <= '9':
		return int(mark - '0')
	case mark >= firstNumber:
		return int(mark - firstNumber)
	}
	return -1
}

// marksIn returns ".q.." or "□●□□" as a row. In text that is not UTF-8, a mark is a run of two high bytes.
func marksIn(text string) string {
	if utf8.ValidString(text) {
		return strings.ReplaceAll(text, "q", "Q")
	}
	var marks []rune
	for at := 0; at < len(text); at++ {
		mark := rune(text[at])
		if mark >= utf8.RuneSelf && at+1 < len(text) && text[at+1] >= utf8.RuneSelf {
			at++
			mark = firstForeign + mark<<8 + rune(text[at])
		}
		marks = append(marks, mark)
	}
	return string(marks)
}

// markOf returns noMark for a token that is not one mark. Between bars, "###" and "_Q_" are one.
func markOf(t token, isBarred bool) rune {
	switch {
	case t.text == "":
		return ' '
	case t.isNumber() && t.value >= 10:
		return firstNumber + min(t.value, 9999)
	case t.isNumber() && t.value >= 0:
		return '0' + t.value
	case t.isSquare() && t.text[0] == 'Q' && isDigit(t.text[1]): // Q1, Q2
		return 'Q'
	}
	marks := []rune(marksIn(t.text))
	if len(marks) == 1 || isBarred && len(marks) <= 3 && marks[0] == marks[len(marks)-1] {
		return marks[len(marks)/2]
	}
	return noMark
}

// rowsOf returns the rows of a grid that a phrase may be: one for ". Q . ." and
// for "3 .Q..", and several for "['.Q..', '...Q']". A prompt may come first.
func rowsOf(tokens []token, isBarred bool, queen rune) (rows []string, isSpaced bool) {
	isHigh := func(t token) bool { return t.isNumber() && t.value > 1 && len(t.text) < 3 }
	if queen == noMark && countOf(tokens, isHigh) > 2 || countOf(tokens, token.isSquare) == len(tokens) {
		return nil, false
	}
	isSpaced = true
	var row []rune
	for _, t := range tokens {
		mark, run := markOf(t, isBarred), marksIn(t.text)
		switch {
		case mark != noMark && !isRunOfDigits(t.text, len(tokens)):
			row = append(row, mark)
		case mayBeRow(run, queen) && run != "-1":
			rows = append(rows, run)
			row, isSpaced = append(row, []rune(run)...), false
		default: // all that was a prompt
			row, isSpaced = nil, true
		}
	}
	switch {
	case areSeveralRows(rows, len(tokens)):
		return rows, false
	case len(rows) <= 1 && mayBeRow(string(row), queen):
		return []string{string(row)}, isSpaced
	}
	return nil, false
}

func isWritten(row string) bool { return strings.Trim(row, ".Q#") == "" }

// areSeveralRows recognises ".Q.. ...Q", and ["..", "Q."] however few queens it has.
func areSeveralRows(runs []string, tokens int) bool {
	isLong := func(run string) bool { return len(run) > 3 && hasQueen(run) }
	isOfSquare := func(run string) bool { return len(run) == tokens && isWritten(run) }
	return countOf(runs, isLong) > 1 || tokens > 1 && countOf(runs, isOfSquare) == tokens
}

// isRunOfDigits recognises "0100", which is a row by itself or beside other such runs.
func isRunOfDigits(text string, tokens int) bool {
	return isDigits(text) && len(text) > min(tokens, 2) && len(text) >= tokens
}

// mayBeRow tells ". Q . ." from "Total" and "2 4 1 3": a row has few different marks, and
// at most one number above 1, though that may stand at both ends, as in "3 . Q . . 3".
func mayBeRow(row string, queen rune) bool {
	if row == "" || strings.ContainsRune(row, queen) || isWritten(row) {
		return row != ""
	}
	cells := []rune(row)
	high := countOf(cells, func(c rune) bool { return numberOf(c) > 1 })
	isLabelled := high == 2 && numberOf(cells[0]) > 1 && cells[0] == cells[len(cells)-1]
	marks := countOf(differentMarks(row, 12), func(c rune) bool { return numberOf(c) < 0 })
	return (high <= 1 || isLabelled) && marks <= min(3, max(len(cells)-1, 2))
}

// differentMarks lists at most so many.
func differentMarks(cells string, most int) (marks []rune) {
	for ; cells != "" && len(marks) < most; cells = strings.TrimLeft(cells, string(marks)) {
		mark, _ := utf8.DecodeRuneInString(cells)
		marks = append(marks, mark)
	}
	return marks
}

// backgroundOf returns the mark that all the cells but one have, as "." in ".Q..", or noMark.
func backgroundOf(row string) rune {
	width := utf8.RuneCountInString(row)
	for _, mark := range differentMarks(row, 2) {
		if width > 2 && strings.Count(row, string(mark)) == width-1 {
			return mark
		}
	}
	return noMark
}

// hasQueen tells ".Q.." and "0100" from a title or a rule.
func hasQueen(row string) bool { return strings.Contains(row, "Q") || backgroundOf(row) != noMark }

// areAlike tells ".Q.." and "...Q" from a title such as "--1--" and a row such as "-Q---".
func areAlike(a, b string) bool {
	if hasQ := strings.Contains(a, "Q"); hasQ || strings.Contains(b, "Q") {
		return hasQ == strings.Contains(b, "Q")
	}
	return backgroundOf(a) == backgroundOf(b)
}
