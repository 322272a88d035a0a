package play

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

const noSlot = -1

// slots are patterns, each as it was first found.
type slots struct {
	// Finds has nil for a pattern that is still to be found.
	Finds []engine.Placement
	// Chosen is the pattern on the board, or noSlot.
	Chosen int
}

// A slotGrid shows the slots, and opens a find that is clicked.
type slotGrid struct {
	control.Interactive
	shown slots
	open  func(engine.Placement)
	// cursor is the find that the keyboard is on, or noSlot.
	cursor int
}

func newSlotGrid(open func(engine.Placement)) *slotGrid {
	g := &slotGrid{open: open, cursor: noSlot}
	g.Extend(g, g.draw)
	return g
}

func (g *slotGrid) follow(shown slots) {
	control.Set(g, &g.shown, shown)
	if !g.isFound(g.cursor) {
		g.cursor = g.nextFind(noSlot, 1)
	}
}

func (g *slotGrid) isFound(i int) bool {
	return i >= 0 && i < len(g.shown.Finds) && g.shown.Finds[i] != nil
}

// nextFind returns the nearest find in a direction, or noSlot.
func (g *slotGrid) nextFind(from, direction int) int {
	for i := from + direction; i >= 0 && i < len(g.shown.Finds); i += direction {
		if g.isFound(i) {
			return i
		}
	}
	return noSlot
}

// box returns where a slot lies. The rows are full, and another must make the slots clearly larger.
func (g *slotGrid) box(c style.Canvas, i int) paint.Box {
	count, perRow, pitch := len(g.shown.Finds), 0, 0.0
	for rows := 1; rows <= count; rows++ {
		fitting := min(c.Area.W/float64(count/rows), c.Area.H/float64(rows), 150*c.Unit)
		if count%rows == 0 && fitting > 1.15*pitch {
			perRow, pitch = count/rows, fitting
		}
	}
	left := (c.Area.W - pitch*float64(perRow)) / 2
	top := (c.Area.H - pitch*float64(count/perRow)) / 2
	middle := paint.Point{X: left + (float64(i%perRow)+0.5)*pitch, Y: top + (float64(i/perRow)+0.5)*pitch}
	side := math.Floor(pitch - min(7*c.Unit, pitch/6))
	return paint.Box{X: math.Round(middle.X - side/2), Y: math.Round(middle.Y - side/2), W: side, H: side}
}

func (g *slotGrid) draw(c style.Canvas) {
	pointed := g.pointedFind()
	for i, find := range g.shown.Finds {
		box := g.box(c, i)
		if find == nil {
			c.Fill(box, 4*c.Unit, paint.Mix(c.Colors.Raised, c.Colors.Control, 0.55))
			c.Centered(box, "?", control.Font{Size: max(14, box.W/c.Unit/4), Bold: true, Ink: control.Muted}.On(c))
			continue
		}
		edge, width := c.Colors.Gold, math.Round(2*c.Unit)
		if i == g.shown.Chosen || i == pointed {
			edge, width = c.Colors.Accent, math.Round(4*c.Unit)
		}
		c.Fill(box.Inset(2*c.Unit-width), 4*c.Unit, edge)
		picture.Thumbnail(c, box.Inset(math.Round(3*c.Unit)), &picture.Scene{Board: find.Board()})
		if i == g.cursor {
			g.DrawFocus(c, box.Inset(-2*c.Unit), 4*c.Unit)
		}
	}
}

func (g *slotGrid) findAt(at paint.Point) int {
	for i := range g.shown.Finds {
		if g.isFound(i) && g.box(g.Canvas(), i).Contains(at) {
			return i
		}
	}
	return noSlot
}

func (g *slotGrid) pointedFind() int {
	if at, over := g.Pointer(); over {
		return g.findAt(at)
	}
	return noSlot
}

// MouseMoved implements desktop.Hoverable.
func (g *slotGrid) MouseMoved(e *desktop.MouseEvent) {
	if g.findAt(control.Pixel(e.Position)) != g.pointedFind() {
		g.MouseIn(e)
	}
}

// Tapped implements fyne.Tappable.
func (g *slotGrid) Tapped(e *fyne.PointEvent) {
	if i := g.findAt(control.Pixel(e.Position)); i != noSlot {
		g.open(g.shown.Finds[i])
	}
}

// TypedKey implements fyne.Focusable.
func (g *slotGrid) TypedKey(key *fyne.KeyEvent) {
	right, down, isArrow := control.Arrow(key.Name)
	switch {
	case !usesKey(key.Name) || g.Disabled():
		g.Interactive.TypedKey(key)
	case !isArrow:
		g.open(g.shown.Finds[g.cursor])
	case g.nextFind(g.cursor, right+down) != noSlot:
		g.cursor = g.nextFind(g.cursor, right+down)
		g.Refresh()
	}
}

// Disabled implements fyne.Disableable, which makes the Tab key pass empty slots over.
func (g *slotGrid) Disabled() bool { return g.cursor == noSlot }
