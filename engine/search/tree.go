package search

import (
	"slices"

	"queens/engine"
)

// wholeTreeLimit is the most nodes kept unfolded. It holds the whole tree up
// to N=6 (152 nodes) and the way to the first solution of N=8 (113).
const wholeTreeLimit = 160

// A Tree is the search tree so far, with a node for each queen placed.
//
// Once it outgrows wholeTreeLimit it is folded: a finished branch is kept as
// its top node alone. What remains is the current path and the finished
// siblings along it. A replay may go round in circles, so each level keeps only
// its latest engine.MaxSize siblings, which is all that a row can have.
type Tree struct {
	// Nodes are in the order placed, so a node's children follow it.
	Nodes  []Node
	Folded bool
	// PerLevel counts all nodes ever placed at each depth.
	PerLevel []int64
}

// A Node is one placement of a queen.
type Node struct {
	Square engine.Square
	// Step is the number of the step that placed her.
	Step int64
	// Descendants and Solutions count what lies below the node.
	Descendants, Solutions int64
	// Depth is 0 for the first queen placed.
	Depth uint8
	// OnPath says that the queen still stands.
	OnPath bool
}

// growingTree is a Tree under construction. While a node is on the path, its
// Descendants and Solutions hold the search's totals at its placement.
type growingTree struct {
	Tree
	open []int // indexes of the nodes on the path
}

func (t *growingTree) push(s engine.Square, now *Counters) {
	if !t.Folded && len(t.Nodes) == wholeTreeLimit {
		t.fold()
	}
	if t.Folded {
		t.makeRoomForSibling()
	}
	depth := len(t.open)
	t.PerLevel[depth]++
	t.open = append(t.open, len(t.Nodes))
	t.Nodes = append(t.Nodes, Node{s, now.Steps + 1, now.Placed, now.Solutions, uint8(depth), true})
}

// makeRoomForSibling drops the oldest children of the path's last node, which are the last nodes of a folded tree.
func (t *growingTree) makeRoomForSibling() {
	first := 0
	if len(t.open) > 0 {
		first = t.open[len(t.open)-1] + 1
	}
	if excess := len(t.Nodes) - first - engine.MaxSize + 1; excess > 0 {
		t.Nodes = slices.Delete(t.Nodes, first, first+excess)
	}
}

// pop finishes the deepest node of the path and says why it ended.
func (t *growingTree) pop(now *Counters) Outcome {
	at := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	node := &t.Nodes[at]
	node.total(now)
	node.OnPath = false
	if t.Folded {
		t.Nodes = t.Nodes[:at+1]
	}
	switch {
	case node.Descendants > 0:
		return Exhausted
	case node.Solutions > 0:
		return AfterSolution
	}
	return DeadEnd
}

func (n *Node) total(now *Counters) {
	n.Descendants, n.Solutions = now.Placed-n.Descendants, now.Solutions-n.Solutions
}

// fold keeps the nodes whose parents are on the path.
func (t *growingTree) fold() {
	kept := t.Nodes[:0]
	t.open = t.open[:0]
	for _, node := range t.Nodes {
		if int(node.Depth) == len(t.open) {
			if node.OnPath {
				t.open = append(t.open, len(kept))
			}
			kept = append(kept, node)
		}
	}
	t.Nodes, t.Folded = kept, true
}

// path returns the search's own queens in the order placed.
func (t *growingTree) path() []engine.Square {
	path := make([]engine.Square, len(t.open))
	for depth, at := range t.open {
		path[depth] = t.Nodes[at].Square
	}
	return path
}

// deepest returns the most queens that have stood on the path at once.
func (t *growingTree) deepest() int {
	if depth := slices.Index(t.PerLevel, 0); depth >= 0 {
		return depth
	}
	return len(t.PerLevel)
}

func (t *growingTree) clone() growingTree {
	return growingTree{Tree{slices.Clone(t.Nodes), t.Folded, slices.Clone(t.PerLevel)}, slices.Clone(t.open)}
}

func (t *growingTree) snapshot(now *Counters) Tree {
	tree := t.clone().Tree
	for _, at := range t.open {
		tree.Nodes[at].total(now)
	}
	return tree
}
