package search

import (
	"math/bits"
	"slices"

	"queens/engine"
)

// arcConsistencySearch is forward checking that goes on to infer, by AC-3. It
// places the fewest queens, but each costs at least N² operations.
//
//	fill(depth, free):
//	  if no row is open:
//	    record the solution
//	    return
//	  row = the top open row
//	  for col in free[row]:
//	    queen[row] = col
//	    left = ac3(free, less her attacks)
//	    if no open row is left empty:
//	      fill(depth + 1, left)
//	    queen[row] = empty
//	ac3(free):
//	  queue = all pairs of open rows
//	  while queue has a pair (a, b):
//	    for each square in free[a]:
//	      if it attacks all of free[b]:
//	        remove it
//	    if any went: queue every (…, a)
var arcConsistencySearch = lookingAhead("arc-consistency", RowOrder, strategy{topRow, (*lookAhead).ac3})

// An Arc asks whether each free square of one row leaves a free square in another.
type Arc struct{ Row, Other uint8 }

// ac3 removes each square that attacks every free square of some other open
// row, as a queen there would empty it. One removal can cause the next, so it
// goes on until none is left, or a row runs out.
func (s *lookAhead) ac3(d *domains) {
	if d.emptyRow() != Blank {
		return
	}
	s.queue = appendAllArcs(s.queue[:0], d.open)
	for s.head = 0; s.head < len(s.queue) && !s.stopped; s.head++ {
		row, other := int(s.queue[s.head].Row), int(s.queue[s.head].Other)
		if !s.revise(d, row, other) {
			continue
		}
		if d.free[row] == 0 {
			return
		}
		s.queue = appendArcsTo(s.queue, row, d.open&^(1<<other))
	}
}

// appendAllArcs adds those between every two of the rows, both ways.
func appendAllArcs(queue []Arc, rows uint64) []Arc {
	for other := range eachBit(rows) {
		queue = appendArcsTo(queue, other, rows)
	}
	return queue
}

// appendArcsTo adds the arcs from each of the rows to another one.
func appendArcsTo(queue []Arc, other int, rows uint64) []Arc {
	for row := range eachBit(rows &^ (1 << other)) {
		queue = append(queue, Arc{uint8(row), uint8(other)})
	}
	return queue
}

// waitingArcs returns the queue during an act: from the arc being revised, or as AC-3 is about to begin.
func (s *lookAhead) waitingArcs(act Act, now *domains) []Arc {
	switch {
	case act == ActRevise:
		return slices.Clone(s.queue[s.head:])
	case act == ActPrune && s.infer != nil && now.emptyRow() == Blank:
		return appendAllArcs(nil, now.open)
	}
	return nil
}

// revise removes the row's squares that have no support in the other, and reports whether there were any.
func (s *lookAhead) revise(d *domains, row, other int) bool {
	lost, looked := d.unsupported(row, other)
	s.work(looked)
	for col := range eachBit(lost) {
		d.free[row] &^= 1 << col
		s.emit(OpWeigh, Unsupported, engine.Square{Row: row, Col: col})
	}
	return lost != 0
}

func (d *domains) unsupported(row, other int) (lost uint64, looked int) {
	if bits.OnesCount64(d.free[other]) > linesPerSquare { // a queen attacks at most three of a row
		return 0, 1
	}
	for col := range eachBit(d.free[row]) {
		square := engine.Square{Row: row, Col: col}
		if d.free[other]&^square.AttacksIn(other) == 0 {
			lost |= 1 << col
		}
	}
	return lost, 1 + bits.OnesCount64(d.free[row])
}

// isConsistent reports whether ac3 would remove nothing.
func (d *domains) isConsistent() bool {
	for row := range eachBit(d.open) {
		for other := range eachBit(d.open &^ (1 << row)) {
			if lost, _ := d.unsupported(row, other); lost != 0 {
				return false
			}
		}
	}
	return true
}
