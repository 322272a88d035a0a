package ui

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"queens/engine/notation"
	"queens/engine/puzzle"
	"queens/ui/internal/control"
)

// A field is an entry in a dialog. Escape closes the dialog from it too.
type field struct {
	widget.Entry
	escape func()
}

func newField(text string) *field {
	f := &field{}
	f.ExtendBaseWidget(f)
	f.SetText(text)
	return f
}

// TypedKey implements fyne.Focusable.
func (f *field) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		f.escape()
	} else {
		f.Entry.TypedKey(key)
	}
}

// FocusGained selects the text, so that typing replaces it.
func (f *field) FocusGained() {
	f.Entry.FocusGained()
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// numberField takes a whole number in a range. Its value is valid once ask has accepted it.
func (w *window) numberField(initial string, least, most int64) (f *field, value func() int64) {
	parse := func(text string) (int64, error) {
		number, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 10, 64)
		if err != nil || number < least || number > most {
			return 0, errors.New(w.words().Get("dialog.range", least, most))
		}
		return number, nil
	}
	f = newField(initial)
	f.Validator = func(text string) error {
		_, err := parse(text)
		return err
	}
	return f, func() int64 {
		number, _ := parse(f.Text)
		return number
	}
}

type answer struct {
	label string
	act   func()
}

// ask shows a dialog with Cancel and the answers. Enter gives the last answer.
// No answer is taken while a field is invalid.
func (w *window) ask(title string, content fyne.CanvasObject, fields []*field, answers ...answer) {
	box := dialog.NewCustomWithoutButtons(title, content, w.native)
	buttons := []fyne.CanvasObject{control.NewButton(w.words().Get("button.cancel"), nil, box.Hide)}
	var last *control.Button
	for _, a := range answers {
		last = control.NewButton(a.label, nil, func() {
			for _, f := range fields {
				if f.Validate() != nil {
					w.native.Canvas().Unfocus() // Fyne shows the error once the field is left
					w.native.Canvas().Focus(f)
					return
				}
			}
			box.Hide()
			a.act()
		})
		buttons = append(buttons, last)
	}
	if len(answers) == 1 {
		last.Importance = widget.HighImportance
	}
	box.SetButtons(buttons)
	box.Show()
	for _, f := range fields {
		f.escape, f.OnSubmitted = box.Hide, func(string) { last.OnTapped() }
	}
	if len(fields) > 0 {
		w.native.Canvas().Focus(fields[0])
	} else {
		w.native.Canvas().Focus(last)
	}
}

func (w *window) askBase(reply func(notation.Base)) {
	words := w.words()
	w.ask(words.Get("dialog.base"), control.Fixed(420, 0, control.Paragraph(words.Get("dialog.base.question"))), nil,
		answer{words.Get("dialog.base.zero"), func() { reply(notation.BaseZero) }},
		answer{words.Get("dialog.base.one"), func() { reply(notation.BaseOne) }})
}

func (w *window) askNumber() {
	words := w.words()
	number, value := w.numberField("1", 1, 1e9)
	w.ask(words.Get("dialog.go-to"), control.Fixed(340, 0, widget.NewForm(widget.NewFormItem(words.Get("dialog.number"), number))), []*field{number},
		answer{words.Get("dialog.random"), w.session.GoToRandom},
		answer{words.Get("dialog.go"), func() { w.session.GoTo(int(value())) }})
}

func (w *window) askPuzzle() {
	words, levels := w.words(), puzzle.Levels()
	size, sizeValue := w.numberField(strconv.Itoa(min(max(w.session.Size(), puzzle.MinSize), puzzle.MaxSize)), puzzle.MinSize, puzzle.MaxSize)
	// Four digits are easy to read out to a class.
	seed, seedValue := w.numberField(strconv.Itoa(1+rand.IntN(9999)), 0, int64(^puzzle.Seed(0)))
	level, names := levels[0], make([]string, len(levels))
	for i, l := range levels {
		if names[i] = words.Level(l); l == w.session.Position().Puzzle.Level {
			level = l
		}
	}
	choice := &widget.RadioGroup{Options: names, Selected: words.Level(level), Horizontal: true, Required: true}
	form := widget.NewForm(
		&widget.FormItem{Text: words.Get("toolbar.size"), Widget: size, HintText: words.Get("dialog.range", puzzle.MinSize, puzzle.MaxSize)},
		&widget.FormItem{Text: words.Get("dialog.level"), Widget: choice, HintText: words.Get("dialog.level.hint")},
		&widget.FormItem{Text: words.Get("dialog.seed"), Widget: seed, HintText: words.Get("dialog.seed.hint")},
	)
	w.ask(words.Get("dialog.puzzle"), control.Fixed(440, 0, form), []*field{size, seed}, answer{words.Get("dialog.play"), func() {
		chosen := levels[slices.Index(names, choice.Selected)]
		w.session.NewPuzzle(puzzle.Spec{Size: int(sizeValue()), Level: chosen, Seed: puzzle.Seed(seedValue())})
	}})
}
