package diagram

import (
	"math"
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// smallestLabelled is the least diameter of a node with a digit in it, in units
// of design. A smaller one is a bare dot, so that digits never run together.
const smallestLabelled = 13

// Draw paints the tree. The current path comes last, at full size, over the rest.
func (t Tree) Draw(c style.Canvas) {
	t.drawLevels(c)
	t.drawNodes(c, false)
	t.drawNodes(c, true)
	c.Fill(paint.Around(t.root, 4.5*c.Unit), 5*c.Unit, c.Colors.Accent)
}

func (t Tree) drawNodes(c style.Canvas, onPath bool) {
	nodes := t.frame.Tree.Nodes
	for i, node := range nodes {
		if node.OnPath == onPath {
			t.drawEdge(c, i)
		}
	}
	for i, node := range nodes {
		if node.OnPath != onPath {
			continue
		}
		label := narrate.ColumnLabel(t.Words, node.Square.Col, t.frame.Problem.Size)
		mark := mark{kind: t.kind(i), label: label, fruitful: node.Solutions > 0}
		box := paint.Around(t.centers[i], t.diameter(onPath)/2)
		mark.draw(c, box)
		if mark.kind == Folded && t.level >= 52*c.Unit {
			t.drawFoldedSize(c, box, node.Descendants)
		}
	}
}

func (t Tree) diameter(onPath bool) float64 {
	diameter := min(largestNode*t.unit, t.level*0.56)
	if !onPath {
		diameter = min(diameter, t.slot-2*t.unit)
	}
	return math.Round(max(3, diameter))
}

func (t Tree) drawEdge(c style.Canvas, i int) {
	from, width, color := t.root, c.Unit, paint.Fade(c.Colors.Muted, 0.4)
	if t.parents[i] >= 0 {
		from = t.centers[t.parents[i]]
	}
	switch node := t.frame.Tree.Nodes[i]; {
	case node.OnPath:
		width, color = 2.5*c.Unit, c.Colors.Accent
	case node.Solutions > 0:
		width, color = 1.6*c.Unit, c.Colors.Gold
	}
	c.Line(from, t.centers[i], width, color)
}

func (t Tree) drawFoldedSize(c style.Canvas, node paint.Box, descendants int64) {
	size, small := text.Number(descendants), c.Type(10, c.Colors.Muted)
	small.Anchor = paint.Middle
	if small.Width(size)+4*c.Unit < t.slot {
		c.Text(paint.Point{X: node.Center().X, Y: node.Y + node.H*1.45 + 6*c.Unit}, size, small)
	}
}

// levelLabel names the row that a level fills or, where that varies, counts the queens.
func (t Tree) levelLabel(depth int) string {
	problem, open := &t.frame.Problem, 0
	for row := 0; row < problem.Size && t.frame.Algorithm.Traits().Order != search.FreeOrder; row++ {
		if problem.Queens[row] != 0 {
			continue
		}
		if open == depth {
			return narrate.RowLabel(t.Words, row, problem.Size)
		}
		open++
	}
	return strconv.Itoa(depth + 1)
}

// drawLevels numbers the levels at the left and, with room, counts their nodes at the right.
func (t Tree) drawLevels(c style.Canvas) {
	small := c.Type(11, c.Colors.Muted)
	every := int(math.Ceil(1.2 * small.Size / t.level))
	levels := t.frame.Tree.PerLevel
	for depth := (len(levels) - 1) % every; depth >= 0 && depth < len(levels); depth += every {
		y := t.levelY(depth)
		c.Text(paint.Point{X: t.area.X, Y: y}, t.levelLabel(depth), small)
		guide := paint.Box{X: t.area.X + levelGutter*c.Unit, Y: math.Round(y), W: t.area.W - levelGutter*c.Unit, H: 1}
		if t.showsCounts() {
			count, figure := text.Number(levels[depth]), c.Type(12, c.Colors.Text)
			figure.Anchor = paint.End
			c.Text(paint.Point{X: t.area.X + t.area.W, Y: y}, count, figure)
			guide.W -= figure.Width(count) + 6*c.Unit
		}
		c.Fill(guide, 0, paint.Fade(c.Colors.Rule, 0.45))
	}
}

// Draw paints a sample node of this kind, for a legend.
func (kind Kind) Draw(c style.Canvas) {
	mark{kind: kind}.draw(c, paint.Box{X: 2 * c.Unit, Y: c.Area.H/2 - 8*c.Unit, W: 12 * c.Unit, H: 12 * c.Unit})
}

// A mark is the look of one node.
type mark struct {
	kind  Kind
	label string
	// fruitful says that there is a solution below.
	fruitful bool
}

func (m mark) draw(c style.Canvas, box paint.Box) {
	fill, edge, ink := c.Colors.Raised, paint.Mix(c.Colors.Raised, c.Colors.Muted, 0.6), c.Colors.Muted
	switch {
	case m.kind == OnPath:
		fill, edge, ink = c.Colors.Accent, c.Colors.Accent, c.Colors.OnAccent
	case m.kind == Solution:
		fill, edge, ink = c.Colors.Gold, c.Colors.Gold, style.Light.Text
	case m.fruitful:
		edge = c.Colors.Gold
	}
	c.Fill(box, box.W/2, edge)
	if box.W >= 6*c.Unit {
		c.Fill(box.Inset(max(1, math.Round(c.Unit))), box.W/2, fill)
	}
	if box.W >= smallestLabelled*c.Unit {
		t := paint.Type{Size: min(12*c.Unit, box.H*0.68), Color: ink, Bold: m.kind == OnPath}
		c.Centered(box.Inset(1.5*c.Unit), m.label, t)
	}
	m.drawSign(c, box, edge)
}

// drawSign paints what stands below a node.
func (m mark) drawSign(c style.Canvas, node paint.Box, edge paint.Color) {
	arm := max(node.W*0.17, min(node.W*0.45, 2*c.Unit))
	below := func(arms float64) paint.Point { return paint.Point{X: node.Center().X, Y: node.Y + node.H + arms*arm} }
	pen := min(1.4*c.Unit, arm*0.7)
	switch m.kind {
	case DeadEnd:
		paint.Cross.Draw(c, below(1.8), arm, pen, c.Colors.Danger)
	case Solution:
		c.Fill(paint.Around(below(1.9), arm*1.2), arm*2, c.Colors.Gold)
	case Folded:
		triangle := paint.Icon{{0, 0, -1.6, 2.2, 1.6, 2.2, 0, 0}}
		triangle.Draw(c, below(0), arm, pen, edge)
	}
}

// A Sketch is a picture of a tree that has not begun to grow: the root, and
// the first row's squares as faint nodes.
type Sketch struct {
	Size  int
	Words text.Catalog
}

// Draw paints it.
func (s Sketch) Draw(c style.Canvas) {
	root := paint.Point{X: c.Area.W / 2, Y: 26 * c.Unit}
	slot := min(c.Area.W/float64(s.Size), 60*c.Unit)
	for col := range s.Size {
		node := paint.Point{X: root.X + (float64(col)-float64(s.Size-1)/2)*slot, Y: root.Y + 64*c.Unit}
		c.Line(root, node, c.Unit, c.Colors.Rule)
		label := narrate.ColumnLabel(s.Words, col, s.Size)
		mark{label: label}.draw(c, paint.Around(node, max(3, min(largestNode*c.Unit, slot-4*c.Unit))/2))
	}
	c.Fill(paint.Around(root, 4.5*c.Unit), 5*c.Unit, c.Colors.Accent)
}
