package picture

import (
	"math"

	"queens/engine"
	"queens/ui/internal/draw/paint"
)

// A Layout says where the squares of a board lie. Every square is the same
// whole number of pixels wide, which keeps the board sharp at any size.
type Layout struct {
	size   int
	origin paint.Point
	cell   float64
	gutter float64 // the room for labels, left and above; 0 for none
}

// Fit centres the largest labelled board that the area holds. scale is the
// number of pixels in a unit of design.
func Fit(area paint.Box, size int, scale float64) Layout {
	side := min(area.W, area.H)
	gutter := math.Round(min(max(side*0.035, 19*scale), 40*scale))
	// The frame needs a little room on the sides without labels too.
	cell := max(1, math.Floor((side-gutter-4*scale)/float64(size)))
	extent := cell*float64(size) + gutter + 4*scale
	// The squares stand in the middle where there is room, and so under the sentence.
	left := max(gutter, (area.W-cell*float64(size))/2)
	top := gutter + (area.H-extent)/2
	return Layout{size, paint.Point{X: math.Floor(area.X + left), Y: math.Floor(area.Y + top)}, cell, gutter}
}

// FitBare centres a board without labels. Where whole pixels would waste much
// of a small area, the squares are fractional.
func FitBare(area paint.Box, size int) Layout {
	cell := min(area.W, area.H) / float64(size)
	if cell >= 8 {
		cell = math.Floor(cell)
	}
	center, half := area.Center(), cell*float64(size)/2
	origin := paint.Point{X: math.Round(center.X - half), Y: math.Round(center.Y - half)}
	return Layout{size: size, origin: origin, cell: cell}
}

// Bounds returns the box of all the squares.
func (l Layout) Bounds() paint.Box {
	side := l.cell * float64(l.size)
	return paint.Box{X: l.origin.X, Y: l.origin.Y, W: side, H: side}
}

// Box returns where a square lies.
func (l Layout) Box(s engine.Square) paint.Box {
	return paint.Box{X: l.origin.X + float64(s.Col)*l.cell, Y: l.origin.Y + float64(s.Row)*l.cell, W: l.cell, H: l.cell}
}

// SquareAt returns the square under a point, if there is one.
func (l Layout) SquareAt(p paint.Point) (engine.Square, bool) {
	if !l.Bounds().Contains(p) {
		return engine.Square{}, false
	}
	return engine.Square{Row: int((p.Y - l.origin.Y) / l.cell), Col: int((p.X - l.origin.X) / l.cell)}, true
}

// Pen returns a line width that is a share of a square, within what looks right.
func (l Layout) Pen(share float64) float64 { return max(1, min(l.cell, l.Bounds().W/7)*share) }

// LineBox returns where a row or a column lies.
func (l Layout) LineBox(line engine.Line) paint.Box {
	if line.IsColumn {
		box := l.Box(engine.Square{Col: line.Index})
		box.H = l.Bounds().H
		return box
	}
	box := l.Box(engine.Square{Row: line.Index})
	box.W = l.Bounds().W
	return box
}

// radius is that of the board's corners.
func (l Layout) radius() float64 { return math.Floor(min(l.cell/2, max(3, l.Bounds().W/70))) }
