package notation

import (
	"slices"
	"strings"
)

// Numbers that only count are no entries: serial numbers before lists, and headers above columns.

// dropSerial drops the list's own number: one before a dash, or before a
// permutation if it is set off or the next list counts on.
func (s *scanner) dropSerial(found *sighting) {
	l, list := s.at(0), found.numbers
	followsWord := l.body[0].kind < number && !digits[l.text[l.body[0].end-1]]
	if followsWord && len(list) > 5 && list[0] != emptyRow && list[1] == emptyRow { // Solution 1 - 2 4 1 3
		found.numbers = list[2:]
		return
	}
	s.dropIndex(found, func() bool { return s.beginsWithSerial(list, followsWord || l.setsOffFirst(), (*line).list) })
}

// dropIndex asks of the first list of each length whether it has a serial number. The others follow it.
func (s *scanner) dropIndex(found *sighting, hasSerial func() bool) {
	list := found.numbers
	isFirst := len(list) != s.indexed+1 && len(s.at(0).tokens) != len(s.model.tokens)
	if isFirst && len(list) > 4 && hasSerial() {
		s.indexed, found.choice = len(list)-1, Choice{Kind: ChoseNumbering}
	}
	lacksEntry := len(list) == s.indexed && list[0] == s.serial+1 && !isPermutation(list)
	if s.indexed > 0 && len(list) == s.indexed+1 || lacksEntry {
		s.serial, found.numbers = list[0], list[1:]
	}
}

// needsSerial reports whether only the first number keeps a list from being a permutation.
func needsSerial(list []int32) bool {
	return isPermutation(list[1:]) && !isPermutation(list)
}

// setsOffFirst reports whether the first number has another gap than the rest, or stands outside their quotes.
func (l *line) setsOffFirst() bool {
	restIsQuoted := strings.Count(l.text, `"`) == 2 && l.text[l.body[1].start-1] == '"'
	return restIsQuoted || !isSameGap(l.gapBefore(1), l.gapBefore(2))
}

// beginsWithSerial compares the list with the next two, which listOf finds in their lines.
func (s *scanner) beginsWithSerial(list []int32, isSetOff bool, listOf func(*line) []int32) bool {
	if !isSetOff && list[0] > 1 {
		return false
	}
	isNeeded, seen := needsSerial(list), int32(1)
	for offset := 1; seen < 3 && offset < 2*maxCells && s.at(offset).kind != theEnd; offset++ { // past any grid
		l := s.at(offset)
		next := listOf(l)
		if len(next) != len(list) || len(l.cells) > 0 && mayBeRow(l.cells[1:]) {
			continue
		}
		if next[0] != list[0]+seen {
			return false
		}
		isNeeded = isNeeded || needsSerial(next)
		seen++
	}
	return isNeeded && (isSetOff || seen > 1)
}

// readHeader passes over a line that counts the columns of what is beside it:
// a grid, or lists with names or an index, as pandas and R print them.
func (s *scanner) readHeader() (int, error) {
	size, areNames := s.at(0).countedColumns()
	if size < 2 {
		return 0, nil
	}
	below := s.gridAt(s.following(0))
	areNames = areNames && below.first.counts[number] >= size
	switch {
	case below.isWhole() && below.size == size:
	case s.at(0).headsIndex(below.first, size, areNames):
		s.indexed = size
	case !areNames && !s.isBelowGrid(size):
		return 0, nil
	}
	return 1, nil
}

// headsIndex reports whether the list below the header has an index before its entries.
func (l *line) headsIndex(below *line, size int, areNames bool) bool {
	isText := func(t token) bool { return t.kind < number }
	fields := trimFunc(below.tokens, isText)
	list := appendValues(nil, fields)
	if len(list) != size+1 || list[0] > 1 || slices.ContainsFunc(fields, isText) {
		return false
	}
	hasCorner := l.kind == wholeLine && len(l.body) == len(l.tokens) && !digits[l.raw[0]]
	isLabelledList := letters.anyIn(l.text) && isPermutation(list)
	return areNames || hasCorner && !isLabelledList
}

// countedColumns returns N if the line's numbers count up to it, and whether they are in names such as V1.
func (l *line) countedColumns() (size int, areNames bool) {
	last := len(l.body) - 1
	if last < 1 {
		return 0, false
	}
	if a, b := l.body[last-1], l.body[last]; a.kind >= number && b.kind >= number && b.value != a.value+1 {
		return 0, false // as for most lists, at no cost
	}
	numerals, gaps := numeralsOf(l.text)
	names := valuesOf(numerals)
	if l.counts[number] > max(l.words(), 1) {
		names = l.list()
	}
	if !slices.IsSorted(names) || !isPermutation(names) {
		return 0, false
	}
	if len(numerals) < 2 || len(numerals) < 4 && l.counts[square] < len(numerals) {
		return len(names), false
	}
	return len(names), letters.anyIn(gaps[1]) && gaps[1] == gaps[len(numerals)-1]
}
