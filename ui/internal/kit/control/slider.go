package control

import (
	"math"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// handleRadius is in units of design.
const handleRadius = 8

// A Slider picks a whole number from 0 to a last one. With ticks it is a
// search's timeline, whose steps Fyne's own slider cannot hold exactly.
type Slider struct {
	Interactive
	move func(to int64)

	value, last int64
	ticks       []int64
	// Alarm, unless zero, is a value to flag as dangerous.
	Alarm int64

	// At first the wheel moves it by one for each notch, onwards for down as a list does.
	Stepper
	// grip is how far right of the handle's middle it is held, in pixels, while dragging.
	grip     float64
	dragging bool
}

// NewSlider returns a slider, which reports where the user moves it.
func NewSlider(move func(to int64)) *Slider {
	s := &Slider{move: move}
	s.Wheeled = func(notches int) {
		if to := min(max(s.value+int64(notches), 0), s.last); to != s.value {
			move(to)
		}
	}
	s.Extend(s, s.draw)
	return s
}

// Showing sets the value, the end and the ticks, which may only grow while the end stays.
func (s *Slider) Showing(value, last int64, ticks ...int64) *Slider {
	if value != s.value || last != s.last || len(ticks) != len(s.ticks) {
		s.value, s.last, s.ticks = value, last, ticks
		s.Refresh()
	}
	return s
}

func track(c style.Canvas) paint.Box {
	margin := (handleRadius + 4) * c.Unit
	return paint.Box{X: margin, Y: math.Round(c.Area.H/2 - 2*c.Unit), W: max(1, c.Area.W-2*margin), H: 4 * c.Unit}
}

func (s *Slider) draw(c style.Canvas) {
	whole := track(c)
	x := func(value int64) float64 { return whole.X + whole.W*float64(value)/float64(max(s.last, 1)) }
	c.Fill(whole, whole.H/2, paint.Mix(c.Colors.Rule, c.Colors.Muted, 0.12))
	drawn := math.Inf(-1)
	for _, tick := range s.ticks {
		if at := math.Round(x(tick)); at > drawn+1 {
			mark := paint.Box{X: at, Y: whole.Y - 5*c.Unit, W: max(1, math.Floor(c.Unit)), H: 14 * c.Unit}
			c.Fill(mark, 0, c.Colors.Gold)
			drawn = at
		}
	}
	if s.Alarm > 0 && s.Alarm <= s.last {
		flag := paint.Box{X: x(s.Alarm) - 1.5*c.Unit, Y: whole.Y - 11*c.Unit, W: 3 * c.Unit, H: 26 * c.Unit}
		c.Fill(flag, c.Unit, c.Colors.Danger)
	}
	passed := whole
	passed.W = x(s.value) - whole.X
	c.Fill(passed, whole.H/2, c.Colors.Accent)
	handle := paint.Around(paint.Point{X: x(s.value), Y: whole.Center().Y}, handleRadius*c.Unit)
	halo := handle.Inset(-4 * c.Unit)
	if s.hovered {
		c.Fill(halo, halo.W, paint.Fade(c.Colors.Accent, 0.18))
	}
	s.DrawFocus(c, halo, halo.W)
	c.Fill(handle, handle.W, c.Colors.Accent)
}

// gripAt returns how far from the handle's middle a press is, if it is on the handle.
func (s *Slider) gripAt(at fyne.Position) (grip float64, onHandle bool) {
	c := s.Canvas()
	whole := track(c)
	grip = Pixel(at).X - whole.X - whole.W*float64(s.value)/float64(max(s.last, 1))
	if math.Abs(grip) > handleRadius*c.Unit {
		return 0, false
	}
	return grip, true
}

func (s *Slider) moveHandleTo(x float64) {
	whole := track(s.Canvas())
	share := min(max((x-whole.X)/whole.W, 0), 1)
	s.move(int64(math.Round(share * float64(s.last))))
}

// Tapped brings the handle to a click beside it.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	s.FocusByPointer()
	if _, onHandle := s.gripAt(e.Position); !onHandle {
		s.moveHandleTo(Pixel(e.Position).X)
	}
}

// Dragged implements fyne.Draggable. The handle stays gripped where it was pressed.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	if !s.dragging {
		s.FocusByPointer()
		s.grip, _ = s.gripAt(e.Position.Subtract(e.Dragged))
		s.dragging = true
	}
	s.moveHandleTo(Pixel(e.Position).X - s.grip)
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() { s.dragging = false }

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft:
		s.move(max(s.value-1, 0))
	case fyne.KeyRight:
		s.move(min(s.value+1, s.last))
	case fyne.KeyHome:
		s.move(0)
	case fyne.KeyEnd:
		s.move(s.last)
	default:
		s.Interactive.TypedKey(key)
	}
}
