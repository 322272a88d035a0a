package control

import (
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// A Bar is filled from the left by a share of its length.
type Bar struct {
	Drawing
	share float64
}

// NewBar returns an empty bar.
func NewBar() *Bar {
	b := &Bar{}
	b.extend(b, func(c style.Canvas) {
		c.Fill(c.Area, c.Area.H/2, c.Colors.Control)
		c.Fill(paint.Box{W: c.Area.W * b.share, H: c.Area.H}, c.Area.H/2, c.Colors.Accent)
	})
	return b
}

// SetShare fills the bar to a share from 0 to 1.
func (b *Bar) SetShare(share float64) {
	if share != b.share {
		b.share = share
		b.Refresh()
	}
}
