// Package fewest completes boards by always filling the row or column that has
// the fewest free squares. A line with none is a dead end and a line with one is
// a forced move, so crowded boards fail early and are settled in few steps.
//
// The worst case is exponential, as completing a board is NP-complete. Every
// search therefore draws on a Budget.
package fewest

import (
	"math/bits"

	"queens/engine"
)

// The two axes. A line is a row or a column.
const (
	rows = iota
	columns
)

// A line is a row or a column, with the free squares that it had when chosen.
type line struct {
	axis, index int
	free        uint64
}

// square returns the square at the given distance along the line.
func (l line) square(along int) engine.Square {
	if l.axis == rows {
		return engine.Square{Row: l.index, Col: along}
	}
	return engine.Square{Row: along, Col: l.index}
}

// A position holds the free squares twice, by row and by column, so that
// counting those of any line takes one instruction.
type position struct {
	open [2]uint64                 // per axis, the lines without a queen
	free [2][engine.MaxSize]uint64 // per axis and open line, its free squares
}

// newPosition returns the position on b. It fails if queens clash.
func newPosition(b *engine.Board) (position, bool) {
	full := engine.FullRow(b.Size)
	p := position{open: [2]uint64{full, full}}
	allowed := b.Allowed()
	for queen := range b.Queens.All() {
		if !allowed.Has(queen) {
			return p, false
		}
		p.open[rows] &^= 1 << queen.Row
		p.open[columns] &^= 1 << queen.Col
	}
	for s := range allowed.All() {
		p.free[rows][s.Row] |= 1 << s.Col
		p.free[columns][s.Col] |= 1 << s.Row
	}
	return p, true
}

func (p *position) solved() bool { return p.open[rows] == 0 }

// tightest returns the open line with the fewest free squares: of equals, the
// first row, or else the first column.
func (p *position) tightest() line {
	best := noLine
	for axis := range p.open {
		for open := p.open[axis]; open != 0; open &= open - 1 {
			index := bits.TrailingZeros64(open)
			best = min(best, rank(axis, index, p.free[axis][index]))
		}
	}
	return p.ranked(best)
}

// place makes p the position that follows from a queen on s in parent, and
// returns its tightest line. If that has no free square and p is not solved, p
// is a dead end and is left half written.
//
// Nearly all the time of a search is spent here, hence the single pass.
func (p *position) place(parent *position, s engine.Square) line {
	at := [2]int{s.Row, s.Col}
	p.open = [2]uint64{parent.open[rows] &^ (1 << s.Row), parent.open[columns] &^ (1 << s.Col)}
	best := noLine
	for axis := range p.open {
		from, to := &parent.free[axis], &p.free[axis]
		own, queen := at[axis], uint64(1)<<at[1-axis]
		for open := p.open[axis]; open != 0; open &= open - 1 {
			index := bits.TrailingZeros64(open) & 63 // the masks spare range checks
			distance := max(index-own, own-index) & 63
			free := from[index] &^ (queen | queen<<distance | queen>>distance)
			if free == 0 {
				return line{axis: axis, index: index}
			}
			to[index] = free
			best = min(best, rank(axis, index, free))
		}
	}
	return p.ranked(best)
}

// noLine ranks after every line.
const noLine = (engine.MaxSize + 1) << 7

// rank packs a line into a number that is smaller for a tighter line. Taking
// the minimum of these needs no branch for the processor to mispredict.
func rank(axis, index int, free uint64) int { return bits.OnesCount64(free)<<7 | axis<<6 | index }

func (p *position) ranked(rank int) line {
	axis, index := rank>>6&1, rank&63
	return line{axis, index, p.free[axis][index]}
}
