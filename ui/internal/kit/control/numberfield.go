package control

import (
	"strconv"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

const longestTyped = 4

// A NumberField shows a small number, which typing replaces. While it has the
// focus it takes every plain key, so that a slip runs no command.
type NumberField struct {
	Interactive
	Value   int
	typed   []rune
	entered func(text string)
}

// NewNumberField returns a field that reports what was typed, on Enter or on leaving it.
func NewNumberField(entered func(text string)) *NumberField {
	f := &NumberField{entered: entered}
	f.Extend(f, f.draw)
	return f
}

// Showing sets the number.
func (f *NumberField) Showing(value int) *NumberField {
	Set(f, &f.Value, value)
	return f
}

func (f *NumberField) draw(c style.Canvas) {
	drawField(c, f.hovered)
	shown, t := strconv.Itoa(f.Value), Title.On(c)
	if len(f.typed) > 0 {
		shown = string(f.typed)
	}
	inner := c.Area.Inset(5 * c.Unit)
	if f.focused {
		c.Outline(c.Area, controlRadius*c.Unit, 2*c.Unit, c.Colors.Accent)
		width, middle := min(t.Width(shown), inner.W), inner.Center()
		mark := paint.Box{X: middle.X - width/2, Y: middle.Y - 10*c.Unit, W: width, H: 20 * c.Unit}
		if len(f.typed) == 0 { // selected
			c.Fill(mark.Inset(-2*c.Unit), 2*c.Unit, paint.Fade(c.Colors.Accent, 0.25))
		} else { // a caret, which need not blink
			c.Fill(paint.Box{X: mark.X + width + c.Unit, Y: mark.Y, W: 1.5 * c.Unit, H: mark.H}, 0, c.Colors.Accent)
		}
	}
	c.Centered(inner, shown, t)
}

// Tapped implements fyne.Tappable.
func (f *NumberField) Tapped(*fyne.PointEvent) { f.FocusByKey() }

// FocusLost implements fyne.Focusable.
func (f *NumberField) FocusLost() {
	typed := string(f.typed)
	f.typed = nil
	f.Interactive.FocusLost()
	if typed != "" {
		f.entered(typed)
	}
}

// TypedRune implements fyne.Focusable.
func (f *NumberField) TypedRune(r rune) {
	if len(f.typed) < longestTyped {
		f.typed = append(f.typed, r)
		f.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (f *NumberField) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		f.dropFocus()
	case fyne.KeyEscape:
		f.typed = nil
		f.dropFocus()
	case fyne.KeyBackspace:
		f.typed = f.typed[:max(0, len(f.typed)-1)]
		f.Refresh()
	case fyne.KeyUp, fyne.KeyDown:
		_, down, _ := Arrow(key.Name)
		f.typed = nil
		f.entered(strconv.Itoa(f.Value - down))
	case fyne.KeyF1, fyne.KeyF5, fyne.KeyF11:
		f.Interactive.TypedKey(key)
	}
}
