// Package ask shows dialogs, which are for files and real questions. Esc
// cancels one and Enter gives its last answer, whatever was last clicked.
package ask

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// A Question describes a dialog.
type Question struct {
	Title string
	// Width and Height are those of the body, in units of design.
	Width, Height float64
	Body          func(control.Area)
	// Fields are the text fields that Body puts. The first gets the focus.
	Fields []*Field
	// Answers follow Cancel. With none, there is only Close.
	Answers []Answer

	// These may be nil. Tools fills the room beside the buttons, Key gets the
	// keys that nothing else has used, and Closed is called however the dialog ends.
	Tools  func(control.Area)
	Key    func(fyne.KeyName)
	Closed func()
}

// An Answer is a button that closes the dialog and acts.
type Answer struct {
	Label string
	Act   func()
	// Unchecked gives the answer even while a field is wrong.
	Unchecked bool
	// Stays leaves the dialog open, for Act to close.
	Stays bool
	// These may be nil. Name stands in for a Label that changes.
	Name    func() string
	Enabled func() bool
}

// Dialogs shows the dialogs of one window.
type Dialogs struct {
	canvas fyne.Canvas
	words  func() text.Catalog
	open   []*dialog
}

// New returns the dialogs of a window's canvas.
func New(canvas fyne.Canvas, words func() text.Catalog) *Dialogs {
	return &Dialogs{canvas: canvas, words: words}
}

type dialog struct {
	Question
	panel *control.Panel
	// buttons has Cancel and then the answers.
	buttons []*command.Command
}

// Show opens a dialog, and returns a function that closes it.
func (ds *Dialogs) Show(question Question) (dismiss func()) {
	d := &dialog{Question: question}
	dismiss = func() { ds.close(d) }
	cancel := Answer{Label: ds.words().Get("button.cancel"), Act: func() {}, Unchecked: true}
	if len(question.Answers) == 0 {
		cancel.Label = ds.words().Get("button.close")
	}
	for _, answer := range append([]Answer{cancel}, question.Answers...) {
		d.buttons = append(d.buttons, d.button(answer, dismiss))
	}
	d.panel = control.NewPanel(d.describe)
	for _, field := range d.Fields {
		field.dialogs = ds
	}
	ds.open = append(ds.open, d)
	ds.canvas.Overlays().Add(d.panel)
	d.panel.Resize(ds.canvas.Size())
	if len(d.Fields) > 0 {
		ds.canvas.Focus(d.Fields[0])
	}
	return dismiss
}

// Confirm asks a question in words.
func (ds *Dialogs) Confirm(title, question string, answers ...Answer) {
	const width = 420
	body := func(a control.Area) { a.Paragraph(question, control.Body) }
	height := control.Body.Height(question, width)
	ds.Show(Question{Title: title, Width: width, Height: height, Body: body, Answers: answers})
}

func (ds *Dialogs) close(d *dialog) {
	d.panel.Release()
	ds.canvas.Overlays().Remove(d.panel)
	ds.open = slices.DeleteFunc(ds.open, func(other *dialog) bool { return other == d })
	if d.Closed != nil {
		d.Closed()
	}
}

// Update describes the open dialogs anew, after a change to what they show.
func (ds *Dialogs) Update() {
	for _, d := range ds.open {
		d.panel.Update()
	}
}

// top returns the dialog that has the keyboard, or nil.
func (ds *Dialogs) top() *dialog {
	if last := len(ds.open) - 1; last >= 0 && ds.canvas.Overlays().Top() == ds.open[last].panel {
		return ds.open[last]
	}
	return nil
}

// TypedKey gives a key to the dialog on top, and reports whether there is one.
func (ds *Dialogs) TypedKey(key fyne.KeyName) bool {
	switch d := ds.top(); {
	case d == nil:
		return false
	case key == fyne.KeyEscape:
		ds.close(d)
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		d.buttons[len(d.buttons)-1].Invoke()
	case d.Key != nil:
		d.Key(key)
	}
	return true
}

// TypedRune gives a letter that no control has used to the first field of the
// dialog on top. A space has pressed a button, and is no letter.
func (ds *Dialogs) TypedRune(letter rune) {
	if d := ds.top(); d != nil && len(d.Fields) > 0 && letter != ' ' {
		ds.canvas.Focus(d.Fields[0])
		d.Fields[0].TypedRune(letter)
	}
}

func (d *dialog) button(answer Answer, dismiss func()) *command.Command {
	if answer.Name == nil {
		answer.Name = func() string { return answer.Label }
	}
	return &command.Command{
		Name: answer.Name,
		Enabled: func() bool {
			return (answer.Unchecked || d.isValid()) && (answer.Enabled == nil || answer.Enabled())
		},
		Run: func() {
			if !answer.Stays {
				dismiss()
			}
			answer.Act()
		},
	}
}

func (d *dialog) isValid() bool {
	return !slices.ContainsFunc(d.Fields, func(f *Field) bool { return f.Problem() != "" })
}

func (d *dialog) describe(window control.Area) {
	const titleHeight, buttonsHeight, margin = 42, control.Height + 14, 8
	window.Fill(paint.Fade(paint.RGB(0x0c1214), 0.45))
	width := d.Width + 2*(control.CardMargin+margin)
	height := control.CardHeight(titleHeight + d.Height + buttonsHeight + 2*margin)
	card := window.Middle(min(width, window.W-16), min(height, window.H-16)).Card().Padded(margin, margin)
	title := card.Top(titleHeight)
	title.Top(28).Text(d.Title, control.Font{Size: 18, Bold: true})
	row := card.Bottom(buttonsHeight)
	d.Body(card)
	d.describeButtons(row.Bottom(control.Height))
}

func (d *dialog) describeButtons(row control.Area) {
	width := func(button *command.Command) float64 { return max(92, control.ButtonWidth(button.Name())) }
	total := -float64(control.Gap)
	for _, button := range d.buttons {
		total += width(button) + control.Gap
	}
	buttons := row.Right(total)
	if d.Tools != nil {
		d.Tools(row)
	}
	for i, button := range d.buttons {
		emphasis := control.Ordinary
		if i == len(d.buttons)-1 {
			emphasis = control.Prominent
		}
		buttons.Left(width(button)).Button(button.Name(), button, emphasis)
		buttons.Left(control.Gap)
	}
}
