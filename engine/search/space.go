package search

import (
	"slices"

	"queens/engine"
)

// LargestSpace is the largest size whose whole tree can be drawn: 3,125 leaves.
const LargestSpace = 5

// A Fate is what a search has made of one node in the tree of all boards.
type Fate uint8

// The fates.
const (
	NodeWaiting  Fate = iota // not reached yet
	NodeStanding             // her queen is on the board
	NodeVisited              // her queen has been placed and lifted
	NodeSolved               // a leaf that was found to be a solution
	NodeRejected             // tested, and found to clash
	NodeCut                  // below a rejected node, so never visited
	NodeMirrored             // skipped, as its mirror image is searched
)

// A Space is the tree of all N^N boards. Space[d] has the N^(d+1) nodes of
// row d, and the children of its node i are nodes i×N to i×N + N−1 of the next.
type Space [][]Fate

// HasSpace reports whether SpaceOf can describe the search.
func HasSpace(a Algorithm, problem *engine.Board) bool {
	return a.FillsRows() && problem.Size <= LargestSpace && problem.IsBare()
}

// SpaceOf returns the fate of every node at the frame's step.
func SpaceOf(f *Frame) Space {
	w := spaceWalk{frame: f, space: make(Space, f.Problem.Size), progress: progressOf(f)}
	if f.Step.Op == OpEnd {
		w.progress = []rowProgress{{0, rowWidth(f, 0)}}
	}
	w.addChildren(nil, NodeStanding)
	return w.space
}

type spaceWalk struct {
	frame    *Frame
	space    Space
	progress []rowProgress
}

// addChildren adds all that lies below the node with the given queens.
func (w *spaceWalk) addChildren(queens engine.Placement, parent Fate) {
	row := len(queens)
	if row == len(w.space) {
		return
	}
	for col := range w.frame.Problem.Size {
		//nolint:gocritic // each child has done with the cell before the next takes it
		child := append(queens, engine.Column(col))
		fate := w.fate(child, parent)
		w.space[row] = append(w.space[row], fate)
		w.addChildren(child, fate)
	}
}

func (w *spaceWalk) fate(queens engine.Placement, parent Fate) Fate {
	f, row := w.frame, len(queens)-1
	col, isLeaf := int(queens[row]), row == len(w.space)-1
	passed := parent == NodeVisited || row < len(w.progress) && col < w.progress[row].col
	switch {
	case parent == NodeRejected:
		return NodeCut
	case parent != NodeStanding && parent != NodeVisited:
		return parent
	case col >= rowWidth(f, row):
		return NodeMirrored
	case !passed && slices.Equal(queens, f.ownQueens()[:row+1]):
		return NodeStanding
	case !passed:
		return NodeWaiting
	case (isLeaf || f.Algorithm.TestsEachQueen()) && new(lineCounts).count(queens) > 0:
		return NodeRejected
	case isLeaf:
		return NodeSolved
	}
	return NodeVisited
}
