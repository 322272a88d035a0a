package search

import (
	"math/bits"
	"math/rand/v2"

	"queens/engine"
)

// movesPerRow bounds the repair: it cannot tell a hard board from an impossible one.
const movesPerRow = 100

// minConflicts fills the board at random, then moves attacked queens to better
// squares. It keeps no tree, so it can neither list all solutions nor prove
// that there is none. A queen must leave her square even if it was the best:
// otherwise small boards get stuck for good.
//
//	for row in 1..n:
//	  put a queen on a random square
//	repeat:
//	  if no queen is attacked:
//	    record the solution, stop
//	  if moves = 100 × n: give up
//	  lift a random attacked queen
//	  for each other col of her row:
//	    count = its attackers
//	  put her where count is least
type minConflicts struct {
	walker
	// random takes the place of the dice, so that a seed gives the same run in every release.
	random rand.PCG
}

var minConflictsSearch = definition{build: newMinConflicts, seed: 1850, Traits: Traits{
	Topic: "min-conflicts", Family: LocalSearch, Shows: ShowsCode | ShowsCourse,
	Keeps: ByLoop, Order: FreeOrder, Prunes: PrunesNothing, Scales: true,
}}

func newMinConflicts(t *tracer) machine {
	return &minConflicts{newWalker(t), *rand.NewPCG(t.setup.Seed, uint64(t.n))}
}

func (s *minConflicts) run() {
	if s.isFresh() && !s.fill() {
		s.giveUp()
		return
	}
	for !s.stopped {
		attacked := s.attackedRows()
		if attacked == 0 {
			s.solution(Found)
			return
		}
		if s.Moves == int64(movesPerRow*s.n) {
			s.giveUp()
			return
		}
		row := s.anyOf(attacked)
		s.lift(row)
		best := s.leastAttacked(row)
		s.Moves++
		s.put(Placed, row, s.anyOf(best))
	}
}

// fill reports whether every row had a square for its queen.
func (s *minConflicts) fill() bool {
	for row := s.top(); row < s.n; row = s.below(row) {
		if s.allowed[row] == 0 {
			return false
		}
		col, isGiven := s.startOf(row)
		if !isGiven {
			col = s.anyOf(s.allowed[row])
		}
		s.put(Scattered, row, col)
	}
	return true
}

func (s *minConflicts) attackedRows() uint64 {
	var rows uint64
	for row := s.top(); row < s.n; row = s.below(row) {
		s.work(linesPerSquare)
		if s.attackersOf(row) > 0 {
			rows |= 1 << row
		}
	}
	return rows
}

// leastAttacked returns the best columns for the queen just lifted, which are
// not her own unless the row allows no other.
func (s *minConflicts) leastAttacked(row int) uint64 {
	best, least := uint64(1)<<s.From.Col, s.n
	for others := s.allowed[row] &^ best; others != 0; others &= others - 1 {
		col := bits.TrailingZeros64(others)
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

func (s *minConflicts) put(outcome Outcome, row, col int) {
	s.Pairs += s.queensThrough(row, col)
	s.tally(row, col, +1)
	s.work(linesPerSquare)
	s.standing[row] = engine.Column(col)
	s.counters.Placed++
	if isFull := outcome == Placed || s.below(row) == s.n; isFull {
		s.plot()
	}
	s.emit(OpPlace, outcome, engine.Square{Row: row, Col: col})
}

func (s *minConflicts) lift(row int) {
	s.From = engine.Square{Row: row, Col: int(s.standing[row])}
	s.Pairs -= s.attackersOf(row)
	s.tally(row, s.From.Col, -1)
	s.work(linesPerSquare)
	s.standing[row] = engine.NoQueen
	s.counters.Removed++
	s.emit(OpRemove, Unsettled, s.From)
}

func (s *minConflicts) anyOf(set uint64) int { return pickBit(set, s.random.Uint64()) }

func (s *minConflicts) follows() Act {
	if s.step.Outcome == Placed || s.step.Outcome == Scattered && s.nextRow() == s.n {
		return ActBase
	}
	return 0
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
	if act&(ActTry|ActScatter|ActPlace|ActLift) == 0 {
		row = Blank
	}
	state.Variables = []Variable{{"row", fromOne(row)}, {"moves", int(s.Moves)}}
	state.Strips = []Strip{queenStrip(s.standing, row), {Name: "count", Cells: counts, Cursor: cursor}}
}

// countsSoFar returns the attackers of each square that has been scored in this move.
func (s *minConflicts) countsSoFar() []int {
	counts, at := blanks(s.n), s.step.Square
	for others := s.allowed[at.Row] &^ (1 << s.From.Col); others != 0; others &= others - 1 {
		switch col := bits.TrailingZeros64(others); {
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

func (s *minConflicts) isAtLoopTop() bool { return s.step.Outcome == Placed }

func (s *minConflicts) clone() localMachine { return new(*s) }
