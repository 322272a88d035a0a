package lesson

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// LargestSpace is the largest size whose whole tree can be drawn: 3,125 leaves.
const LargestSpace = 5

// A Fate is what a search has made of one node in the tree of all boards.
type Fate uint8

// The fates.
const (
	Waiting  Fate = iota // not reached yet
	Standing             // her queen is on the board
	Visited              // her queen has been placed and lifted
	Solved               // a leaf that was found to be a solution
	Rejected             // tested, and found wanting
	Cut                  // below a rejected node, so never visited
	Mirrored             // left to the reflection
)

// A Space is the tree of all N^N boards. Space[d] has the N^(d+1) nodes of
// row d, and the children of its node i are nodes i×N to i×N + N−1 of the next.
type Space [][]Fate

// HasSpace reports whether SpaceOf can describe the search.
func HasSpace(a search.Algorithm, problem *engine.Board) bool {
	return FillsRows(a) && problem.Size <= LargestSpace && problem.IsBare()
}

// SpaceOf returns the fate of every node at the frame's step.
func SpaceOf(f *search.Frame) Space {
	w := spaceWalk{frame: f, space: make(Space, f.Problem.Size), reaches: reaches(f)}
	if f.Step.Op == search.OpEnd {
		w.reaches = []reach{{0, width(f, 0)}}
	}
	w.addChildren(nil, Standing)
	return w.space
}

type spaceWalk struct {
	frame   *search.Frame
	space   Space
	reaches []reach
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
	passed := parent == Visited || row < len(w.reaches) && col < w.reaches[row].col
	switch {
	case parent == Rejected:
		return Cut
	case parent != Standing && parent != Visited:
		return parent
	case col >= width(f, row):
		return Mirrored
	case !passed && w.stands(queens):
		return Standing
	case !passed:
		return Waiting
	case (isLeaf || Prunes(f.Algorithm)) && clashes(queens):
		return Rejected
	case isLeaf:
		return Solved
	}
	return Visited
}

func (w *spaceWalk) stands(queens engine.Placement) bool {
	standing := w.frame.Queens
	if w.frame.Step.Outcome == search.Reflected {
		standing = standing.Transformed(engine.Reflection) // back to the search's own
	}
	return slices.Equal(queens, standing[:len(queens)])
}

func clashes(queens engine.Placement) bool {
	for row, col := range queens {
		if _, attacked := attackerOf(engine.Square{Row: row, Col: int(col)}, queens, &engine.Board{}); attacked {
			return true
		}
	}
	return false
}
