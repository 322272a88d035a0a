// Package diagram draws what goes on inside a search: its tree or its course, and
// the algorithm's own data.
package diagram

import (
	"math"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/words/text"
)

// In units of design.
const (
	levelGutter  = 18 // the number of each level, on the left
	tallestLevel = 78
	largestNode  = 24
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
	// Words names the rows and columns, as the board does.
	Words text.Catalog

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
	t := Tree{frame: frame, area: area, unit: unit}
	t.centers, t.parents = make([]paint.Point, len(nodes)), make([]int, len(nodes))
	t.level = min(tallestLevel*unit, (area.H-10*unit)/(float64(len(levels))+0.5))
	// The room for the counts grows in steps, so that the tree does not tremble.
	counts := 44 * unit
	if !t.showsCounts() {
		counts = 0
	} else if frame.Counters.Placed >= 100_000 {
		counts = 84 * unit
	}
	// The margins hold half of a node at the edge.
	left := area.X + (levelGutter+6)*unit
	width := area.W - (levelGutter+14)*unit - counts
	t.root = paint.Point{X: left + width/2, Y: area.Y + 6*unit}

	latest := make([]int, len(levels)) // the last node met on each level
	for i, node := range nodes {
		if t.parents[i] = -1; node.Depth > 0 {
			t.parents[i] = latest[node.Depth-1]
		}
		latest[node.Depth] = i
		t.centers[i].Y = t.levelY(int(node.Depth))
	}
	if frame.Tree.Folded {
		t.placeAsOnTheBoard(left, width)
	} else {
		t.placeByLeaves(left, width)
	}
	return t
}

// showsCounts reports whether there is room for the number of nodes on each level.
func (t *Tree) showsCounts() bool { return t.area.W >= 400*t.unit }

func (t *Tree) levelY(depth int) float64 { return t.root.Y + (float64(depth)+0.85)*t.level }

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
