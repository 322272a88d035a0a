package puzzle

import (
	"context"
	"errors"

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
	if b.Size <= maxSweepSize {
		return sweep(ctx, b)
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
