// Package solve finds one solution, without showing its work: a completion of
// any board, or a solution of an empty board with millions of rows. Every
// function gives the same answer each time it is asked the same question.
package solve

import (
	"context"
	"errors"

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

// checkSize returns an error unless an empty board of this size can be solved.
func checkSize(size int) error {
	if size == 2 || size == 3 {
		return ErrNoSolution
	}
	return engine.CheckSize(size, MaxSize)
}
