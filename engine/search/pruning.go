package search

import (
	"math/big"
	"math/bits"
	"slices"

	"queens/engine"
)

// This file works out what a teacher would point to in a search: the squares
// that a row has used up, and the boards that a cross rules out. All of it
// follows from a Frame, so it is as true after a seek as after a step.

// FillsRows reports whether a fills the rows from the top and each from the
// left without looking ahead, so that its search is a walk through the N^N boards in their order.
func (a Algorithm) FillsRows() bool {
	return a.Traits().Order != FreeOrder && a.Traits().Prunes != PrunesAhead
}

// TestsEachQueen reports whether a FillsRows, and tests each queen as it places her.
func (a Algorithm) TestsEachQueen() bool {
	return a.FillsRows() && a.Traits().Prunes != PrunesNothing
}

func mirrors(f *Frame) bool { return f.Algorithm.Traits().Order == MirrorOrder }

// A rowProgress says how far the search has come along one row: it has done with the
// squares left of col.
type rowProgress struct{ row, col int }

// progressOf returns the progress in each row that the search is in, from the top.
func progressOf(f *Frame) []rowProgress {
	var rows []rowProgress
	for _, node := range f.Tree.Nodes {
		if node.OnPath {
			rows = append(rows, rowProgress{node.Square.Row, node.Square.Col})
		}
	}
	at := f.Step.Square
	switch row := f.State.Line.Index; {
	case f.Act&(ActDeadEnd|ActUp) != 0 && row < f.Problem.Size:
		return append(rows, rowProgress{row, rowWidth(f, row)})
	case f.Step.Op == OpTry && !f.Algorithm.TestsEachQueen(): // the try is of a whole board
		return rows
	case f.Step.Outcome == Safe:
		return append(rows, rowProgress{at.Row, at.Col})
	case f.Step.Op&(OpTry|OpRemove) != 0:
		return append(rows, rowProgress{at.Row, at.Col + 1})
	}
	return rows
}

// rowWidth returns how many squares of a row the algorithm looks at.
func rowWidth(f *Frame, row int) int {
	if mirrors(f) && row == bits.TrailingZeros64(openRows(&f.Problem)) {
		return (f.Problem.Size + 1) / 2
	}
	return f.Problem.Size
}

// openRows returns a bit for each row without a given queen.
func openRows(problem *engine.Board) (rows uint64) {
	for row := range problem.Size {
		if problem.Queens[row] == 0 {
			rows |= 1 << row
		}
	}
	return rows
}

// standingAt returns the queens that stood when the search came to a row: those above it, and the given ones.
func standingAt(row int, queens engine.Placement, problem *engine.Board) engine.Placement {
	given, _ := problem.Placement() // Start has refused two queens in a row
	return slices.Concat(queens[:row], given[row:])
}

// Marks are the squares that the search has done with in the rows that it is in.
type Marks struct {
	// Crossed squares are attacked. Searched ones were safe, and have had their turn.
	Crossed, Searched engine.Squares
	// Blame pairs each cross in a row that has just run out, as Second, with an attacker.
	Blame []engine.Conflict
}

// MarksOf returns the marks of a frame. Only an algorithm that TestsEachQueen has any.
func MarksOf(f *Frame) Marks {
	var marks Marks
	if !f.Algorithm.TestsEachQueen() {
		return marks
	}
	for _, r := range progressOf(f) {
		queens := standingAt(r.row, f.Queens, &f.Problem)
		for col := range r.col {
			square := engine.Square{Row: r.row, Col: col}
			if f.Problem.Blocked.Has(square) {
				continue
			}
			attacker, attacked := attackerOf(square, queens)
			marks.Crossed.Set(square, attacked)
			marks.Searched.Set(square, !attacked)
			if attacked && f.Act&ActDeadEnd != 0 && r.row == f.State.Line.Index {
				marks.Blame = append(marks.Blame, engine.Conflict{First: attacker, Second: square})
			}
		}
	}
	return marks
}

// FullBoards returns how many full boards there are to search: N for each open row.
func FullBoards(problem *engine.Board) *big.Int { return RuledOut(problem, -1) }

// RuledOut returns how many full boards one cross in the given row rules out:
// all the ways to fill the open rows below it.
func RuledOut(problem *engine.Board, row int) *big.Int {
	rowsBelow := bits.OnesCount64(openRows(problem) >> (row + 1))
	return new(big.Int).Exp(big.NewInt(int64(problem.Size)), big.NewInt(int64(rowsBelow)), nil)
}

// Settled returns the share of those boards, from 0 to 1, that an algorithm
// which FillsRows has found to be solutions or ruled out.
func Settled(f *Frame) float64 {
	if f.Step.Op == OpEnd {
		return 1
	}
	size, share, unit := f.Problem.Size, 0.0, 1.0
	rows := progressOf(f)
	for _, r := range rows {
		unit /= float64(size)
		share += unit * float64(r.col)
	}
	if f.Step.Op == OpSolution || f.Step.Outcome == Attacked && !f.Algorithm.TestsEachQueen() {
		share += unit // the full board itself
	}
	if mirrors(f) {
		// Each board that starts in the left half settles its reflection too.
		share += min(share, float64(size/2)/float64(size))
	}
	return min(share, 1)
}
