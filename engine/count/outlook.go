package count

import (
	"math"
	"math/bits"
)

const (
	mostPlain      = 10 // stepAVX2 has unrolled code for so many plain rows
	mostLift       = 4  // more loses too many diagonals
	mostOverlooked = 2  // squares of a row that may pass for free to make it plain
)

// An outlook tells a kernel about the row that gets the queen, and about all
// the rows that are open after it. The views of own and next are exact. Those
// of the later rows only serve to find dead ends, so they may take a few
// squares for free that are not, if that saves work.
type outlook struct {
	own   rowView // in the parents' window
	slide uint64  // the children's window lies so many rows lower
	next  rowView // the row that the children will fill

	// The later rows are seen through a window that reaches so many rows
	// further, by shifting falling to the left. That loses the diagonals of the
	// top right corner, on which the queens in the middle do not stand.
	lift  uint64
	later [laneBits]rowView
	len   int

	// So many of later, at its start, are plain: their beyond is 0 and their
	// free has every bit set, so a kernel may skip both.
	plain int
}

// A rowView turns a state's masks into the free squares of one row. One of
// falling and beyond is 0. The shifts have 64 bits because x86 reads them from
// memory in that size.
type rowView struct {
	rising  uint64 // to the right
	falling uint64 // to the right
	beyond  uint64 // then falling to the left, for a row below the window
	free    uint32 // the squares that the position leaves free
}

// freeIn returns the row's free squares in a state with the given masks.
func (v *rowView) freeIn(cols, rising, falling uint32) uint32 {
	attacked := rising>>v.rising | falling>>v.falling<<v.beyond
	return v.free & cols &^ attacked
}

// A window is the run of rows whose diagonals all fit the bits of a lane. A
// queen can go in any of these rows, so the search can choose their order. The
// narrower the board, the taller the window: up to 16 columns it holds every row.
//
// Bit c of a row's squares, or of the columns, is column left+c. In row top+r
// that square lies on bit c+r of the rising diagonals, and on bit c+reach-r of
// the falling ones.
type window struct {
	left  int // the first open column
	top   int // the first row; no open row is above it
	reach int // the number of rows below the first
}

func newWindow(p *position) window {
	left := lowest(p.openCols)
	return window{left: left, top: lowest(p.openRows), reach: laneBits - bits.Len64(p.openCols>>left)}
}

// view returns the view of an open row of p, which may lie below the window.
func (w window) view(p *position, row int) rowView {
	down := row - w.top
	return rowView{
		rising:  uint64(down),
		falling: uint64(max(0, w.reach-down)),
		beyond:  uint64(max(0, down-w.reach)),
		free:    uint32(p.free[row] >> w.left),
	}
}

// overhang returns how far the last of these rows lies below the window.
func (w window) overhang(rows uint64) int {
	last := bits.Len64(rows) - 1
	return max(0, last-w.top-w.reach)
}

// slide returns how far the window moves down when only these rows are open:
// to the first of them, or until it holds the last.
func (w window) slide(rows uint64) int {
	return min(lowest(rows)-w.top, w.overhang(rows))
}

// emptyDiagonals returns the diagonals on which p has no free square.
func (w window) emptyDiagonals(p *position) (rising, falling uint32) {
	for rows := p.openRows; rows != 0; rows &= rows - 1 {
		v := w.view(p, lowest(rows))
		rising |= v.free << v.rising
		falling |= v.free << v.falling >> v.beyond
	}
	return ^rising, ^falling
}

// searchOrder appends the open rows of p in the order in which to fill them:
// roughly from the middle outward, as far as a window with that reach allows.
// Queens in the middle attack the most squares, so dead ends show soonest.
func searchOrder(order []int, p *position, reach int) []int {
	sum := 0
	for rows := p.openRows; rows != 0; rows &= rows - 1 {
		order = append(order, lowest(rows))
		sum += lowest(rows)
	}

	// A row costs its distance from the mean row plus its number of free
	// squares, times the number of rows to keep that whole.
	var costs [laneBits]int
	for _, row := range order {
		distance := max(len(order)*row-sum, sum-len(order)*row)
		costs[row] = distance + len(order)*bits.OnesCount64(p.free[row])
	}

	// The cheapest row in reach moves to the front. The rest stay in order.
	for rest := order; len(rest) > 1; rest = rest[1:] {
		best, least := 0, math.MaxInt
		for i, row := range rest {
			if cost := costs[row]; cost < least && row <= rest[0]+reach {
				best, least = i, cost
			}
		}
		row := rest[best]
		copy(rest[1:], rest[:best])
		rest[0] = row
	}
	return order
}

// prepareFromMiddle gives each open row of p a level, for stepModel and the
// assembly kernels. The first starts from p, and the others are empty.
func prepareFromMiddle(levels []level, p *position) {
	w := newWindow(p)
	order := searchOrder(make([]int, 0, laneBits), p, w.reach)

	// Starting with the empty diagonals attacked makes most rows plain.
	cols := uint32(p.openCols >> w.left)
	rising, falling := w.emptyDiagonals(p)
	levels[0].states.start(cols, rising, falling, w.view(p, order[0]).free)

	// The later rows' views change only when the window does.
	var later [laneBits]rowView // by depth
	lift, rest, own := 0, p.openRows, w.view(p, order[0])
	for depth, row := range order[:len(order)-1] {
		rest &^= 1 << row
		slide, wasLift := w.slide(rest), lift
		w.top += slide
		rising, falling = rising>>slide, falling<<slide
		lift = min(mostLift, w.overhang(rest))
		if depth == 0 || slide > 0 || lift != wasLift {
			lifted := window{left: w.left, top: w.top, reach: w.reach + lift}
			for i := depth + 2; i < len(order); i++ {
				later[i] = lifted.view(p, order[i]).simplified(cols, rising, falling<<lift)
			}
		}
		ahead := &levels[depth].ahead
		ahead.own, ahead.slide, ahead.next, ahead.lift = own, uint64(slide), w.view(p, order[depth+1]), uint64(lift)
		ahead.setLater(later[depth+2 : len(order)])
		own = ahead.next
		levels[depth+1].states.len = 0
	}
}

// simplified returns v made plain, if these masks alone rule out nearly all
// that its free does.
func (v rowView) simplified(cols, rising, falling uint32) rowView {
	plain := rowView{rising: v.rising, falling: v.falling, free: math.MaxUint32}
	if v.beyond == 0 && bits.OnesCount32(plain.freeIn(cols, rising, falling)&^v.free) <= mostOverlooked {
		return plain
	}
	return v
}

// setLater stores the views, the plain ones first.
func (o *outlook) setLater(views []rowView) {
	front, back := 0, len(views)
	for _, v := range views {
		if v.beyond == 0 && v.free == math.MaxUint32 && front < mostPlain {
			o.later[front] = v
			front++
		} else {
			back--
			o.later[back] = v
		}
	}
	o.plain, o.len = front, len(views)
}
