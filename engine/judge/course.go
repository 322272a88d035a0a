package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/notation"
)

// A sequence is how each board follows from the one before. A backtracking search
// lists its boards in order, with the solutions among them. A local search
// wanders, a queen or two at a time, and stops at a solution.
type sequence struct {
	byRows, byColumns order
	// smallSteps counts those that move at most two queens, and bigSteps the others.
	smallSteps, bigSteps int
	previous             notation.Entry
	isSolved             bool // the previous board is a solution
	isNoSearchForOne     bool // a board lacks queens, or one solution was not enough
}

// An order tells whether some lists ascend or descend.
type order struct {
	last                     engine.Placement
	rises, falls, isNotLists bool
}

func (o *order) add(list engine.Placement, isList bool) {
	if o.last != nil {
		change := slices.Compare(list, o.last)
		o.rises, o.falls = o.rises || change > 0, o.falls || change < 0
	}
	o.last, o.isNotLists = list, o.isNotLists || !isList
}

func (o *order) isBroken() bool { return o.isNotLists || o.rises && o.falls }
func (o *order) holds() bool    { return !o.isBroken() && (o.rises || o.falls) }

func (c *sequence) isOrdered() bool { return c.byRows.holds() || c.byColumns.holds() }

// add stops following whatever is ruled out, so that long lists cost next to nothing.
func (c *sequence) add(entry notation.Entry, verdict Verdict) {
	if !c.byRows.isBroken() {
		c.byRows.add(entry.Placement())
	}
	if !c.byColumns.isBroken() {
		c.byColumns.add(rowsByColumn(entry))
	}
	if c.isNoSearchForOne {
		return
	}
	moved := 0
	if c.previous.Size() == entry.Size() {
		moved = queensMoved(c.previous, entry)
		if moved <= 2 {
			c.smallSteps++
		} else {
			c.bigSteps++
		}
	}
	c.isNoSearchForOne = verdict.Kind == Incomplete || verdict.Kind == OffBoard || c.isSolved && moved > 0
	c.previous, c.isSolved = entry, verdict.IsSolution()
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

// isLocalSearch asks for two of its three signs, as a short one may be in order
// by chance, may print only every hundredth board, or may be stuck.
func (a *Audit) isLocalSearch() bool {
	c := &a.sequence
	if a.mixed || c.isNoSearchForOne || a.counts[Clash] == 0 {
		return false
	}
	if !a.common.isTooLarge && (a.isKeptWithoutCopy() || a.sharesRows()) {
		return false
	}
	if a.boards == 2 { // a start and an end, unless the first is a near miss
		return len(a.common.firstClash.Evidence.Conflicts()) > 2 && (c.isSolved || c.smallSteps > 0 && !c.isOrdered())
	}
	signs := 0
	for _, shows := range []bool{!c.isOrdered(), c.smallSteps > 3*c.bigSteps, c.isSolved} {
		if shows {
			signs++
		}
	}
	return a.boards > 2 && signs >= 2
}
