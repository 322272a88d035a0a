package control

import (
	"slices"
	"unicode"
)

// A textLine is the text of a field, with its caret. What lies between the anchor
// and the caret is selected. Changes make new letters, so a copy stays as it was.
type textLine struct {
	letters       []rune
	anchor, caret int
}

// selectedLine returns a line with all of its text selected.
func selectedLine(text string) textLine {
	letters := []rune(text)
	return textLine{letters: letters, caret: len(letters)}
}

func (l textLine) selection() (from, to int) { return min(l.anchor, l.caret), max(l.anchor, l.caret) }

func (l textLine) selected() string {
	from, to := l.selection()
	return string(l.letters[from:to])
}

// movedTo puts the caret somewhere, and selects up to there if extending.
func (l textLine) movedTo(place int, extending bool) textLine {
	l.caret = min(max(place, 0), len(l.letters))
	if !extending {
		l.anchor = l.caret
	}
	return l
}

// replaced puts a text in place of the selection.
func (l textLine) replaced(text string) textLine {
	from, to := l.selection()
	inserted := []rune(text)
	l.letters = slices.Concat(l.letters[:from], inserted, l.letters[to:])
	return l.movedTo(from+len(inserted), false)
}

// erasedTo removes the selection or, if there is none, all from the caret to a place.
func (l textLine) erasedTo(place int) textLine {
	if l.anchor == l.caret {
		l = l.movedTo(place, true)
	}
	return l.replaced("")
}

// beside returns where an arrow leads, with way -1 for left and 1 for right.
// Unless it is extending the selection, it first goes to that end of it.
func (l textLine) beside(way int, extending bool) int {
	from, to := l.selection()
	switch {
	case extending || from == to:
		return l.caret + way
	case way < 0:
		return from
	}
	return to
}

// skip moves from a place, one way, over the letters of a word or, if not inWord, over those between words.
func (l textLine) skip(place, way int, inWord bool) int {
	for {
		next := min(place, place+way)
		if next < 0 || next >= len(l.letters) {
			return place
		}
		if isWord := unicode.In(l.letters[next], unicode.Letter, unicode.Number); isWord != inWord {
			return place
		}
		place += way
	}
}

// pastWord returns the far end of the next word, one way from the caret.
func (l textLine) pastWord(way int) int { return l.skip(l.skip(l.caret, way, false), way, true) }

// withWordSelected selects the word that the caret touches.
func (l textLine) withWordSelected() textLine {
	l.anchor, l.caret = l.skip(l.caret, -1, true), l.skip(l.caret, 1, true)
	return l
}
