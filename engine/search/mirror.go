package search

import "queens/engine"

// mirror is recursive with half the work: a solution that starts in the right
// half of the first row is the reflection of one that starts in the left.
//
// The middle column of an odd board reflects onto itself. The search finds
// both twins there, so reflecting them would list each twice.
//
//	place(row):
//	  if row > n:
//	    record the solution
//	    if queen[1] is not the middle:
//	      record its reflection
//	    return
//	  last = n
//	  if row = 1: last = (n + 1) div 2
//	  for col in 1..last:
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
type mirror struct{ queenArray }

var mirrorSearch = definition{build: newMirror, Traits: Traits{
	Topic: "mirror", Family: Backtracking, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "place(%d)", Order: MirrorOrder, Prunes: PrunesAttacked,
}}

func newMirror(t *tracer) machine { return &mirror{newQueenArray(t)} }

func (s *mirror) run() { s.place(s.top()) }

func (s *mirror) place(row int) {
	if row == s.n {
		s.solution(Found)
		if s.startsOffCentre() {
			s.solution(Reflected)
		}
		return
	}
	for col := range s.last(row) {
		if s.try(row, col, s.safe(row, col)) {
			s.set(row, engine.Column(col))
			s.placed(row, col)
			s.place(s.below(row))
			s.set(row, engine.NoQueen)
			s.lifted(row, col)
		}
	}
}

func (s *mirror) last(row int) int {
	if row == s.top() {
		return (s.n + 1) / 2
	}
	return s.n
}

func (s *mirror) startsOffCentre() bool {
	return s.top() < s.n && 2*int(s.queen[s.top()]) != s.n-1
}

func (s *mirror) follows() Act {
	if s.step.Outcome == Found && s.startsOffCentre() {
		return 0 // the reflection comes before the return
	}
	return s.followingCalls(s.endsRow(s.last(s.step.Square.Row)))
}

func (s *mirror) describe(state *State, act Act) {
	state.setCalls(s.activeCalls(act))
	if act&(ActTry|ActPlace|ActLift|ActSpent) != 0 {
		state.Variables = append(state.Variables, Variable{"last", s.last(s.step.Square.Row)})
	}
}

func (s *mirror) memory(depth int) int { return len(s.queen) + (numbersPerCall+1)*depth }
