package notation

import (
	"slices"
	"strings"
)

// The rule of gaps: what stands between numbers shows how they group, and need
// not be understood. One gap throughout makes a list, as in 2 -> 4 -> 1 -> 3.
// Two that alternate make pairs, as in {0: 2, 1: 5} or 1/3, 2/6. So do lines
// that each hold two numbers with the same gap.

// numeralsOf returns the first numbers of a text, also those inside words, and
// the gaps before, between and after them.
func numeralsOf(text string) (numerals, gaps []string) {
	for start := digits.index(text); start < len(text) && len(gaps) <= 2*maxCells; start = digits.index(text) {
		end := start + digits.span(text[start:])
		before, isSigned := strings.CutSuffix(text[:start], "-")
		isHyphen := before == "" && numerals != nil || before != "" && letters[before[len(before)-1]]
		if isSigned && !isHyphen {
			start--
		}
		numerals, gaps = append(numerals, text[start:end]), append(gaps, text[:start])
		text = text[end:]
	}
	return numerals, append(gaps, text)
}

func shapeOf(text string) string {
	_, gaps := numeralsOf(text)
	return strings.Join(gaps, "0")
}

func isSameGap(a, b string) bool {
	return strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", "")
}

func valuesOf[T ~string](numerals []T) (values []int32) {
	for _, numeral := range numerals {
		value, _ := parseNumber(string(numeral))
		values = append(values, value)
	}
	return values
}

// repeating returns the numbers whose gaps repeat with the period, past at
// most two numbers of a label, and those gaps.
func repeating(numerals, gaps []string, period int) (values []int32, between string) {
	for label := len(numerals) % period; label <= 2 && len(numerals)-label >= 2*period+2; label += period {
		inner := gaps[label+1 : len(numerals)]
		if slices.EqualFunc(inner[period:], inner[:len(inner)-period], isSameGap) && !slices.Contains(inner, ".") {
			return valuesOf(numerals[label:]), strings.Join(inner[:period], "")
		}
	}
	return nil, ""
}

// series returns the numbers of the line, if one gap parts them.
func (l *line) series() []int32 {
	numerals, gaps := numeralsOf(l.text)
	list, _ := repeating(numerals, gaps, 1)
	return list
}

// readSeries reads a line of pairs, or a list with more than separators in its gaps.
func (s *scanner) readSeries() (int, error) {
	l := s.at(0)
	last := len(l.body) - 1
	isPlain := last > 2 && 2*last > len(l.tokens) && l.words() < 2 && l.gapBefore(last) == l.gapBefore(last-1)
	if isPlain || l.counts[square] > 1 {
		return 0, nil
	}
	numerals, gaps := numeralsOf(l.text)
	found := sighting{form: listForm, line: l.first, lastLine: l.last}
	list, gap := repeating(numerals, gaps, 1)
	if list == nil {
		pairs, _ := repeating(numerals, gaps, 2)
		if pairs == nil {
			return 0, nil
		}
		found.setPairs(pairs)
		return 1, s.emitModel(found)
	}
	if separators.covers(gap) {
		return 0, nil
	}
	for _, end := range []string{gaps[0], gaps[len(numerals)]} {
		if field := strings.Trim(end, gap+separatorMarks+dividerMarks); isFailure(field) {
			return 1, unexpected(l.first, field)
		}
	}
	if found.numbers = list; isSetOff(list, numerals, gaps) {
		found.numbers = list[1:]
	}
	s.dropIndex(&found, func() bool { return s.beginsWithSerial(found.numbers, false, (*line).series) })
	if int(slices.Max(found.numbers)) > found.size() {
		found.certainty = unlikely // it may be a time of day
		if err := l.brokenSeries(); err != nil {
			return 1, err
		}
	}
	return 1, s.emitModel(found)
}

// isSetOff recognises the serial number of "Solution 1 - 2-4-1-3". Spaces that only align the entries set nothing off.
func isSetOff(list []int32, numerals, gaps []string) bool {
	if len(list) < 5 || len(list) < len(numerals) {
		return false
	}
	areAligned := len(gaps[1])+len(numerals[1]) == len(gaps[2])+len(numerals[2])
	return gaps[1] != gaps[2] && !areAligned
}

func (found *sighting) setPairs(pairs []int32) {
	found.form, found.numbers, found.certainty = pairsForm, pairs, unlikely
	if found.isFull() {
		found.certainty = likely // a log of moves may look the same
	}
}

// pair returns the line's two numbers and their gap. A third before them is the queen's own.
func (l *line) pair() (pair []int32, gap string) {
	if l.counts[number] > 3 || l.counts[square] > 1 || !digits.anyIn(l.text) {
		return nil, ""
	}
	numerals, gaps := numeralsOf(l.text)
	count := len(numerals)
	if count < max(2, l.counts[number]) || count > 3 || slices.Contains(gaps[1:count], ".") {
		return nil, ""
	}
	pair = valuesOf(numerals)
	if len(numerals[count-1]) > 3 || count == 3 && (!namesQueen(pair) || separators.covers(gaps[1])) {
		return nil, ""
	}
	return pair[count-2:], gaps[count-1]
}

// namesQueen reports whether the first of three numbers follows the row or the column, in either base.
func namesQueen(numbers []int32) bool {
	queen, row, col := numbers[0], numbers[1], numbers[2]
	return queen >= row-1 && queen <= row+1 || queen == col
}

// pairsAt gathers the pairs of one board from the current line on, with the offset of the last.
func (s *scanner) pairsAt() (pairs []int32, last int) {
	pairs, gap := s.at(0).pair()
	for pairs != nil && len(pairs) <= 2*maxCells {
		next := s.following(last)
		pair, nextGap := s.at(next).pair()
		if pair == nil || !isSameGap(gap, nextGap) || startsAgain(pairs, pair) {
			break
		}
		if !areTogether(s.ahead[:next+1], last, pair[0] == pairs[len(pairs)-2]+1) {
			break
		}
		pairs, last = append(pairs, pair...), next
	}
	// One pair alone is a title, and those within two columns are lists or rows.
	if len(pairs) < 4 || separators.covers(strings.TrimPrefix(gap, ".")) && slices.Max(pairs)-baseOfPairs(pairs) < 2 {
		return nil, 0
	}
	return pairs, last
}

// areTogether reports whether the final line belongs with the pairs up to last.
// A board ends with its outer bracket, with a line of several pairs, at a rule,
// and at a blank line unless the rows count on.
func areTogether(lines []*line, last int, countsOn bool) bool {
	first, next := lines[0], lines[len(lines)-1]
	endsLine := last > 0 && lines[last].first == first.first && next.first > first.first && !next.isNested
	isEnd := func(l *line) bool { return l.isGap() && (!countsOn || !separators.covers(l.raw)) }
	isBeside := next.kind == first.kind && next.group == first.group
	return isBeside && !endsLine && !slices.ContainsFunc(lines[last:], isEnd)
}

// startsAgain reports whether the rows, or the columns, have counted up through
// a board and now go back to their start.
func startsAgain(pairs, next []int32) bool {
	last, count := pairs[len(pairs)-2:], int32(len(pairs)/2)
	countedUp := func(side int) bool { return next[side] == pairs[side] && last[side] == pairs[side]+count-1 }
	return count > 3 && (countedUp(0) || countedUp(1) && pairs[3] == pairs[1]+1)
}

func (s *scanner) readPairs() (int, error) {
	pairs, last := s.pairsAt()
	if pairs == nil {
		return 0, nil
	}
	next := s.at(s.following(last))
	if words := slipsIn(next, s.at(last)); words != nil {
		return 0, unexpected(next.first, words[0])
	}
	found := sighting{line: s.at(0).first, lastLine: s.at(last).last}
	found.setPairs(pairs)
	return last + 1, s.emit(found)
}

// baseOfPairs is 0 if a 0 appears.
func baseOfPairs(pairs []int32) int32 { return min(max(slices.Min(pairs), 0), 1) }
