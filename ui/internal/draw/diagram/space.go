package diagram

import (
	"math"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A Space is a picture of the tree of all N^N boards, with what the search has
// cut off in grey.
type Space struct {
	Fates search.Space
	// Words names the columns, as the board does.
	Words text.Catalog
}

// The low branches overlap, so those that matter most are painted last.
var (
	edgeOrder = []search.Fate{
		search.NodeWaiting, search.NodeMirrored, search.NodeCut, search.NodeRejected,
		search.NodeVisited, search.NodeSolved, search.NodeStanding,
	}
	nodeOrder = []search.Fate{
		search.NodeWaiting, search.NodeRejected, search.NodeVisited, search.NodeSolved, search.NodeStanding,
	}
)

// Draw paints it.
func (s Space) Draw(c style.Canvas) {
	for _, fate := range edgeOrder {
		s.each(c, fate, func(row, i int) { s.drawEdge(c, row, i) })
	}
	for _, fate := range nodeOrder {
		s.each(c, fate, func(row, i int) { s.drawNode(c, row, i) })
	}
	c.Fill(paint.Around(s.center(c, -1, 0), 4.5*c.Unit), 5*c.Unit, c.Colors.Accent)
}

// each passes over a node within a pixel of the one before, which would only
// paint the same pixels again.
func (s Space) each(c style.Canvas, fate search.Fate, visit func(row, i int)) {
	for row, nodes := range s.Fates {
		apart, next := int(math.Ceil(1/s.slot(c, row))), 0
		for i, f := range nodes {
			if f == fate && i >= next {
				visit(row, i)
				next = i + apart
			}
		}
	}
}

// slot returns the width that each node of a row has to itself. The root is row -1.
func (s Space) slot(c style.Canvas, row int) float64 {
	return (c.Area.W - 12*c.Unit) / math.Pow(float64(len(s.Fates)), float64(row+1))
}

func (s Space) center(c style.Canvas, row, i int) paint.Point {
	level := (c.Area.H - 22*c.Unit) / float64(len(s.Fates))
	left, top := c.Area.X+6*c.Unit, c.Area.Y+8*c.Unit
	return paint.Point{X: left + (float64(i)+0.5)*s.slot(c, row), Y: top + float64(row+1)*level}
}

func (s Space) drawEdge(c style.Canvas, row, i int) {
	width, color := Fate(s.Fates[row][i]).pen(c)
	parent := s.center(c, row-1, i/len(s.Fates))
	c.Line(parent, s.center(c, row, i), min(width, max(width/2, s.slot(c, row)/2)), color)
}

func (s Space) drawNode(c style.Canvas, row, i int) {
	at, diameter := s.center(c, row, i), min(largestNode*c.Unit, s.slot(c, row)-2*c.Unit)
	node := mark{label: narrate.ColumnLabel(s.Words, i%len(s.Fates), len(s.Fates))}
	switch s.Fates[row][i] {
	case search.NodeRejected:
		drawCross(c, at, min(max(diameter/2, 1.2*c.Unit), 5*c.Unit))
		return
	case search.NodeStanding:
		node.kind, diameter = OnPath, max(diameter, min(16*c.Unit, c.Area.W/30))
	case search.NodeSolved:
		c.Fill(paint.Around(at, 5*c.Unit), 5*c.Unit, c.Colors.Gold)
		return
	case search.NodeWaiting:
		if diameter < smallestLabelled*c.Unit {
			return
		}
	}
	node.draw(c, paint.Around(at, math.Round(max(diameter, 5*c.Unit))/2))
}

func drawCross(c style.Canvas, at paint.Point, arm float64) {
	paint.Cross.Draw(c, at, arm, max(1, arm*0.4), c.Colors.Danger)
}

// A Fate is a picture of a branch with that fate, for a legend.
type Fate search.Fate

func (f Fate) pen(c style.Canvas) (width float64, color paint.Color) {
	tint := func(color paint.Color, share float64) paint.Color { return paint.Mix(c.Colors.Raised, color, share) }
	switch search.Fate(f) {
	case search.NodeStanding:
		return 4 * c.Unit, c.Colors.Accent
	case search.NodeSolved:
		return 3 * c.Unit, c.Colors.Gold
	case search.NodeVisited:
		return 2 * c.Unit, c.Colors.Text
	case search.NodeRejected:
		return c.Unit, tint(c.Colors.Danger, 0.6)
	case search.NodeCut, search.NodeMirrored:
		return c.Unit, tint(c.Colors.Muted, 0.32)
	}
	return c.Unit, tint(c.Colors.Accent, 0.5)
}

// Draw paints the sample.
func (f Fate) Draw(c style.Canvas) {
	middle := paint.Point{X: c.Area.X + 8*c.Unit, Y: c.Area.Center().Y}
	if search.Fate(f) == search.NodeRejected {
		drawCross(c, middle, 4*c.Unit)
		return
	}
	width, color := f.pen(c)
	from, to := paint.Point{X: middle.X - 6*c.Unit, Y: middle.Y}, paint.Point{X: middle.X + 6*c.Unit, Y: middle.Y}
	c.Line(from, to, max(width, 2*c.Unit), color)
}
