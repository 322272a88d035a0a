package puzzle

import (
	"math/bits"

	"queens/engine"
)

// A reasoning is the set of rules that a player of some level uses.
type reasoning int

// The reasonings, in the order of Levels.
const (
	forcedMoves reasoning = iota
	lookAhead
	shortTrials
)

// trialLength is the most forced moves that a trial follows. A player can hold
// that many in mind.
const trialLength = 3

// A sheet is what a player knows: the squares not yet ruled out.
type sheet struct {
	size               int
	free               [MaxSize]uint64 // by row; empty once the row has its queen
	openRows, openCols uint64          // the lines without a queen
}

func newSheet(b *engine.Board) sheet {
	full := engine.FullRow(b.Size)
	s := sheet{size: b.Size, openRows: full, openCols: full}
	for row := range b.Size {
		s.free[row] = full &^ b.Blocked[row]
	}
	for queen := range b.Queens.All() {
		s.place(queen)
	}
	return s
}

func (s *sheet) solved() bool { return s.openRows == 0 }

func (s *sheet) place(queen engine.Square) {
	col := uint64(1) << queen.Col
	for row := range s.size {
		distance := max(row-queen.Row, queen.Row-row)
		s.free[row] &^= col | col<<distance | col>>distance
	}
	s.free[queen.Row] = 0
	s.openRows &^= 1 << queen.Row
	s.openCols &^= col
}

// freeSquares lists the squares not ruled out, in reading order.
func (s *sheet) freeSquares() []engine.Square {
	var squares []engine.Square
	for row, cols := range s.free {
		for ; cols != 0; cols &= cols - 1 {
			squares = append(squares, engine.Square{Row: row, Col: bits.TrailingZeros64(cols)})
		}
	}
	return squares
}

// stuck reports whether some open line has no free square.
func (s *sheet) stuck() bool {
	var rows, cols uint64
	for row, free := range s.free[:s.size] {
		if free != 0 {
			rows |= 1 << row
			cols |= free
		}
	}
	return rows != s.openRows || cols != s.openCols
}

// force makes the first forced move, and reports whether there was one.
func (s *sheet) force() bool {
	var once, twice uint64 // the columns with at least that many free squares
	for _, free := range s.free[:s.size] {
		twice |= once & free
		once |= free
	}
	for row, free := range s.free[:s.size] {
		if bits.OnesCount64(free) != 1 {
			free &^= twice
		}
		if free != 0 {
			s.place(engine.Square{Row: row, Col: bits.TrailingZeros64(free)})
			return true
		}
	}
	return false
}

// refutes reports whether a queen on the square leaves a line without a free
// square, at once or within the given number of forced moves.
func (s *sheet) refutes(square engine.Square, moves int) bool {
	trial := *s
	for trial.place(square); !trial.stuck(); moves-- {
		if moves == 0 || !trial.force() {
			return false
		}
	}
	return true
}

// ruleOut crosses out the squares that are refuted within the given number of
// forced moves, and reports whether there were any.
func (s *sheet) ruleOut(moves int) bool {
	before := s.free
	for _, square := range s.freeSquares() {
		if s.refutes(square, moves) {
			s.free[square.Row] &^= 1 << square.Col
		}
	}
	return s.free != before
}

// deduce applies the rules, the easiest first, until none helps.
func (s *sheet) deduce(r reasoning) {
	for progress := true; progress; {
		progress = s.force() || r >= lookAhead && s.ruleOut(0) || r >= shortTrials && s.ruleOut(trialLength)
	}
}

// solves reports whether the reasoning finishes b. The rules only draw
// conclusions that hold in every completion, so b then has exactly one.
func (r reasoning) solves(b *engine.Board) bool {
	s := newSheet(b)
	s.deduce(r)
	return s.solved()
}
