package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/notation"
)

// A sequence is how each board follows from the one before. A backtracking search
// lists its boards in order. A local search walks, a queen or two at a time.
type sequence struct {
	byRows, byColumns order
	// smallSteps counts those that move one or two queens, and bigSteps those that move more.
	smallSteps, bigSteps int
	previous             notation.Entry
}

// An order tells whether some lists ascend or descend.
type order struct {
	last                     engine.Placement
	rises, falls, isNotLists bool
}

func (o *order) add(list engine.Placement, isList bool) {
	if o.last != nil {
		change := slices.Compare(list, o.last)
		o.rises = o.rises || change > 0
		o.falls = o.falls || change < 0
	}
	o.last = list
	o.isNotLists = o.isNotLists || !isList
}

func (o *order) isBroken() bool { return o.isNotLists || o.rises && o.falls }
func (o *order) holds() bool    { return !o.isBroken() && (o.rises || o.falls) }

func (s *sequence) isOrdered() bool { return s.byRows.holds() || s.byColumns.holds() }

// add stops following an order once it is broken, so that long lists cost next to nothing.
func (s *sequence) add(entry notation.Entry) {
	if !s.byRows.isBroken() {
		s.byRows.add(entry.Placement())
	}
	if !s.byColumns.isBroken() {
		s.byColumns.add(rowsByColumn(entry))
	}
	if s.previous.Size() == entry.Size() {
		if moved := queensMoved(s.previous, entry); moved > 2 {
			s.bigSteps++
		} else if moved > 0 {
			s.smallSteps++
		}
	}
	s.previous = entry
}

// rowsByColumn fails unless each column has a queen.
func rowsByColumn(entry notation.Entry) (engine.Placement, bool) {
	board, ok := entry.Board()
	if !ok {
		return nil, false
	}
	rows := slices.Repeat(engine.Placement{engine.NoQueen}, board.Size)
	for queen := range board.Queens.All() {
		rows[queen.Col] = engine.Column(queen.Row)
	}
	return rows, !slices.Contains(rows, engine.NoQueen)
}

// queensMoved compares two boards of one size.
func queensMoved(from, to notation.Entry) (moved int) {
	before, wasList := from.Placement()
	after, isList := to.Placement()
	if wasList && isList {
		for row := range after {
			if after[row] != before[row] {
				moved++
			}
		}
		return moved
	}
	first, _ := from.Board()
	second, _ := to.Board()
	return newQueens(&first, &second)
}

func newQueens(before, after *engine.Board) (count int) {
	for queen := range after.Queens.All() {
		if !before.Queens.Has(queen) {
			count++
		}
	}
	return count
}

// isWalk reports whether the boards are a walk of small changes. A faulty list
// may change little too, but it is in order, and goes on past its solutions.
func (a *Audit) isWalk() bool {
	s := &a.sequence
	endsAtOnlySolution := a.last.IsSolution() && a.counts[Solution] == 1
	return a.counts[Clash] > 0 && s.smallSteps > 3*s.bigSteps && (!s.isOrdered() || endsAtOnlySolution)
}
