package control

import (
	"strings"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// An Ink is a colour of text, named by its use.
type Ink int

// The inks.
const (
	Plain Ink = iota
	Muted
	Accent
	Danger
)

func (ink Ink) of(colors *style.Palette) paint.Color {
	return [...]paint.Color{colors.Text, colors.Muted, colors.Accent, colors.Danger}[ink]
}

// A Font is a size in units of design, and the rest of how a text is set.
type Font struct {
	Size       float64
	Ink        Ink
	Bold, Mono bool
	Anchor     paint.Anchor
}

// The fonts of the window.
var (
	Headline = Font{Size: 20, Bold: true}
	Title    = Font{Size: 15, Bold: true}
	Body     = Font{Size: 14}
	Label    = Font{Size: 14, Ink: Muted}
	Note     = Font{Size: 12.5, Ink: Muted}
)

const (
	lineSpacing = 1.36
	// smallestShare is how far a text shrinks before it is cut short.
	smallestShare = 0.6
)

// At returns the font with another anchor.
func (f Font) At(anchor paint.Anchor) Font {
	f.Anchor = anchor
	return f
}

// In returns the font in another ink.
func (f Font) In(ink Ink) Font {
	f.Ink = ink
	return f
}

// On returns the font as type for a canvas.
func (f Font) On(c style.Canvas) paint.Type {
	return paint.Type{Size: f.Size * c.Unit, Color: f.Ink.of(c.Colors), Bold: f.Bold, Mono: f.Mono, Anchor: f.Anchor}
}

func (f Font) measure() paint.Type { return paint.Type{Size: f.Size, Bold: f.Bold, Mono: f.Mono} }

// Width returns the room that one line needs.
func (f Font) Width(text string) float64 { return f.measure().Width(text) + 2 }

// Height returns the room that a text needs when it is wrapped to a width.
func (f Font) Height(text string, width float64) float64 {
	return float64(len(f.measure().Wrap(text, width-1)))*f.Size*lineSpacing + 1
}

// A Text is a picture of words. They wrap, and shrink until they fit.
type Text struct {
	Words string
	Font  Font
	// FromTop starts at the top of the area. Otherwise the lines are centred.
	FromTop bool
}

// Text sets words in the middle of the area's height.
func (a Area) Text(words string, font Font) {
	if words == "" {
		return
	}
	// One short line takes no more pixels than it needs.
	if width := font.Width(words); width < a.W && !strings.Contains(words, "\n") {
		a.X += float64(font.Anchor) * (a.W - width)
		a.W = width
		a = a.Middle(width, min(a.H, 1.6*font.Size))
	}
	a.Draw(Text{Words: words, Font: font})
}

// Paragraph cuts the room for the words off the top, and sets them there.
func (a *Area) Paragraph(words string, font Font) {
	a.Top(font.Height(words, a.W)).Draw(Text{words, font, true})
}

// Heading cuts a card's title off the top, with a remark at its right.
func (a *Area) Heading(title, remark string) {
	row := a.Top(26)
	row.Right(min(Label.Width(remark), row.W*0.6)).Text(remark, Label.At(paint.End))
	row.Text(title, Title)
}

// Draw implements Picture.
func (text Text) Draw(c style.Canvas) {
	t, lines := text.fit(c)
	pitch := t.Size * lineSpacing
	at := paint.Point{X: c.Area.X + float64(t.Anchor)*c.Area.W, Y: c.Area.Y + pitch/2}
	if !text.FromTop {
		at.Y += (c.Area.H - pitch*float64(len(lines))) / 2
	}
	for _, line := range lines {
		c.Text(at, line, t)
		at.Y += pitch
	}
}

func (text Text) fit(c style.Canvas) (paint.Type, []string) {
	t := text.Font.On(c)
	smallest := t.Size * smallestShare
	for {
		lines := t.Wrap(text.Words, c.Area.W)
		room := max(1, int((c.Area.H+1)/(t.Size*lineSpacing)))
		if len(lines) <= room {
			return t, lines
		}
		if t.Size <= smallest {
			lines[room-1] += "…"
			return t, lines[:room]
		}
		t.Size -= c.Unit
	}
}

// Figure sets a large number under its label, both at the right.
func (a Area) Figure(label, digits string) {
	a.Top(19).Text(label, Note.At(paint.End))
	a.Draw(figure{digits})
}

// A figure is a picture of a large number, which shrinks but never wraps.
type figure struct{ Digits string }

func (f figure) Draw(c style.Canvas) {
	t := Font{Size: 18, Bold: true, Anchor: paint.End}.On(c)
	c.Text(paint.Point{X: c.Area.W, Y: c.Area.H / 2}, f.Digits, t.Fitted(f.Digits, c.Area.W))
}
