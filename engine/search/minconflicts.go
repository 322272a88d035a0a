package search

import (
	"math/bits"
	"math/rand/v2"

	"queens/engine"
)

const (
	// repairSeed is fixed, so that a run can be replayed and stepped through backwards.
	repairSeed = 1850
	// movesPerRow bounds the repair: it cannot tell a hard board from an impossible one.
	movesPerRow = 100
)

// minConflicts fills the board at random, then moves attacked queens to better
// squares. It keeps no tree, so it can neither list all solutions nor prove
// that there is none. A queen must leave her square even if it was the best:
// otherwise small boards get stuck for good.
//
//	 1 for row in 1..n:
//	 2   put a queen on a random square
//	 3 repeat:
//	 4   if no queen is attacked:
//	 5     record the solution, stop
//	 6   if moves = 100 × n: give up
//	 7   lift a random attacked queen
//	 8   for each other col of her row:
//	 9     count = its attackers
//	10   put her where count is least
type minConflicts struct {
	*tracer
	random *rand.PCG
	// Queens per column, per rising diagonal and per falling diagonal.
	inColumn, inRising, inFalling []int
	counts                        []int // of the row being repaired
	moves                         int
}

var minConflictsSearch = definition{build: newMinConflicts, Traits: Traits{
	Topic: "min-conflicts", Family: LocalSearch, Shows: ShowsCode | ShowsClashes,
	Keeps: ByLoop, Order: FreeOrder, Prunes: PrunesNothing,
}}

func newMinConflicts(t *tracer) machine {
	return &minConflicts{
		tracer: t, random: rand.NewPCG(repairSeed, uint64(t.n)), counts: blanks(t.n),
		inColumn: make([]int, t.n), inRising: make([]int, 2*t.n-1), inFalling: make([]int, 2*t.n-1),
	}
}

// Given queens are never counted: a square they attack is not allowed at all.
func (s *minConflicts) run() {
	for row := s.top(); row < s.n; row = s.below(row) {
		if s.allowed[row] == 0 {
			s.emit(OpEnd, GaveUp, 2, engine.Square{})
			return
		}
		s.put(2, Scattered, row, s.anyOf(s.allowed[row]))
	}
	for !s.stopped {
		attacked := s.attackedRows()
		if attacked == 0 {
			s.solution(5, Found)
			return
		}
		if s.moves == movesPerRow*s.n {
			s.emit(OpEnd, GaveUp, 6, engine.Square{})
			return
		}
		row := s.anyOf(attacked)
		from := s.lift(7, row)
		best := s.leastAttacked(row, from)
		s.moves++
		s.put(10, Placed, row, s.anyOf(best))
	}
}

func (s *minConflicts) attackedRows() uint64 {
	var rows uint64
	for row := s.top(); row < s.n; row = s.below(row) {
		// A standing queen is on each of her own three lines.
		if s.queensSeenFrom(row, int(s.standing[row])) > 3 {
			rows |= 1 << row
		}
	}
	return rows
}

// leastAttacked returns the best columns of the row other than from, or from
// itself if the row allows no other.
func (s *minConflicts) leastAttacked(row, from int) uint64 {
	best, least := uint64(1)<<from, s.n
	for others := s.allowed[row] &^ best; others != 0; others &= others - 1 {
		col := bits.TrailingZeros64(others)
		s.counts[col] = s.queensSeenFrom(row, col)
		s.tested(9, engine.Square{Row: row, Col: col}, Scored)
		if s.counts[col] < least {
			best, least = 0, s.counts[col]
		}
		if s.counts[col] == least {
			best |= 1 << col
		}
	}
	return best
}

func (s *minConflicts) queensSeenFrom(row, col int) int {
	s.work(3)
	return s.inColumn[col] + s.inRising[row+col] + s.inFalling[row-col+s.n-1]
}

func (s *minConflicts) tally(row, col, change int) {
	s.inColumn[col] += change
	s.inRising[row+col] += change
	s.inFalling[row-col+s.n-1] += change
	s.work(3)
}

func (s *minConflicts) put(line Line, outcome Outcome, row, col int) {
	s.tally(row, col, +1)
	s.standing[row] = engine.Column(col)
	s.counters.Placed++
	s.emit(OpPlace, outcome, line, engine.Square{Row: row, Col: col})
}

func (s *minConflicts) lift(line Line, row int) (col int) {
	col = int(s.standing[row])
	s.tally(row, col, -1)
	s.standing[row] = engine.NoQueen
	for c := range s.counts {
		s.counts[c] = Blank
	}
	s.counters.Removed++
	s.emit(OpRemove, Unsettled, line, engine.Square{Row: row, Col: col})
	return col
}

// anyOf returns the position of a random set bit.
func (s *minConflicts) anyOf(set uint64) int {
	for range s.random.Uint64() % uint64(bits.OnesCount64(set)) {
		set &= set - 1
	}
	return bits.TrailingZeros64(set)
}

func (s *minConflicts) follows() Act {
	if s.step.Outcome == Placed || s.step.Outcome == Scattered && s.nextRow() == s.n {
		return ActBase
	}
	return 0
}

func (s *minConflicts) describe(state *State, act Act) {
	row, cursor := s.step.Square.Row, Blank
	counts := blanks(s.n)
	state.Lane.Index, state.Depth = row, 1
	if act&(ActTry|ActPlace) != 0 {
		cursor = s.step.Square.Col
		copy(counts, s.counts)
		state.Table = blanks(s.n * s.n)
		copy(state.Table[row*s.n:], counts)
	}
	if act&(ActTry|ActScatter|ActPlace|ActLift) == 0 {
		row = Blank
	}
	state.Variables = []Variable{{"row", fromOne(row)}, {"moves", s.moves}}
	state.Strips = []Strip{queenStrip(s.standing, row), {Name: "count", Cells: counts, Cursor: cursor}}
}

func (s *minConflicts) memory(int) int {
	return len(s.standing) + len(s.inColumn) + len(s.inRising) + len(s.inFalling) + len(s.counts)
}
