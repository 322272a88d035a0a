package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"queens/engine"
)

// A line is a piece with its shape. Its body is its longest stretch of tokens
// that no divider parts, and all else in it is a label or a remark.
type line struct {
	piece
	text         string // with its cells spelt out
	tokens, body []token
	counts       [square + 1]int // of the body's tokens
	cells        []int32         // the values of the body, if it may be a row of a grid
}

const maxCells = engine.MaxSize + 3 // enough to see that a row is too wide, even with two labels

var (
	writtenMarks = setOf("Q.#")
	plainMarks   = setOf(" 0123456789Qabcdefghijklmnopqrstuvwxyz")
	padding      = setOf(` "'`)
	ruleMarks    = setOf(separatorMarks + "-=+*#~_:")

	frameLine    = regexp.MustCompile(`^[-=|:\s]*\+[-=+|\s]*[-=][-=+|\s]*$|^\s*\|?(\s*:?---+:?\s*\|){2,}[-:\s]*$`)
	numberedRule = regexp.MustCompile(`^[-=*#~_+]{2,} \d+ [-=*#~_+]{2,}$`)
	numberedName = regexp.MustCompile(`^(#|\pL+)[1-9]\d+\p{Han}?$`)
)

// shape lexes the line. If it holds several rows or lists, it returns those instead.
func (l *line) shape() (parts [][]token) {
	l.text, l.body, l.cells, l.counts = l.raw, nil, l.cells[:0], [square + 1]int{}
	if len(l.raw) > 3 && writtenMarks.covers(l.raw) { // the commonest row needs no more
		l.tokens, l.cells = append(l.tokens[:0], token{end: int32(len(l.raw))}), appendRun(l.cells, l.raw)
		return nil
	}
	if !plainMarks.covers(l.raw) {
		if rows := l.rowsInText(); rows != nil {
			return slices.Collect(slices.Chunk(rows, 1))
		}
		l.text = spellOut(l.raw, l.kind)
	}
	l.tokens = lex(l.tokens[:0], l.text)
	if parts = l.findBody(); len(parts) < 2 {
		parts = l.rowsInBody()
	}
	if parts == nil && !l.isOrnament() {
		l.findCells()
	}
	return parts
}

// isOrnament recognises +--+--+ and --- 1 ---. The cheap tests spare most lines the patterns.
func (l *line) isOrnament() bool {
	isFrame := ruleMarks.covers(l.raw) && frameLine.MatchString(l.raw)
	return isFrame || len(l.tokens) == 3 && numberedRule.MatchString(l.raw)
}

// findBody also returns the stretches that could be boards of their own.
func (l *line) findBody() (parts [][]token) {
	for rest, best := l.tokens, 0; len(rest) > 0; {
		end := 1
		for end < len(rest) && !rest[end].isDivided {
			end++
		}
		if end == len(l.tokens) {
			l.body = rest
		} else if weight := l.weigh(rest[:end]); weight >= best {
			l.body, best = rest[:end], weight
		}
		if end > 3 && end < len(l.tokens) && isWhole(rest[:end]) {
			parts = append(parts, rest[:end])
		} else if end < len(l.tokens) && isWholeRun(l.textOf(rest[0])) {
			parts = append(parts, rest[:1])
		}
		rest = rest[end:]
	}
	for _, t := range l.body {
		l.counts[t.kind]++
	}
	return parts
}

// weigh measures what may be part of a board. Four cells outweigh any run.
func (l *line) weigh(stretch []token) (weight int) {
	for _, t := range stretch {
		if t.kind != word || l.isRun(t, 1) {
			weight += 2 + min(int(t.end-t.start), 9)
		}
	}
	return weight
}

// textOf returns the text from the first of the tokens to the last.
func (l *line) textOf(tokens ...token) string {
	return l.text[tokens[0].start:tokens[len(tokens)-1].end]
}

// gapBefore returns what parts a token of the body from the one before it.
func (l *line) gapBefore(at int) string {
	gap := l.text[l.body[at-1].end:l.body[at].start]
	gap = gap[padding.span(gap):]
	if last := len(gap) - 1; last > 0 && gap[last] != ' ' && padding[gap[last]] { // the next token's quote
		return gap[:last]
	}
	return gap
}

// isRun reports whether a token among so many is a whole row or list: .Q.., 0100 or 2413.
func (l *line) isRun(t token, among int) bool {
	text := l.textOf(t)
	if t.kind >= number || strings.Contains(text, "/") {
		return isRunOfDigits(text, among)
	}
	if writtenMarks.covers(text) {
		return len(text) >= min(among, 4)
	}
	cells := appendRun(make([]int32, 0, maxCells), text)
	isName := digits.anyIn(text) && (len(cells) < 3 || numberedName.MatchString(text))
	if isName || len(cells) < min(among, 4) || !mayBeRow(cells) {
		return false
	}
	isSmallLetter := func(cell int32) bool { return isUnusual(cell) && unicode.IsLower(cell-marks) }
	return count(cells, isSmallLetter) < 2 || len(kindsOf(cells)) < 3 || slices.Contains(cells, queenMark)
}

func isWholeRun(text string) bool {
	return len(text) > 3 && isDigits(text) && isPermutation(appendRun(nil, text))
}

// isRunOfDigits takes a short number among others only if it is a row of a 3×3 grid.
func isRunOfDigits(text string, among int) bool {
	isSmallRow := among == 3 && len(text) == 3 && strings.Count(text, "0") == 2
	return (among == 1 || len(text) > 3 && among < 1000 || isSmallRow) && isDigits(text)
}

func appendRun(cells []int32, run string) []int32 {
	for _, r := range run[:min(len(run), 4*maxCells)] {
		cells = append(cells, cellOf(r))
	}
	return cells
}

// rowsInBody splits ".Q.. ...Q Q... ..Q." into its runs, and "0 1 0; 1 0 0; 0 0 1"
// or "2 4 1 3; 3 1 4 2" at each gap that differs from the first.
func (l *line) rowsInBody() (rows [][]token) {
	if len(l.text) < 4*len(l.body) && plainMarks.covers(l.text) { // the commonest list has neither
		return nil
	}
	runs := count(l.body, func(t token) bool { return t.end-t.start > 1 && l.isRun(t, len(l.body)) })
	areRuns := runs > 1 && 2*runs > len(l.body) && runs+l.counts[word] >= len(l.body)
	for start, end := 0, 1; end <= len(l.body); end++ {
		if !areRuns && end < len(l.body) && l.gapBefore(end) == l.gapBefore(1) {
			continue
		}
		row := l.body[start:end]
		if len(row) == len(l.body) || !areRuns && !l.mayBePart(row) {
			return nil
		}
		rows, start = append(rows, row), end
	}
	return rows
}

// mayBePart refuses a word at the end, which may be a spoilt entry that has swallowed its gap.
func (l *line) mayBePart(row []token) bool {
	return isWhole(row) && (len(row) > 3 || l.kind == enclosed) && !isAWord(row[len(row)-1])
}

// isWhole reports whether tokens could be a row or a list by themselves, with at most one slip.
func isWhole(tokens []token) bool {
	isTooHigh := func(t token) bool { return t.kind == number && int(t.value) > len(tokens) }
	isMarkOrSquare := func(t token) bool { return t.kind == mark || t.kind == square }
	mayBeHigh := 2*count(tokens, isMarkOrSquare) > len(tokens)
	return len(tokens) > 2 && count(tokens, isAWord) < 2 && (mayBeHigh || !slices.ContainsFunc(tokens, isTooHigh))
}

func isAWord(t token) bool { return t.kind == word }

// findCells takes the characters of a run, or else the values between any words.
func (l *line) findCells() {
	isHigh := func(t token) bool { return t.kind == number && t.value > 1 || isAWord(t) && digits.anyIn(l.textOf(t)) }
	if count(l.body, isHigh) > 3 || l.counts[square] >= min(2, len(l.tokens)) { // a row has two labels and a queen
		return
	}
	isRun := func(t token) bool { return t.end-t.start > 1 && l.isRun(t, min(len(l.body), 2)) }
	body := trimFunc(l.body, func(t token) bool { return isAWord(t) && !isRun(t) })
	if at := slices.IndexFunc(body, isRun); at >= 0 && len(body) <= 3 && l.counts[mark] < 2 {
		body, l.cells = body[at:at+1], appendRun(l.cells, l.textOf(body[at]))
	} else if body = trimFunc(body, isAWord); !slices.ContainsFunc(body, isAWord) {
		for _, t := range body[:min(len(body), 2*maxCells)] {
			l.cells = append(l.cells, cellOfField(l.textOf(t), t.kind, t.value))
		}
	}
	if len(body) < len(l.tokens) && !l.standsOut(body) {
		l.cells = l.cells[:0]
	}
}

// standsOut reports whether the cells make a row even among other text. Those
// of "N = 1" and "No. 100" are too few, and those of "too." and "3.11" too varied.
func (l *line) standsOut(body []token) bool {
	switch {
	case len(l.cells) < 2:
		return false
	case strings.Contains(l.textOf(body...), "Q"):
		return true
	case len(body) > 1:
		return len(l.cells) >= 3 || slices.Contains(l.cells, queenMark)
	case body[0].kind == number:
		return len(l.cells) >= 4
	}
	mostKinds := 3
	if slices.ContainsFunc(l.cells, isUnusual) {
		mostKinds = 2
	}
	return len(l.cells) >= 3 && len(kindsOf(l.cells)) <= mostKinds
}

// cellOfField tells apart the signs of an empty row, and takes Q1 for a queen.
func cellOfField(field string, kind tokenKind, value int32) int32 {
	if kind != square && value != emptyRow {
		return value
	} else if len(field) > len(blank) { // null or None
		return marks + '-'
	}
	return cellOf([]rune(field)[0])
}

func trimFunc(tokens []token, isTrimmed func(token) bool) []token {
	for len(tokens) > 0 && isTrimmed(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && isTrimmed(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}
