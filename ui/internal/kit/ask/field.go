package ask

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

const (
	// RowHeight is the room that Row takes.
	RowHeight  = control.Height + noteHeight
	noteHeight = 26
	labelWidth = 76
)

// A Field is a line of text in a dialog.
type Field struct {
	control.TextField
	// Changed, if set, is called after the user has changed the text.
	Changed func()

	// check returns what is wrong with a text, or "".
	check func(string) string
	// refusal says why the last paste was not taken, until the next key.
	refusal string
	dialogs *Dialogs
}

// NewField returns a field. check, if not nil, says what is wrong with a text, or "".
func NewField(words text.Catalog, initial string, check func(string) string) *Field {
	f := &Field{check: check}
	f.ExtendField(f, func() text.Catalog { return words })
	f.SetText(initial)
	f.Edited = func() {
		f.refusal = ""
		if f.Changed != nil {
			f.Changed()
		}
		f.dialogs.Update()
	}
	f.TooLong = func(string) {
		f.refusal = words.Get("dialog.too-long")
		f.dialogs.Update()
	}
	return f
}

// A NumberField is a Field that takes a whole number in a range.
type NumberField struct{ *Field }

// NewNumberField returns a field for the numbers from least to most.
func NewNumberField(words text.Catalog, initial, least, most int64) NumberField {
	return NumberField{NewField(words, strconv.FormatInt(initial, 10), func(typed string) string {
		if number, ok := ParseNumber(typed); ok && number >= least && number <= most {
			return ""
		}
		return words.Get("dialog.range", least, most)
	})}
}

// Value returns the number, which is in range once the dialog has been answered.
func (f NumberField) Value() int64 {
	number, _ := ParseNumber(f.Text())
	return number
}

// ParseNumber reads a whole number as people type it: with commas, or in the
// wide digits of a Chinese keyboard.
func ParseNumber(typed string) (int64, bool) {
	digits := strings.ReplaceAll(width.Narrow.String(typed), ",", "")
	number, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 64)
	return number, err == nil
}

// Problem says what is wrong with the text, or "".
func (f *Field) Problem() string {
	if f.check == nil {
		return ""
	}
	return f.check(f.Text())
}

// Row cuts a labelled row off the top of a dialog's body, with a note below
// it, and returns the place for its control.
func Row(body *control.Area, label, note string, ink control.Ink) control.Area {
	row, below := body.Top(control.Height), body.Top(noteHeight)
	row.Left(labelWidth).Text(label, control.Label)
	below.Left(labelWidth)
	below.Top(noteHeight-4).Text(note, control.Note.In(ink))
	return row
}

// Row is the package's Row, with the field's Note.
func (f *Field) Row(body *control.Area, label, hint string) control.Area {
	note, ink := f.Note(f.Problem(), hint)
	return Row(body, label, note, ink)
}

// Note returns what to say below the field: why the last paste was not taken, or else
// the problem, or else the hint. For the first two it marks the field as wrong.
func (f *Field) Note(problem, hint string) (string, control.Ink) {
	problem = cmp.Or(f.refusal, problem)
	control.Set(f, &f.Wrong, problem != "")
	if problem != "" {
		return problem, control.Danger
	}
	return hint, control.Muted
}

// TypedKey leaves to the dialog the keys that mean nothing in one line.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	f.refusal = ""
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		f.dialogs.TypedKey(key.Name)
	default:
		f.TextField.TypedKey(key)
	}
	f.dialogs.Update()
}
