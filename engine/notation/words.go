package notation

import (
	"bytes"
	"math"
	"slices"
	"strconv"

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
	stray, other    []byte // the first of each
}

func (w *words) parse(text []byte) {
	*w = words{numbers: w.numbers[:0], squares: w.squares[:0]}
	if len(text) > 1<<16 { // one allocation for a huge list, not forty
		w.numbers = slices.Grow(w.numbers, min(max(bytes.Count(text, []byte(" ")), bytes.Count(text, []byte(","))), MaxListSize)+1)
	}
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
		if w.others++; w.others == 1 {
			w.other = field
		}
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
		if end < len(unsigned) {
			return parseWholeFloat(field)
		}
		return int32(sign * digitsValue(unsigned)), true
	}
	if len(field) == 1 {
		return emptyRow, field[0] == '-' || field[0] == '_' || field[0] == '?'
	}
	return emptyRow, equalFold(field, "null") || equalFold(field, "none") || equalFold(field, "nil")
}

var floatMarks = setOf("0123456789.eE+-")

// parseWholeFloat reads 5., 5.0 and the 5.000e+00 that NumPy saves.
func parseWholeFloat(field []byte) (int32, bool) {
	if !floatMarks.covers(field) || !bytes.ContainsAny(field, ".+") {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(field), 64)
	return int32(max(min(value, 1e9), -1e9)), err == nil && value == math.Trunc(value)
}
