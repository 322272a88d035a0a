package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/notation"
)

// isOrdered reports whether the boards ascend or descend, as a backtracking search lists them.
func (a *Audit) isOrdered() bool {
	return a.isOrderedBy(notation.Entry.Placement) || a.isOrderedBy(rowsByColumn)
}

func (a *Audit) isOrderedBy(listOf func(notation.Entry) (engine.Placement, bool)) bool {
	var last engine.Placement
	rises, falls := false, false
	for _, entry := range a.entries {
		list, isList := listOf(entry)
		if last != nil {
			change := slices.Compare(list, last)
			rises = rises || change > 0
			falls = falls || change < 0
		}
		if !isList || rises && falls {
			return false
		}
		last = list
	}
	return rises || falls
}

// rowsByColumn fails unless each column has a queen.
func rowsByColumn(entry notation.Entry) (engine.Placement, bool) {
	board, ok := entry.Board()
	if !ok {
		return nil, false
	}
	rows := emptyPlacement(board.Size)
	for queen := range board.Queens.All() {
		rows[queen.Col] = engine.Column(queen.Row)
	}
	return rows, !slices.Contains(rows, engine.NoQueen)
}

// queensMoved returns 0 for boards of different sizes.
func queensMoved(from, to notation.Entry) (moved int) {
	if from.Size() != to.Size() {
		return 0
	}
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

// isWalk reports whether the boards change by a queen or two at a time, as a local search's
// do. A faulty list may change little too, but it is in order, and goes on past its solutions.
func (a *Audit) isWalk() bool {
	if a.counts[Clash] == 0 {
		return false
	}
	smallSteps, bigSteps := 0, 0
	for i, entry := range a.entries[1:] {
		if moved := queensMoved(a.entries[i], entry); moved > 2 {
			bigSteps++
		} else if moved > 0 {
			smallSteps++
		}
	}
	endsAtOnlySolution := a.last.IsSolution() && a.counts[Solution] == 1
	return smallSteps > 3*bigSteps && (endsAtOnlySolution || !a.isOrdered())
}
