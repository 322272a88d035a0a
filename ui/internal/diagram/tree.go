// Package diagram draws what goes on inside a search: its tree, and the
// algorithm's own data. It sets digits and names from the code, never words.
package diagram

import (
	"math"
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// In units of design.
const (
	levelGutter  = 20 // the number of each level, on the left
	tallestLevel = 78
	largestNode  = 22
	reach        = 14 // how near a click must come to a node
)

// A Kind is how a node is drawn.
type Kind int

// The kinds differ in shape as well as colour.
const (
	Passed   Kind = iota // finished, with its children on show
	OnPath               // solid, on a heavy line
	DeadEnd              // a cross below
	Solution             // a disc below
	Folded               // a triangle below
)

// A Tree is a search tree laid out from the top down, a level for each queen.
type Tree struct {
	frame *search.Frame
	area  paint.Box
	unit  float64

	root    paint.Point
	centers []paint.Point
	parents []int // -1 under the root
	level   float64
	slot    float64 // the width that each node has to itself
}

// LayOutTree fits the frame's tree into the area.
func LayOutTree(frame *search.Frame, area paint.Box, unit float64) Tree {
	nodes, levels := frame.Tree.Nodes, frame.Tree.PerLevel
	t := Tree{frame: frame, area: area, unit: unit, centers: make([]paint.Point, len(nodes)), parents: make([]int, len(nodes))}
	t.level = min(tallestLevel*unit, (area.H-10*unit)/(float64(len(levels))+0.5))
	// The room for the counts grows in steps, so that the tree does not tremble.
	counts := 44 * unit
	if frame.Counters.Placed >= 100_000 {
		counts = 84 * unit
	}
	left := area.X + levelGutter*unit
	width := area.W - levelGutter*unit - counts
	t.root = paint.Point{X: left + width/2, Y: area.Y + 6*unit}

	latest := make([]int, len(levels)) // the last node met on each level
	for i, node := range nodes {
		if t.parents[i] = -1; node.Depth > 0 {
			t.parents[i] = latest[node.Depth-1]
		}
		latest[node.Depth] = i
		t.centers[i].Y = t.root.Y + (float64(node.Depth)+0.85)*t.level
	}
	if frame.Tree.Folded {
		t.placeAsOnTheBoard(left, width)
	} else {
		t.placeByLeaves(left, width)
	}
	return t
}

func (t *Tree) hasChildren(i int) bool { return i+1 < len(t.parents) && t.parents[i+1] == i }

// placeByLeaves gives each leaf a slot, and centres a parent over its children.
func (t *Tree) placeByLeaves(left, width float64) {
	leaves := 0
	for i := range t.centers {
		if !t.hasChildren(i) {
			leaves++
		}
	}
	t.slot = width / float64(max(leaves, 6))
	next := left + (width+t.slot*float64(leaves-1))/2
	lastChild := make([]float64, len(t.centers))
	for i := len(t.centers) - 1; i >= 0; i-- {
		if t.hasChildren(i) {
			t.centers[i].X = (t.centers[i+1].X + lastChild[i]) / 2
		} else {
			t.centers[i].X = next
			next -= t.slot
		}
		if parent := t.parents[i]; parent >= 0 && lastChild[parent] == 0 {
			lastChild[parent] = t.centers[i].X
		}
	}
	if len(t.centers) > 0 && t.frame.Tree.PerLevel[0] == 1 {
		t.root.X = t.centers[0].X
	}
}

// placeAsOnTheBoard suits a folded tree, where each level holds one family of
// siblings: each stands where its square does along the row or column tried.
func (t *Tree) placeAsOnTheBoard(left, width float64) {
	nodes := t.frame.Tree.Nodes
	t.slot = width / float64(t.frame.Problem.Size)
	for i, node := range nodes {
		along := node.Square.Col
		for _, j := range [2]int{i - 1, i + 1} {
			if j >= 0 && j < len(nodes) && nodes[j].Depth == node.Depth && nodes[j].Square.Col == node.Square.Col {
				along = node.Square.Row
			}
		}
		t.centers[i].X = left + (float64(along)+0.5)*t.slot
	}
}

// Center returns where node i is drawn.
func (t Tree) Center(i int) paint.Point { return t.centers[i] }

// StepAt returns the step that placed the node nearest to a point; the root is step 0.
func (t Tree) StepAt(p paint.Point) (step int64, ok bool) {
	nearest := math.Hypot(p.X-t.root.X, p.Y-t.root.Y)
	for i, center := range t.centers {
		if distance := math.Hypot(p.X-center.X, p.Y-center.Y); distance < nearest {
			nearest, step = distance, t.frame.Tree.Nodes[i].Step
		}
	}
	return step, nearest <= reach*t.unit
}

func (t *Tree) kind(i int) Kind {
	switch node := t.frame.Tree.Nodes[i]; {
	case t.hasChildren(i) && node.OnPath:
		return OnPath
	case t.hasChildren(i):
		return Passed
	case node.Descendants > 0:
		return Folded
	case node.Solutions > 0:
		return Solution
	case node.OnPath:
		return OnPath
	}
	return DeadEnd
}

// Draw paints the tree, with the number of nodes at the right of each level.
func (t Tree) Draw(c style.Canvas) {
	t.drawLevels(c)
	nodes := t.frame.Tree.Nodes
	for _, onPath := range [2]bool{false, true} {
		for i, node := range nodes {
			if node.OnPath != onPath {
				continue
			}
			from, width, color := t.root, c.Unit, paint.Fade(c.Colors.Muted, 0.5)
			if t.parents[i] >= 0 {
				from = t.centers[t.parents[i]]
			}
			if onPath {
				width, color = 2.5*c.Unit, c.Colors.Accent
			} else if node.Solutions > 0 {
				width, color = 1.6*c.Unit, c.Colors.Gold
			}
			c.Line(from, t.centers[i], width, color)
		}
	}
	c.Fill(paint.Around(t.root, 4*c.Unit), 4*c.Unit, c.Colors.Accent)
	height := max(3, min(largestNode*c.Unit, t.level*0.45))
	width := max(3, min(height, t.slot-c.Unit))
	for i, node := range nodes {
		box := paint.Box{X: t.centers[i].X - width/2, Y: t.centers[i].Y - height/2, W: width, H: height}
		mark := Mark{Kind: t.kind(i), Label: strconv.Itoa(node.Square.Col + 1), Fruitful: node.Solutions > 0}
		if mark.Kind == Folded && t.level >= 46*c.Unit {
			mark.Size = text.Number(node.Descendants)
		}
		mark.Draw(c, box, t.slot)
	}
}

func (t Tree) drawLevels(c style.Canvas) {
	small := paint.Type{Size: 11 * c.Unit, Color: c.Colors.Muted}
	every := int(math.Ceil(small.Size / t.level))
	levels := t.frame.Tree.PerLevel
	for depth := (len(levels) - 1) % every; depth >= 0 && depth < len(levels); depth += every {
		y := t.root.Y + (float64(depth)+0.85)*t.level
		c.Text(paint.Point{X: t.area.X, Y: y}, strconv.Itoa(depth+1), small)
		count, nodes := paint.Type{Size: min(12*c.Unit, t.level*float64(every)), Color: c.Colors.Text, Anchor: paint.End}, text.Number(levels[depth])
		guide := paint.Box{X: t.area.X + levelGutter*c.Unit, Y: math.Round(y), W: t.area.W - (levelGutter+6)*c.Unit - count.Width(nodes), H: 1}
		c.Fill(guide, 0, paint.Fade(c.Colors.Rule, 0.5))
		c.Text(paint.Point{X: t.area.X + t.area.W, Y: y}, nodes, count)
	}
}

// A Mark is the look of one node.
type Mark struct {
	Kind  Kind
	Label string
	// Fruitful says that there is a solution below. Size is the number of nodes folded away.
	Fruitful bool
	Size     string
}

// Draw paints the node in the box, and its sign below, no wider than room.
func (m Mark) Draw(c style.Canvas, box paint.Box, room float64) {
	fill, edge, ink := c.Colors.Raised, paint.Fade(c.Colors.Muted, 0.6), c.Colors.Text
	switch {
	case m.Kind == OnPath:
		fill, edge, ink = c.Colors.Accent, c.Colors.Accent, c.Colors.OnAccent
	case m.Kind == Solution:
		fill, edge, ink = c.Colors.Gold, c.Colors.Gold, style.Light.Text
	case m.Fruitful:
		edge = c.Colors.Gold
	}
	c.Fill(box, box.W/2, fill)
	// A narrow node has no room for both its outline and its digit.
	t := paint.Type{Size: min(12*c.Unit, box.H*0.75), Color: ink, Anchor: paint.Middle}.Fitted(m.Label, box.W+0.5*c.Unit)
	if legible := t.Size >= 8; !legible || box.W >= t.Width(m.Label)+3*c.Unit {
		c.Outline(box, box.W/2, c.Unit, edge)
	}
	if t.Size >= 8 {
		c.Text(box.Center(), m.Label, t)
	}

	arm := min(box.W*0.36, box.H*0.2)
	x, y := box.Center().X, box.Y+box.H+arm*1.7
	switch m.Kind {
	case DeadEnd:
		c.Line(paint.Point{X: x - arm, Y: y - arm}, paint.Point{X: x + arm, Y: y + arm}, 1.3*c.Unit, c.Colors.Danger)
		c.Line(paint.Point{X: x - arm, Y: y + arm}, paint.Point{X: x + arm, Y: y - arm}, 1.3*c.Unit, c.Colors.Danger)
	case Solution:
		c.Fill(paint.Around(paint.Point{X: x, Y: y}, arm*1.3), arm*2, c.Colors.Gold)
	case Folded:
		corners := [3]paint.Point{{X: x, Y: box.Y + box.H}, {X: x - arm*1.7, Y: y + arm*0.4}, {X: x + arm*1.7, Y: y + arm*0.4}}
		for i, corner := range corners {
			c.Line(corner, corners[(i+1)%3], 1.3*c.Unit, edge)
		}
		if t := (paint.Type{Size: 9.5 * c.Unit, Color: c.Colors.Muted, Anchor: paint.Middle}); t.Width(m.Size) < room {
			c.Text(paint.Point{X: x, Y: y + arm*0.4 + 7*c.Unit}, m.Size, t)
		}
	}
}
