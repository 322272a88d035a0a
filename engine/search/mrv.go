package search

import (
	"math/bits"

	"queens/engine"
)

// mrvSearch is forward checking that fills the row with the minimum remaining
// values next. It fails early where it must fail, so its tree is narrow at the top.
//
//	 1 fill(depth, free):
//	 2   if no row is open:
//	 3     record the solution
//	 4     return
//	 5   row = open row with fewest free
//	 6   for col in free[row]:
//	 7     queen[row] = col
//	 8     left = free, less her attacks
//	 9     if no open row is left empty:
//	10       fill(depth + 1, left)
//	11     queen[row] = empty
var mrvSearch = lookingAhead("mrv", FreeOrder, strategy{chooseRow: tightestRow})

// tightestRow returns the topmost row with the fewest free squares.
func tightestRow(d *domains) (tightest, looked int) {
	fewest := engine.MaxSize + 1
	for open := d.open; open != 0; open &= open - 1 {
		row := bits.TrailingZeros64(open)
		if count := bits.OnesCount64(d.free[row]); count < fewest {
			tightest, fewest = row, count
		}
	}
	return tightest, bits.OnesCount64(d.open)
}
