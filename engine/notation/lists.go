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
	isSpoilt := func(field string) bool {
		return isFailure(field) || kind == square && delimiters.anyIn(l.text) && endsInSquare.MatchString(field)
	}
	entries = trimFunc(l.body, func(t token) bool { return t.kind < kind && !isSpoilt(l.textOf(t)) })
	isRun := func(t token) bool { return t.end-t.start > 3 && isDigits(l.textOf(t)) }
	if len(entries) == 2 && count(entries, isRun) == 1 { // 1 15863724
		at := slices.IndexFunc(entries, isRun)
		return entries[at : at+1], kind
	}
	return entries, kind
}

var endsInSquare = regexp.MustCompile(`[A-Za-z]\d\d?$`)

func (l *line) words() int { return l.counts[word] + l.counts[mark] }

// list returns the values of the entries.
func (l *line) list() []int32 {
	entries, _ := l.entries()
	return appendValues(nil, entries)
}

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
	case size == 1 && l.kind != enclosed && l.raw != "-" && !strings.Contains(l.raw, ".0"):
		return never // the title 1. or Python's None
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

var oneEntry = regexp.MustCompile(`([:=,-] *|\d\) *)?\[ *([01]) *\]`)

// readOneEntry reads the list of N=1, whose bracket is too short to be a piece.
// Beside other text it needs a label's sign, unlike a footnote or R's [1] 92.
func (s *scanner) readOneEntry() (int, error) {
	l := s.at(0)
	if strings.Count(l.text, "[") != 1 || l.counts[number] > 2 {
		return 0, nil
	}
	match := oneEntry.FindStringSubmatch(l.text)
	if match == nil {
		return 0, nil
	}
	standsAlone := l.textOf(l.body...) == match[2] && count(l.tokens, isAWord) < 2
	if match[1] == "" && !standsAlone {
		return 0, nil
	}
	list := []int32{valueOf(match[2])}
	return 1, s.emit(sighting{form: listForm, certainty: unlikely, line: l.first, lastLine: l.last, numbers: list})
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
