package notation

import (
	"regexp"
	"slices"
	"strings"

	"queens/engine"
)

// The rule of lists and squares: the numbers or the chess names in a line's
// body are its entries. Words at either end are a label or a remark, and a word
// among them is a bad entry.

// entries returns the body without what stands at its ends, and their kind.
func (l *line) entries() (entries []token, kind tokenKind) {
	if kind = number; l.counts[square] > 0 && l.counts[number] <= 2 {
		kind = square
	}
	if l.kind == enclosed && l.counts[kind] == len(l.body)-1 && strings.Count(l.text, ",") == len(l.tokens)-1 {
		return l.body, kind // a program's brackets hold no remark
	}
	if len(l.body) == 2 {
		if at := slices.IndexFunc(l.body, l.isLongRun); at >= 0 { // 1 15863724
			return l.body[at : at+1], kind
		}
	}
	isSpoilt := func(field string) bool {
		return isFailure(field) || kind == square && delimiters.anyIn(l.text) && endsInSquare.MatchString(field)
	}
	return trimFunc(l.body, func(t token) bool { return t.kind < kind && !isSpoilt(l.textOf(t)) }), kind
}

var endsInSquare = regexp.MustCompile(`[A-Za-z]\d\d?$`)

func (l *line) words() int { return l.counts[word] + l.counts[mark] }

func appendValues(values []int32, tokens []token) []int32 {
	values = slices.Grow(values, len(tokens))
	for _, t := range tokens {
		values = append(values, t.value)
	}
	return values
}

// readBody is the last of the forms, and takes any line.
func (s *scanner) readBody() (int, error) {
	l := s.at(0)
	entries, kind := l.entries()
	if len(entries) > MaxListSize {
		return 1, &Error{Line: l.first, Cause: CauseListTooLong, Want: MaxListSize}
	}
	if bad := slices.IndexFunc(entries, func(t token) bool { return t.kind != kind }); bad >= 0 {
		field := l.textOf(entries[bad])
		isSentence := len(l.body) <= 3*l.words() && !isFailure(field)
		if !isSentence && (len(entries) > 2 || l.kind == enclosed && l.isNested) {
			return 1, unexpected(l.first, field)
		}
		return 1, l.damage()
	}
	s.numbers = appendValues(s.numbers[:0], entries)
	found := sighting{form: listForm, line: l.first, lastLine: l.last, numbers: s.numbers}
	switch {
	case len(entries) == 0:
		return 1, l.damage()
	case kind == square:
		found.form, found.certainty = squaresForm, l.certaintyOfSquares()
	case len(entries) == 1 && isDigits(l.textOf(entries[0])):
		found.form, found.numbers = digitsForm, appendRun(s.numbers[:0], l.textOf(entries[0]))
		found.certainty = l.certaintyOfDigits(found.numbers, s.model.text)
	default:
		s.dropSerial(&found)
		found.certainty = l.certaintyOfList(found.numbers)
	}
	if found.certainty == never {
		return 1, l.damage()
	}
	return 1, s.emitModel(found)
}

// isInText reports whether more than the entries is on the line.
func (l *line) isInText() bool {
	return l.words() > 0 || len(l.body) < len(l.tokens) || l.kind == aside
}

func (l *line) certaintyOfSquares() certainty {
	switch count := l.counts[square]; {
	case count == 1 && (l.words() > 0 || strings.Contains(l.text[l.body[0].end:], ":")): // "Exercise B2" or "Q1:"
		return never
	case count == 1 && l.isInText(), l.words() > count:
		return unlikely
	}
	return sure
}

// certaintyOfList takes only four numbers or more for a list if words are beside them.
func (l *line) certaintyOfList(list []int32) certainty {
	highest, hasWords := slices.Max(list), l.words() > 0
	switch size := len(list); {
	case size == 1 && l.raw != "-" && !strings.Contains(l.raw, ".0"): // the title 1. or Python's None
		return never
	case size < 3 && l.isInText(), size == 3 && l.isInText() && (hasWords || highest > 9): // Tries: 14,772,512
		return never
	case highest == emptyRow: // an empty board, or a rule
		return l.certaintyOfEmptyList()
	case size == 1, size == 2 && (l.kind == enclosed || highest > 2): // perhaps a pair
		return unlikely
	}
	return sure
}

func (l *line) certaintyOfEmptyList() certainty {
	if l.words() > 0 || strings.Contains(l.text, blank) {
		return never
	}
	return unlikely
}

var (
	totalWords = regexp.MustCompile(`(?i)total|count|solutions|ways|共|总|解数`)
	seedWords  = regexp.MustCompile(`(?i)(seed|种子)\W*\d{4}`)
)

// certaintyOfDigits judges 15863724, read as one entry for each digit. What is
// no permutation may as well be a number, the more so if it is no list either.
func (l *line) certaintyOfDigits(list []int32, model string) certainty {
	size, isFull := len(list), isPermutation(list) && !slices.Equal(list, []int32{1, 0})
	areColumns := int(slices.Max(list)) <= size || size >= 6 && len(kindsOf(list)) == size // or one was dropped
	switch {
	case size == 1 && l.isOneBracket(): // q = [1]
		return unlikely
	case l.isMereNumber(list), size == 1 && list[0] == 0:
		return never
	case !isFull && l.isInText() && l.isRemark(areColumns, model):
		return never
	case isFull: // the longer, the less by chance
		return [...]certainty{unlikely, unlikely, likely, sure}[min(size/2, 3)]
	case !areColumns, size < 4, len(l.body) > 1, l.mayBeTotal(list):
		return alongside
	}
	return possible
}

func (l *line) isOneBracket() bool {
	return strings.Count(l.text, "[") == 1 && strings.Contains(l.text, "["+l.textOf(l.body...)+"]")
}

// isMereNumber recognises digits that are too many, or too few beside words, or too high for one slip.
func (l *line) isMereNumber(list []int32) bool {
	size := len(list)
	pastTheEdge := count(list, func(digit int32) bool { return int(digit) > size })
	return size > 10 || size < 6 && pastTheEdge > 1 || l.isInText() && (size < 4 || seedWords.MatchString(l.text))
}

// mayBeTotal recognises a short run with a 0 and no base, or one far from a
// permutation that 4 divides, as symmetry makes it divide any large total.
func (l *line) mayBeTotal(list []int32) bool {
	size, kinds := len(list), len(kindsOf(list))
	if size < 6 {
		return slices.Contains(list, 0) && evidentBase(list) == BaseUnknown
	}
	isBare := l.kind == wholeLine && len(l.raw) == size && list[0] > 0
	ending := 10*list[size-2] + list[size-1] // 00 would be a partial board's
	return isBare && size > 7 && kinds > 2 && kinds < size-2 && ending%4 == 0 && ending > 0
}

func (l *line) isRemark(areColumns bool, model string) bool {
	return len(l.body) > 1 || totalWords.MatchString(l.text) || !areColumns && shapeOf(l.text) != shapeOf(model)
}

// dropSerial drops the list's own number: one before a dash, or before a
// permutation if it is set off or the next list counts on. Further lists of
// that length then have one too.
func (s *scanner) dropSerial(found *sighting) {
	l, list := s.at(0), found.numbers
	followsWord := l.body[0].kind < number && !digits[l.text[l.body[0].end-1]]
	if followsWord && len(list) > 5 && list[0] != emptyRow && list[1] == emptyRow { // Solution 1 - 2 4 1 3
		found.numbers = list[2:]
		return
	}
	isFirst := len(list) != s.indexed+1 && len(l.tokens) != len(s.model.tokens)
	if isFirst && len(list) > 4 && s.beginsWithSerial(list, followsWord) {
		s.indexed, found.choice = len(list)-1, Choice{Kind: ChoseNumbering}
	}
	lacksEntry := len(list) == s.indexed && list[0] == s.serial+1 && !isPermutation(list)
	if s.indexed > 0 && len(list) == s.indexed+1 || lacksEntry {
		s.serial, found.numbers = list[0], list[1:]
	}
}

// needsSerial reports whether only the first number keeps a list from being a permutation.
func needsSerial(list []int32) bool {
	return len(list) > 4 && isPermutation(list[1:]) && !isPermutation(list)
}

func (s *scanner) beginsWithSerial(list []int32, followsWord bool) bool {
	isSetOff := followsWord || !isSameGap(s.at(0).gapBefore(1), s.at(0).gapBefore(2))
	if !isSetOff && list[0] > 1 {
		return false
	}
	isNeeded, seen := needsSerial(list), int32(1)
	for offset := 1; seen < 3 && offset < 2*maxCells && s.at(offset).kind != theEnd; offset++ { // past any grid
		l := s.at(offset)
		if entries, _ := l.entries(); len(entries) == len(list) && (len(l.cells) == 0 || !mayBeRow(l.cells[1:])) {
			if entries[0].value != list[0]+seen {
				return false
			}
			isNeeded, seen = isNeeded || needsSerial(appendValues(nil, entries)), seen+1
		}
	}
	return isNeeded && (isSetOff || seen > 1)
}

// columnLength counts the lines from here that are one small number each.
func (s *scanner) columnLength() (length int) {
	for l := s.at(0); length < maxCells && len(l.raw) < 5 && isDigits(strings.TrimSpace(l.raw)); l = s.at(length) {
		if l.kind != wholeLine || l.tokens[0].value > engine.MaxSize {
			break
		}
		length++
	}
	return length
}

// readColumn reads a list that has a line for each number. Unless those are a
// permutation, and out of order, they may be anything, and are passed over.
func (s *scanner) readColumn() (int, error) {
	length := s.columnLength()
	isOther := func(l *line) bool { return l.raw != "1" }
	if length < 3 || !slices.ContainsFunc(s.ahead[:length], isOther) { // each 1 is a board of one square
		return 0, nil
	}
	found := sighting{form: listForm, certainty: likely, line: s.at(0).first, lastLine: s.at(length - 1).last}
	for _, l := range s.ahead[:length] {
		found.numbers = appendValues(found.numbers, l.tokens)
	}
	if length < 4 || slices.IsSorted(found.numbers) || !found.isFull() {
		found.certainty = never
	}
	return length, s.emit(found)
}

// readHeader passes over a line that counts the columns of what is beside it:
// a grid, or lists with names or an index, as pandas and R print them.
func (s *scanner) readHeader() (int, error) {
	size, areNames := s.at(0).countedColumns()
	if size < 2 {
		return 0, nil
	}
	l, below := s.at(0), s.gridAt(s.following(0))
	list := appendValues(nil, trimFunc(below.first.tokens, func(t token) bool { return t.kind < number }))
	areNames = areNames && below.first.counts[number] >= size
	isSetOff := l.hasCorner() && (!letters.anyIn(l.text) || !isPermutation(list))
	if (isSetOff || areNames) && len(list) == size+1 && below.first.counts[number] >= size && list[0] <= 1 {
		s.indexed = size
	} else if !areNames && !s.isBelowGrid(size) && (!below.isWhole() || below.size != size) {
		return 0, nil
	}
	return 1, nil
}

// hasCorner reports whether the line leaves room above an index, and has no label or remark.
func (l *line) hasCorner() bool {
	return l.kind == wholeLine && len(l.body) == len(l.tokens) && !digits[l.raw[0]]
}

// countedColumns returns N if the line's numbers count up to it, and whether they are in names such as V1.
func (l *line) countedColumns() (size int, areNames bool) {
	last := len(l.body) - 1
	if last < 1 || l.body[last].kind >= number && l.body[last].value != l.body[last-1].value+1 {
		return 0, false
	}
	numerals, gaps := numeralsOf(l.text)
	names := valuesOf(numerals)
	if entries, _ := l.entries(); l.counts[number] > 1 {
		names = appendValues(nil, entries)
	}
	if !slices.IsSorted(names) || !isPermutation(names) {
		return 0, false
	}
	areMany := len(numerals) > 3 || len(numerals) > 1 && l.counts[square] == len(numerals)
	return len(names), areMany && letters.anyIn(gaps[1]) && gaps[1] == gaps[len(numerals)-1]
}
