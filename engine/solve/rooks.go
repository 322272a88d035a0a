package solve

import (
	"math/bits"

	"queens/engine"
)

// fitsRooks reports whether every open row can have a free column of its own,
// diagonals aside. If blocked squares confine twenty rows to nineteen columns,
// a search would try every order to learn that; this bipartite matching takes
// O(size²) steps.
func (p *position) fitsRooks() bool {
	var (
		owner          [engine.MaxSize]int // the row that has each taken column
		taken, visited uint64
		seat           func(row int) bool
	)
	// seat finds the row a column, if need be by moving other rows along.
	seat = func(row int) bool {
		free := p.free[rows][row]
		if spare := free &^ taken; spare != 0 {
			owner[bits.TrailingZeros64(spare)] = row
			taken |= spare & -spare
			return true
		}
		for free&^visited != 0 {
			col := bits.TrailingZeros64(free &^ visited)
			if visited |= 1 << col; seat(owner[col]) {
				owner[col] = row
				return true
			}
		}
		return false
	}
	for open := p.open[rows]; open != 0; open &= open - 1 {
		if visited = 0; !seat(bits.TrailingZeros64(open)) {
			return false
		}
	}
	return true
}
