package search

import (
	"math/bits"

	"queens/engine"
)

// bitmask carries what the queens above attack as three words with a bit per
// column: straight down, down to the left and down to the right. One
// expression gives all of a row's free squares, so it never tries an attacked
// one, and the masks are passed by value, so there is nothing to undo.
//
//	place(row, down, left, right):
//	  if row > n:
//	    record the solution
//	    return
//	  free = not (down | left | right)
//	  while free is not 0:
//	    bit = take first 1 out of free
//	    put a queen on bit
//	    place(row + 1, down | bit,
//	      (left | bit) moved left,
//	      (right | bit) moved right)
//	    lift the queen
type bitmask struct {
	*tracer
	// calls[row] holds the variables of that row's call, where describe can see them.
	calls []masks
}

// Bit 0 is the leftmost column, so a move to the left on the board is >>.
type masks struct{ down, left, right, free uint64 }

var bitmaskSearch = definition{build: newBitmask, Traits: Traits{
	Topic: "bitmask", Family: Backtracking, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "place(%d, …)", Order: RowOrder, Prunes: PrunesAttacked,
}}

func newBitmask(t *tracer) machine { return &bitmask{t, make([]masks, t.n+1)} }

func (s *bitmask) run() { s.place(s.top(), 0, 0, 0) }

func (s *bitmask) place(row int, down, left, right uint64) {
	m := &s.calls[row]
	*m = masks{down: down, left: left, right: right}
	if row == s.n {
		s.solution(Found)
		return
	}
	m.free = s.allowed[row] &^ (down | left | right)
	s.work(3)
	for m.free != 0 {
		bit := m.free & -m.free
		m.free ^= bit
		s.work(2)
		if col := bits.TrailingZeros64(bit); s.try(row, col, true) {
			s.placed(row, col)
			rows := s.below(row) - row
			s.work(5)
			s.place(row+rows, down|bit, (left|bit)>>rows, (right|bit)<<rows)
			s.lifted(row, col)
		}
	}
}

func (s *bitmask) follows() Act {
	switch {
	case s.entersRow() && s.nextRow() < s.n:
		return s.followingCalls(s.nextCall().free == 0) | ActChoose
	case s.step.Op == OpRemove:
		return s.followingCalls(s.calls[s.nextRow()].free == 0)
	}
	return s.followingCalls(false)
}

// nextCall returns the variables that the call about to be made will have.
func (s *bitmask) nextCall() masks {
	var next masks
	if at := s.step.Square; s.step.Op == OpPlace {
		m, bit, rows := s.calls[at.Row], uint64(1)<<at.Col, s.nextRow()-at.Row
		next = masks{down: m.down | bit, left: (m.left | bit) >> rows, right: (m.right | bit) << rows}
	}
	if row := s.nextRow(); row < s.n {
		next.free = s.allowed[row] &^ (next.down | next.left | next.right)
	}
	return next
}

func (s *bitmask) describe(state *State, act Act) {
	var m masks
	cursor := Blank
	if active := s.activeCalls(act); len(active) > 0 {
		top := active[len(active)-1]
		m, cursor = s.calls[top.Row], top.Col
		if s.entersRow() && top.Col == Blank {
			m = s.nextCall()
		}
		if act&(ActBegin|ActDown|ActBase) != 0 {
			m.free = 0 // not worked out yet
		} else if top.Row < s.n {
			state.Table = s.freeOnTheBoard(m.free, top)
		}
		state.Depth = int64(len(active))
		state.Variables = []Variable{{"row", fromOne(top.Row)}}
	}
	var bit uint64
	if cursor != Blank {
		bit = 1 << cursor
	}
	state.Strips = []Strip{
		s.maskStrip("down", m.down, Blank), s.maskStrip("left", m.left, Blank), s.maskStrip("right", m.right, Blank),
		s.maskStrip("free", m.free, Blank), s.maskStrip("bit", bit, cursor),
	}
}

func (s *bitmask) freeOnTheBoard(free uint64, at engine.Square) []int {
	table := blanks(s.n * s.n)
	copy(table[at.Row*s.n:], s.maskStrip("free", free, at.Col).Cells)
	return table
}

func (s *bitmask) maskStrip(name string, mask uint64, cursor int) Strip {
	cells := make([]int, s.n)
	for col := range cells {
		cells[col] = int(mask >> col & 1)
	}
	return Strip{Name: name, Cells: cells, Cursor: cursor, IsMask: true}
}

// A call holds its row, the four masks and bit.
func (s *bitmask) memory(depth int) int { return 6 * depth }
