package control

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// Interactive is a Drawing that notices the pointer and takes the keyboard
// focus. The focus shows only while the keyboard is in use.
type Interactive struct {
	Drawing
	// PartAt, if set, tells the parts of the widget apart. It is repainted when the pointer moves to another.
	PartAt func(paint.Point) int

	self               focusableWidget
	focused, byPointer bool
	// pointer is where the pointer is, in pixels, if hovered.
	pointer paint.Point
	hovered bool
}

type focusableWidget interface {
	fyne.Widget
	fyne.Focusable
}

// Extend makes this part of a widget that paints with the given function.
func (w *Interactive) Extend(outer focusableWidget, paint func(style.Canvas)) {
	w.self = outer
	w.Drawing.Extend(outer, paint)
}

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// FocusGained implements fyne.Focusable.
func (w *Interactive) FocusGained() {
	w.focused = true
	w.Refresh()
}

// FocusLost implements fyne.Focusable.
func (w *Interactive) FocusLost() {
	w.focused, w.byPointer = false, false
	w.Refresh()
}

// TypedRune hands a character on to the window, as TypedKey does a key.
func (w *Interactive) TypedRune(character rune) {
	if c := canvasOf(w.self); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(character)
	}
}

// TypedKey hands a key on to the window. Fyne's own widgets swallow every key
// while they have the focus; ours pass on those that they do not use.
func (w *Interactive) TypedKey(key *fyne.KeyEvent) {
	if c := canvasOf(w.self); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// ShowsFocus reports whether the widget has the focus, and the keyboard is in use.
func (w *Interactive) ShowsFocus() bool { return w.focused && !w.byPointer }

// FocusByPointer takes the focus without showing it.
func (w *Interactive) FocusByPointer() {
	w.takeFocus()
	w.byPointer = true
}

// FocusByKey takes the focus, and shows it.
func (w *Interactive) FocusByKey() {
	w.takeFocus()
	w.byPointer = false
	w.Refresh()
}

func (w *Interactive) takeFocus() {
	if c := canvasOf(w.self); c != nil {
		c.Focus(w.self)
	}
}

// dropFocus is for a click on a control that needs no keys. It ends any typing,
// and leaves Space and the arrows to the view.
func (w *Interactive) dropFocus() {
	if c := canvasOf(w.self); c != nil {
		c.Unfocus()
	}
}

// Pointer returns where the pointer is, in pixels, if it is over the widget.
func (w *Interactive) Pointer() (at paint.Point, over bool) { return w.pointer, w.hovered }

// MouseIn implements desktop.Hoverable.
func (w *Interactive) MouseIn(e *desktop.MouseEvent) {
	w.hovered, w.pointer = true, Pixel(e.Position)
	w.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (w *Interactive) MouseMoved(e *desktop.MouseEvent) {
	before := w.pointer
	w.pointer = Pixel(e.Position)
	if w.PartAt != nil && w.PartAt(before) != w.PartAt(w.pointer) {
		w.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (w *Interactive) MouseOut() {
	w.hovered = false
	w.Refresh()
}

// MouseDown implements desktop.Mouseable. Fyne tells a dragged widget which
// button was released only if the widget under the pointer is Mouseable.
func (w *Interactive) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (w *Interactive) MouseUp(*desktop.MouseEvent) {}

// DrawFocus rings a box if the focus shows.
func (w *Interactive) DrawFocus(c style.Canvas, box paint.Box, radius float64) {
	if w.ShowsFocus() {
		c.Outline(box, radius, 3.5*c.Unit, c.Colors.Background)
		c.Outline(box, radius, 2*c.Unit, c.Colors.Text)
	}
}

// IsPress reports whether a key presses the focused control.
func IsPress(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
}

var arrows = map[fyne.KeyName]image.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// Arrow returns the way that an arrow key points.
func Arrow(key fyne.KeyName) (right, down int, isArrow bool) {
	way, isArrow := arrows[key]
	return way.X, way.Y, isArrow
}

// Enable does nothing: a widget works out Disabled from what it shows. With
// that one method more, it is a fyne.Disableable.
func (w *Interactive) Enable() {}

// Disable does nothing either.
func (w *Interactive) Disable() {}

// clicks counts quick clicks in one place. Fyne's own double tap holds back every single one.
type clicks struct {
	count int
	when  time.Time
	where fyne.Position
}

// add returns 1 for a single click, 2 for the second of a double click, and so on.
func (c *clicks) add(at fyne.Position, now time.Time) int {
	const pause, slip = 450 * time.Millisecond, 5
	moved := math.Hypot(float64(at.X-c.where.X), float64(at.Y-c.where.Y))
	if now.Sub(c.when) > pause || moved > slip {
		c.count = 0
	}
	*c = clicks{count: c.count + 1, when: now, where: at}
	return c.count
}
