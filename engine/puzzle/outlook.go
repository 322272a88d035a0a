package puzzle

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"queens/engine"
	"queens/engine/solve"
)

// countBudget is the work spent on counting before settling for "at least":
// about a second.
const countBudget solve.Budget = 12_000_000

// An Outlook is what is known about the completions of a position.
type Outlook struct {
	// Ways is the number of completions known to exist.
	Ways uint64
	// Exact says that there are no others. With Ways == 0 that is a dead end.
	Exact bool
	// Through holds the number of completions with a queen on each square, at
	// index row*Size+col. It is nil unless Exact.
	Through []uint64
}

// Assess works out the outlook of b, and calls report, on the caller's
// goroutine, with each better answer. The first is a dead end, which is final,
// or one way to finish. The second is the exact number or, if about a second's
// work was not enough and found more than one, a lower bound.
//
// Assess returns when it has no more to say or ctx is cancelled. While it knows
// nothing it reports nothing, and that includes a b that is not a valid Board.
func Assess(ctx context.Context, b engine.Board, report func(Outlook)) {
	known, err := solve.Any(ctx, b)
	if ctx.Err() != nil {
		return
	}
	if errors.Is(err, solve.ErrNoSolution) {
		report(Outlook{Exact: true, Through: make([]uint64, b.Size*b.Size)})
	}
	if err != nil {
		return
	}
	report(Outlook{Ways: 1})
	if outlook := countWays(ctx, &b, known, countBudget); ctx.Err() == nil && (outlook.Exact || outlook.Ways > 1) {
		report(outlook)
	}
}

// countWays counts the completions of b, of which one is known. The result means
// nothing if ctx was cancelled.
func countWays(ctx context.Context, b *engine.Board, known engine.Placement, budget solve.Budget) Outlook {
	if b.Size <= maxSizeByRows {
		return countByRows(ctx, b)
	}
	outlook := Outlook{Exact: true, Through: make([]uint64, b.Size*b.Size)}
	err := solve.EachNear(ctx, b, known, &budget, func(p engine.Placement) bool {
		outlook.Ways++
		for row, col := range p {
			outlook.Through[row*b.Size+int(col)]++
		}
		return true
	})
	if err != nil {
		return Outlook{Ways: outlook.Ways}
	}
	return outlook
}

// maxSizeByRows is the largest board that is counted row by row. That takes more
// steps than filling the tightest line first, but far cheaper ones, and even
// the empty board of this size needs only a fraction of a second.
const maxSizeByRows = 14

// rowsPolled is how many rows from the top check the context.
const rowsPolled = 3

// countByRows counts the completions of b, and those through each square, with the
// three-mask search. The result means nothing if ctx was cancelled.
func countByRows(ctx context.Context, b *engine.Board) Outlook {
	n, ways := b.Size, uint64(0)
	s := rowCounter{ctx: ctx, size: n, allowed: b.Allowed(), through: make([]uint64, n*n)}
	// On a board that is its own mirror image, the completions that start in the
	// right half mirror those that start in the left half.
	if *b == b.Transformed(engine.Reflection) {
		top, leftHalf := s.allowed[0], engine.FullRow(n/2)
		s.allowed[0] = top & leftHalf
		ways = 2 * s.count(0, 0, 0, 0)
		for at, through := range slices.Clone(s.through) {
			row, col := at/n, at%n
			s.through[row*n+n-1-col] += through
		}
		s.allowed[0] = top & engine.FullRow((n+1)/2) &^ leftHalf // the middle column, if any
	}
	ways += s.count(0, 0, 0, 0)
	return Outlook{Ways: ways, Exact: true, Through: s.through}
}

type rowCounter struct {
	ctx     context.Context
	size    int
	allowed engine.Squares
	through []uint64
}

// count returns the ways to fill this row and those below it, given the squares
// of this row that are attacked along columns and along each kind of diagonal.
func (s *rowCounter) count(row int, cols, left, right uint64) (ways uint64) {
	if row < rowsPolled && s.ctx.Err() != nil {
		return 0
	}
	for free := s.allowed[row] &^ (cols | left | right); free != 0; free &= free - 1 {
		queen, below := free&-free, uint64(1)
		if row+1 < s.size {
			cols, left, right := cols|queen, (left|queen)>>1, (right|queen)<<1
			if s.allowed[row+1]&^(cols|left|right) == 0 {
				continue
			}
			below = s.count(row+1, cols, left, right)
		}
		s.through[row*s.size+bits.TrailingZeros64(queen)] += below
		ways += below
	}
	return ways
}
