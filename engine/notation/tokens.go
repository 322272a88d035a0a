package notation

import (
	"math"
	"regexp"
	"strings"
)

// A token is what stands between separators, with the gap that comes before it.
type token struct {
	text string
	// value is a number's, emptyRow for a blank, and ranksInFile × file + rank for a square.
	value int32
	kind  tokenKind
	gap   gap
}

type tokenKind uint8

const (
	word   tokenKind = iota // Solution, Q, .Q.. and 3.5
	number                  // 3, -1 and 3.0
	blank                   // -, None, and nothing between two commas
	square                  // b4 and Qb4
)

// emptyRow is the value of a list's entry that has no column.
const emptyRow = math.MinInt32

func (t token) isNumber() bool { return t.kind == number }
func (t token) isSquare() bool { return t.kind == square }
func (t token) isEntry() bool  { return t.kind == number || t.kind == blank }

// A gap is the strongest of the separators between two tokens.
type gap uint8

const (
	noGap      gap = iota // the byte is part of a token
	spaceGap              // also quotes
	dotGap                // 1. 2
	dashGap               // 1-2 and 1 -> 2
	slashGap              // 1/2
	commaGap              // also a semicolon
	barGap                // 1 | 2
	keyGap                // {1: 2}
	labelGap              // Solution: 2, q = 2 and Size? 2
	closingGap            // ] 2
	openingGap            // [2
	nestingGap            // [[2
)

var gapOfByte = [256]gap{
	' ': spaceGap, '\t': spaceGap, '\n': spaceGap, '"': spaceGap, '\'': spaceGap, '`': spaceGap,
	'>': dashGap, ',': commaGap, ';': commaGap, '|': barGap, ':': labelGap, '=': labelGap,
	']': closingGap, ')': closingGap, '}': closingGap, '[': openingGap, '(': openingGap, '{': openingGap,
}

// appendTokens cuts a line into tokens. It stops soon after the longest list.
func appendTokens(tokens []token, line string) []token {
	inBraces := strings.Contains(line, "{")
	for at := 0; at < len(line) && len(tokens) < 2*MaxListSize; {
		var before gap
		before, at, tokens = skipGap(line, at, tokens)
		if at == len(line) {
			break
		}
		end := tokenEnd(line, at)
		next := newToken(line[at:end])
		next.gap = before
		if inBraces && before == labelGap && len(tokens) > 0 && tokens[len(tokens)-1].isNumber() {
			next.gap = keyGap
		}
		tokens = append(tokens, next)
		at = end
	}
	return tokens
}

// skipGap moves past separators. Where one comes twice, as in "2,,1" or
// "| |Q|", it adds a blank between the two.
func skipGap(line string, at int, tokens []token) (gap, int, []token) {
	strongest, last := spaceGap, spaceGap
	for ; at < len(line); at++ {
		next := gapAt(line, at)
		switch {
		case next == noGap:
			return strongest, at, tokens
		case next == spaceGap:
			continue
		case next == last && (next == commaGap || next == barGap):
			tokens = append(tokens, token{value: emptyRow, kind: blank, gap: strongest})
			strongest = next
		case next == openingGap && strongest >= openingGap:
			strongest = nestingGap
		}
		strongest = max(strongest, next)
		last = next
	}
	return strongest, at, tokens
}

// gapAt knows the bytes that separate only in some places: "2-4" has a gap, but "-1" and "-Q--" have none.
func gapAt(line string, at int) gap {
	if !sometimesGap[line[at]] {
		return gapOfByte[line[at]]
	}
	before, after := byteAt(line, at-1), byteAt(line, at+1)
	joinsNumber := digits[after] && (digits[before] || letters[before])
	switch c := line[at]; {
	case c == '-' && (after == '>' || joinsNumber):
		return dashGap
	case c == '/' && (joinsNumber || before == ' '):
		return slashGap
	case c == '?' && letters[before] && letters[byteAt(line, at-2)]:
		return labelGap
	case c == '.' && endsNumber(line, at):
		return dotGap
	}
	return noGap
}

var sometimesGap = setOf("-/?.")

// endsNumber tells the dot of "1. a2" or "[0. 1.]" from those of "3.5" and "..1.".
func endsNumber(line string, dot int) bool {
	after := byteAt(line, dot+1)
	return digits[byteAt(line, dot-1)] && byteAt(line, dot-2) != '.' && (gapOfByte[after] != noGap || letters[after])
}

// byteAt returns a space for a place outside the line.
func byteAt(line string, at int) byte {
	if at < 0 || at >= len(line) {
		return ' '
	}
	return line[at]
}

func tokenEnd(line string, start int) int {
	end := start + 1
	for end < len(line) && gapAt(line, end) == noGap {
		end++
	}
	return end
}

var wholeNumber = regexp.MustCompile(`^(-?)(\d+)(\.0+)?([eE]\+?0+)?$`)

func newToken(text string) token {
	if digits.holdsAll(text) {
		return token{text: text, kind: number, value: valueOf(text)}
	}
	if value, ok := parseSquare(text); ok {
		return token{text: text, kind: square, value: value}
	}
	switch text {
	case "-", "_", "?", "null", "None", "nil":
		return token{text: text, kind: blank, value: emptyRow}
	case "false", "False", "FALSE":
		return token{text: text, kind: number, value: 0}
	case "true", "True", "TRUE":
		return token{text: text, kind: number, value: 1}
	}
	if !digits[text[len(text)-1]] {
		return token{text: text}
	}
	parts := wholeNumber.FindStringSubmatch(text)
	if parts == nil {
		return token{text: text}
	}
	value := valueOf(parts[2])
	if parts[1] == "-" {
		value = -value
	}
	return token{text: text, kind: number, value: value}
}

func valuesOf(tokens []token) []int32 {
	values := make([]int32, len(tokens))
	for i, t := range tokens {
		values[i] = t.value
	}
	return values
}
