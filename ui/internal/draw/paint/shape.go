package paint

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// em is the one size at which text is shaped. Nothing is hinted, so every other size is a multiple of it.
const em = 1000

// A setLine is a text as glyphs, from left to right. Its lengths are in ems.
type setLine struct {
	glyphs []placedGlyph
	width  float64
}

type placedGlyph struct {
	glyph
	at Point // from the line's start, on the baseline
}

type lineKey struct {
	cut
	text string
}

// setLines leaves a frame to shape only the texts that have changed, such as its counters.
var setLines = cached(4096, lineKey.set)

func (t Type) line(text string) lineKey { return lineKey{cut{t.Bold, t.Mono}, text} }

func (t Type) set(text string) setLine {
	const longestKept = 400 // bytes; it bounds the cache's memory
	if len(text) > longestKept {
		return t.line(text).set()
	}
	return setLines(t.line(text))
}

func (k lineKey) set() (line setLine) {
	for _, runs := range k.shape(lettersOf(k.text), unbroken) {
		slices.SortFunc(runs, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
		for _, run := range runs {
			line.add(run, k.bold)
		}
	}
	return line
}

// lettersOf makes spaces of control characters, as go-text drops all that follows the end of a paragraph.
func lettersOf(text string) []rune {
	letters := []rune(text)
	for i, letter := range letters {
		if unicode.In(letter, unicode.Cc, unicode.Zl, unicode.Zp) {
			letters[i] = ' '
		}
	}
	return letters
}

func (l *setLine) add(run shaping.Output, bold bool) {
	inEms := func(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(em)) }
	for _, shaped := range run.Glyphs {
		at := Point{l.width + inEms(shaped.XOffset), -inEms(shaped.YOffset)}
		l.glyphs = append(l.glyphs, placedGlyph{glyph{run.Face, shaped.GlyphID, bold}, at})
		l.width += inEms(shaped.XAdvance)
	}
}

// unbroken is a width, in ems, that no line reaches.
const unbroken = math.MaxInt32 / 64 / em

// These keep what go-text has learnt of each font. fontLock guards them.
var (
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
)

// shape kerns, joins and orders the letters of a paragraph, and breaks it into lines
// of at most a width in ems. It does so where Unicode allows, so no line of Chinese
// starts with a comma, and inside a word only if that is too long, as a file's name may be.
func (c cut) shape(paragraph []rune, width float64) []shaping.Line {
	if len(paragraph) == 0 {
		return nil
	}
	fontLock.Lock()
	defer fontLock.Unlock()
	input := shaping.Input{Text: paragraph, RunEnd: len(paragraph), Size: fixed.I(em)}
	input.Direction = directionOf(paragraph)
	if c.mono { // code keeps one letter to a column
		input.FontFeatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("liga"), Value: 0}}
	}
	shaper.SetFontCacheSize(16)
	var runs []shaping.Output
	for _, part := range segmenter.Split(input, c) {
		run := shaper.Shape(part)
		if c.mono && run.Face != monoFace() {
			widenSpaces(&run, paragraph)
		}
		runs = append(runs, run)
	}
	config := shaping.WrapConfig{Direction: input.Direction, DisableTrailingWhitespaceTrim: true}
	var wrapper shaping.LineWrapper
	lines, _ := wrapper.WrapParagraph(config, int(min(width, unbroken)*em), paragraph, shaping.NewSliceIterator(runs))
	return lines
}

// widenSpaces keeps the indentation of code in Chinese, as a space takes the font of the letters beside it.
func widenSpaces(run *shaping.Output, paragraph []rune) {
	space, _ := monoFace().NominalGlyph(' ')
	column := float64(monoFace().HorizontalAdvance(space)) / float64(monoFace().Upem())
	for i, shaped := range run.Glyphs {
		if paragraph[shaped.ClusterIndex] == ' ' {
			run.Glyphs[i].XAdvance = fixed.Int26_6(round(column * float64(fixed.I(em))))
		}
	}
	run.RecomputeAdvance()
}

// directionOf goes by the first letter, as Unicode says.
func directionOf(paragraph []rune) di.Direction {
	if first := slices.IndexFunc(paragraph, unicode.IsLetter); first >= 0 {
		if letter, _ := bidi.LookupRune(paragraph[first]); letter.Class() == bidi.R || letter.Class() == bidi.AL {
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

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
var wrapped = cached(256, wrapKey.wrap)

// Wrap breaks the text into lines of at most the given width.
func (t Type) Wrap(text string, width float64) []string {
	return slices.Clone(wrapped(wrapKey{t.line(text), width / t.Size}))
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
