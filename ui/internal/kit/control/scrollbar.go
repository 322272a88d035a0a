package control

import (
	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// ScrollBar is the room to leave for a scroll bar, in units of design.
const ScrollBar = 12

// A Track says where a scroll bar lies, and what it stands for.
type Track struct {
	// Box is the bar's strip in pixels, ScrollBar units wide.
	Box      paint.Box
	Sideways bool
	// Lines is the length of the whole, of which InSight show from Offset on.
	Lines, InSight, Offset float64
}

func (t Track) lastOffset() float64 { return max(0, t.Lines-t.InSight) }

// Contains reports whether a point is on the bar. There is none while everything fits.
func (t Track) Contains(p paint.Point) bool { return t.lastOffset() > 0 && t.Box.Contains(p) }

// along returns the distance of a point from the start of the bar.
func (t Track) along(p paint.Point) float64 {
	if t.Sideways {
		return p.X - t.Box.X
	}
	return p.Y - t.Box.Y
}

// thumb returns the thumb's length, and the pixels that it moves for each line.
func (t Track) thumb() (length, pace float64) {
	const shortest = 32.0 / ScrollBar // in widths of the bar
	whole, width := t.Box.H, t.Box.W
	if t.Sideways {
		whole, width = width, whole
	}
	length = max(min(shortest*width, whole/2), whole*t.InSight/t.Lines)
	return length, (whole - length) / t.lastOffset()
}

// grip returns where a press holds the thumb: where it fell or, beside the thumb, in the middle.
func (t Track) grip(p paint.Point) float64 {
	length, pace := t.thumb()
	if grip := t.along(p) - t.Offset*pace; grip >= 0 && grip <= length {
		return grip
	}
	return length / 2
}

func (t Track) offsetHolding(grip float64, p paint.Point) float64 {
	_, pace := t.thumb()
	return min(max((t.along(p)-grip)/pace, 0), t.lastOffset())
}

// A Scroller works the scroll bar of a widget, which hands it its gestures and
// scrolls to the offsets that come back. Its zero value is ready.
type Scroller struct {
	dragging, held bool
	grip           float64
}

// Tapped brings the thumb to a click beside it, and reports whether the click is on the bar.
func (s *Scroller) Tapped(t Track, e *fyne.PointEvent) (offset float64, onBar bool) {
	at := Pixel(e.Position)
	if !t.Contains(at) {
		return t.Offset, false
	}
	return t.offsetHolding(t.grip(at), at), true
}

// Dragged moves the thumb with the pointer, and reports whether the drag began on the bar.
func (s *Scroller) Dragged(t Track, e *fyne.DragEvent) (offset float64, onBar bool) {
	if !s.dragging {
		pressed := Pixel(e.Position.Subtract(e.Dragged))
		*s = Scroller{dragging: true, held: t.Contains(pressed), grip: t.grip(pressed)}
	}
	if !s.held || t.lastOffset() == 0 {
		return t.Offset, s.held
	}
	return t.offsetHolding(s.grip, Pixel(e.Position)), true
}

// DragEnd lets go. The widget must then repaint.
func (s *Scroller) DragEnd() { *s = Scroller{} }

// Draw paints the thumb, stronger while it is pointed at or held.
func (s *Scroller) Draw(c style.Canvas, t Track, pointed bool) {
	if t.lastOffset() == 0 {
		return
	}
	width, strength := 6*c.Unit, 0.5
	if pointed || s.held {
		width, strength = 8*c.Unit, 0.8
	}
	length, pace := t.thumb()
	thumb := paint.Box{X: t.Box.X + t.Box.W - width, Y: t.Box.Y + t.Offset*pace, W: width, H: length}
	if t.Sideways {
		thumb = paint.Box{X: t.Box.X + t.Offset*pace, Y: t.Box.Y + t.Box.H - width, W: length, H: width}
	}
	c.Fill(thumb, width/2, paint.Fade(c.Colors.Muted, strength))
}
