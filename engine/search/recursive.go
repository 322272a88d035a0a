package search

import "queens/engine"

// recursive keeps each row's column in one array, and lets the call stack
// remember where to go on. A test compares with up to N queens; a placement is
// one write.
//
//	place(row):
//	  if row > n:
//	    record the solution
//	    return
//	  for col in 1..n:
//	    if safe(row, col):
//	      queen[row] = col
//	      place(row + 1)
//	      queen[row] = empty
//	safe(row, col):
//	  for r in 1..row - 1:
//	    gap = |queen[r] - col|
//	    if gap = 0 or gap = row - r:
//	      return false
//	  return true
type recursive struct{ queenArray }

var recursiveSearch = classic("recursive", ByCalls, newRecursive)

func newRecursive(t *tracer) machine { return &recursive{newQueenArray(t)} }

func (s *recursive) run() { s.place(s.top()) }

func (s *recursive) place(row int) {
	if row == s.n {
		s.solution(Found)
		return
	}
	for col := range s.n {
		if s.try(row, col, s.safe(row, col)) {
			s.set(row, engine.Column(col))
			s.placed(row, col)
			s.place(s.below(row))
			s.set(row, engine.NoQueen)
			s.lifted(row, col)
		}
	}
}

func (s *recursive) follows() Act { return s.followingCalls(s.endsRow(s.n)) }

func (s *recursive) describe(state *State, act Act) { state.setCalls(s.activeCalls(act)) }

func (s *recursive) memory(depth int) int { return len(s.queen) + numbersPerCall*depth }
