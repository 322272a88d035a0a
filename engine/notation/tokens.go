package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	separatorMarks = " \t\n\"'`,;|" // stand between the entries of a board
	dividerMarks   = "[]{}()<>:="   // part a board from its label or a remark
)

var (
	digits     = setOf("0123456789")
	letters    = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	separators = setOf(separatorMarks)
	dividers   = setOf(dividerMarks)
	breaks     = setOf(separatorMarks + dividerMarks)
	decimals   = setOf("0123456789.eE+-")
)

// A byteSet tests for a class of characters in one step.
type byteSet [256]bool

func setOf(members string) *byteSet {
	var set byteSet
	for _, c := range []byte(members) {
		set[c] = true
	}
	return &set
}

// skip returns how many of the first bytes of text are members, or how many are not.
func (set *byteSet) skip(text string, members bool) (length int) {
	for length < len(text) && set[text[length]] == members {
		length++
	}
	return length
}

func (set *byteSet) index(text string) int   { return set.skip(text, false) }
func (set *byteSet) span(text string) int    { return set.skip(text, true) }
func (set *byteSet) anyIn(text string) bool  { return set.index(text) < len(text) }
func (set *byteSet) covers(text string) bool { return set.span(text) == len(text) }

func isDigits(text string) bool { return text != "" && digits.covers(text) }
func isWriting(r rune) bool     { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isWord reports whether text is one of the words, in any case.
func isWord(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// A token is a field of a line, between separators or dividers.
type token struct {
	start, end, value int32
	kind              tokenKind
	isDivided         bool // from the token before it
}

type tokenKind uint8

const (
	word   tokenKind = iota // or any other text
	mark                    // a cell of a grid that is no number
	number                  // or a sign of an empty row
	square                  // a chess name
)

const (
	emptyRow    = math.MinInt32 // the value of a dash or a blank, whatever the base
	ranksInFile = 100           // a square's value is its file times this, plus its rank
	marks       = 1 << 30       // a mark's value is this plus its character
	queenMark   = marks + 'Q'
)

// lex appends the tokens of text. It stops soon after the longest list would end.
func lex(tokens []token, text string) []token {
	// One allocation for a huge list, not forty. Unlike slices.Grow, make lets a signal through.
	if len(text) > 1<<16 {
		fields := min(max(strings.Count(text, " "), strings.Count(text, ",")), MaxListSize) + 1
		tokens = append(make([]token, 0, len(tokens)+fields), tokens...)
	}
	for end := 0; len(tokens) < MaxListSize+maxCells; {
		t := token{kind: number}
		for ; end < len(text) && breaks[text[end]]; end++ {
			t.isDivided = t.isDivided || dividers[text[end]]
		}
		start := end
		for ; end < len(text) && digits[text[end]]; end++ {
			t.value = int32(min(10*int64(t.value)+int64(text[end]-'0'), 1e9))
		}
		if rest := breaks.index(text[end:]); rest > 0 {
			end += rest
			t.kind, t.value = classify(text[start:end])
			isKey := strings.HasPrefix(text[end:], `":`) || t.kind == word && strings.HasPrefix(text[end:], ":")
			t.isDivided = t.isDivided || isKey && len(tokens) > 0 // which ends the value before it
		} else if end == start {
			break
		}
		t.start, t.end = int32(start), int32(end)
		tokens = append(tokens, t)
	}
	return tokens
}

func classify(field string) (tokenKind, int32) {
	if value, ok := parseNumber(field); ok {
		return number, value
	}
	first, width := utf8.DecodeRuneInString(field)
	switch {
	case len(field) <= 5*width && strings.Trim(field, field[:width]) == "": // # or ###
		return mark, cellOf(first)
	case len(field) == 3 && field[1] == 'Q' && field[0] == field[2]: // _Q_
		return mark, queenMark
	case isWord(field, "true"):
		return mark, 1
	case isWord(field, "false"):
		return mark, 0
	}
	return parseSquare(field)
}

// parseSquare reads b4, B4 or Qb4, and finds anything else to be a word.
func parseSquare(field string) (tokenKind, int32) {
	name := strings.TrimSuffix(field, ".")
	if len(name) > 2 && cellOf(rune(name[0])) == queenMark && letters[name[1]] {
		name = name[1:]
	}
	if len(name) < 2 || len(name) > 3 || !letters[name[0]] || !isDigits(name[1:]) {
		return word, 0
	}
	return square, (unicode.ToLower(rune(name[0]))-'a'+1)*ranksInFile + valueOf(name[1:])
}

// cellOf returns the value of one character.
func cellOf(r rune) int32 {
	if r >= '0' && r <= '9' {
		return r - '0'
	} else if r == 'q' {
		return queenMark
	}
	return marks + r
}

// parseNumber reads an entry of a list: 5, -1, 5.0, 5✓, or a sign of an empty row.
func parseNumber(field string) (int32, bool) {
	if isDigits(field) {
		return valueOf(field), true
	} else if !digits.anyIn(field) {
		return emptyRow, len(field) <= 4 && isWord(field, "-", "_", "?", blank, "null", "none", "nil")
	}
	last, width := utf8.DecodeLastRuneInString(field)
	if width > 1 && !unicode.IsLetter(last) && len(field) <= width+2 || strings.HasSuffix(field, ".0.") {
		field = field[:len(field)-width]
	}
	if !decimals.covers(field) || letters.anyIn(field) && !strings.ContainsAny(field, ".+") { // 1e2 is no number here
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	return int32(max(min(value, 1e9), -1e9)), err == nil && value == math.Trunc(value)
}

// valueOf returns the value of a whole number, but at most a billion.
func valueOf(numeral string) int32 {
	value, _ := strconv.Atoi(numeral) // which is the largest int if it is too large
	return int32(min(value, 1e9))
}

// isFailure recognises what programs and spreadsheets print for want of a number.
func isFailure(field string) bool {
	isSheetError := strings.HasPrefix(field, "#") && (strings.HasSuffix(field, "!") || isWord(field, "#N/A", "#NAME?"))
	return isSheetError || field == "NA" || isWord(field, "undefined", "nan", "-nan", "inf", "-inf", "infinity")
}
