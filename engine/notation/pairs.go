package notation

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"queens/engine"
)

// The rule of pairs: what stands between numbers shows how they group, and
// need not be understood. Two gaps that alternate make pairs, as in
// {0: 2, 1: 5} or 1/3, 2/6. So do records in a row that hold two numbers with
// the same gap. One gap throughout makes a list, as in 2 -> 4 -> 1 -> 3.

// A series is the whole numbers of a text and the gaps between them.
type series struct {
	numbers []int32
	gaps    []string // one fewer, without their spaces
}

var beforeSign = setOf("([ ,:=")

// seriesOf finds no more than most numbers, or else none, and none in a list with empty rows.
func seriesOf(text string, most int) (s series) {
	last := 0
	for at := digits.index(text); at < len(text); at += digits.index(text[at:]) {
		start := at
		at += digits.span(text[at:])
		if start > 0 && letters[text[start-1]] && hasPrefix(text[at:], "(") {
			continue // part of a name, as in int64(2)
		}
		number := int32(digitsValue(text[start:at]))
		if at-start > 3 {
			number = math.MaxInt32 // 0010 is a row
		}
		if start > 0 && text[start-1] == '-' && (start == 1 || beforeSign[text[start-2]]) {
			number, start = -number, start-1
		}
		if len(s.numbers) == most {
			return series{}
		}
		if len(s.numbers) > 0 {
			s.gaps = append(s.gaps, gapOf(text[last:start], hasPrefix(strings.TrimLeft(text[at:], " "), "=", ":")))
		}
		s.numbers, last = append(s.numbers, number), at
	}
	if len(s.numbers) > 1 && isPartialList(text) {
		return series{}
	}
	return s
}

// isPartialList recognises 1 3 - - -, whose two numbers are no pair.
func isPartialList(text string) (hasEmptyRow bool) {
	for _, field, rest := separators.cut(text); field != ""; _, field, rest = separators.cut(rest) {
		number, isNumber := parseNumber(field)
		if !isNumber {
			return false
		}
		hasEmptyRow = hasEmptyRow || number == emptyRow
	}
	return hasEmptyRow
}

// repeating returns the numbers whose gaps repeat with the period, past at
// most two numbers of a label, and those gaps.
func (s series) repeating(period, least int) ([]int32, []string) {
	for start := 0; start <= 2 && len(s.numbers)-start >= least; start++ {
		numbers, gaps := s.numbers[start:], s.gaps[start:]
		if len(numbers)%period == 0 && slices.Equal(gaps[period:], gaps[:len(gaps)-period]) && !slices.Contains(gaps, foreign) {
			return numbers, gaps[:period]
		}
	}
	return nil, nil
}

// pair returns the two numbers and their gap. A third before them is the queen's own.
func (s series) pair() (numbers []int32, gap string, ok bool) {
	switch count := len(s.numbers); {
	case count > 0 && s.numbers[count-1] == math.MaxInt32:
	case count == 2:
		return s.numbers, s.gaps[0], s.gaps[0] != foreign
	case count == 3:
		isOwn := max(s.numbers[0]-s.numbers[1], s.numbers[1]-s.numbers[0]) <= 1 || s.numbers[0] == s.numbers[2]
		isSetOff := s.gaps[0] != s.gaps[1] && !separators.covers(s.gaps[0])
		return s.numbers[1:], s.gaps[1], isOwn && isSetOff && !slices.Contains(s.gaps, foreign)
	}
	return nil, "", false
}

// foreign stands for a gap of another form: that in 1.0, in the squares a1 b5,
// or in the lists 1 - 3 and 1,,3, which have an empty row. But x1=3 is a pair.
const foreign = "\x00"

func gapOf(text string, endsInName bool) string {
	before, word, after := separators.cut(text)
	_, isEmptyRow := parseNumber(word)
	isFile := len(word) <= 2 && letters.covers(word) && (len(word) == 1 || hasPrefix(word, "Q", "q")) && after == ""
	if isFile && !endsInName || word == "." && before == "" || isEmptyRow && before != "" || word == "" && strings.Count(text, ",")+strings.Count(text, ";") > 1 {
		return foreign
	}
	return strings.ReplaceAll(text, " ", "")
}

// readPairs reads the pairs that begin with the record, or a list with odd gaps.
func (s *scanner) readPairs(r record) (bool, error) {
	all := seriesOf(r.text, 2*maxCells)
	if _, _, ok := all.pair(); ok {
		return s.readPairRecords(r, all)
	}
	found := sighting{line: r.line, lastLine: r.lastLine, certainty: certain}
	list, gaps := all.repeating(1, 4)
	if list != nil {
		if separators.covers(gaps[0]) {
			return false, nil // an ordinary list
		}
		if found.numbers = list; int(slices.Max(list)) > len(list) {
			found.certainty = unlikely // it may be a time of day
		}
		return true, s.emit(found)
	}
	pairs, gaps := all.repeating(2, 6)
	if pairs == nil || separators.covers(gaps[0]+gaps[1]) && !fillsWithPairs(pairs) {
		return false, nil
	}
	found.numbers = pairs
	return true, s.emitPairs(found)
}

// readPairRecords gathers the pairs of one board: those of one line or outer
// bracket, or one a line until something else comes or the rows start again.
// They go on past a blank line only if the rows count on.
func (s *scanner) readPairRecords(first record, all series) (bool, error) {
	pairs, gap, _ := all.pair()
	last, after, hasGap := first, s.cursor, false
	for ahead, labels := s.cursor, 0; len(pairs) <= 2*maxCells; {
		r := ahead.next()
		isBlank := r.kind == wholeLine && separators.covers(r.text)
		if labels++; labels < maxGaps && (isBlank || r.kind == aside && first.kind == enclosed) {
			hasGap = hasGap || isBlank
			continue // past the "queen" of queen(1,3)
		}
		numbers, nextGap, ok := seriesOf(r.text, 3).pair()
		endsLine := len(pairs) > 2 && last.line == first.line && r.line > last.line && ahead.depth == 0
		if !ok && r.kind == enclosed && len(pairs) > 2 && !endsLine {
			board := neighbour{form: pairsForm}
			if err := board.badEntry(Line{r.line, r.text}, Line{last.line, last.text}, 1); err != nil {
				return true, err
			}
		}
		if !ok || nextGap != gap || r.kind != first.kind || endsLine || startsAgain(pairs, numbers) || hasGap && numbers[0] != pairs[len(pairs)-2]+1 {
			break
		}
		pairs, last, after = append(pairs, numbers...), r, ahead
		labels, hasGap = 0, false
	}
	hasTwoColumns := slices.Max(pairs) <= 2 && slices.Max(pairs)-slices.Min(pairs) < 2
	areListsOfTwo := hasTwoColumns && separators.covers(gap) && (len(pairs) < 6 || first.kind == wholeLine)
	if len(pairs) < 4 || areListsOfTwo { // one pair alone is a title
		return false, nil
	}
	s.cursor = after
	return true, s.emitPairs(sighting{numbers: pairs, line: first.line, lastLine: last.lastLine})
}

// startsAgain reports whether the rows, or the columns, have counted up through
// a board and now go back to their start.
func startsAgain(pairs, next []int32) bool {
	for side := range 2 {
		counts := len(pairs) >= 8 && next[side] == pairs[side]
		for i := side + 2; counts && i < len(pairs); i += 2 {
			counts = pairs[i] == pairs[i-2]+1
		}
		if counts {
			return true
		}
	}
	return false
}

// baseOfPairs is 0 if a 0 appears.
func baseOfPairs(pairs []int32) int32 {
	if slices.Min(pairs) <= 0 {
		return 0
	}
	return 1
}

// fillsWithPairs reports whether K pairs reach just across K×K, as a solution's do.
func fillsWithPairs(pairs []int32) bool {
	return len(pairs) >= 6 && int(slices.Max(pairs)+1-baseOfPairs(pairs)) == len(pairs)/2
}

func (s *scanner) emitPairs(found sighting) error {
	found.form, found.certainty = pairsForm, unlikely
	if fillsWithPairs(found.numbers) {
		found.certainty = possible // a log of moves may look the same
	}
	return s.emit(found)
}

// pairsEntry puts the pairs on a board. Those that fill none need Options.Size.
func (r *reader) pairsEntry(found *sighting) (Entry, error) {
	pairs, size, base := found.numbers, r.options.Size, baseOfPairs(found.numbers)
	if r.options.Base != BaseUnknown {
		base = int32(r.options.Base - BaseZero)
	}
	if size == 0 && fillsWithPairs(pairs) {
		size = found.size()
	}
	if size == 0 {
		return Entry{}, &Error{Line: found.line, Cause: CausePairs}
	}
	if size > engine.MaxSize {
		return Entry{}, tooLarge(found.line)
	}
	board := engine.Board{Size: size}
	for pair := range slices.Chunk(pairs, 2) {
		square := engine.Square{Row: int(pair[0] - base), Col: int(pair[1] - base)}
		if pair[1] == -1 {
			continue // an empty row
		}
		if cause := put(&board, &board.Queens, square); cause != "" {
			return Entry{}, misplaced(found.line, cause, fmt.Sprintf("(%d, %d)", pair[0], pair[1]), size)
		}
	}
	r.choose(Choice{Kind: ChoseRowFirst})
	if base == 0 && r.options.Base == BaseUnknown {
		r.choose(Choice{Kind: ChoseBaseZero})
	}
	return newEntry(found.line, &board), nil
}
