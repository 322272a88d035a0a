package count

import (
	"context"
	"runtime"

	"queens/engine"
)

// Totals count the solutions that a board admits.
type Totals struct {
	Solutions uint64
	// Distinct counts once those that are turns or mirror images of each other.
	Distinct uint64
}

// TotalsOf counts by the quickest method that the board allows. It leaves one core
// free, and treats ctx and report as Run does.
func TotalsOf(ctx context.Context, board engine.Board, report func(Progress)) (Totals, error) {
	job := Job{Board: board, Threads: spareThreads()}
	solutions, err := Run(ctx, job, report)
	if err != nil {
		return Totals{}, err
	}
	if board.IsBare() {
		distinct, err := Classes(ctx, board.Size, solutions)
		return Totals{solutions, distinct}, err
	}
	job.Unique = true
	distinct, err := Run(ctx, job, report)
	return Totals{solutions, distinct}, err
}

func spareThreads() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// Usage returns, at row*size + col, how many of the solutions that the board
// admits have a queen on that square.
func Usage(ctx context.Context, board engine.Board) ([]uint64, error) {
	var symmetries []engine.Symmetry // those that leave the board as it is
	for sym := range engine.SymmetryCount {
		if board.Transformed(sym) == board {
			symmetries = append(symmetries, sym)
		}
	}
	usage := make([]uint64, board.Size*board.Size)
	open := board.Allowed()
	for square := range open.All() {
		if usage[square.Row*board.Size+square.Col] > 0 {
			continue // it is the image of an earlier square
		}
		through := board
		through.Queens.Set(square, true)
		solutions, err := Run(ctx, Job{Board: through, Threads: spareThreads()}, nil)
		if err != nil {
			return nil, err
		}
		for _, sym := range symmetries {
			image := sym.Apply(square, board.Size)
			usage[image.Row*board.Size+image.Col] = solutions
		}
	}
	return usage, nil
}
