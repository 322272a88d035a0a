package ask

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

const (
	// longestText is in bytes. Fyne takes 38 s to lay out 100 KB.
	longestText = 1024
	// RowHeight is the room that Row takes.
	RowHeight  = control.Height + noteHeight
	noteHeight = 26
	labelWidth = 76
)

// A Field is a line of text in a dialog.
type Field struct {
	widget.Entry
	// check returns what is wrong with a text, or "".
	check     func(string) string
	words     text.Catalog
	dialogKey func(fyne.KeyName) bool
	// refusal says why the last paste was not taken.
	refusal string
}

// NewField returns a field. check says what is wrong with a text, or "".
func NewField(words text.Catalog, initial string, check func(string) string) *Field {
	f := &Field{check: check, words: words}
	f.ExtendBaseWidget(f)
	f.SetText(initial)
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
	number, _ := ParseNumber(f.Text)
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
func (f *Field) Problem() string { return f.check(f.Text) }

// Row cuts a labelled row off the top of a dialog's body, with a note below
// it, and returns the place for its control.
func Row(body *control.Area, label, note string, ink control.Ink) control.Area {
	row, below := body.Top(control.Height), body.Top(noteHeight)
	row.Left(labelWidth).Text(label, control.Label)
	below.Left(labelWidth)
	below.Top(noteHeight-4).Text(note, control.Note.In(ink))
	return row
}

// Row is the package's Row, with the field's problem in place of the hint while it has one.
func (f *Field) Row(body *control.Area, label, hint string) control.Area {
	switch {
	case f.refusal != "":
		return Row(body, label, f.refusal, control.Danger)
	case f.Problem() != "":
		return Row(body, label, f.Problem(), control.Danger)
	}
	return Row(body, label, hint, control.Muted)
}

// FocusGained selects the text, so that typing replaces it.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	f.refusal = ""
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter:
		f.dialogKey(key.Name)
	default:
		f.Entry.TypedKey(key)
	}
}

// TypedShortcut refuses a paste that would make the text too long.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	paste, isPaste := shortcut.(*fyne.ShortcutPaste)
	if isPaste && len(f.Text)+len(paste.Clipboard.Content()) > longestText {
		f.refusal = f.words.Get("dialog.too-long")
		f.OnChanged(f.Text)
		return
	}
	f.refusal = ""
	f.Entry.TypedShortcut(shortcut)
}
