// Package solve finds one solution, without showing its work: a completion of
// any board, or a solution of an empty board with millions of rows. Every
// function gives the same answer each time it is asked the same question.
//
// A board is completed by backtracking that always fills the tightest line: the
// row or column with the fewest free squares. Forced moves and dead ends then
// show at once (position.go, walk.go). An empty board needs no search: Construct
// uses a formula, and Repair uses min-conflicts.
package solve

import (
	"context"
	"errors"
	"fmt"

	"queens/engine"
)

// MaxSize is the largest size that Construct and Repair accept.
const MaxSize = 10_000_000

// ErrNoSolution reports that a board has been proved to have no solution.
var ErrNoSolution = errors.New("no solution")

// Any returns a solution that keeps the queens of b and avoids its blocked
// squares, or ErrNoSolution. It usually takes milliseconds, but the problem is
// NP-complete, and on a hard board only cancelling ctx bounds the time.
func Any(ctx context.Context, b engine.Board) (engine.Placement, error) {
	if err := checkBoard(&b); err != nil {
		return nil, err
	}
	if b.IsBare() {
		return Construct(b.Size)
	}
	budget := Unlimited
	solution, err := Find(ctx, &b, &budget)
	if solution == nil && err == nil {
		return nil, ErrNoSolution
	}
	return solution, err
}

// In each turn of Find the thorough walk takes one stride. The scout has one in every
// few turns: often at first, and seldom once the board has proved hard, when a
// proof is the likelier end and the odds hardly change any more.
const (
	earlyTurns         = 200
	earlyTurnsPerScout = 4
	lateTurnsPerScout  = 16
)

// Find returns one completion of b, or nil if it has proved that there is none.
// Its error is the context's, or ErrUndecided. The result depends on b alone.
//
// Two walks take turns. The thorough one never starts over, so it can prove
// that there is no completion. But on an open board one bad early choice can
// hold it for hours, so a scout keeps starting afresh, with random choices
// that favour the likelier squares (see odds).
func Find(ctx context.Context, b *engine.Board, budget *Budget) (engine.Placement, error) {
	start, legal := newPosition(b)
	if !legal || !start.fitsRooks() {
		return nil, nil
	}
	if start.solved() {
		queens, _ := b.Placement()
		return queens, nil
	}
	thorough := newWalk(b, &start, firstFree)
	var (
		scout *walk // most boards are settled before it is needed
		guide *odds
	)
	for turn := 0; !thorough.finished(); turn++ {
		if err := budget.check(ctx); err != nil {
			return nil, err
		}
		if thorough.advance(budget) {
			return thorough.queens, nil
		}
		early := turn < earlyTurns
		scoutsTurn := turn%lateTurnsPerScout == 0 || early && turn%earlyTurnsPerScout == 0
		if !scoutsTurn || thorough.finished() {
			continue
		}
		if scout == nil {
			guide = newOdds(&start)
			scout = newWalk(b, &start, guide.chooser())
		}
		if early && guide.refine(budget) {
			return nil, nil
		}
		if scout.restart(); scout.advance(budget) {
			return scout.queens, nil
		}
	}
	return nil, nil
}

// Construct returns a solution of the empty board without any search, in time
// and memory linear in its size. Sizes 2 and 3 give ErrNoSolution.
//
// The queens descend in two staircases of knight's moves. An odd board is the
// even one below it plus a corner queen, as neither pattern uses the main diagonal.
func Construct(size int) (engine.Placement, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	p := make(engine.Placement, size)
	even, half := size&^1, size/2
	for row := range half {
		col := 2*row + 1
		if even%6 == 2 {
			// Here the two plain staircases would share a diagonal. Starting
			// mid-row and wrapping round the edge keeps them apart.
			col = (2*row + half - 1) % even
		}
		// The lower half is the upper half after a half turn.
		p[row], p[even-1-row] = engine.Column(col), engine.Column(even-1-col)
	}
	if size > even {
		p[even] = engine.Column(even)
	}
	return p, nil
}

// checkSize returns an error unless an empty board of this size can be solved.
func checkSize(size int) error {
	if size == 2 || size == 3 {
		return ErrNoSolution
	}
	return engine.CheckSize(size, MaxSize)
}

// checkBoard returns an error if b breaks the invariants of an engine.Board, on
// which the searches rely.
func checkBoard(b *engine.Board) error {
	if err := engine.CheckSize(b.Size, engine.MaxSize); err != nil {
		return err
	}
	for _, set := range []*engine.Squares{&b.Queens, &b.Blocked} {
		for s := range set.All() {
			if !b.Contains(s) {
				return fmt.Errorf("row %d, column %d is outside a board of size %d", s.Row+1, s.Col+1, b.Size)
			}
			if b.Queens.Has(s) && b.Blocked.Has(s) {
				return fmt.Errorf("row %d, column %d is blocked and holds a queen", s.Row+1, s.Col+1)
			}
		}
	}
	return nil
}
