package notation

import (
	"slices"
	"strings"
)

// The classes of characters, after simplify.
var (
	digits     = setOf("0123456789")
	letters    = setOf("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	spaces     = setOf(" \t\n")
	padding    = setOf(" \t\n\"'`")
	separators = setOf(" \t\n\"'`,;|")
	openers    = setOf("[{(")
	closers    = setOf("]})")
	// dividers part a label or a remark from the board beside it.
	dividers = setOf("[]{}()<>:=")
	// fieldBreaks are the separators and the dividers.
	fieldBreaks = setOf(" \t\n\"'`,;|", "[]{}()<>:=")
	// ruleMarks draw the lines between and around boards.
	ruleMarks = setOf(" \t\n\"'`,;|", "-=+*#~_:")
)

// A byteSet tests for a class of characters in one step.
type byteSet [256]bool

func setOf(members ...string) *byteSet {
	var set byteSet
	for _, c := range []byte(strings.Join(members, "")) {
		set[c] = true
	}
	return &set
}

// index returns the position of the first member in text, or len(text).
func (set *byteSet) index(text string) int {
	for i := range len(text) {
		if set[text[i]] {
			return i
		}
	}
	return len(text)
}

// span returns the number of members that text begins with.
func (set *byteSet) span(text string) int {
	for i := range len(text) {
		if !set[text[i]] {
			return i
		}
	}
	return len(text)
}

func (set *byteSet) anyIn(text string) bool  { return set.index(text) < len(text) }
func (set *byteSet) covers(text string) bool { return set.span(text) == len(text) }

func (set *byteSet) trim(text string) string {
	text = text[set.span(text):]
	for text != "" && set[text[len(text)-1]] {
		text = text[:len(text)-1]
	}
	return text
}

// cut returns the first run of text between members, which is empty at the
// end, with the members before it and the text after it.
func (set *byteSet) cut(text string) (gap, field, rest string) {
	start := set.span(text)
	end := start + set.index(text[start:])
	return text[:start], text[start:end], text[end:]
}

// fields returns the first runs of text between members.
func (set *byteSet) fields(text string, most int) []string {
	fields := make([]string, 0, min(most, len(text)/2+1))
	for _, field, rest := set.cut(text); field != "" && len(fields) < most; _, field, rest = set.cut(rest) {
		fields = append(fields, field)
	}
	return fields
}

func isDigits(text string) bool { return text != "" && digits.covers(text) }

// digitsValue returns the value of a run of digits, but at most a billion.
func digitsValue(text string) int {
	value := 0
	for i := range len(text) {
		value = min(10*value+int(text[i]-'0'), 1e9)
	}
	return value
}

func lower(letter byte) byte { return letter | ('a' - 'A') }

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// isWord reports whether text is one of the words, in any case.
func isWord(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(text) == len(word) && strings.EqualFold(text, word) })
}
