package count

import (
	"context"
	"fmt"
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

// publishedTotals is sequence A000170 of the On-Line Encyclopedia of Integer Sequences.
var publishedTotals = [MaxSize + 1]uint64{
	1: 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184,
	14772512, 95815104, 666090624, 4968057848, 39029188884, 314666222712,
	2691008701644, 24233937684440, 227514171973736, 2207893435808352,
	22317699616364044, 234907967154122528,
}

// Published returns the total that the literature gives for a bare board, so
// that a finished count can be said to match it. Nothing in this package
// takes a result from it.
func Published(size int) (total uint64, ok bool) {
	if engine.CheckSize(size, MaxSize) != nil {
		return 0, false
	}
	return publishedTotals[size], true
}

// HasNoSolution reports whether even the empty board of a size has none.
func HasNoSolution(size int) bool {
	solutions, known := Published(size)
	return known && solutions == 0
}

// Classes returns the number of symmetry classes of a bare board's solutions,
// given their total, in a tiny fraction of the time that the total took.
//
// By Burnside's lemma it is the average, over the eight symmetries, of the
// number of solutions that each leaves unchanged. The identity leaves all. A
// reflection leaves none, since a queen attacks her mirror image. That leaves
// two small searches, for the half turn and for the two quarter turns.
func Classes(ctx context.Context, size int, total uint64) (uint64, error) {
	if err := engine.CheckSize(size, MaxSize); err != nil {
		return 0, err
	}
	if size == 1 {
		return total, nil // the only queen is her own mirror image
	}
	const halfTurn, symmetries = 2 * engine.QuarterTurn, uint64(engine.SymmetryCount)
	bare, _ := newPosition(&engine.Board{Size: size})
	unchanged := total + countUnchanged(ctx, &bare, halfTurn) + 2*countUnchanged(ctx, &bare, engine.QuarterTurn)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if unchanged%symmetries != 0 {
		return 0, fmt.Errorf("%d is not the total for size %d", total, size)
	}
	return unchanged / symmetries, nil
}

// countUnchanged counts the completions of p that the rotation leaves
// unchanged, as it does p. Each queen is placed together with her images.
func countUnchanged(ctx context.Context, p *position, turn engine.Symmetry) uint64 {
	if p.openRows == 0 {
		return 1
	}
	var total uint64
	row := p.tightestRow()
	for cols := p.free[row]; cols != 0 && ctx.Err() == nil; cols &= cols - 1 {
		if next := *p; next.placeOrbit(engine.Square{Row: row, Col: lowest(cols)}, turn) {
			total += countUnchanged(ctx, &next, turn)
		}
	}
	return total
}

// placeOrbit puts a queen on first and on every square that turning takes it
// to, and reports as place does.
func (p *position) placeOrbit(first engine.Square, turn engine.Symmetry) bool {
	for s := first; ; {
		if !p.isFree(s) || !p.place(p, s.Row, s.Col) {
			return false
		}
		if s = turn.Apply(s, p.size); s == first {
			return true
		}
	}
}
