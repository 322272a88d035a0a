// Package deduce holds the rules by which a person solves a puzzle without
// guessing. The generator grades puzzles by them, and the hints teach them.
//
// Every conclusion holds in all completions of the board. The puzzle that a seed
// gives depends on the order in which Apply draws them, which must not change.
package deduce

import (
	"iter"
	"math/bits"

	"queens/engine"
)

// A Line is a row or a column.
type Line struct {
	IsColumn bool
	Index    int
}

// A Move is a queen on the only free square of a line.
type Move struct {
	Square engine.Square
	Line   Line
}

// A Sheet is what a player knows: the squares not yet ruled out. It is a plain
// value, so a trial is a copy.
type Sheet struct {
	size               int
	free               engine.Squares // a row is empty once it has its queen
	openRows, openCols uint64         // the lines without a queen
}

// NewSheet returns the sheet of a board on which no queens clash.
func NewSheet(b *engine.Board) Sheet {
	full := engine.FullRow(b.Size)
	s := Sheet{size: b.Size, openRows: full, openCols: full}
	for row := range b.Size {
		s.free[row] = full &^ b.Blocked[row]
	}
	for queen := range b.Queens.All() {
		s.Place(queen)
	}
	return s
}

// Solved reports whether every row has its queen.
func (s *Sheet) Solved() bool { return s.openRows == 0 }

// Free returns the squares not ruled out.
func (s *Sheet) Free() *engine.Squares { return &s.free }

// FreeIn returns the squares of a line that are not ruled out.
func (s *Sheet) FreeIn(line Line) []engine.Square {
	var squares []engine.Square
	for along := range s.size {
		square := engine.Square{Row: line.Index, Col: along}
		if line.IsColumn {
			square = engine.Square{Row: along, Col: line.Index}
		}
		if s.free.Has(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// Place puts a queen on the sheet, and rules out what she attacks.
func (s *Sheet) Place(queen engine.Square) {
	col := uint64(1) << queen.Col
	for row := range s.size {
		distance := max(row-queen.Row, queen.Row-row)
		s.free[row] &^= col | col<<distance | col>>distance
	}
	s.free[queen.Row] = 0
	s.openRows &^= 1 << queen.Row
	s.openCols &^= col
}

// Cross rules a square out.
func (s *Sheet) Cross(square engine.Square) { s.free.Set(square, false) }

// Stuck returns a line that has neither a queen nor a free square, if any has.
func (s *Sheet) Stuck() (Line, bool) {
	rows, cols := s.openRows, s.openCols
	for row, free := range s.free[:s.size] {
		if free != 0 {
			rows &^= 1 << row
			cols &^= free
		}
	}
	if rows != 0 {
		return Line{Index: bits.TrailingZeros64(rows)}, true
	}
	return Line{IsColumn: true, Index: bits.TrailingZeros64(cols)}, cols != 0
}

// Forced yields the squares that are alone in their row or their column, in
// reading order.
func (s *Sheet) Forced() iter.Seq[Move] {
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
				move := Move{engine.Square{Row: row, Col: bits.TrailingZeros64(free)}, Line{Index: row}}
				if !aloneInRow {
					move.Line = Line{IsColumn: true, Index: move.Square.Col}
				}
				if !yield(move) {
					return
				}
			}
		}
	}
}

// FirstForced returns the first of the Forced moves, if there is one.
func (s *Sheet) FirstForced() (Move, bool) {
	for move := range s.Forced() {
		return move, true
	}
	return Move{}, false
}
