package judge

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/solve"
)

// A position is the queens standing, and what has been searched on the way to them.
type position struct {
	queens engine.Placement
	path   path
	levels []level // one for the empty board, and one for each queen of the path
}

type level struct {
	// covered holds the squares that have been searched to the end from this
	// position or one before it. Every solution with one of them is accounted for.
	covered  engine.Squares
	hasClash bool
}

func emptyPlacement(size int) engine.Placement {
	return slices.Repeat(engine.Placement{engine.NoQueen}, size)
}

func (p *position) isFull() bool { return len(p.path) == len(p.queens) }
func (p *position) here() *level { return &p.levels[len(p.path)] }

// push puts a queen into an empty row.
func (p *position) push(at engine.Square, isAttacked bool) {
	p.levels = append(p.levels, *p.here())
	p.path = append(p.path, at)
	p.queens[at.Row] = engine.Column(at.Col)
	p.here().hasClash = p.here().hasClash || isAttacked
}

// pop lifts the last queen, and forgets what was covered below her.
func (p *position) pop() {
	p.queens[p.path.top().Row] = engine.NoQueen
	p.path, p.levels = p.path[:len(p.path)-1], p.levels[:len(p.levels)-1]
}

// isUsedUp reports whether some row or column has no square left. A sound search
// backs up from such positions, which takes N operations to see in the usual
// case, and at most N².
func (p *position) isUsedUp() bool {
	full := engine.FullRow(len(p.queens))
	var columnsOpen uint64
	for row, col := range p.queens {
		if col != engine.NoQueen {
			columnsOpen |= 1 << col
			continue
		}
		free := full &^ p.here().covered[row] &^ faultyTest{}.refused(p.path, row, len(p.queens))
		if free == 0 {
			return true
		}
		columnsOpen |= free
	}
	return columnsOpen != full
}

// largestInOrder is the largest size whose first solution is always quick to find.
const largestInOrder = 16

// solutionLeft returns a solution with these queens and no covered square that
// is not among the known ones, or nil.
func (p *position) solutionLeft(ctx context.Context, known map[string]bool) engine.Placement {
	if p.isUsedUp() {
		return nil
	}
	board := p.queens.Board()
	board.Blocked = p.here().covered
	if board.Size > largestInOrder {
		solution, _ := solve.Any(ctx, board) // it fails if there is none, or ctx has ended
		return solution
	}
	for solution := range count.Solutions(ctx, board, 0) {
		if !known[keyOf(solution)] {
			return slices.Clone(solution)
		}
	}
	return nil
}

// nextSquareOf returns the square of the solution in the given row or, if that
// one is taken, in the first empty row.
func (p *position) nextSquareOf(solution engine.Placement, row int) engine.Square {
	if row >= len(p.queens) || p.queens[row] != engine.NoQueen {
		row = slices.Index(p.queens, engine.NoQueen)
	}
	return engine.Square{Row: row, Col: int(solution[row])}
}
