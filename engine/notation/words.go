package notation

import (
	"bytes"
	"math"
	"slices"

	"queens/engine"
)

// emptyRow stands in a list for a dash or a blank cell, whatever the base.
const emptyRow = math.MinInt32

// words is a line sorted into numbers, squares and other words. Other words
// at either end are a label or a remark; in the middle they are strays.
type words struct {
	numbers []int32
	squares []chessSquare

	first           []byte // the first number as written
	firstIsSetOff   bool   // by another separator than the second: "1, 2 4 1 3"
	leading, others int    // other words before the first number or square, and in all
	strays          int
	stray           []byte // the first of them
}

func (w *words) parse(text []byte) {
	*w = words{numbers: w.numbers[:0], squares: w.squares[:0]}
	var pending []byte // the first other word since the last number or square
	pendingCount, firstWasSpace := 0, false
	for len(w.numbers) <= MaxListSize {
		gap := text[:separators.span(text)]
		var field []byte
		if field, text = nextField(text[len(gap):]); len(field) == 0 {
			return
		}
		started := len(w.numbers)+len(w.squares) > 0
		if len(w.numbers) == 1 {
			firstWasSpace = len(bytes.Trim(gap, " ")) == 0
		} else if len(w.numbers) == 2 {
			w.firstIsSetOff = !firstWasSpace && len(bytes.Trim(gap, " ")) == 0
		}
		switch {
		case w.add(field, gap):
			if w.strays += pendingCount; w.stray == nil {
				w.stray = pending
			}
			pending, pendingCount = nil, 0
			continue
		case !started:
			w.leading++
		case pendingCount == 0:
			pending, pendingCount = field, 1
		default:
			pendingCount++
		}
		w.others++
	}
}

// add takes the field if it is a number, numbers joined by dashes, or a square.
func (w *words) add(field, gap []byte) bool {
	if number, ok := parseNumber(field); ok && len(w.squares) == 0 {
		if len(w.numbers) == 0 {
			w.first = field
		} else if len(gap) > 1 {
			blanks := bytes.Count(gap, []byte(",")) + bytes.Count(gap, []byte(";")) - 1
			for ; blanks > 0 && len(w.numbers) <= MaxListSize; blanks-- {
				w.numbers = append(w.numbers, emptyRow)
			}
		}
		w.numbers = append(w.numbers, number)
		return true
	}
	if square, ok := parseSquare(field); ok {
		// More than a board has would only repeat one of these.
		if len(w.squares) <= engine.MaxSize*engine.MaxSize {
			w.squares = append(w.squares, square)
		}
		return true
	}
	return w.addJoined(field)
}

var (
	joiners          = setOf("-/")
	digitsAndJoiners = setOf("-/0123456789")
)

// addJoined takes 2-4-1-3, but not a date.
func (w *words) addJoined(field []byte) bool {
	if !digits[field[0]] || !digitsAndJoiners.covers(field) || bytes.Count(field, []byte("-"))+bytes.Count(field, []byte("/")) < 3 {
		return false
	}
	for len(field) > 0 && len(w.numbers) <= MaxListSize {
		end := joiners.index(field)
		w.numbers = append(w.numbers, int32(digitsValue(field[:end])))
		field = field[end+joiners.span(field[end:]):]
	}
	return true
}

// parseNumber reads an entry of a list: 5, -1, 5.0, or a sign of an empty row.
func parseNumber(field []byte) (int32, bool) {
	if len(field) == 0 {
		return 0, false
	}
	sign, unsigned := 1, field
	if field[0] == '-' {
		sign, unsigned = -1, field[1:]
	}
	if end := digits.span(unsigned); end > 0 {
		isWhole := end == len(unsigned) || unsigned[end] == '.' && len(bytes.TrimLeft(unsigned[end+1:], "0")) == 0
		return int32(sign * digitsValue(unsigned[:end])), isWhole
	}
	if len(field) == 1 {
		return emptyRow, field[0] == '-' || field[0] == '_' || field[0] == '?'
	}
	return emptyRow, equalFold(field, "null") || equalFold(field, "none") || equalFold(field, "nil")
}

// readWords reads text as a list or as squares, if it is either.
func (s *scanner) readWords(text []byte, labelled bool, divider byte) bool {
	w := &s.words
	w.parse(text)
	count := len(w.numbers) + len(w.squares)
	switch {
	case len(w.numbers) > MaxListSize:
		s.fail(Error{Line: s.line, Cause: CauseListTooLong, Want: MaxListSize})
		return true
	case len(w.squares) > 0 && len(w.numbers) > 2 && w.stray == nil:
		// A list with a slip in it, such as 1 5 8 6 3 7 2 a4.
		s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: w.squares[0].String()})
		return true
	case w.strays > 0:
		isBoard := count >= 3 && count > 2*w.others
		if isBoard {
			s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(w.stray)})
		}
		return isBoard
	case len(w.squares) > 0:
		found := sighting{line: s.line, certainty: certain, squares: w.squares}
		if len(w.squares) == 1 && (divider == ':' || w.others > 0) {
			return false // "Q1:" or "Exercise B2"
		} else if len(w.squares) == 1 && labelled || w.others > len(w.squares) {
			found.certainty = unlikely
		}
		s.endGrid()
		s.emit(found)
		return true
	}
	found, ok := w.listSighting(s.line, labelled, divider)
	if ok {
		s.addList(found)
	}
	return ok
}

// listSighting judges whether the numbers are a list, or only part of a title.
func (w *words) listSighting(line int, labelled bool, divider byte) (sighting, bool) {
	found := sighting{line: line, certainty: certain, list: w.numbers, mayBeNumbered: w.leading > 0 || w.firstIsSetOff}
	if w.leading > 0 && len(w.numbers) > 5 && w.numbers[0] != emptyRow && w.numbers[1] == emptyRow {
		found.list = w.numbers[2:] // Solution 1 - 2 4 1 3
	}
	inText := labelled || w.others > 0
	switch count := len(found.list); {
	case count == 0:
		return found, false
	case count == 1 && isDigits(w.first) && (!inText || len(w.first) >= 4):
		return w.digitRun(found)
	case count == 1, slices.Max(found.list) == emptyRow:
		found.certainty = unlikely
		return found, !inText || divider == ']' && w.others == 0
	case inText && (count == 2 || count == 3 && (w.others > 0 || slices.Max(found.list) > 9)):
		found.certainty = unlikely // 14,772,512
		return found, divider == ']' && w.others == 0
	}
	return found, true
}

// digitRun reads 15863724 as one entry per digit.
func (w *words) digitRun(found sighting) (sighting, bool) {
	w.numbers = w.numbers[:0]
	if len(w.first) > 10 {
		return found, false // some column would need two digits
	}
	for _, digit := range w.first {
		w.numbers = append(w.numbers, int32(digit-'0'))
	}
	found.list, found.isDigitRun, found.mayBeNumbered = w.numbers, true, false
	switch isPermutation := isPermutation(w.numbers); {
	case len(w.numbers) < 4:
		found.certainty = unlikely
	case isPermutation && len(w.numbers) >= 6:
		found.certainty = certain
	default:
		found.certainty = possible
		return found, isPermutation || w.others == 0
	}
	return found, true
}
