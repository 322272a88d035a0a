package paint

import (
	"slices"
	"strings"
)

// Width returns how wide the text is when set in this type.
func (t Type) Width(text string) float64 { return t.set(text).width * t.Size }

// Fitted returns the type, made smaller if the text would be wider than width.
func (t Type) Fitted(text string, width float64) Type {
	if natural := t.Width(text); natural > width {
		t.Size = max(1, t.Size*width/natural)
	}
	return t
}

type wrapKey struct {
	lineKey
	ems float64
}

// wrapped spares a layout the breaking of the same paragraphs for every frame.
var wrapped = cache[wrapKey, []string]{limit: 256}

// Wrap breaks the text into lines of at most the given width.
func (t Type) Wrap(text string, width float64) []string {
	key := wrapKey{lineKey{t.cut(), text}, width / t.Size}
	return slices.Clone(wrapped.get(key, key.wrap))
}

func (k wrapKey) wrap() (lines []string) {
	// roundoff keeps a text whole in a room that was measured from it.
	const roundoff = 1.0 / em
	for paragraph := range strings.Lines(k.text) {
		letters := lettersOf(strings.TrimRight(paragraph, " \r\n"))
		if len(letters) == 0 {
			lines = append(lines, "")
		}
		for _, runs := range k.shape(letters, k.ems+roundoff) {
			first, last := runs[0].Runes, runs[len(runs)-1].Runes
			lines = append(lines, strings.TrimRight(string(letters[first.Offset:last.Offset+last.Count]), " "))
		}
	}
	return lines
}
