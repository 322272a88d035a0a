package control

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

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
