package control

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Fyne's widgets swallow every key while they have the focus. These pass on
// the keys that they do not use, so that the window's keys always work.

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func passOn(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// A Button is Fyne's, which also answers to Enter.
type Button struct{ widget.Button }

// NewButton returns a button. The label or the icon may be empty.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn {
		b.Tapped(nil)
	} else {
		passOn(b, key)
	}
}

// MinSize gives a label a little more room than Fyne does.
func (b *Button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().AddWidthHeight(zoomed(5), 0)
}

// SetFace changes the label and the icon. Like the other setters here it does
// nothing if nothing changes, since a refresh is costly and they run every frame.
func (b *Button) SetFace(label string, icon fyne.Resource) {
	if label != b.Text || icon != b.Icon {
		b.Text, b.Icon = label, icon
		b.Refresh()
	}
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
}

// SetChosen makes the button the raised one of a row of alternatives, or a flat one.
func (b *Button) SetChosen(chosen bool) {
	importance := widget.LowImportance
	if chosen {
		importance = widget.MediumImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// NewPicker returns a button that drops down a menu, which unlike Fyne's
// Select can have groups.
func NewPicker(items func() []*fyne.MenuItem) *Button {
	b := NewButton("", theme.MenuDropDownIcon(), nil)
	b.IconPlacement = widget.ButtonIconTrailingText
	b.OnTapped = func() {
		menu := widget.NewPopUpMenu(fyne.NewMenu("", items()...), canvasOf(b))
		menu.ShowAtRelativePosition(fyne.NewPos(0, b.Size().Height), b)
		menu.Resize(menu.MinSize().Max(fyne.NewSize(b.Size().Width, 0)))
	}
	return b
}

// A Check is Fyne's.
type Check struct{ widget.Check }

// NewCheck returns a check box.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{widget.Check{Text: label, OnChanged: changed}}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable. Space arrives as a rune as well.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeySpace {
		passOn(c, key)
	}
}

// A Slider is Fyne's, over whole notches.
type Slider struct{ widget.Slider }

// NewSlider returns a slider from 0 to last.
func NewSlider(last int, changed func(notch int)) *Slider {
	s := &Slider{widget.Slider{Max: float64(last), Step: 1, OnChanged: func(v float64) { changed(int(v)) }}}
	s.ExtendBaseWidget(s)
	return s
}

// SetNotch moves the slider without reporting it.
func (s *Slider) SetNotch(notch int) {
	if float64(notch) != s.Value {
		s.Value = float64(notch)
		s.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft, fyne.KeyRight:
		s.Slider.TypedKey(key)
	case fyne.KeyHome:
		s.SetValue(s.Min)
	case fyne.KeyEnd:
		s.SetValue(s.Max)
	default:
		passOn(s, key)
	}
}

// A NumberEntry takes digits, and reports the number on Enter or on leaving it.
type NumberEntry struct {
	widget.Entry
	value   int
	entered func(int)
}

// NewNumberEntry returns an entry. It goes back to the last value set unless
// entered leads to a new one.
func NewNumberEntry(entered func(int)) *NumberEntry {
	e := &NumberEntry{entered: entered}
	e.Scroll = fyne.ScrollNone
	e.ExtendBaseWidget(e)
	return e
}

// SetValue shows a number.
func (e *NumberEntry) SetValue(value int) {
	if value != e.value {
		e.value = value
		e.SetText(strconv.Itoa(value))
	}
}

func (e *NumberEntry) submit() {
	typed, err := strconv.Atoi(e.Text)
	e.SetText(strconv.Itoa(e.value))
	if err == nil && typed != e.value {
		e.entered(typed)
	}
}

// Tapped selects the number, so that typing replaces it.
func (e *NumberEntry) Tapped(*fyne.PointEvent) { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// FocusGained implements fyne.Focusable.
func (e *NumberEntry) FocusGained() {
	e.Entry.FocusGained()
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// FocusLost implements fyne.Focusable.
func (e *NumberEntry) FocusLost() {
	e.Entry.FocusLost()
	e.submit()
}

// TypedRune implements fyne.Focusable.
func (e *NumberEntry) TypedRune(r rune) {
	if r >= '0' && r <= '9' && len(e.Text)-len(e.SelectedText()) < 3 {
		e.Entry.TypedRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (e *NumberEntry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		canvasOf(e).Unfocus() // which submits, and stops the caret from blinking for ever
	case fyne.KeyEscape:
		e.SetText(strconv.Itoa(e.value))
		canvasOf(e).Unfocus()
	case fyne.KeyUp:
		e.entered(e.value + 1)
	case fyne.KeyDown:
		e.entered(e.value - 1)
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete:
		e.Entry.TypedKey(key)
	default:
		if !strings.ContainsAny(string(key.Name)[:min(1, len(key.Name))], "0123456789") {
			e.submit()
			passOn(e, key)
		}
	}
}
