package notation

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A token is what stands between separators.
type token struct {
	text string
	// value is a number's, emptyRow for a blank, and ranksInFile × file + rank for a square.
	value int32
	kind  tokenKind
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

var (
	// toCommas leaves two separators: the comma, which may have an empty cell beside it, and the space.
	toCommas = strings.NewReplacer(";", ",", "|", ",", `"`, " ", "'", " ", "`", " ", ">", " ", "/", " ")
	// wholeNumber matches -1, 3. and 3.0e+00.
	wholeNumber = regexp.MustCompile(`^-?\d{1,9}(\.0*)?([eE]\+?0+)?$`)
)

// tokensOf cuts up a phrase, and stops soon after the longest list. An empty cell is a blank, as in "2,,1",
// "| |Q|" and ",Q,,". But those that a spreadsheet adds around others, as in "2,4,1,3,,,", are dropped.
func tokensOf(phrase string) []token {
	isBarred := strings.Contains(phrase, "|")
	if isBarred {
		phrase = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(phrase), "|"), "|")
	}
	cells := toCommas.Replace(phrase)
	if inner := strings.Trim(cells, ", \t\n"); isLoneMark(inner) {
		cells = strings.ReplaceAll(cells, "\t", ",")
	} else if !isBarred {
		cells = inner
	}
	tokens := make([]token, 0, 16)
	for cell := range strings.SplitSeq(cells, ",") {
		if strings.TrimSpace(cell) == "" && cells != "" {
			tokens = append(tokens, newToken(""))
		}
		for field := range strings.FieldsSeq(cell) {
			tokens = append(tokens, newToken(field))
		}
		if len(tokens) > MaxListSize {
			break
		}
	}
	return tokens
}

func isLoneMark(text string) bool { return utf8.RuneCountInString(text) == 1 && !isDigits(text) }

func newToken(text string) token {
	if isDigits(text) {
		return token{text, valueOf(text), number}
	}
	switch text {
	case "", "-", "_", "?", "null", "None", "nil":
		return token{text, emptyRow, blank}
	case "false", "False", "FALSE":
		return token{text, 0, number}
	case "true", "True", "TRUE":
		return token{text, 1, number}
	}
	if value, ok := parseSquare(text); ok {
		return token{text, value, square}
	}
	if !isDigit(text[0]) && text[0] != '-' || !wholeNumber.MatchString(text) {
		return token{text, 0, word}
	}
	value, _ := strconv.ParseFloat(text, 64) // the pattern has checked it
	return token{text, int32(value), number}
}

func valuesOf(tokens []token) []int32 {
	values := make([]int32, len(tokens))
	for i, t := range tokens {
		values[i] = t.value
	}
	return values
}

func isDigit(c byte) bool       { return c >= '0' && c <= '9' }
func isLetter(c byte) bool      { return c|' ' >= 'a' && c|' ' <= 'z' }
func isDigits(text string) bool { return text != "" && span(text, isDigit) == len(text) }

// span returns how many bytes at the start of text are of a kind.
func span(text string, isOfKind func(byte) bool) (length int) {
	for length < len(text) && isOfKind(text[length]) {
		length++
	}
	return length
}

// valueOf returns the value of some digits, or one past every limit if they are many.
func valueOf(digits string) int32 {
	value, _ := strconv.Atoi(digits) // the greatest int, if they are too many
	return int32(min(value, 10*MaxListSize))
}

func countOf[T any](items []T, isCounted func(T) bool) (count int) {
	for _, item := range items {
		if isCounted(item) {
			count++
		}
	}
	return count
}
