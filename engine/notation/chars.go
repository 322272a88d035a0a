package notation

import (
	"bytes"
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
func (set *byteSet) index(text []byte) int {
	for i, c := range text {
		if set[c] {
			return i
		}
	}
	return len(text)
}

// span returns the number of members that text begins with.
func (set *byteSet) span(text []byte) int {
	for i, c := range text {
		if !set[c] {
			return i
		}
	}
	return len(text)
}

func (set *byteSet) anyIn(text []byte) bool  { return set.index(text) < len(text) }
func (set *byteSet) covers(text []byte) bool { return set.span(text) == len(text) }

func (set *byteSet) trim(text []byte) []byte {
	text = text[set.span(text):]
	for len(text) > 0 && set[text[len(text)-1]] {
		text = text[:len(text)-1]
	}
	return text
}

// nextField returns the first run of text between separators, which is empty
// at the end, and what follows it.
func nextField(text []byte) (field, rest []byte) {
	text = text[separators.span(text):]
	end := separators.index(text)
	return text[:end], text[end:]
}

func isDigits(text []byte) bool { return len(text) > 0 && digits.covers(text) }

// digitsValue returns the value of a run of digits, but at most a billion.
func digitsValue(text []byte) int {
	var value int64
	for _, c := range text {
		value = min(10*value+int64(c-'0'), 1e9)
	}
	return int(value)
}

func lower(letter byte) byte { return letter | ('a' - 'A') }

func equalFold(text []byte, word string) bool {
	return len(text) == len(word) && bytes.EqualFold(text, []byte(word))
}
