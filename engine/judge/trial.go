package judge

import (
	"math/bits"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// An ending is what the end of the steps is taken for.
type ending int

const (
	finished  ending = iota
	brokenOff        // by a crash, a limit, or a return at the first solution
)

// A trial tests a model against the moves. The model fits if in each position
// the program takes just the squares that the model would, in whatever order.
type trial struct {
	strategy
	model

	path  path
	nodes []node // one for the empty board, and one for each queen of the path
	// lifted holds each square that a queen has left, and impliedLifts those without a remove.
	lifted, impliedLifts []engine.Square
}

// A node is what the program has done in one position.
type node struct {
	row     int
	taken   uint64 // the squares of that row
	reports int
	// isDoomed says that the model's test fails some queen, which a late test has yet to find.
	isDoomed bool
}

func (a *analysis) fits(how strategy, m model, end ending) bool {
	steps := len(a.steps)
	if end == brokenOff {
		steps = a.searched
	} else if a.isCut {
		return false
	}
	t := &trial{strategy: how, model: m, nodes: []node{{}}}
	for m := range a.moves(how, steps) {
		if !t.allows(m) {
			return false
		}
	}
	return end == brokenOff && (a.isCut || len(t.path) > 0) || t.allowsEnd()
}

func (t *trial) node() *node  { return &t.nodes[len(t.path)] }
func (t *trial) isFull() bool { return len(t.path) == t.size+t.extraRows }

func (t *trial) allows(m move) bool {
	switch m.op {
	case search.OpPlace:
		return t.allowsPlace(m.at)
	case search.OpRemove:
		return t.allowsLift(m.isImplied)
	case search.OpSolution:
		t.node().reports++
		return t.isFull() && !t.node().isDoomed
	}
	return m.op == search.OpTry
}

// candidates returns the squares of a row that the model offers to its safety test.
func (t *trial) candidates(row int) uint64 {
	squares := engine.FullRow(t.size+t.extraSquares) &^ engine.FullRow(t.first)
	if t.refuses != nil {
		squares &^= t.refuses(t, row)
	}
	if t.skipsAtRoot != nil && len(t.path) == 0 {
		squares &^= t.skipsAtRoot(t.size)
	}
	return squares
}

// unsafe returns the squares that fail that test.
func (t *trial) unsafe(row int) uint64 {
	squares := t.test.refused(t.path, row, t.size)
	if t.merges != nil {
		squares |= t.merges(t, row)
	}
	return squares
}

func (t *trial) allowsPlace(at engine.Square) bool {
	if t.isFull() || min(at.Row, at.Col) < 0 || at.Row >= t.size+t.extraRows {
		return false
	}
	here, square := t.node(), uint64(1)<<at.Col
	if here.taken != 0 && (at.Row != here.row || t.resumes != (here.taken&square != 0)) {
		return false
	}
	isUnsafe := t.unsafe(at.Row)&square != 0
	if t.candidates(at.Row)&square == 0 || isUnsafe && !t.testsLate {
		return false
	}
	here.row, here.taken = at.Row, here.taken|square
	t.path, t.nodes = append(t.path, at), append(t.nodes, node{isDoomed: here.isDoomed || isUnsafe})
	return true
}

func (t *trial) allowsLift(isImplied bool) bool {
	if !t.isDone() {
		return false
	}
	queen := t.path.top()
	t.path, t.nodes = t.path[:len(t.path)-1], t.nodes[:len(t.path)]
	if t.restarts {
		t.node().taken = 0
	}
	if t.refuses != nil && !slices.Contains(t.lifted, queen) {
		t.lifted = append(t.lifted, queen)
	}
	if t.refuses != nil && isImplied && !slices.Contains(t.impliedLifts, queen) {
		t.impliedLifts = append(t.impliedLifts, queen)
	}
	return true
}

func (t *trial) allowsEnd() bool {
	if len(t.path) > 0 && !t.overwrites {
		return false
	}
	for len(t.path) > 0 {
		if !t.allowsLift(true) {
			return false
		}
	}
	return t.isDone()
}

// isDone reports whether the model would leave the position now.
func (t *trial) isDone() bool {
	here := t.node()
	switch {
	case here.isDoomed:
		return true
	case t.isFull() && t.reports != nil:
		return t.reports(here.reports, t.reportsDue(t.path))
	case t.isFull():
		return here.reports == t.reportsDue(t.path)
	case t.resumes && here.taken != 0: // it never gets past its first square
		return false
	case t.restarts:
		return true
	case here.taken != 0:
		return t.isSpent(here.row)
	}
	for row := range t.size + t.extraRows { // it may look ahead to any
		if t.path.depthOfRow(row) == len(t.path) && t.isSpent(row) {
			return true
		}
	}
	return false
}

// isSpent reports whether the program has taken every square of the row that the model would.
func (t *trial) isSpent(row int) bool {
	left := t.candidates(row) &^ t.unsafe(row) &^ t.node().taken
	if t.searchesHalf(t.path) { // of two squares that reflect each other, either will do
		left &= bits.Reverse64(left) >> (engine.MaxSize - t.size)
	}
	return left == 0
}
