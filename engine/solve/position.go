package solve

import (
	"math/bits"

	"queens/engine"
)

// The two axes. A line is a row or a column.
const (
	rows = iota
	columns
)

// An openLine is a row or a column, with the free squares that it had when chosen.
type openLine struct {
	axis, index int
	free        uint64
}

// square returns the square at the given distance along the line.
func (l openLine) square(along int) engine.Square {
	if l.axis == rows {
		return engine.Square{Row: l.index, Col: along}
	}
	return engine.Square{Row: along, Col: l.index}
}

// A position holds the free squares twice, by row and by column, so that
// counting those of any line takes one instruction.
type position struct {
	size int
	open [2]uint64                 // per axis, the lines without a queen
	free [2][engine.MaxSize]uint64 // per axis and open line, its free squares
}

// newPosition returns the position on b. It fails if queens clash.
func newPosition(b *engine.Board) (position, bool) {
	full := engine.FullRow(b.Size)
	p := position{size: b.Size, open: [2]uint64{full, full}}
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

// tightest returns the open line with the fewest free squares.
func (p *position) tightest() openLine {
	best := noLine
	for axis := range p.open {
		for open := p.open[axis]; open != 0; open &= open - 1 {
			index := bits.TrailingZeros64(open)
			free := bits.OnesCount64(p.free[axis][index])
			best = min(best, free<<countShift|axis<<axisShift|int(tieBreak[p.size][index]))
		}
	}
	return p.ranked(best)
}

// place makes p the position that follows from a queen on s in parent, and
// returns its tightest line. If that has no free square and p is not solved, p
// is a dead end and is left half written.
func (p *position) place(parent *position, s engine.Square) openLine {
	p.size = parent.size
	p.open = [2]uint64{parent.open[rows] &^ (1 << s.Row), parent.open[columns] &^ (1 << s.Col)}
	best := p.removeAttacked(parent, rows, s.Row, s.Col)
	if best >= firstLiveRank {
		best = min(best, p.removeAttacked(parent, columns, s.Col, s.Row))
	}
	return p.ranked(best)
}

// removeAttacked copies the open lines of one axis from parent, less the squares that a
// queen attacks, and returns their lowest rank. Nearly all the time of a search
// is spent here, hence the tables.
func (p *position) removeAttacked(parent *position, axis, queenLine, along int) int {
	from, to := &parent.free[axis], &p.free[axis]
	attacks := (*[engine.MaxSize]uint64)(attacked[along][engine.MaxSize-queenLine:])
	ties, best := &tieBreak[p.size], noLine
	for open := p.open[axis]; open != 0; open &= open - 1 {
		index := bits.TrailingZeros64(open) & 63 // the mask spares range checks
		to[index] = from[index] &^ attacks[index]
		best = min(best, bits.OnesCount64(to[index])<<countShift|int(ties[index]))
	}
	return best | axis<<axisShift
}

// A line's rank is smaller the tighter it is. From the high bits down it packs
// the number of free squares, the distance from the middle, the axis and the
// index. Taking the minimum of ranks needs no branch for the processor to
// mispredict. Central lines come first because their queens attack more squares.
const (
	axisShift, centreShift, countShift = 6, 7, 13

	firstLiveRank = 1 << countShift // lower ranks are lines with no free square
	noLine        = (engine.MaxSize + 1) << countShift
)

func (p *position) ranked(rank int) openLine {
	axis, index := rank>>axisShift&1, rank&(1<<axisShift-1)
	return openLine{axis, index, p.free[axis][index]}
}

// tieBreak[size][index] is the part of a rank that depends on the index.
var tieBreak = func() (table [engine.MaxSize + 1][engine.MaxSize]uint16) {
	for size := range table {
		for index := range size {
			table[size][index] = uint16(max(2*index+1-size, size-1-2*index)<<centreShift | index)
		}
	}
	return table
}()

// attacked[along][MaxSize+offset] holds the squares that a queen at that distance
// along her line attacks on the parallel line offset away.
var attacked = func() (table [engine.MaxSize][2 * engine.MaxSize]uint64) {
	for along := range table {
		for i := range table[along] {
			table[along][i] = engine.Square{Row: engine.MaxSize, Col: along}.AttacksIn(i)
		}
	}
	return table
}()

// fitsRooks reports whether every open row can have a free column of its own,
// diagonals aside. If blocked squares confine twenty rows to nineteen columns,
// a search would try every order to learn that; this bipartite matching takes
// O(size²) steps.
func (p *position) fitsRooks() bool {
	var (
		owner          [engine.MaxSize]int // the row that has each taken column
		taken, visited uint64
		assign         func(row int) bool
	)
	// assign finds the row a column, if need be by moving other rows along.
	assign = func(row int) bool {
		free := p.free[rows][row]
		if spare := free &^ taken; spare != 0 {
			owner[bits.TrailingZeros64(spare)] = row
			taken |= spare & -spare
			return true
		}
		for free&^visited != 0 {
			col := bits.TrailingZeros64(free &^ visited)
			if visited |= 1 << col; assign(owner[col]) {
				owner[col] = row
				return true
			}
		}
		return false
	}
	for open := p.open[rows]; open != 0; open &= open - 1 {
		if visited = 0; !assign(bits.TrailingZeros64(open)) {
			return false
		}
	}
	return true
}
