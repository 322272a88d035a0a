package play

import (
	"math"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// mostInTally is the number of queens that are still large enough to count by eye.
const mostInTally = 16

// A queenTally is a picture of how many of the queens have been placed.
type queenTally struct{ Placed, Size int }

func (t queenTally) Draw(c style.Canvas) {
	if t.Size > mostInTally {
		c.Area = c.Area.Moved(0, c.Area.H/2-4*c.Unit)
		c.Area.H = 8 * c.Unit
		control.Bar{Share: float64(t.Placed) / float64(t.Size)}.Draw(c)
		return
	}
	pitch := c.Area.W / float64(max(t.Size, 8))
	side := math.Floor(min(pitch, c.Area.H))
	for i := range t.Size {
		piece := paint.Piece{Body: paint.Mix(c.Colors.Rule, c.Colors.Muted, 0.12), Outline: c.Colors.Raised}
		if i < t.Placed {
			piece.Body = c.Colors.Accent
		}
		c.Queen(paint.Box{X: float64(i) * pitch, Y: (c.Area.H - side) / 2, W: side, H: side}, piece, 1)
	}
}
