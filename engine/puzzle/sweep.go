package puzzle

import (
	"context"
	"math/bits"

	"queens/engine"
)

// maxSweepSize is the largest board that is counted row by row. That takes more
// steps than filling the tightest line first, but far cheaper ones, and even
// the empty board of this size needs only a fraction of a second.
const maxSweepSize = 14

// rowsPolled is how many rows from the top look whether the count was cancelled.
const rowsPolled = 3

// sweep counts the completions of b, and those through each square, with the
// three-mask search. The result means nothing if ctx was cancelled.
func sweep(ctx context.Context, b *engine.Board) Outlook {
	s := sweeper{ctx: ctx, lastRow: b.Size - 1, allowed: b.Allowed()}
	// On a board that is its own mirror image, the completions that start in the
	// right half mirror those that start in the left half.
	var mirrored [maxSweepSize][maxSweepSize]uint64
	if *b == b.Transformed(engine.Reflection) {
		top, leftHalf := s.allowed[0], engine.FullRow(b.Size/2)
		s.allowed[0] = top & leftHalf
		s.count(0, 0, 0, 0)
		mirrored = s.through
		s.allowed[0] = top & engine.FullRow((b.Size+1)/2) &^ leftHalf // the middle column, if any
	}
	s.count(0, 0, 0, 0)

	outlook := Outlook{Exact: true, Through: make([]uint64, b.Size*b.Size)}
	for row := range b.Size {
		for col := range b.Size {
			outlook.Through[row*b.Size+col] = s.through[row][col] + mirrored[row][b.Size-1-col]
		}
	}
	for _, ways := range outlook.Through[:b.Size] {
		outlook.Ways += ways
	}
	return outlook
}

type sweeper struct {
	ctx     context.Context
	lastRow int
	allowed engine.Squares
	through [maxSweepSize][maxSweepSize]uint64
}

// count returns the ways to fill this row and those below it, given the squares
// of this row that are attacked along columns and along each kind of diagonal.
func (s *sweeper) count(row int, cols, left, right uint64) (ways uint64) {
	if row < rowsPolled && s.ctx.Err() != nil {
		return 0
	}
	for free := s.allowed[row] &^ (cols | left | right); free != 0; free &= free - 1 {
		queen, below := free&-free, uint64(1)
		if row < s.lastRow {
			cols, left, right := cols|queen, (left|queen)>>1, (right|queen)<<1
			if s.allowed[row+1]&^(cols|left|right) == 0 {
				continue
			}
			below = s.count(row+1, cols, left, right)
		}
		s.through[row][bits.TrailingZeros64(queen)] += below
		ways += below
	}
	return ways
}
