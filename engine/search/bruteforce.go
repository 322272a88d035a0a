package search

import "queens/engine"

// bruteForce builds all N^N boards with one queen in each row, and tests a
// board only when it is complete. Its tries are those tests. It is here to
// show what the others save by testing early.
//
//	place(row):
//	  if row > n:
//	    if no two queens clash:
//	      record the solution
//	    return
//	  for col in 1..n:
//	    queen[row] = col
//	    place(row + 1)
//	    queen[row] = empty
//	no two queens clash:
//	  for each two rows a < b:
//	    gap = |queen[a] - queen[b]|
//	    if gap = 0 or gap = b - a:
//	      return false
//	  return true
type bruteForce struct{ queenArray }

var bruteForceSearch = definition{build: newBruteForce, Traits: Traits{
	Topic: "brute-force", Family: Backtracking, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "place(%d)", Order: RowOrder, Prunes: PrunesNothing,
}}

func newBruteForce(t *tracer) machine { return &bruteForce{newQueenArray(t)} }

func (s *bruteForce) run() { s.place(s.top()) }

func (s *bruteForce) place(row int) {
	if row == s.n {
		if s.noTwoClash() {
			s.solution(Found)
		}
		return
	}
	for col := range s.n {
		if square := (engine.Square{Row: row, Col: col}); s.Problem.Blocked.Has(square) || s.refuses(square) {
			continue
		}
		s.set(row, engine.Column(col))
		s.placed(row, col)
		s.place(s.below(row))
		s.set(row, engine.NoQueen)
		s.lifted(row, col)
	}
}

// noTwoClash tests the whole board as one try. The try's square is the first
// queen attacked from above, or the last queen if there is none.
func (s *bruteForce) noTwoClash() bool {
	var queen engine.Square
	for row, col := range s.queen {
		if queen = (engine.Square{Row: row, Col: int(col)}); !s.safe(queen.Row, queen.Col) {
			s.tested(queen, Attacked)
			return false
		}
	}
	s.tested(queen, Safe)
	return true
}

func (s *bruteForce) follows() Act {
	if s.step.Outcome == Attacked {
		return ActReturn
	}
	return s.followingCalls(s.rowIsSpent())
}

// rowIsSpent reports whether any squares still to come in the row are blocked.
func (s *bruteForce) rowIsSpent() bool {
	from := 0
	switch {
	case s.step.Op == OpRemove:
		from = s.step.Square.Col + 1
	case !s.entersRow() || s.nextRow() == s.n:
		return false
	}
	return (engine.FullRow(s.n)&^s.Problem.Blocked[s.nextRow()])>>from == 0
}

func (s *bruteForce) describe(state *State, act Act) {
	active := s.activeCalls(act)
	if act&ActTry != 0 { // the base case makes the test
		active[len(active)-1] = engine.Square{Row: s.n, Col: Blank}
	}
	state.setCalls(active)
	cursor := Blank
	if act&(ActPlace|ActLift) != 0 {
		cursor = s.step.Square.Row
	}
	state.Strips = []Strip{queenStrip(s.queen, cursor)}
}

func (s *bruteForce) memory(depth int) int { return len(s.queen) + numbersPerCall*depth }
