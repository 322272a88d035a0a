package search

import "queens/engine"

// bruteForce builds all N^N boards with one queen in each row, and tests a
// board only when it is complete. Its tries are those tests. It is here to
// show what the others save by testing early.
//
//	1 place(row):
//	2   if row > n:
//	3     if no two queens clash:
//	4       record the solution
//	5     return
//	6   for col in 1..n:
//	7     queen[row] = col
//	8     place(row + 1)
//	9     queen[row] = empty
type bruteForce struct{ queenArray }

func newBruteForce(t *tracer) machine { return &bruteForce{newQueenArray(t)} }

func (s *bruteForce) run() { s.place(s.top()) }

func (s *bruteForce) place(row int) {
	if row == s.n {
		if s.noTwoClash() {
			s.solution(4, Found)
		}
		return
	}
	for col := range s.n {
		if square := (engine.Square{Row: row, Col: col}); s.problem.Blocked.Has(square) || s.refuses(square) {
			continue
		}
		s.set(row, engine.Column(col))
		s.placed(7, row, col)
		s.place(s.below(row))
		s.set(row, engine.NoQueen)
		s.lifted(9, row, col)
	}
}

// noTwoClash tests the whole board as one try. The try's square is the first
// queen attacked from above, or the last queen if there is none.
func (s *bruteForce) noTwoClash() bool {
	var queen engine.Square
	for row, col := range s.queen {
		if queen = (engine.Square{Row: row, Col: int(col)}); !s.safe(queen.Row, queen.Col) {
			s.tested(3, queen, Attacked)
			return false
		}
	}
	s.tested(3, queen, Safe)
	return true
}

func (s *bruteForce) describe(state *State) {
	cursor := s.step.Square.Row
	switch s.step.Op {
	case OpPlace, OpRemove:
		state.Variables = []Variable{{"row", fromOne(cursor)}, {"col", fromOne(s.step.Square.Col)}}
	case OpTry, OpSolution:
		cursor = Blank
		state.Variables = []Variable{{"row", fromOne(s.n)}, {"col", Blank}}
	default:
		cursor = Blank
	}
	state.Strips = []Strip{queenStrip(s.queen, cursor)}
}

func (s *bruteForce) memory(depth int) int { return len(s.queen) + numbersPerCall*depth }
