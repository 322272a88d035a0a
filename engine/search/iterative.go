package search

import "queens/engine"

// iterative makes the same tests as recursive, with no call stack and no stack
// of its own: the array already says where each row left off.
//
//	row = 1, col = 1
//	loop:
//	  if row > n:
//	    record the solution
//	  if row > n or col > n:
//	    if row = 1: stop
//	    row = row - 1
//	    col = queen[row] + 1
//	    queen[row] = empty
//	  else if safe(row, col):
//	    queen[row] = col
//	    row = row + 1, col = 1
//	  else: col = col + 1
//	safe(row, col):
//	  for r in 1..row - 1:
//	    gap = |queen[r] - col|
//	    if gap = 0 or gap = row - r:
//	      return false
//	  return true
type iterative struct {
	queenArray
	row, col int
}

var iterativeSearch = classic("iterative", ByLoop, newIterative)

func newIterative(t *tracer) machine { return &iterative{queenArray: newQueenArray(t), row: t.top()} }

func (s *iterative) run() {
	for {
		if s.row == s.n {
			s.solution(Found)
		}
		switch {
		case s.row == s.n || s.col == s.n:
			if s.row == s.top() {
				return
			}
			s.row = s.above(s.row)
			s.col = int(s.queen[s.row]) + 1
			s.set(s.row, engine.NoQueen)
			s.lifted(s.row, s.col-1)
		case s.try(s.row, s.col, s.safe(s.row, s.col)):
			s.set(s.row, engine.Column(s.col))
			s.placed(s.row, s.col)
			s.row, s.col = s.below(s.row), 0
		default:
			s.col++
		}
	}
}

func (s *iterative) follows() Act { return s.followingLoop() }

func (s *iterative) describe(state *State, act Act) {
	at := s.loopCursor(act)
	if act == ActUp {
		at.Row = s.above(at.Row)
	}
	state.Depth = 1
	state.Variables = []Variable{{"row", fromOne(at.Row)}, {"col", fromOne(at.Col)}}
	state.Strips = []Strip{
		queenStrip(s.queen, at.Row),
		s.cursorStrip("row", at.Row),
		s.cursorStrip("col", at.Col),
	}
}

// cursorStrip shows a cursor as a strip that is blank but for its position.
func (s *iterative) cursorStrip(name string, at int) Strip {
	strip := Strip{Name: name, Cells: blanks(s.n), Cursor: at}
	if at < s.n {
		strip.Cells[at] = fromOne(at)
	}
	return strip
}

func (s *iterative) memory(int) int { return len(s.queen) + 2 }
