package search

import "math/bits"

// bitmask carries what the queens above attack as three words with a bit per
// column: straight down, down to the left and down to the right. One
// expression gives all of a row's free squares, so it never tries an attacked
// one, and the masks are passed by value, so there is nothing to undo.
//
//	 1 place(row, down, left, right):
//	 2   if row > n:
//	 3     record the solution
//	 4     return
//	 5   free = not (down | left | right)
//	 6   while free is not 0:
//	 7     bit = take first 1 out of free
//	 8     put a queen on bit
//	 9     place(row + 1, down | bit,
//	10       (left | bit) moved left,
//	11       (right | bit) moved right)
//	12     lift the queen
type bitmask struct {
	*tracer
	// calls[row] holds the variables of that row's call, where describe can see them.
	calls []masks
}

// Bit 0 is the leftmost column, so a move to the left on the board is >>.
type masks struct{ down, left, right, free uint64 }

func newBitmask(t *tracer) machine { return &bitmask{t, make([]masks, t.n+1)} }

func (s *bitmask) run() { s.place(s.top(), 0, 0, 0) }

func (s *bitmask) place(row int, down, left, right uint64) {
	m := &s.calls[row]
	*m = masks{down: down, left: left, right: right}
	if row == s.n {
		s.solution(3, Found)
		return
	}
	m.free = s.allowed[row] &^ (down | left | right)
	s.work(3)
	for m.free != 0 {
		bit := m.free & -m.free
		m.free ^= bit
		s.work(2)
		if col := bits.TrailingZeros64(bit); s.try(7, row, col, true) {
			s.placed(8, row, col)
			rows := s.below(row) - row
			s.work(5)
			s.place(row+rows, down|bit, (left|bit)>>rows, (right|bit)<<rows)
			s.lifted(12, row, col)
		}
	}
}

func (s *bitmask) describe(state *State) {
	row, cursor := s.step.Square.Row, s.step.Square.Col
	var m masks
	switch s.step.Op {
	case OpTry, OpPlace, OpRemove:
		m = s.calls[row]
		state.Variables = []Variable{{"row", fromOne(row)}}
		state.Table = blanks(s.n * s.n)
		copy(state.Table[row*s.n:], s.maskStrip("free", m.free, cursor).Cells)
	case OpSolution:
		m, cursor = s.calls[s.n], Blank
		state.Variables = []Variable{{"row", fromOne(s.n)}}
	default:
		cursor = Blank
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

func (s *bitmask) maskStrip(name string, mask uint64, cursor int) Strip {
	cells := make([]int, s.n)
	for col := range cells {
		cells[col] = int(mask >> col & 1)
	}
	return Strip{Name: name, Cells: cells, Cursor: cursor, IsMask: true}
}

// A call holds its row, the four masks and bit.
func (s *bitmask) memory(depth int) int { return 6 * depth }
