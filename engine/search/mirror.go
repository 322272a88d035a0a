package search

import "queens/engine"

// mirror is recursive with half the work: a solution that starts in the right
// half of the first row is the reflection of one that starts in the left.
//
// The middle column of an odd board reflects onto itself. The search finds
// both twins there, so reflecting them would list each twice.
//
//	 1 place(row):
//	 2   if row > n:
//	 3     record the solution
//	 4     if queen[1] is not the middle:
//	 5       record its reflection
//	 6     return
//	 7   last = n
//	 8   if row = 1: last = (n + 1) div 2
//	 9   for col in 1..last:
//	10     if safe(row, col):
//	11       queen[row] = col
//	12       place(row + 1)
//	13       queen[row] = empty
//	14 safe(row, col):
//	15   for r in 1..row - 1:
//	16     if |queen[r] - col| is 0 or row - r:
//	17       return false
//	18   return true
type mirror struct{ queenArray }

var mirrorSearch = definition{build: newMirror, Traits: Traits{
	Topic: "mirror", Family: Backtracking, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "place(%d)", Order: MirrorOrder, Prunes: PrunesAttacked,
}}

func newMirror(t *tracer) machine { return &mirror{newQueenArray(t)} }

func (s *mirror) run() { s.place(s.top()) }

func (s *mirror) place(row int) {
	if row == s.n {
		s.solution(3, Found)
		if s.startsOffCentre() {
			s.solution(5, Reflected)
		}
		return
	}
	for col := range s.last(row) {
		if s.try(10, row, col, s.safe(row, col)) {
			s.set(row, engine.Column(col))
			s.placed(11, row, col)
			s.place(s.below(row))
			s.set(row, engine.NoQueen)
			s.lifted(13, row, col)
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
	s.describeCalls(state, act)
	if act&(ActTry|ActPlace|ActLift|ActSpent) != 0 {
		state.Variables = append(state.Variables, Variable{"last", s.last(s.step.Square.Row)})
	}
}

func (s *mirror) memory(depth int) int { return len(s.queen) + (numbersPerCall+1)*depth }
