package search

import "queens/engine"

// recursive keeps each row's column in one array, and lets the call stack
// remember where to go on. A test compares with up to N queens; a placement is
// one write.
//
//	 1 place(row):
//	 2   if row > n:
//	 3     record the solution
//	 4     return
//	 5   for col in 1..n:
//	 6     if safe(row, col):
//	 7       queen[row] = col
//	 8       place(row + 1)
//	 9       queen[row] = empty
//	10 safe(row, col):
//	11   for r in 1..row - 1:
//	12     if |queen[r] - col| is 0 or row - r:
//	13       return false
//	14   return true
type recursive struct{ queenArray }

var recursiveSearch = definition{build: newRecursive, Traits: Traits{
	Topic: "recursive", Family: Backtracking, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "place(%d)", Order: ClassicOrder, Prunes: PrunesAttacked,
}}

func newRecursive(t *tracer) machine { return &recursive{newQueenArray(t)} }

func (s *recursive) run() { s.place(s.top()) }

func (s *recursive) place(row int) {
	if row == s.n {
		s.solution(3, Found)
		return
	}
	for col := range s.n {
		if s.try(6, row, col, s.safe(row, col)) {
			s.set(row, engine.Column(col))
			s.placed(7, row, col)
			s.place(s.below(row))
			s.set(row, engine.NoQueen)
			s.lifted(9, row, col)
		}
	}
}

func (s *recursive) follows() Act { return s.followingCalls(s.endsRow(s.n)) }

func (s *recursive) describe(state *State, act Act) { s.describeCalls(state, act) }

func (s *recursive) memory(depth int) int { return len(s.queen) + numbersPerCall*depth }
