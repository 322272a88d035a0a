package control

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/words/text"
)

// A NumberField is a text field for a small number that is a live setting: what is
// typed is reported on Enter or on leaving it, and Esc takes it back.
type NumberField struct {
	TextField
	shown   string
	entered func(text string)
	// editing says that the last press found the field focused already.
	editing bool
}

// NewNumberField returns a field that reports what was entered, number or not.
func NewNumberField(words func() text.Catalog, entered func(text string)) *NumberField {
	f := &NumberField{shown: "0", entered: entered}
	f.ExtendField(f, words)
	f.Font = Title.At(paint.Middle)
	f.TooLong = entered
	f.reset()
	return f
}

// Showing sets the number.
func (f *NumberField) Showing(value int) *NumberField { return f.ShowingText(strconv.Itoa(value)) }

// ShowingText sets it as it is written, which may be as a fraction or a list.
func (f *NumberField) ShowingText(digits string) *NumberField {
	if digits != f.shown {
		f.shown = digits
		f.reset()
	}
	return f
}

func (f *NumberField) reset() { f.SetText(f.shown) }

// MouseDown implements desktop.Mouseable.
func (f *NumberField) MouseDown(e *desktop.MouseEvent) {
	f.editing = f.focused
	f.TextField.MouseDown(e)
}

// Tapped selects the number on the first click, so that typing replaces it.
func (f *NumberField) Tapped(*fyne.PointEvent) {
	if !f.editing {
		f.FocusByKey()
		f.selectAll()
	}
}

// DragEnd takes a drag that selected nothing for a click that slipped.
func (f *NumberField) DragEnd() {
	if f.line.selected() == "" {
		f.Tapped(nil)
	}
}

// FocusLost implements fyne.Focusable.
func (f *NumberField) FocusLost() {
	typed := f.Text()
	f.reset()
	f.TextField.FocusLost()
	if typed != "" && typed != f.Text() {
		f.entered(typed)
	}
}

// TypedKey implements fyne.Focusable.
func (f *NumberField) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		f.dropFocus()
	case fyne.KeyEscape:
		f.reset()
		f.dropFocus()
	case fyne.KeyUp, fyne.KeyDown:
		if value, err := strconv.Atoi(f.shown); err == nil {
			_, down, _ := Arrow(key.Name)
			f.reset()
			f.entered(strconv.Itoa(value - down))
		}
	case fyne.KeyF1, fyne.KeyF5:
		f.Interactive.TypedKey(key)
	default:
		f.TextField.TypedKey(key)
	}
}
