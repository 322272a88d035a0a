package search

import (
	"testing"

	"queens/engine"
)

// attackers counts, from the rules alone, the queens that attack a square.
func attackers(queens engine.Placement, row, col int) (count int) {
	for r, c := range queens {
		if across := int(c) - col; c != engine.NoQueen && (r != row || across != 0) && (r == row || across == 0 || across == r-row || across == row-r) {
			count++
		}
	}
	return count
}

func freeSquares(queens engine.Placement, lane Lane) (count int) {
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
	at, n := f.Step.Square, f.Problem.Size
	board, before := f.Queens.Board(), append(engine.Placement(nil), f.Queens...)
	if f.Step.Op == OpRemove {
		before[at.Row] = engine.Column(at.Col)
	}
	switch outcome := f.Step.Outcome; {
	case f.Algorithm == "brute-force" && f.Step.Op != OpSolution:
		return f.Step.Op != OpTry || board.Queens.Len() == n && board.IsSolved() == (outcome == Safe)
	case outcome == Safe && f.Algorithm == "fewest-choices":
		for index := range 2 * n {
			lane := Lane{index >= n, index % n}
			if free := freeSquares(f.Queens, lane); free > 0 && free < freeSquares(f.Queens, f.State.Lane) {
				return false
			}
		}
		fallthrough
	case outcome == Safe:
		return attackers(f.Queens, at.Row, at.Col) == 0
	case outcome == Attacked:
		return board.Queens.Has(f.Attacker) && f.Attacker.Attacks(at)
	case outcome == Scored:
		return f.State.Table[at.Row*n+at.Col] == attackers(f.Queens, at.Row, at.Col)
	case outcome == Placed && f.Algorithm == "min-conflicts":
		for _, count := range f.State.Strips[1].Cells {
			if count != Blank && count < attackers(f.Queens, at.Row, at.Col) {
				return false
			}
		}
	case outcome == Unsettled:
		return attackers(f.Queens, at.Row, at.Col) > 0
	case outcome == DeadEnd, outcome == Exhausted:
		return (freeSquares(before, f.State.Lane) == 0) == (outcome == DeadEnd)
	case outcome == AfterSolution:
		board = before.Board()
		fallthrough
	case f.Step.Op == OpSolution:
		return board.IsSolved()
	}
	return f.Step.Op != OpPlace || board.Queens.Has(at)
}

func TestEveryStepTellsTheTruth(t *testing.T) {
	for _, a := range Algorithms() {
		for _, board := range []engine.Board{{Size: 3}, {Size: 4}, {Size: 5}, engine.Placement{-1, -1, 2, -1, -1}.Board()} {
			s := start(t, a, board)
			for step := int64(1); s.Advance(Until{Steps: step}) != OpEnd; step++ {
				if frame := s.Frame(); !isTrue(&frame) {
					t.Fatalf("%s: %+v is untrue of %v", a, frame.Step, frame.Queens)
				}
			}
		}
	}
}
