package search

import (
	"slices"

	"queens/engine"
)

// matrix keeps, for each square, the number of queens that attack it, and is
// one loop. A test is one look-up; a placement updates up to 4N cells, and so
// does lifting.
//
//	row = 1, start = 1
//	loop:
//	  col = firstFree(row, start)
//	  if there is one:
//	    queen[row] = col
//	    add(row, col, +1)
//	    row = row + 1, start = 1
//	    if row <= n: continue
//	    record the solution
//	  if row = 1: stop
//	  row = row - 1
//	  add(row, queen[row], -1)
//	  start = queen[row] + 1
//	  queen[row] = empty
//	firstFree(row, start):
//	  for col in start..n:
//	    if attacks[row][col] = 0:
//	      return col
//	  return none
//	add(row, col, change):
//	  for each square in her lines:
//	    attacks[square] += change
type matrix struct {
	*tracer
	attacks    [][]int
	queen      engine.Placement
	row, start int
}

var matrixSearch = classic("matrix", ByLoop, newMatrix)

func newMatrix(t *tracer) machine {
	s := &matrix{tracer: t, attacks: make([][]int, t.n), queen: t.givenQueens(), row: t.top()}
	for row := range s.attacks {
		s.attacks[row] = make([]int, t.n)
	}
	for given := range t.Problem.Queens.All() {
		s.add(given.Row, given.Col, +1)
	}
	return s
}

func (s *matrix) run() {
	for {
		if s.row == s.n {
			s.solution(Found)
		} else if col, found := s.firstFree(s.row, s.start); found {
			s.queen[s.row] = engine.Column(col)
			s.add(s.row, col, +1)
			s.placed(s.row, col)
			s.row, s.start = s.below(s.row), 0
			continue
		}
		if s.row == s.top() {
			return
		}
		s.row = s.above(s.row)
		col := int(s.queen[s.row])
		s.add(s.row, col, -1)
		s.start = col + 1
		s.queen[s.row] = engine.NoQueen
		s.lifted(s.row, col)
	}
}

func (s *matrix) firstFree(row, start int) (col int, found bool) {
	for col := start; col < s.n; col++ {
		s.work(1)
		if s.try(row, col, s.attacks[row][col] == 0) {
			return col, true
		}
	}
	return 0, false
}

var directions = [8]engine.Square{
	{Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1}, {Col: -1},
	{Col: 1}, {Row: 1, Col: -1}, {Row: 1}, {Row: 1, Col: 1},
}

// add walks from a queen to the edge in each direction.
func (s *matrix) add(row, col, change int) {
	for _, d := range directions {
		for r, c := row+d.Row, col+d.Col; r >= 0 && r < s.n && c >= 0 && c < s.n; r, c = r+d.Row, c+d.Col {
			s.attacks[r][c] += change
			s.work(1)
		}
	}
}

func (s *matrix) follows() Act { return s.followingLoop() }

func (s *matrix) describe(state *State, act Act) {
	row, start, col := s.row, s.start, Blank
	switch {
	case act&ActTry != 0:
		col = s.step.Square.Col
	case act == ActPlace:
		// start has served, and a checkpoint taken here does not keep it.
		start, col = Blank, s.step.Square.Col
	case act&(ActDown|ActBase) != 0:
		row, start = s.nextRow(), 0
	case act == ActUp:
		row = s.above(row)
	}
	state.Depth = 1
	state.Variables = []Variable{{"row", fromOne(row)}, {"start", fromOne(start)}, {"col", fromOne(col)}}
	state.Strips = []Strip{queenStrip(s.queen, row)}
	state.Table, state.KnowsAttacks = slices.Concat(s.attacks...), true
}

// Beside the table and the queens there are row, start and col.
func (s *matrix) memory(int) int { return s.n*s.n + len(s.queen) + 3 }
