package count

import (
	"math"
	"math/bits"
)

// mostPlain is the number of plain rows that stepAVX2 has unrolled code for.
const mostPlain = 10

// An outlook tells a kernel about the row that gets the queen, and about all
// the rows that are open after it.
type outlook struct {
	own   rowView // in the parents' window
	slide uint64  // the children's window lies so many rows lower
	next  rowView // the row that the children will fill
	later [laneBits]rowView
	len   int // of later

	// So many of later, at its start, are plain: they lie in the window, and
	// the states' masks rule out all that their free does. A kernel may save
	// work by ignoring their beyond and free.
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

// slide returns how far the window moves down when only these rows are open:
// to the first of them, or until it holds the last.
func (w window) slide(rows uint64) int {
	last := bits.Len64(rows) - 1
	return max(0, min(lowest(rows), last-w.reach)-w.top)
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

	var (
		views [laneBits]rowView // by depth
		plain [laneBits]bool
	)
	views[0] = w.view(p, order[0])
	rest := p.openRows
	for depth, row := range order[:len(order)-1] {
		rest &^= 1 << row
		slide := w.slide(rest)
		if slide > 0 || depth == 0 {
			w.top += slide
			rising, falling = rising>>slide, falling<<slide
			for i := depth + 1; i < len(order); i++ {
				v := w.view(p, order[i])
				views[i], plain[i] = v, v.beyond == 0 && cols&^(rising>>v.rising|falling>>v.falling) == v.free
			}
		}
		ahead := &levels[depth].ahead
		ahead.own, ahead.slide, ahead.next = views[depth], uint64(slide), views[depth+1]
		ahead.setLater(views[depth+2:len(order)], plain[depth+2:])
		levels[depth+1].states.len = 0
	}
}

// setLater stores the views, the plain ones first.
func (o *outlook) setLater(views []rowView, plain []bool) {
	front, back := 0, len(views)
	for i, v := range views {
		if plain[i] && front < mostPlain {
			o.later[front] = v
			front++
		} else {
			back--
			o.later[back] = v
		}
	}
	o.plain, o.len = front, len(views)
}
