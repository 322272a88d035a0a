package paint

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// Width returns how wide the text is when set in this type.
func (t Type) Width(text string) float64 {
	ems := 0.0
	for _, letter := range text {
		ems += shapeOf(letter, t).advance
	}
	return ems * t.Size
}

// Fitted returns the type, made smaller if the text would be wider than width.
func (t Type) Fitted(text string, width float64) Type {
	if natural := t.Width(text); natural > width {
		t.Size = max(1, t.Size*width/natural)
	}
	return t
}

type wrapKey struct {
	t     Type
	text  string
	width float64
}

// wrapped spares a layout the breaking of the same paragraphs for every frame.
var wrapped = cache[wrapKey, []string]{limit: 256}

// Wrap breaks the text into lines of at most the given width, at the places
// that Unicode allows: so no line of Chinese starts with a comma.
func (t Type) Wrap(text string, width float64) []string {
	return slices.Clone(wrapped.get(wrapKey{t, text, width}, func() []string { return t.wrap(text, width) }))
}

func (t Type) wrap(text string, width float64) []string {
	var breaker segmenter.Segmenter
	breaker.Init([]rune(text))
	var lines []string
	line := ""
	endLine := func() {
		lines = append(lines, strings.TrimRight(line, " \n"))
		line = ""
	}
	add := func(piece string) {
		if line != "" && t.Width(line+strings.TrimRight(piece, " \n")) > width {
			endLine()
		}
		line += piece
	}
	for words := breaker.LineIterator(); words.Next(); {
		word := string(words.Line().Text)
		if t.Width(strings.TrimRight(word, " \n")) <= width {
			add(word)
		} else {
			for _, letter := range word { // such as a long file name
				add(string(letter))
			}
		}
		if words.Line().IsMandatoryBreak {
			endLine()
		}
	}
	return lines
}
