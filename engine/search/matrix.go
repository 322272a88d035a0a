package search

import (
	"slices"

	"queens/engine"
)

// matrix keeps, for each square, the number of queens that attack it. A test
// is one look-up; a placement updates up to 4N cells, and so does lifting.
//
//	 1 place(row):
//	 2   if row > n:
//	 3     record the solution
//	 4     return
//	 5   for col in 1..n:
//	 6     if attacks[row][col] = 0:
//	 7       add(row, col, +1)
//	 8       place(row + 1)
//	 9       add(row, col, -1)
//	10 add(row, col, change):
//	11   for each square in her lines:
//	12     attacks[square] += change
type matrix struct {
	*tracer
	attacks [][]int
}

func newMatrix(t *tracer) machine {
	s := &matrix{t, make([][]int, t.n)}
	for row := range s.attacks {
		s.attacks[row] = make([]int, t.n)
	}
	for given := range t.problem.Queens.All() {
		s.add(given.Row, given.Col, +1)
	}
	return s
}

func (s *matrix) run() { s.place(s.top()) }

func (s *matrix) place(row int) {
	if row == s.n {
		s.solution(3, Found)
		return
	}
	for col := range s.n {
		s.work(1)
		if s.try(6, row, col, s.attacks[row][col] == 0) {
			s.add(row, col, +1)
			s.placed(7, row, col)
			s.place(s.below(row))
			s.add(row, col, -1)
			s.lifted(9, row, col)
		}
	}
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

func (s *matrix) describe(state *State) {
	s.describeCalls(state)
	state.Table, state.KnowsAttacks = slices.Concat(s.attacks...), true
}

func (s *matrix) memory(depth int) int { return s.n*s.n + numbersPerCall*depth }
