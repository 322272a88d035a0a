package search

import (
	"math/bits"

	"queens/engine"
)

// mrvSearch is forward checking that fills the row with the minimum remaining
// values next. It fails early where it must fail, so its tree is narrow at the top.
//
//	fill(depth, free):
//	  if no row is open:
//	    record the solution
//	    return
//	  row = open row with fewest free
//	  for col in free[row]:
//	    queen[row] = col
//	    left = free, less her attacks
//	    if no open row is left empty:
//	      fill(depth + 1, left)
//	    queen[row] = empty
var mrvSearch = lookingAhead("mrv", FreeOrder, strategy{chooseRow: tightestRow})

// tightestRow returns the topmost row with the fewest free squares.
func tightestRow(d *domains) (tightest, looked int) {
	fewest := engine.MaxSize + 1
	for row := range eachBit(d.open) {
		if count := bits.OnesCount64(d.free[row]); count < fewest {
			tightest, fewest = row, count
		}
	}
	return tightest, bits.OnesCount64(d.open)
}
