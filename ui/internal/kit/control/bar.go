package control

import "queens/ui/internal/kit/style"

// A Bar is a picture of a share from 0 to 1.
type Bar struct{ Share float64 }

// Draw implements Picture.
func (b Bar) Draw(c style.Canvas) {
	c.Fill(c.Area, c.Area.H/2, c.Colors.Control)
	filled := c.Area
	filled.W *= min(max(b.Share, 0), 1)
	c.Fill(filled, c.Area.H/2, c.Colors.Accent)
}
