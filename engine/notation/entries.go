package notation

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"queens/engine"
	"queens/engine/count"
)

// The rule of lists and squares: between dividers, the numbers or the names of
// squares are the entries. Words at either end are a label or a remark, and a
// word among them is a bad entry.

// emptyRow stands in a list for a dash or a blank cell, whatever the base.
const emptyRow = math.MinInt32

// entries is text sorted into numbers, squares and words.
type entries struct {
	numbers []int32
	squares []chessSquare

	first          string // the first number as written
	firstIsSetOff  bool   // by another separator than the second: "1, 2 4 1 3"
	words, leading int    // in all, and before the first entry
	word           string // the last of them
	bad            string // the first that stands where only an entry can
	failures       int    // words such as NaN
}

func (e *entries) count() int { return len(e.numbers) + len(e.squares) }

func (e *entries) parse(text string) {
	*e = entries{numbers: e.numbers[:0], squares: e.squares[:0]}
	if len(text) > 1<<16 { // one allocation for a huge list, not forty
		e.numbers = slices.Grow(e.numbers, min(max(strings.Count(text, " "), strings.Count(text, ",")), MaxListSize)+1)
	}
	var pending, firstGap string // pending is the first word since the last entry
	for gap, field, rest := separators.cut(text); field != "" && len(e.numbers) <= MaxListSize; gap, field, rest = separators.cut(rest) {
		switch len(e.numbers) {
		case 1:
			firstGap = gap
		case 2:
			e.firstIsSetOff = strings.Trim(firstGap, " ") != "" && strings.Trim(gap, " ") == ""
		}
		switch {
		case e.add(field, gap):
			if pending != "" {
				e.bad, pending = cmp.Or(e.bad, pending), ""
			}
			continue
		case isFailedValue(field):
			e.bad = cmp.Or(e.bad, field)
			e.failures++
			continue
		case e.count() == 0:
			e.leading++
		default:
			pending = cmp.Or(pending, field)
		}
		e.words, e.word = e.words+1, field
	}
}

// add takes the field if it is a number or a square.
func (e *entries) add(field, gap string) bool {
	if number, ok := parseNumber(field); ok && len(e.squares) == 0 {
		if len(e.numbers) == 0 {
			e.first = field
		} else if len(gap) > 1 {
			blanks := strings.Count(gap, ",") + strings.Count(gap, ";") - 1
			e.numbers = append(e.numbers, slices.Repeat([]int32{emptyRow}, min(max(blanks, 0), MaxListSize))...)
		}
		e.numbers = append(e.numbers, number)
		return true
	}
	square, ok := parseSquare(field)
	if ok && len(e.squares) <= engine.MaxSize*engine.MaxSize { // more would only repeat one
		e.squares = append(e.squares, square)
	}
	return ok
}

// isFailedValue recognises what programs and spreadsheets print for want of a number.
func isFailedValue(field string) bool {
	isSheetError := field[0] == '#' && (strings.HasSuffix(field, "!") || isWord(field, "#N/A", "#NAME?"))
	return isSheetError || isWord(field, "undefined", "nan", "-nan", "inf", "-inf", "infinity") || field == "NA"
}

var floatMarks = setOf("0123456789.eE+-")

// parseNumber reads an entry of a list: 5, -1, 5.0, or a sign of an empty row.
func parseNumber(field string) (int32, bool) {
	if isDigits(field) {
		return int32(digitsValue(field)), true
	}
	unsigned := strings.TrimPrefix(field, "-")
	end := digits.span(unsigned)
	switch {
	case end == 0:
		return emptyRow, field == "-" || field == "_" || field == "?" || isWord(field, "null", "none", "nil")
	case end < len(unsigned) && !isSymbol(unsigned[end:]):
		if !floatMarks.covers(field) || !strings.ContainsAny(field, ".+") {
			return 0, false
		}
		value, err := strconv.ParseFloat(field, 64)
		return int32(max(min(value, 1e9), -1e9)), err == nil && value == math.Trunc(value)
	case len(unsigned) < len(field):
		return -int32(digitsValue(unsigned[:end])), true
	}
	return int32(digitsValue(field[:end])), true
}

// isSymbol recognises one sign such as ✓.
func isSymbol(text string) bool {
	r, width := utf8.DecodeRuneInString(text)
	return width > 1 && width == len(text) && !unicode.IsLetter(r)
}

// readEntries reads each part of the record between dividers. gridAbove is the
// size of a grid that has just ended.
func (s *scanner) readEntries(r record, gridAbove int) error {
	e, text := &s.entries, r.text
	for gap, part, rest := dividers.cut(text); part != ""; gap, part, rest = dividers.cut(rest) {
		e.parse(withoutNumbering(part))
		labelled := r.kind == aside || !isFiller(text[:len(text)-len(rest)-len(part)-len(gap)]) || !isFiller(rest) || hasPrefix(rest, ":")
		found, ok, err := e.sighting(r, labelled, rest)
		switch {
		case err != nil:
			return err
		case !ok, s.isHeader(r, gridAbove):
			continue
		case found.form == listForm && s.indexed > 0 && len(found.numbers) == s.indexed+1:
			found.numbers = found.numbers[1:]
		}
		s.sibling.isBoard = s.sibling.isBoard || found.certainty == certain
		if err := s.emit(found); err != nil {
			return err
		}
	}
	return nil
}

var isFiller = setOf("[]{}()<>:=", " \t\n,;").covers

// withoutNumbering drops the "1." of "1. a1 b5", but not of "1. 0. 0.", which
// is how NumPy prints a row.
func withoutNumbering(text string) string {
	start := spaces.span(text)
	dot := start + digits.span(text[start:])
	if dot == start || dot+1 >= len(text) || text[dot] != '.' || !spaces[text[dot+1]] && !letters[text[dot+1]] {
		return text
	}
	_, next, _ := separators.cut(text[dot+1:])
	if number, hasDot := strings.CutSuffix(next, "."); hasDot && isDigits(number) {
		return text
	}
	return text[dot+1:]
}

// sighting judges whether the entries are a board, a damaged one or a title.
func (e *entries) sighting(r record, labelled bool, after string) (found sighting, ok bool, err error) {
	found = sighting{line: r.line, lastLine: r.lastLine, certainty: certain}
	given := e.count() + e.failures
	switch {
	case len(e.numbers) > MaxListSize:
		return found, false, &Error{Line: r.line, Cause: CauseListTooLong, Want: MaxListSize}
	case e.bad != "" && given >= 3 && given > 2*e.words:
		return found, false, unexpected(r.line, e.bad)
	case e.bad != "":
		return found, false, nil
	case len(e.squares) > 0 && len(e.numbers) > 2: // a list with a slip, such as 1 5 8 6 3 7 2 a4
		return found, false, unexpected(r.line, e.squares[0].String())
	case e.words == 1 && given >= 3 && r.kind == enclosed && strings.Count(r.text, ",") == given && !dividers.anyIn(r.text):
		return found, false, unexpected(r.line, e.word) // a program's brackets hold no remark
	case len(e.squares) == 0:
		isPair := r.kind == enclosed && len(e.numbers) == 2
		return e.list(found, labelled || isPair, r.kind == enclosed && !labelled || hasPrefix(after, "]"))
	case len(e.squares) == 1 && (hasPrefix(after, ":") || e.words > 0):
		return found, false, nil // "Q1:" or "Exercise B2"
	case len(e.squares) == 1 && labelled, e.words > len(e.squares):
		found.certainty = unlikely
	}
	found.form, found.squares = squaresForm, e.squares
	return found, true, nil
}

// list judges the numbers. Beside words, only four or more are surely a list.
func (e *entries) list(found sighting, labelled, isBracketed bool) (sighting, bool, error) {
	found.numbers, found.mayBeNumbered = e.numbers, e.leading > 0 || e.firstIsSetOff
	if e.leading > 0 && len(e.numbers) > 5 && e.numbers[0] != emptyRow && e.numbers[1] == emptyRow {
		found.numbers = e.numbers[2:] // Solution 1 - 2 4 1 3
	}
	inText := labelled || e.words > 0
	switch size := len(found.numbers); {
	case size == 0:
		return found, false, nil
	case size == 1 && isDigits(e.first) && (!inText || len(e.first) >= 4):
		found, ok := e.digitRun(found)
		return found, ok, nil
	case size > 3 && e.words == 0 && slices.Max(found.numbers) == emptyRow: // an empty board, or a rule
		found.certainty = unlikely
	case size == 1, slices.Max(found.numbers) == emptyRow,
		inText && size == 2, inText && size == 3 && (e.words > 0 || slices.Max(found.numbers) > 9): // 14,772,512
		found.certainty = unlikely
		return found, !inText || isBracketed && e.words == 0, nil
	}
	return found, true, nil
}

// digitRun reads 15863724 as one entry per digit.
func (e *entries) digitRun(found sighting) (sighting, bool) {
	if len(e.first) > 10 {
		return found, false // some column would need two digits
	}
	e.numbers = e.numbers[:0]
	for _, digit := range e.first {
		e.numbers = append(e.numbers, digit-'0')
	}
	found.form, found.numbers, found.mayBeNumbered = digitsForm, e.numbers, false
	switch isPermutation := isPermutation(e.numbers); {
	case isPermutation && len(e.numbers) >= 6:
		found.certainty = certain
	case isTotal(e.first):
		found.certainty = total
	case len(e.numbers) < 4:
		found.certainty = unlikely
	default:
		found.certainty = possible
		return found, isPermutation || e.words == 0
	}
	return found, true
}

// isTotal reports whether the digits are the number of solutions of some size.
func isTotal(number string) bool {
	value, _ := strconv.ParseUint(number, 10, 64)
	for size := 4; size <= 18 && number[0] != '0'; size++ {
		if solutions, _ := count.Published(size); solutions == value {
			return true
		}
	}
	return false
}
