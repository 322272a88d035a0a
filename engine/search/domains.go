package search

import (
	"math/bits"
	"slices"

	"queens/engine"
)

// Domains are what an algorithm that looks ahead knows of the rows without a queen.
type Domains struct {
	// Free are their squares that may still take one, and Removed those that this step took out.
	Free, Removed engine.Squares
	// Against is the row in which the square removed has no support, and Empty one that has run out. Each may be Blank.
	Against, Empty int
}

// now returns the domains as they are at this step. A queen just placed has not narrowed them yet.
func (s *lookAhead) now() domains {
	depth := len(s.tree.open)
	if s.step.Op == OpPlace {
		before := s.levels[depth-1]
		return domains{before.open &^ (1 << s.step.Square.Row), before.free}
	}
	return s.levels[depth]
}

func (s *lookAhead) follows() Act {
	now := s.now()
	switch s.step.Op {
	case 0:
		return ActBegin | s.entering(&now)
	case OpWeigh:
		if now.emptyRow() != Blank {
			return ActSpent
		}
		if s.infer == nil || now.isConsistent() {
			return ActDown | s.entering(&now)
		}
	case OpSolution:
		return ActReturn
	case OpRemove:
		if at := s.step.Square; now.free[at.Row]>>at.Col == 1 {
			return ActUp
		}
	}
	return 0
}

// entering returns the acts with which a call begins.
func (s *lookAhead) entering(d *domains) Act {
	if d.open == 0 {
		return ActBase
	}
	if row, _ := s.chooseRow(d); d.free[row] == 0 { // only given queens and blocked squares do that
		return ActBase | ActChoose | ActUp
	}
	return ActBase | ActChoose
}

func (s *lookAhead) describe(state *State, act Act) {
	now := s.now()
	shown := &Domains{Against: Blank, Empty: Blank}
	sizes := now.sizes("size")
	for open := now.open; open != 0; open &= open - 1 {
		row := bits.TrailingZeros64(open)
		shown.Free[row] = now.free[row]
	}
	if s.step.Op == OpWeigh && (!act.Follows() || act == ActSpent) {
		copy(shown.Removed[:], s.removed)
		shown.Empty = now.emptyRow()
	}
	if act == ActRevise {
		shown.Against = s.against
	}
	state.Line = engine.Line{Index: s.laneOf(act, &now)}
	if act&(ActTry|ActChoose) != 0 {
		sizes.Cursor = state.Line.Index
	}
	state.Domains, state.KnowsAttacks = shown, true
	state.Strips = []Strip{queenStrip(s.standing, Blank), sizes}
	if state.Depth = s.depthOf(act); state.Depth > 0 {
		state.Variables = []Variable{{"depth", int(state.Depth)}}
	}
}

// laneOf returns the row that an act is about, or n.
func (s *lookAhead) laneOf(act Act, now *domains) int {
	switch {
	case act == ActSpent:
		return now.emptyRow()
	case act&(ActTry|ActPlace|ActPrune|ActRevise) != 0:
		return s.step.Square.Row
	case act&(ActChoose|ActUp) != 0:
		row, _ := s.chooseRow(now)
		return row
	case act == ActLift:
		return s.rowThatRanOut(&s.levels[len(s.tree.open)+1])
	}
	return s.n
}

// rowThatRanOut returns the row because of which the queen above these domains is lifted.
func (s *lookAhead) rowThatRanOut(left *domains) int {
	if left.open == 0 {
		return s.n
	}
	if row := left.emptyRow(); row != Blank {
		return row
	}
	row, _ := s.chooseRow(left)
	return row
}

// depthOf returns the calls that are active during an act.
func (s *lookAhead) depthOf(act Act) int64 {
	standing := int64(len(s.tree.open))
	ownCall := []Act{ActPlace, ActPrune, ActRevise, ActSpent, ActReturn, ActUp, ActStop, 0}
	if slices.Contains(ownCall, act) {
		return standing
	}
	return standing + 1
}

// A call holds a mask for each row, the open rows, its row and its column.
func (s *lookAhead) memory(depth int) int {
	held := s.n + (s.n+3)*(depth+1)
	if s.infer != nil {
		held += 2 * s.n * (s.n - 1) // the arcs that the queue starts with
	}
	return held
}
