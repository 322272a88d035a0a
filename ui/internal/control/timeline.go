package control

import (
	"math"

	"fyne.io/fyne/v2"

	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// handleRadius is in units of design.
const handleRadius = 7

// A Timeline shows where a search is, with a tick at each solution, and can be
// dragged. Steps are int64, which Fyne's slider cannot hold exactly.
type Timeline struct {
	focusable
	seek, stepBy func(int64)

	step, length int64
	ticks        []int64
}

// NewTimeline returns an empty timeline.
func NewTimeline(seek, stepBy func(int64)) *Timeline {
	t := &Timeline{seek: seek, stepBy: stepBy}
	t.extend(t, t.draw)
	return t
}

// Present sets the position, the length and the ticks.
func (t *Timeline) Present(step, length int64, ticks []int64) {
	if step != t.step || length != t.length || len(ticks) != len(t.ticks) {
		t.step, t.length, t.ticks = step, length, ticks
		t.Refresh()
	}
}

func (t *Timeline) track() paint.Box {
	area, unit := t.Area(), t.Unit()
	margin := (handleRadius + 4) * unit
	return paint.Box{X: margin, Y: math.Round(area.H/2 - 2*unit), W: max(1, area.W-2*margin), H: 4 * unit}
}

func (t *Timeline) draw(c style.Canvas) {
	track := t.track()
	x := func(step int64) float64 { return track.X + track.W*float64(step)/float64(max(t.length, 1)) }
	c.Fill(track, track.H/2, c.Colors.Rule)
	drawn := math.Inf(-1)
	for _, tick := range t.ticks {
		if at := math.Round(x(tick)); at > drawn {
			c.Fill(paint.Box{X: at, Y: track.Y - 5*c.Unit, W: max(1, math.Floor(c.Unit)), H: 14 * c.Unit}, 0, c.Colors.Gold)
			drawn = at
		}
	}
	handle := paint.Around(paint.Point{X: x(t.step), Y: track.Center().Y}, handleRadius*c.Unit)
	if t.showsFocus() {
		c.Fill(handle.Inset(-4*c.Unit), handle.W, c.Colors.Gold)
	}
	if t.length == 0 {
		c.Fill(handle, handle.W, c.Colors.Rule)
		return
	}
	c.Fill(paint.Box{X: track.X, Y: track.Y, W: x(t.step) - track.X, H: track.H}, track.H/2, c.Colors.Accent)
	c.Fill(handle, handle.W, c.Colors.Accent)
}

// Tapped implements fyne.Tappable.
func (t *Timeline) Tapped(e *fyne.PointEvent) {
	if track := t.track(); t.length > 0 {
		t.focusByPointer(t)
		share := min(max((t.Pixel(e.Position).X-track.X)/track.W, 0), 1)
		t.seek(int64(math.Round(share * float64(t.length))))
	}
}

// Dragged implements fyne.Draggable.
func (t *Timeline) Dragged(e *fyne.DragEvent) { t.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (t *Timeline) DragEnd() {}

// TypedKey implements fyne.Focusable.
func (t *Timeline) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft:
		t.stepBy(-1)
	case fyne.KeyRight:
		t.stepBy(1)
	case fyne.KeyHome:
		t.seek(0)
	case fyne.KeyEnd:
		t.seek(t.length)
	default:
		passOn(t, key)
	}
}
