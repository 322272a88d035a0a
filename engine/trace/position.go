package trace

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
	path   []level
	// covered holds the squares that have been searched to the end from this
	// position or one before it. Every solution with one of them is accounted for.
	covered engine.Squares
	// finished lists those squares in order, so that backing up can uncover them.
	finished []engine.Square
}

// A level is one queen of the path.
type level struct {
	queen    engine.Square
	finished int  // the length of position.finished when she was placed
	hasClash bool // she or a queen before her is attacked
}

func newPosition(size int) position {
	return position{queens: slices.Repeat(engine.Placement{engine.NoQueen}, size)}
}

func (p *position) top() engine.Square { return p.path[len(p.path)-1].queen }
func (p *position) isFull() bool       { return len(p.path) == len(p.queens) }
func (p *position) hasClash() bool     { return len(p.path) > 0 && p.path[len(p.path)-1].hasClash }

// attackerOf returns the first queen placed who attacks the square.
func (p *position) attackerOf(at engine.Square) (engine.Square, bool) {
	for _, l := range p.path {
		if l.queen.Attacks(at) {
			return l.queen, true
		}
	}
	return engine.Square{}, false
}

// push puts a queen into an empty row.
func (p *position) push(at engine.Square) {
	_, isAttacked := p.attackerOf(at)
	p.path = append(p.path, level{at, len(p.finished), isAttacked || p.hasClash()})
	p.queens[at.Row] = engine.Column(at.Col)
}

func (p *position) pop() {
	last := p.path[len(p.path)-1]
	for _, square := range p.finished[last.finished:] {
		p.covered.Set(square, false)
	}
	p.path, p.finished = p.path[:len(p.path)-1], p.finished[:last.finished]
	p.queens[last.queen.Row] = engine.NoQueen
	if !p.covered.Has(last.queen) {
		p.covered.Set(last.queen, true)
		p.finished = append(p.finished, last.queen)
	}
}

// largestInOrder is the largest size whose first solution is always quick to find.
const largestInOrder = 16

// solutionLeft returns a solution with these queens and no covered
// square, or nil. A sound search has used up a row or a column, which takes
// N operations to see in the usual case, and at most N².
func (p *position) solutionLeft(ctx context.Context) engine.Placement {
	full := engine.FullRow(len(p.queens))
	var columnsOpen uint64
	for row, col := range p.queens {
		if col != engine.NoQueen {
			columnsOpen |= 1 << col
			continue
		}
		free := full &^ p.covered[row]
		for _, l := range p.path {
			queen, distance := uint64(1)<<l.queen.Col, max(row-l.queen.Row, l.queen.Row-row)
			free &^= queen | queen<<distance | queen>>distance
		}
		if free == 0 {
			return nil
		}
		columnsOpen |= free
	}
	if columnsOpen != full {
		return nil
	}
	board := p.queens.Board()
	board.Blocked = p.covered
	if board.Size > largestInOrder {
		solution, _ := solve.Any(ctx, board) // it fails if there is none, or ctx has ended
		return solution
	}
	for solution := range count.Solutions(ctx, board, 0) {
		return slices.Clone(solution)
	}
	return nil
}

// nextSquareOf returns the square of the solution in the first empty row or column.
func (p *position) nextSquareOf(solution engine.Placement, byColumn bool) engine.Square {
	next := engine.Square{Col: len(solution)}
	for row, col := range solution {
		if p.queens[row] == engine.NoQueen && (next.Col == len(solution) || byColumn && int(col) < next.Col) {
			next = engine.Square{Row: row, Col: int(col)}
		}
	}
	return next
}
