package search

import (
	"queens/engine"
)

const (
	// movesPerRow bounds the repair: it cannot tell a hard board from an impossible one.
	movesPerRow = 100
	// patiencePerRow times N moves in a row that do not help count as being stuck.
	patiencePerRow = 3
)

// minConflicts fills the board at random, then puts one attacked queen after
// another on the least attacked square of her row, which may be her own. So the
// cost never rises, and a small board often gets stuck and must start afresh.
//
//	put a queen at random in each row
//	repeat:
//	  if no queen is attacked:
//	    record the solution, stop
//	  if moves = 100 × n: give up
//	  if 3 × n moves have not helped:
//	    start afresh
//	  lift a random attacked queen
//	  for each col of her row:
//	    count = its attackers
//	  put her where count is least
type minConflicts struct{ walker }

var minConflictsSearch = definition{build: newMinConflicts, seed: 3, Traits: Traits{
	Topic: "min-conflicts", Family: LocalSearch, Shows: ShowsCode | ShowsCourse | ShowsRestarts, Scales: true,
}}

func newMinConflicts(t *tracer) machine { return &minConflicts{newWalker(t)} }

func (s *minConflicts) run() {
	if s.isFresh() {
		s.startAfresh()
	}
	for s.Pairs > 0 && !s.stopped {
		switch {
		case s.isOutOfMoves():
			return // give up
		case s.isStuck():
			s.Restarts++
			s.startAfresh()
		default:
			s.repair(s.dice.anyOf(s.attackedRows()))
		}
	}
	s.solution(Found)
}

func (s *minConflicts) isOutOfMoves() bool { return s.Moves == int64(movesPerRow*s.n) }

func (s *minConflicts) isStuck() bool { return s.Sideways == patiencePerRow*s.n }

func (s *minConflicts) repair(row int) {
	before := s.Pairs
	s.lift(row)
	s.emit(OpRemove, Unsettled, s.From)
	to := engine.Square{Row: row, Col: s.dice.anyOf(s.leastAttacked(row))}
	s.put(to)
	s.countMove(s.Pairs == before)
	s.plot()
	s.emit(OpPlace, Placed, to)
}

func (s *minConflicts) attackedRows() uint64 {
	var rows uint64
	for row := range eachBit(s.openRows) {
		s.work(linesPerSquare)
		if s.attackersOf(row) > 0 {
			rows |= 1 << row
		}
	}
	return rows
}

// leastAttacked returns the best columns for the queen just lifted.
func (s *minConflicts) leastAttacked(row int) uint64 {
	best, least := uint64(0), s.n
	for col := range eachBit(s.allowed[row]) {
		count := s.queensThrough(row, col)
		s.work(linesPerSquare)
		s.tested(engine.Square{Row: row, Col: col}, Scored)
		if count < least {
			best, least = 0, count
		}
		if count == least {
			best |= 1 << col
		}
	}
	return best
}

func (s *minConflicts) follows() Act {
	switch {
	case !s.isAtLoopTop():
		return 0
	case s.isStuck() && !s.isOutOfMoves():
		return ActBase | ActSpent
	}
	return ActBase
}

func (s *minConflicts) describe(state *State, act Act) {
	s.walker.describe(state, act)
	row, cursor := s.step.Square.Row, Blank
	counts := blanks(s.n)
	state.Line.Index = row
	if act&(ActTry|ActPlace) != 0 {
		cursor, counts = s.step.Square.Col, s.countsSoFar()
		state.Table = blanks(s.n * s.n)
		copy(state.Table[row*s.n:], counts)
	}
	if act&(ActTry|ActPlace|ActLift) == 0 {
		row = Blank
	}
	state.Variables = []Variable{{"row", fromOne(row)}, {"moves", int(s.Moves)}}
	state.Strips = []Strip{queenStrip(s.standing, row), {Name: "count", Cells: counts, Cursor: cursor}}
}

// countsSoFar returns the attackers of each square that has been scored in this move.
func (s *minConflicts) countsSoFar() []int {
	counts, at := blanks(s.n), s.step.Square
	for col := range eachBit(s.allowed[at.Row]) {
		switch {
		case s.step.Op == OpPlace && col == at.Col:
			counts[col] = s.attackersOf(at.Row)
		case s.step.Op == OpPlace || col <= at.Col:
			counts[col] = s.queensThrough(at.Row, col)
		}
	}
	return counts
}

// Beside the board there is a count for each column.
func (s *minConflicts) memory(int) int { return s.boardMemory() + s.n }

func (s *minConflicts) isAtLoopTop() bool { return s.step.Op&(OpPlace|OpMove) != 0 }

func (s *minConflicts) clone() localMachine { return new(*s) }
