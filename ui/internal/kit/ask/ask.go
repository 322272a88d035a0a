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
}

// An Answer is a button that closes the dialog and acts.
type Answer struct {
	Label string
	Act   func()
	// Unchecked gives the answer even while a field is wrong.
	Unchecked bool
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
	labels  []string
}

// Show opens a dialog.
func (ds *Dialogs) Show(question Question) {
	d := &dialog{Question: question}
	d.addButton(ds.words().Get("button.cancel"), &command.Command{Run: func() { ds.close(d) }})
	if len(question.Answers) == 0 {
		d.labels[0] = ds.words().Get("button.close")
	}
	for _, answer := range question.Answers {
		d.addButton(answer.Label, &command.Command{
			Enabled: func() bool { return answer.Unchecked || d.isValid() },
			Run: func() {
				ds.close(d)
				answer.Act()
			},
		})
	}
	d.panel = control.NewPanel(d.describe)
	for _, field := range d.Fields {
		field.OnChanged = func(string) { d.panel.Update() }
		field.dialogKey = ds.TypedKey
	}
	ds.open = append(ds.open, d)
	ds.canvas.Overlays().Add(d.panel)
	d.panel.Resize(ds.canvas.Size())
	if len(d.Fields) > 0 {
		ds.canvas.Focus(d.Fields[0])
	}
}

// Confirm asks a question in words.
func (ds *Dialogs) Confirm(title, question string, answers ...Answer) {
	const width = 420
	body := func(a control.Area) { a.Paragraph(question, control.Body) }
	height := control.Body.Height(question, width)
	ds.Show(Question{Title: title, Width: width, Height: height, Body: body, Answers: answers})
}

func (ds *Dialogs) close(d *dialog) {
	// A field that keeps the focus keeps its caret blinking, at 15% of a core.
	ds.canvas.Unfocus()
	ds.canvas.Refresh(d.panel) // frees its textures, which Fyne would keep for a minute
	ds.canvas.Overlays().Remove(d.panel)
	ds.open = slices.DeleteFunc(ds.open, func(other *dialog) bool { return other == d })
}

// Update describes the open dialogs anew, after a change to what they show.
func (ds *Dialogs) Update() {
	for _, d := range ds.open {
		d.panel.Update()
	}
}

// TypedKey gives a key to the dialog on top, and reports whether there is one.
func (ds *Dialogs) TypedKey(key fyne.KeyName) bool {
	if len(ds.open) == 0 {
		return false
	}
	d := ds.open[len(ds.open)-1]
	if ds.canvas.Overlays().Top() != d.panel {
		return false
	}
	switch key {
	case fyne.KeyEscape:
		ds.close(d)
	case fyne.KeyReturn, fyne.KeyEnter:
		d.buttons[len(d.buttons)-1].Invoke()
	}
	return true
}

func (d *dialog) addButton(label string, c *command.Command) {
	d.labels = append(d.labels, label)
	d.buttons = append(d.buttons, c)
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
	width := func(label string) float64 { return max(92, control.ButtonWidth(label)) }
	total := -float64(control.Gap)
	for _, label := range d.labels {
		total += width(label) + control.Gap
	}
	row = row.Right(total)
	for i, label := range d.labels {
		emphasis := control.Ordinary
		if i == len(d.labels)-1 {
			emphasis = control.Prominent
		}
		row.Left(width(label)).Button(label, d.buttons[i], emphasis)
		row.Left(control.Gap)
	}
}
