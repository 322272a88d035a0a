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
	s := knowledge{size: b.Size, openRows: full, openCols: full}
	for row := range b.Size {
		s.free[row] = full &^ b.Blocked[row]
	}
	for queen := range b.Queens.All() {
		s.place(queen)
	}
	return s
}

// isSolved reports whether every row has its queen.
func (s *knowledge) isSolved() bool { return s.openRows == 0 }

// freeIn returns the squares of a line that are not ruled out.
func (s *knowledge) freeIn(line engine.Line) []engine.Square {
	var squares []engine.Square
	for along := range s.size {
		if square := line.Square(along); s.free.Has(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// place puts a queen on the board, and rules out what she attacks.
func (s *knowledge) place(queen engine.Square) {
	col := uint64(1) << queen.Col
	for row := range s.size {
		distance := max(row-queen.Row, queen.Row-row)
		s.free[row] &^= col | col<<distance | col>>distance
	}
	s.free[queen.Row] = 0
	s.openRows &^= 1 << queen.Row
	s.openCols &^= col
}

// cross rules a square out.
func (s *knowledge) cross(square engine.Square) { s.free.Set(square, false) }

// stuck returns a line that has neither a queen nor a free square, if any has.
func (s *knowledge) stuck() (engine.Line, bool) {
	rows, cols := s.openRows, s.openCols
	for row, free := range s.free[:s.size] {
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
func (s *knowledge) forced() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		var once, twice uint64 // the columns with at least that many free squares
		for _, free := range s.free[:s.size] {
			twice |= once & free
			once |= free
		}
		for row, free := range s.free[:s.size] {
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

// firstForced returns the first of the Forced moves, if there is one.
func (s *knowledge) firstForced() (Move, bool) {
	for move := range s.forced() {
		return move, true
	}
	return Move{}, false
}

// tightestLine returns the open line with the fewest free squares: of equals,
// the first row, or else the first column.
func (s *knowledge) tightestLine() (tightest engine.Line) {
	fewest := s.size + 1
	for _, isColumn := range []bool{false, true} {
		for index := range s.size {
			line := engine.Line{IsColumn: isColumn, Index: index}
			if free := len(s.freeIn(line)); free > 0 && free < fewest {
				tightest, fewest = line, free
			}
		}
	}
	return tightest
}
