package watch

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/program"
)

// The code behaves as in an editor: the gutter sets breakpoints, the text is
// selected by lines, and the bar at the right scrolls.

const linesPerNotch = 3

func (v *codeView) isInGutter(p paint.Point) bool { return p.X < (codeGutter-3)*v.Canvas().Unit }

// pointedActs are those that a click would set a breakpoint on.
func (v *codeView) pointedActs() search.Act {
	if pointer, over := v.Pointer(); over && v.isInGutter(pointer) {
		return program.Listing{Lines: v.lines}.ActsNear(v.lineAt(pointer))
	}
	return 0
}

func (v *codeView) scrollTo(top float64) {
	v.top = int(math.Round(top))
	v.Refresh()
}

// moveCursor selects as far as a line, or else drops the selection.
func (v *codeView) moveCursor(line int, selects bool) {
	if !selects {
		v.anchor = model.None
	} else if v.anchor == model.None {
		v.anchor = v.cursor
	}
	v.cursor = min(max(line, 0), len(v.lines)-1)
	v.reveal(v.cursor)
	v.Refresh()
	v.changed()
}

// MouseDown implements desktop.Mouseable. It takes the place of Tapped, which
// Fyne withholds from a click that slips.
func (v *codeView) MouseDown(e *desktop.MouseEvent) {
	at := control.Pixel(e.Position)
	v.selecting = false
	switch {
	case e.Button != desktop.MouseButtonPrimary || v.track().Contains(at):
	case v.isInGutter(at):
		v.toggle(v.lineAt(at))
	default:
		v.FocusByPointer()
		v.selecting = true
		v.moveCursor(v.lineAt(at), e.Modifier&fyne.KeyModifierShift != 0)
	}
}

// Tapped implements fyne.Tappable.
func (v *codeView) Tapped(e *fyne.PointEvent) {
	if top, onBar := v.scroller.Tapped(v.track(), e); onBar {
		v.scrollTo(top)
	}
}

// Dragged implements fyne.Draggable.
func (v *codeView) Dragged(e *fyne.DragEvent) {
	if v.selecting {
		v.moveCursor(v.lineAt(control.Pixel(e.Position)), true)
	} else if top, onBar := v.scroller.Dragged(v.track(), e); onBar {
		v.scrollTo(top)
	}
}

// DragEnd implements fyne.Draggable.
func (v *codeView) DragEnd() {
	v.scroller.DragEnd()
	v.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (v *codeView) MouseMoved(e *desktop.MouseEvent) {
	before, _ := v.Pointer()
	acts, wasOnBar := v.pointedActs(), v.track().Contains(before)
	v.Interactive.MouseMoved(e)
	if v.pointedActs() != acts || v.track().Contains(control.Pixel(e.Position)) != wasOnBar {
		v.Refresh()
	}
}

// Scrolled implements fyne.Scrollable. A touchpad moves it a line at a time.
func (v *codeView) Scrolled(e *fyne.ScrollEvent) {
	faster := fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, linesPerNotch*e.Scrolled.DY)}
	v.scrollTo(v.track().Offset + float64(v.wheel.Notches(&faster)))
}

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// KeyDown implements desktop.Keyable.
func (v *codeView) KeyDown(key *fyne.KeyEvent) { v.shifted = v.shifted || isShift(key) }

// KeyUp implements desktop.Keyable.
func (v *codeView) KeyUp(key *fyne.KeyEvent) { v.shifted = v.shifted && !isShift(key) }

// FocusLost implements fyne.Focusable. Shift may be let go out of our hearing.
func (v *codeView) FocusLost() {
	v.shifted = false
	v.Interactive.FocusLost()
}

// TypedKey implements fyne.Focusable.
func (v *codeView) TypedKey(key *fyne.KeyEvent) {
	switch _, down, _ := control.Arrow(key.Name); {
	case down != 0:
		v.FocusByKey()
		v.moveCursor(v.cursor+down, v.shifted)
	case (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) && v.ShowsFocus():
		v.toggle(v.cursor)
	case key.Name == fyne.KeyEscape && v.anchor != model.None:
		v.moveCursor(v.cursor, false)
	default:
		v.Interactive.TypedKey(key)
	}
}

// Edit takes Ctrl+C while lines are selected. Otherwise that copies the board.
func (v *codeView) Edit(shortcut fyne.Shortcut) bool {
	_, isCopy := shortcut.(*fyne.ShortcutCopy)
	if !isCopy || v.selected() == "" {
		return false
	}
	v.copy()
	return true
}
