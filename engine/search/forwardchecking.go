package search

import (
	"math/bits"

	"queens/engine"
)

// forwardCheckingSearch is lookAhead with the rows in order, and no inference
// but that a queen's attacks leave the domains. That costs a mask operation for
// each open row.
//
//	fill(depth, free):
//	  if no row is open:
//	    record the solution
//	    return
//	  row = the top open row
//	  for col in free[row]:
//	    queen[row] = col
//	    left = free, less her attacks
//	    if no open row is left empty:
//	      fill(depth + 1, left)
//	    queen[row] = empty
var forwardCheckingSearch = lookingAhead("forward-checking", RowOrder, strategy{chooseRow: topRow})

func topRow(d *domains) (row, looked int) { return bits.TrailingZeros64(d.open), 1 }

// checkForward sets left to what the queen leaves of the domains.
func (t *tracer) checkForward(left, before *domains, queen engine.Square) {
	left.open = before.open &^ (1 << queen.Row)
	for row := range eachBit(left.open) {
		left.free[row] = before.free[row] &^ queen.AttacksIn(row)
		t.work(1)
	}
}
