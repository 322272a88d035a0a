package count

import (
	"math/bits"

	"queens/engine"
)

// A position is a board on its way to a solution. A row or column is open
// until it gets its queen, so there are always as many of one as of the other.
type position struct {
	size     int
	openRows uint64
	openCols uint64
	free     engine.Squares        // for open rows: the squares a queen may still take
	queens   [engine.MaxSize]uint8 // for the other rows: the queen's column
}

// A move is a queen's square, small enough to keep by the hundred thousand.
type move struct{ row, col uint8 }

// newPosition returns the position of b, with a queen in every row that has
// no choice. It reports false if b plainly has no completion.
func newPosition(b *engine.Board) (position, bool) {
	all := engine.FullRow(b.Size)
	p := position{size: b.Size, openRows: all, openCols: all, free: b.Allowed()}
	for p.openRows != 0 {
		row := p.tightestRow()
		if bits.OnesCount64(p.free[row]) > 1 {
			break
		}
		if p.free[row] == 0 || !p.place(&p, row, lowest(p.free[row])) {
			return p, false
		}
	}
	return p, true
}

// place sets p to from, which may be p itself, plus a queen on a free square.
// It reports false, and leaves p unusable, if an open row or column is left
// without a free square.
func (p *position) place(from *position, row, col int) bool {
	queen := uint64(1) << (col & 63)
	openRows, reachable := from.openRows&^(1<<(row&63)), uint64(0)
	for rows := openRows; rows != 0; rows &= rows - 1 {
		other := lowest(rows) & 63
		distance := max(other-row, row-other) & 63
		free := from.free[other] &^ (queen | queen<<distance | queen>>distance)
		if free == 0 {
			return false
		}
		p.free[other] = free
		reachable |= free
	}
	p.size, p.openRows, p.openCols, p.queens = from.size, openRows, from.openCols&^queen, from.queens
	p.queens[row] = uint8(col)
	return reachable == p.openCols
}

// play places several queens, and reports as place does.
func (p *position) play(moves []move) bool {
	for _, m := range moves {
		if p.free[m.row]>>m.col&1 == 0 || !p.place(p, int(m.row), int(m.col)) {
			return false
		}
	}
	return true
}

// open returns the number of queens still to be placed.
func (p *position) open() int { return bits.OnesCount64(p.openRows) }

func (p *position) isOpen(row int) bool         { return p.openRows>>row&1 != 0 }
func (p *position) isFree(s engine.Square) bool { return p.isOpen(s.Row) && p.free.Has(s) }

// tightestRow returns the first open row with the fewest free squares.
func (p *position) tightestRow() int {
	best, fewest := 0, engine.MaxSize+1
	for rows := p.openRows; rows != 0 && fewest > 1; rows &= rows - 1 {
		row := lowest(rows)
		if choices := bits.OnesCount64(p.free[row]); choices < fewest {
			best, fewest = row, choices
		}
	}
	return best
}

// branches appends to list every way to extend moves, which led to p, by a
// queen in the given row, from the left. Plain dead ends are left out.
func (p *position) branches(list [][]move, moves []move, row int) [][]move {
	var next position
	for cols := p.free[row]; cols != 0; cols &= cols - 1 {
		if col := lowest(cols); next.place(p, row, col) {
			list = append(list, append(moves[:len(moves):len(moves)], move{uint8(row), uint8(col)}))
		}
	}
	return list
}

// lowest returns the number of the lowest bit set in mask.
func lowest(mask uint64) int { return bits.TrailingZeros64(mask) }
