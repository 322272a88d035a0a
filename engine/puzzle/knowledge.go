package puzzle

import (
	"iter"
	"math/bits"

	"queens/engine"
)

// A Move is a queen on the only free square of a line.
type Move struct {
	Square engine.Square
	Line   engine.Line
}

// knowledge is what a player has worked out: the squares not yet ruled out. It
// is a plain value, so trying a queen is done on a copy.
type knowledge struct {
	size               int
	free               engine.Squares // a row is empty once it has its queen
	openRows, openCols uint64         // the lines without a queen
}

// knowledgeOf returns what is plain to see on a board on which no queens clash.
func knowledgeOf(b *engine.Board) knowledge {
	full := engine.FullRow(b.Size)
	k := knowledge{size: b.Size, openRows: full, openCols: full}
	for row := range b.Size {
		k.free[row] = full &^ b.Blocked[row]
	}
	for queen := range b.Queens.All() {
		k.place(queen)
	}
	return k
}

// isSolved reports whether every row has its queen.
func (k *knowledge) isSolved() bool { return k.openRows == 0 }

// freeIn returns the squares of a line that are not ruled out.
func (k *knowledge) freeIn(line engine.Line) []engine.Square {
	var squares []engine.Square
	for along := range k.size {
		if square := line.Square(along); k.free.Has(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// place puts a queen on the board, and rules out what she attacks.
func (k *knowledge) place(queen engine.Square) {
	for row := range k.size {
		k.free[row] &^= queen.AttacksIn(row)
	}
	k.free[queen.Row] = 0
	k.openRows &^= 1 << queen.Row
	k.openCols &^= 1 << queen.Col
}

// cross rules a square out.
func (k *knowledge) cross(square engine.Square) { k.free.Set(square, false) }

// stuck returns a line that has neither a queen nor a free square, if any has.
func (k *knowledge) stuck() (engine.Line, bool) {
	rows, cols := k.openRows, k.openCols
	for row, free := range k.free[:k.size] {
		if free != 0 {
			rows &^= 1 << row
			cols &^= free
		}
	}
	if rows != 0 {
		return engine.Line{Index: bits.TrailingZeros64(rows)}, true
	}
	return engine.Line{IsColumn: true, Index: bits.TrailingZeros64(cols)}, cols != 0
}

// forced yields the squares that are alone in their row or their column, in
// reading order.
func (k *knowledge) forced() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		var once, twice uint64 // the columns with at least that many free squares
		for _, free := range k.free[:k.size] {
			twice |= once & free
			once |= free
		}
		for row, free := range k.free[:k.size] {
			aloneInRow := bits.OnesCount64(free) == 1
			if !aloneInRow {
				free &^= twice
			}
			for ; free != 0; free &= free - 1 {
				move := Move{engine.Square{Row: row, Col: bits.TrailingZeros64(free)}, engine.Line{Index: row}}
				if !aloneInRow {
					move.Line = engine.Line{IsColumn: true, Index: move.Square.Col}
				}
				if !yield(move) {
					return
				}
			}
		}
	}
}

// firstForced returns the first of the forced moves, if there is one.
func (k *knowledge) firstForced() (Move, bool) {
	for move := range k.forced() {
		return move, true
	}
	return Move{}, false
}

// tightestLine returns the open line with the fewest free squares: of equals,
// the first row, or else the first column.
func (k *knowledge) tightestLine() (tightest engine.Line) {
	fewest := k.size + 1
	for _, isColumn := range []bool{false, true} {
		for index := range k.size {
			line := engine.Line{IsColumn: isColumn, Index: index}
			if free := len(k.freeIn(line)); free > 0 && free < fewest {
				tightest, fewest = line, free
			}
		}
	}
	return tightest
}

// LineWithoutRoom returns a row or a column that has neither a queen nor a free square, if any has.
func LineWithoutRoom(b engine.Board) (engine.Line, bool) {
	k := knowledgeOf(&b)
	return k.stuck()
}
