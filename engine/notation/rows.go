package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A cell is the mark on one square of a grid: a character, or one of the values below.
type cell rune

const (
	noCell    cell = 0
	blankCell cell = ' '
	// firstNumber + n is the number n, from 10 on. A smaller one is its digit.
	firstNumber cell = 1 << 22
	// firstForeign + some bytes is a mark that is not UTF-8.
	firstForeign cell = 1 << 21
)

// number returns -1 for a cell that is none.
func (c cell) number() int {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case c >= firstNumber:
		return int(c - firstNumber)
	}
	return -1
}

// isEntry reports whether a list could hold the cell.
func (c cell) isEntry() bool { return c.number() >= 0 || c.isOneOf("-_? ") }

func (c cell) isOneOf(marks string) bool {
	return c < utf8.RuneSelf && strings.ContainsRune(marks, rune(c))
}

// appendCells cuts ".Q.." or "□●□□" into its marks. In text that is not UTF-8,
// a mark is a run of two high bytes.
func appendCells(cells []cell, text string) []cell {
	isUTF8 := utf8.ValidString(text)
	for text != "" {
		mark, width := rune(text[0]), 1
		switch {
		case mark == 'q':
			mark = 'Q'
		case mark < utf8.RuneSelf:
		case isUTF8:
			mark, width = utf8.DecodeRuneInString(text)
		case len(text) > 1 && text[1] >= utf8.RuneSelf:
			mark, width = rune(firstForeign)+mark<<8+rune(text[1]), 2
		}
		cells = append(cells, cell(mark))
		text = text[width:]
	}
	return cells
}

// cellOf returns noCell for a token that is not one mark.
func cellOf(t token, isBarred bool) cell {
	switch {
	case t.text == "":
		return blankCell
	case t.isNumber() && t.value >= 10:
		return firstNumber + cell(t.value)
	case t.isNumber() && t.value >= 0:
		return '0' + cell(t.value)
	case t.isSquare() && t.text[0] == 'Q' && digits[t.text[1]]: // Q1, Q2
		return 'Q'
	case len(t.text) == 1 && t.text != "q":
		return cell(t.text[0])
	case len(t.text) > 12:
		return noCell
	}
	var buffer [12]cell
	return soleMark(appendCells(buffer[:0], t.text), isBarred)
}

// soleMark takes "###" or "_Q_" for one mark, if it stands between bars.
func soleMark(marks []cell, isBarred bool) cell {
	switch {
	case len(marks) == 1, isBarred && isUniform(marks):
		return marks[0]
	case isBarred && len(marks) == 3 && marks[0] == marks[2]:
		return marks[1]
	}
	return noCell
}

// queenCell reads Options.Queen.
func queenCell(mark string) (cell, bool) {
	if mark == "" {
		return noCell, false
	}
	queen := cellOf(newToken(mark), false)
	return queen, queen != noCell
}

// rowsOf returns the rows of a grid that a phrase may be: one for ". Q . ." and
// for "3 .Q..", and several for "['.Q..', '...Q']". A prompt may come first.
func rowsOf(tokens []token, queen cell) (rows [][]cell, isSpaced bool) {
	if queen == noCell && countOf(tokens, isHighColumn) > 2 || countOf(tokens, token.isSquare) == len(tokens) {
		return nil, false
	}
	isBarred := len(tokens) > 2 && tokens[2].gap == barGap
	cells := make([]cell, 0, len(tokens))
	var runs [][]cell
	isSpaced = true
	for _, t := range tokens {
		if mark := cellOf(t, isBarred); mark != noCell && !isRunOfDigits(t, tokens) {
			cells = append(cells, mark)
		} else if run := appendCells(nil, t.text); mayBeRow(run, queen) && t.text != "-1" {
			runs = append(runs, run)
			cells, isSpaced = append(cells, run...), false
		} else {
			cells, isSpaced = cells[:0], true // all that was a prompt
		}
	}
	switch {
	case countOf(runs, isLongRow) > 1, len(runs) == len(tokens) && isOwnSquare(runs):
		return runs, false
	case len(runs) <= 1 && mayBeRow(cells, queen):
		return [][]cell{cells}, isSpaced
	}
	return nil, false
}

func isHighColumn(t token) bool { return t.isNumber() && t.value > 1 && len(t.text) < 3 }

// isOwnSquare recognises ["..", "Q."] and ["....", "....", "....", "...."], which have too few queens to stand out.
func isOwnSquare(runs [][]cell) bool {
	isOther := func(run []cell) bool { return len(run) != len(runs) || !run[0].isOneOf("Q.#") }
	return len(runs) > 1 && !slices.ContainsFunc(runs, isOther)
}

// isLongRow tells ".Q.." from a short word such as "all".
func isLongRow(cells []cell) bool { return len(cells) > 3 && hasQueen(cells) }

// areAlike tells ".Q.." and "...Q" from a title such as "--1--" and a row such as "-Q---".
func areAlike(a, b []cell) bool {
	if hasQ := slices.Contains(a, 'Q'); hasQ || slices.Contains(b, 'Q') {
		return hasQ == slices.Contains(b, 'Q')
	}
	return backgroundOf(a) == backgroundOf(b)
}

// hasQueen tells ".Q.." and "0 1 0 0" from a title or a rule.
func hasQueen(cells []cell) bool { return slices.Contains(cells, 'Q') || backgroundOf(cells) != noCell }

// isRunOfDigits recognises "0100", which is a row by itself or beside other such runs.
func isRunOfDigits(t token, phrase []token) bool {
	return len(t.text) > min(len(phrase), 2) && digits.holdsAll(t.text) && len(phrase) <= len(t.text)
}

// mayBeRow tells ". Q . ." from "Total" and "2 4 1 3": a row has few different
// marks.
func mayBeRow(cells []cell, queen cell) bool {
	if len(cells) == 0 || slices.Contains(cells, queen) {
		return len(cells) > 0
	}
	var marks []cell
	for _, c := range cells {
		if c.number() < 0 && !slices.Contains(marks, c) {
			marks = append(marks, c)
		}
		if len(marks) > 3 {
			return false
		}
	}
	isOwn := countOf(marks, func(c cell) bool { return c.isOneOf("Q.#") }) == len(marks)
	return hasFewHighNumbers(cells) && (isOwn || len(marks) < len(cells) || len(cells) <= 2)
}

// hasFewHighNumbers allows one number above 1, or the same at both ends, as in "3 . Q . . 3".
func hasFewHighNumbers(cells []cell) bool {
	high := countOf(cells, func(c cell) bool { return c.number() > 1 })
	return high <= 1 || high == 2 && cells[0].number() > 1 && cells[0] == cells[len(cells)-1]
}

func isUniform(cells []cell) bool { return slices.Min(cells) == slices.Max(cells) }

// backgroundOf returns the mark that all the cells but one have, as "." in ".Q..", or noCell.
func backgroundOf(cells []cell) cell {
	if len(cells) < 3 {
		return noCell
	}
	for _, mark := range cells[:2] {
		if countOf(cells, func(c cell) bool { return c == mark }) == len(cells)-1 {
			return mark
		}
	}
	return noCell
}
