package control

import (
	"unicode"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/style"
)

// An Emphasis is how much a button stands out.
type Emphasis int

// A view has at most one prominent button.
const (
	Ordinary Emphasis = iota
	Prominent
	// Link is words alone, at the right of their area.
	Link
)

var buttonFont = Font{Size: 14, Bold: true}

// A Button runs a command, and is enabled when that is.
type Button struct {
	Interactive
	Face    ButtonFace
	command *command.Command
}

// A ButtonFace is what a button shows.
type ButtonFace struct {
	Label    string
	Emphasis Emphasis
	Enabled  bool
}

// Button fills the area with the button of a command. A panel has one for each command.
func (a Area) Button(label string, c *command.Command, emphasis Emphasis) {
	b := a.panel.buttons[c]
	if b == nil {
		b = &Button{command: c}
		b.Extend(b, b.draw)
		a.panel.buttons[c] = b
	}
	Set(b, &b.Face, ButtonFace{label, emphasis, c.IsEnabled()})
	a.Put(b)
}

// ButtonWidth returns a comfortable width for a button.
func ButtonWidth(label string) float64 { return max(64, buttonFont.Width(label)+28) }

// LinkWidth returns the width of a button that is a link.
func LinkWidth(label string) float64 { return buttonFont.Width(label) + 8 }

func (b *Button) draw(c style.Canvas) {
	radius := controlRadius * c.Unit
	fill, t := c.Colors.Control, buttonFont.On(c)
	switch {
	case !b.Face.Enabled:
		fill, t.Color = paint.Fade(fill, 0.55), paint.Fade(c.Colors.Muted, 0.75)
	case b.Face.Emphasis == Prominent:
		fill, t.Color = c.Colors.Accent, c.Colors.OnAccent
	case b.Face.Emphasis == Link:
		t.Color = c.Colors.Accent
	}
	if label := []rune(b.Face.Label); len(label) == 1 && !unicode.IsDigit(label[0]) { // a sign such as +
		t.Size *= 1.35
	}
	lit := b.hovered && b.Face.Enabled
	if lit {
		fill = paint.Mix(fill, t.Color, 0.09)
	}
	margin := 3 * c.Unit
	if b.Face.Emphasis != Link {
		margin = 6 * c.Unit
	}
	if b.Face.Emphasis != Link || lit {
		c.Fill(c.Area, radius, fill)
	}
	c.Centered(c.Area.Inset(margin), b.Face.Label, t)
	b.DrawFocus(c, c.Area, radius)
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.dropFocus()
	b.command.Invoke()
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsPress(key) {
		b.command.Invoke()
	} else {
		b.Interactive.TypedKey(key)
	}
}

// Disabled implements fyne.Disableable, which makes the Tab key pass the button over.
func (b *Button) Disabled() bool { return !b.Face.Enabled }
