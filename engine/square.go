// Package engine holds the rules of the N-queens puzzle: squares, boards, who
// attacks whom, and the eight symmetries. The packages below it search, count
// and advise. None of them knows about windows or display text.
//
// Rows count from the top and columns from the left, both from 0. Only what
// people read counts from 1.
package engine

import (
	"fmt"
	"iter"
	"math/bits"
)

// MaxSize is the side of the largest Board: a row fits in one machine word.
const MaxSize = 64

// CheckSize returns an error unless size is from 1 to largest.
func CheckSize(size, largest int) error {
	if size < 1 || size > largest {
		return fmt.Errorf("size %d is not from 1 to %d", size, largest)
	}
	return nil
}

// A Square is a place on a board.
type Square struct{ Row, Col int }

// Attacks reports whether queens on s and t share a row, a column or a
// diagonal. A queen does not attack herself.
func (s Square) Attacks(t Square) bool {
	down, right := t.Row-s.Row, t.Col-s.Col
	return s != t && (down == 0 || right == 0 || down == right || down == -right)
}

// AttacksIn returns the columns of another row that a queen on s attacks. Bits
// past the right edge of the board may be set.
func (s Square) AttacksIn(row int) uint64 {
	col, distance := uint64(1)<<s.Col, max(row-s.Row, s.Row-row)
	return col | col<<distance | col>>distance
}

// Lines numbers the row, the column, the rising diagonal and the falling one
// through s. Each number is below 2×MaxSize.
func (s Square) Lines() [4]uint8 {
	return [4]uint8{uint8(s.Row), uint8(s.Col), uint8(s.Row + s.Col), uint8(s.Row - s.Col + MaxSize)}
}

// A Line is a row or a column.
type Line struct {
	IsColumn bool
	Index    int
}

// Square returns the line's square at a distance from the left or the top.
func (l Line) Square(along int) Square {
	if l.IsColumn {
		return Square{Row: along, Col: l.Index}
	}
	return Square{Row: l.Index, Col: along}
}

// Squares is a set of squares: one word per row, with bit c for column c.
// It is a plain value, which can be copied and compared.
type Squares [MaxSize]uint64

// Has reports whether s is in the set.
func (set *Squares) Has(s Square) bool { return set[s.Row]>>s.Col&1 != 0 }

// Set puts s into the set, or takes it out.
func (set *Squares) Set(s Square, in bool) {
	if in {
		set[s.Row] |= 1 << s.Col
	} else {
		set[s.Row] &^= 1 << s.Col
	}
}

// Len returns the number of squares in the set.
func (set *Squares) Len() int {
	count := 0
	for _, row := range set {
		count += bits.OnesCount64(row)
	}
	return count
}

// All yields the squares in reading order.
func (set *Squares) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for row, cols := range set {
			for ; cols != 0; cols &= cols - 1 {
				if !yield(Square{row, bits.TrailingZeros64(cols)}) {
					return
				}
			}
		}
	}
}

// FullRow returns the mask of all columns on a board of the given size.
func FullRow(size int) uint64 { return 1<<size - 1 }
