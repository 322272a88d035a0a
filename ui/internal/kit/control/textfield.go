package control

import (
	"math"
	"sort"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// A TextField edits one line. Its caret does not blink, so it costs nothing at
// rest. While it has the focus it takes every plain key, so that a slip runs no command.
type TextField struct {
	Interactive
	Font Font
	// Placeholder stands in for an empty text.
	Placeholder string
	// Wrong draws the edge in the colour of danger.
	Wrong bool
	// Edited is called after the user has changed the text, and TooLong with a text that was not pasted.
	Edited  func()
	TooLong func(refused string)

	words func() text.Catalog
	line  textLine
	// undone and done are the lines that Redo and Undo lead to.
	undone, done []textLine
	// typing says that the last change was a typed letter, which is undone together with the next.
	typing  bool
	shifted bool
	clicks  clicks
	// scrolled is how far the text has moved left, in units of design.
	scrolled float64
}

// ExtendField makes the field part of a widget. The words are for its menu.
func (f *TextField) ExtendField(outer focusableWidget, words func() text.Catalog) {
	f.Font, f.words = Body, words
	f.Edited, f.TooLong = func() {}, func(string) {}
	f.Extend(outer, f.draw)
}

// Text returns what the field holds.
func (f *TextField) Text() string { return string(f.line.letters) }

// SetText starts afresh with a text, which is selected so that typing replaces it.
func (f *TextField) SetText(text string) {
	f.done, f.undone, f.scrolled = nil, nil, 0
	f.show(selectedLine(text))
}

func (f *TextField) selectAll() { f.show(selectedLine(f.Text())) }

func (f *TextField) show(next textLine) {
	f.line, f.typing = next, false
	f.scrolled = f.scrolling()
	f.Refresh()
}

// room returns where the text shows, in units of design.
func (f *TextField) room() (left, width float64) {
	margin := 12.0
	if f.Font.Anchor == paint.Middle {
		margin = 5
	}
	return margin, float64(f.Size().Width)/style.Current().Zoom - 2*margin
}

func (f *TextField) widthTo(place int) float64 {
	return f.Font.measure().Width(string(f.line.letters[:place]))
}

// scrolling returns how far the text must have moved for the caret to show.
func (f *TextField) scrolling() float64 {
	_, width := f.room()
	caret, spare := f.widthTo(f.line.caret), width-f.widthTo(len(f.line.letters))
	if spare >= 0 {
		return -spare * float64(f.Font.Anchor)
	}
	return min(max(f.scrolled, caret-width, 0), caret, -spare)
}

// placeAt returns the place between two letters that is nearest to the pointer.
func (f *TextField) placeAt(at fyne.Position) int {
	left, _ := f.room()
	x := float64(at.X)/style.Current().Zoom - left + f.scrolling()
	return sort.Search(len(f.line.letters), func(place int) bool { return x < (f.widthTo(place)+f.widthTo(place+1))/2 })
}

func (f *TextField) draw(c style.Canvas) {
	f.drawEdge(c)
	left, width := f.room()
	start, middle := math.Round((left-f.scrolling())*c.Unit), c.Area.Center().Y
	between := func(from, to int) paint.Box {
		x, end := start+f.widthTo(from)*c.Unit, start+f.widthTo(to)*c.Unit
		return paint.Box{X: x, Y: middle - 10*c.Unit, W: end - x, H: 20 * c.Unit}
	}
	inside := c.Surface.(paint.Screen).Within(paint.Box{X: (left - 2) * c.Unit, W: (width + 4) * c.Unit, H: c.Area.H})
	from, to := f.line.selection()
	if f.focused {
		inside.Fill(between(from, to), 2*c.Unit, paint.Fade(c.Colors.Accent, 0.25))
	}
	shown, font := f.Text(), f.Font.At(paint.Start)
	if shown == "" {
		shown, font = f.Placeholder, font.In(Muted)
	}
	inside.Text(paint.Point{X: start, Y: middle}, shown, font.On(c))
	if f.focused && from == to {
		caret := between(from, to).Moved(-0.5*c.Unit, 0)
		caret.W = math.Round(1.5 * c.Unit)
		inside.Fill(caret, 0, c.Colors.Accent)
	}
}

func (f *TextField) drawEdge(c style.Canvas) {
	drawField(c, f.hovered)
	edge, width := c.Colors.Accent, c.Unit
	if f.Wrong {
		edge = c.Colors.Danger
	}
	if f.focused {
		width *= 2
	}
	if f.focused || f.Wrong {
		c.Outline(c.Area, controlRadius*c.Unit, width, edge)
	}
}

// Cursor implements desktop.Cursorable.
func (f *TextField) Cursor() desktop.Cursor { return desktop.TextCursor }

// MouseDown places the caret. A double click selects a word, and a third click everything.
func (f *TextField) MouseDown(e *desktop.MouseEvent) {
	f.FocusByKey()
	if e.Button != desktop.MouseButtonPrimary {
		return
	}
	pressed := f.line.movedTo(f.placeAt(e.Position), e.Modifier&fyne.KeyModifierShift != 0)
	switch f.clicks.add(e.Position, time.Now()) {
	case 1:
		f.show(pressed)
	case 2:
		f.show(pressed.withWordSelected())
	default:
		f.selectAll()
	}
}

// Dragged implements fyne.Draggable. A slip during a double click keeps the word.
func (f *TextField) Dragged(e *fyne.DragEvent) {
	if f.clicks.count <= 1 {
		f.show(f.line.movedTo(f.placeAt(e.Position), true))
	}
}

// DragEnd implements fyne.Draggable.
func (f *TextField) DragEnd() {}

// TappedSecondary implements fyne.SecondaryTappable.
func (f *TextField) TappedSecondary(e *fyne.PointEvent) {
	item := func(label text.Key, shortcut fyne.Shortcut, enabled bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: f.words().Get(label), Disabled: !enabled, Action: func() { f.Edit(shortcut) }}
	}
	hasSelection := f.line.selected() != ""
	menu := fyne.NewMenu("",
		item("field.cut", &fyne.ShortcutCut{}, hasSelection),
		item("field.copy", &fyne.ShortcutCopy{}, hasSelection),
		item("field.paste", &fyne.ShortcutPaste{}, true),
		item("field.select-all", &fyne.ShortcutSelectAll{}, true),
	)
	const leastWidth = 120
	popUp := widget.NewPopUpMenu(menu, canvasOf(f.self))
	popUp.Resize(popUp.MinSize().Max(fyne.NewSize(float32(leastWidth*style.Current().Zoom), 0)))
	popUp.ShowAtPosition(e.AbsolutePosition)
}
