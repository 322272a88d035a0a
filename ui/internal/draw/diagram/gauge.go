package diagram

import (
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// A Gauge is a picture of a call stack's depth against the most that fits.
type Gauge struct {
	Depth, Capacity int64
	// Limit labels the capacity.
	Limit string
}

// Draw paints a bar with a mark at the limit. What lies beyond the mark has overflowed.
func (g Gauge) Draw(c style.Canvas) {
	bar := paint.Box{X: c.Area.X, Y: c.Area.Y + 4*c.Unit, W: c.Area.W, H: 12 * c.Unit}
	scale := bar.W / max(1.25*float64(g.Capacity), float64(g.Depth))
	limit := bar.X + scale*float64(g.Capacity)
	c.Fill(bar, 3*c.Unit, c.Colors.Control)

	used := bar
	used.W = max(2*c.Unit, scale*float64(g.Depth))
	color := c.Colors.Accent
	if g.Depth > g.Capacity {
		color = c.Colors.Danger
	}
	c.Fill(used, min(3*c.Unit, used.W/2), color)

	c.Fill(paint.Box{X: limit - c.Unit, Y: c.Area.Y, W: 2 * c.Unit, H: bar.H + 8*c.Unit}, 0, c.Colors.Text)
	label := c.Type(11, c.Colors.Text)
	left := max(c.Area.X, limit-label.Width(g.Limit)/2)
	c.Text(paint.Point{X: left, Y: bar.Y + bar.H + 12*c.Unit}, g.Limit, label)
}
