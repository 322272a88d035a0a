package search

import (
	"slices"
	"testing"

	"queens/engine"
)

// attackers counts, from the rules alone, the queens that attack a square.
func attackers(queens engine.Placement, row, col int) (count int) {
	for r, c := range queens {
		across := int(c) - col
		isAnother := c != engine.NoQueen && (r != row || across != 0)
		if isAnother && (r == row || across == 0 || across == r-row || across == row-r) {
			count++
		}
	}
	return count
}

func freeSquares(queens engine.Placement, lane engine.Line) (count int) {
	for along := range queens {
		row, col := lane.Index, along
		if lane.IsColumn {
			row, col = col, row
		}
		if queens[row] == engine.NoQueen && attackers(queens, row, col) == 0 {
			count++
		}
	}
	return count
}

// isTrue checks what a step claims, which is what the window then says, against the board.
func isTrue(f *Frame) bool {
	board, traits := f.Queens.Board(), f.Algorithm.Traits()
	switch op := f.Step.Op; {
	case op == OpSolution:
		return board.IsSolved()
	case op == OpMove:
		return board.Queens.Len() == board.Size
	case op == OpPlace:
		return board.Queens.Has(f.Step.Square) && (traits.Family != LocalSearch || isLeastAttacked(f))
	case traits.Family == Backtracking && traits.Prunes == PrunesNothing:
		return op != OpTry || board.Queens.Len() == board.Size && board.IsSolved() == (f.Step.Outcome == Safe)
	case op == OpTry:
		return isTrueTry(f)
	}
	return isTrueLift(f)
}

func isLeastAttacked(f *Frame) bool {
	hers := attackers(f.Queens, f.Step.Square.Row, f.Step.Square.Col)
	return !slices.ContainsFunc(f.State.Strips[1].Cells, func(count int) bool { return count != Blank && count < hers })
}

func isTightest(f *Frame) bool {
	n := f.Problem.Size
	for index := range 2 * n {
		free := freeSquares(f.Queens, engine.Line{IsColumn: index >= n, Index: index % n})
		if free > 0 && free < freeSquares(f.Queens, f.State.Line) {
			return false
		}
	}
	return true
}

func isTrueTry(f *Frame) bool {
	at, board := f.Step.Square, f.Queens.Board()
	switch f.Step.Outcome {
	case Safe:
		return attackers(f.Queens, at.Row, at.Col) == 0 && (f.Algorithm != "fewest-choices" || isTightest(f))
	case Attacked:
		return board.Queens.Has(f.Attacker) && f.Attacker.Attacks(at)
	}
	return f.State.Table[at.Row*board.Size+at.Col] == attackers(f.Queens, at.Row, at.Col)
}

func isTrueLift(f *Frame) bool {
	at, before := f.Step.Square, slices.Clone(f.Queens)
	before[at.Row] = engine.Column(at.Col)
	switch board := before.Board(); f.Step.Outcome {
	case Unsettled:
		return attackers(f.Queens, at.Row, at.Col) > 0
	case AfterSolution:
		return board.IsSolved()
	}
	return (freeSquares(before, f.State.Line) == 0) == (f.Step.Outcome == DeadEnd)
}

func TestEveryStepTellsTheTruth(t *testing.T) {
	for _, a := range Algorithms() {
		if len(a.Settings()) > 0 || slices.Contains(lookAheads, a) {
			continue // they have tests of their own
		}
		centred := engine.Placement{-1, -1, 2, -1, -1}.Board()
		for _, board := range []engine.Board{{Size: 3}, {Size: 4}, {Size: 5}, centred} {
			s := start(t, a, board)
			for step := int64(1); s.Advance(Until{Steps: step}) != OpEnd; step++ {
				if frame := s.Frame(); !isTrue(&frame) {
					t.Fatalf("%s: %+v is untrue of %v", a, frame.Step, frame.Queens)
				}
			}
		}
	}
}
