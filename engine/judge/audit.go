package judge

import (
	"encoding/binary"

	"queens/engine"
	"queens/engine/notation"
)

// A Kind is the outcome for one board.
type Kind int

// A board with a clash is a Clash, even if it also lacks queens.
const (
	Solution   Kind = iota + 1
	Repeat          // a solution that an earlier board already gave
	Clash           // two queens attack each other
	Incomplete      // no clash, but too few queens
	OffBoard        // a queen is one column past the edge
	Empty           // the program shows its start or its end, which is no answer
)

// A Verdict is the judgement of one board.
type Verdict struct {
	Kind Kind
	Size int

	RepeatOf int             // for Repeat: the earlier board's number, from 1
	Conflict engine.Conflict // for Clash: the first in reading order
	Lacking  int             // for Incomplete: how many queens are missing
	EmptyRow int             // for Incomplete and OffBoard: the first row without one on the board
}

// IsSolution reports whether the board is a solution, repeated or not.
func (v Verdict) IsSolution() bool { return v.Kind == Solution || v.Kind == Repeat }

// An Audit judges a series of boards. It remembers each different solution.
type Audit struct {
	counts [OffBoard + 1]int
	// number is that of the latest board, and boards leaves out an Empty one.
	number, boards int
	emptyLine      int
	solutions      firstSeen
	sizes          map[int]*sizeTally

	// The size and blocked squares of all the boards, unless they are mixed.
	problem engine.Board
	mixed   bool

	common   commonTraits
	sequence sequence
	drawn    drawnSearch
	last     Verdict

	// Read sets these.
	givenSize int
	totals    []statedTotal
	refusal   Cause // what the reader's error shows

	key   []byte
	lines []uint64
}

// NewAudit returns an audit of no boards.
func NewAudit() *Audit {
	return &Audit{
		sizes:  map[int]*sizeTally{},
		common: commonTraits{repeated: map[int]bool{}, faultyTests: faultyTests()},
	}
}

// Add judges the next board, in time linear in its size, or quadratic for a
// clash on a board up to engine.MaxSize.
func (a *Audit) Add(entry notation.Entry) Verdict {
	a.number++
	a.boards++
	var verdict Verdict
	blocked := &noSquares
	if row, isPastEdge := entry.RowPastEdge(); isPastEdge {
		verdict = Verdict{Kind: OffBoard, EmptyRow: row}
	} else if placement, ok := entry.Placement(); ok {
		verdict = a.judgePlacement(placement)
	} else {
		board, _ := entry.Board()
		blocked = &board.Blocked
		verdict = a.judgeBoard(&board)
	}
	verdict.Size = entry.Size()
	a.count(verdict, blocked)
	a.common.add(a.number, entry, verdict)
	a.sequence.add(entry)
	a.drawn.add(entry, verdict)
	a.last = verdict
	return verdict
}

// addEmpty gives a board its number, and leaves it out of the answer.
func (a *Audit) addEmpty(entry notation.Entry) Verdict {
	a.number++
	a.emptyLine = entry.Line
	return Verdict{Kind: Empty, Size: entry.Size()}
}

// Last returns the verdict on the latest board that is not Empty.
func (a *Audit) Last() Verdict { return a.last }

var noSquares engine.Squares

func (a *Audit) count(verdict Verdict, blocked *engine.Squares) {
	a.counts[verdict.Kind]++
	tally := a.sizes[verdict.Size]
	if tally == nil {
		tally = &sizeTally{problem: engine.Board{Size: verdict.Size, Blocked: *blocked}}
		a.sizes[verdict.Size] = tally
		a.problem = tally.problem
		a.mixed = len(a.sizes) > 1
	}
	if *blocked != tally.problem.Blocked {
		tally.problem.Blocked = noSquares
		a.mixed = true
	}
	tally.boards++
	if verdict.Kind == Solution {
		tally.solutions++
	}
}

func (a *Audit) judgeBoard(board *engine.Board) Verdict {
	if placement, ok := board.Placement(); ok {
		return a.judgePlacement(placement)
	}
	return Verdict{Kind: Clash, Conflict: board.Conflicts()[0]} // a row holds two queens
}

func (a *Audit) judgePlacement(p engine.Placement) Verdict {
	if conflict, found := a.firstConflict(p); found {
		return Verdict{Kind: Clash, Conflict: conflict}
	}
	incomplete := Verdict{Kind: Incomplete}
	for row := len(p) - 1; row >= 0; row-- {
		if p[row] == engine.NoQueen {
			incomplete.Lacking++
			incomplete.EmptyRow = row
		}
	}
	if incomplete.Lacking > 0 {
		return incomplete
	}
	if earlier := a.solutions.add(a.keyOf(p), a.number); earlier > 0 {
		return Verdict{Kind: Repeat, RepeatOf: earlier}
	}
	return Verdict{Kind: Solution}
}

// firstConflict keeps one bit for each column and diagonal, which is 6 MB for
// ten million queens. It looks for the attacker only once there is one.
func (a *Audit) firstConflict(p engine.Placement) (engine.Conflict, bool) {
	size := len(p)
	a.lines = append(a.lines[:0], make([]uint64, 5*size/64+1)...)
	for row, col := range p {
		if col == engine.NoQueen {
			continue
		}
		queen := engine.Square{Row: row, Col: int(col)}
		for _, line := range [3]int{queen.Col, size + row + queen.Col, 4*size + row - queen.Col} {
			word, bit := &a.lines[line/64], uint64(1)<<(line%64)
			if *word&bit != 0 {
				return engine.Conflict{First: attackerAbove(p, queen), Second: queen}, true
			}
			*word |= bit
		}
	}
	return engine.Conflict{}, false
}

// attackerAbove returns the nearest queen above that attacks queen. There must be one.
func attackerAbove(p engine.Placement, queen engine.Square) engine.Square {
	for row := queen.Row - 1; ; row-- {
		if other := (engine.Square{Row: row, Col: int(p[row])}); p[row] != engine.NoQueen && other.Attacks(queen) {
			return other
		}
	}
}

// keyOf packs a solution into a buffer that the next call reuses.
func (a *Audit) keyOf(p engine.Placement) []byte {
	a.key = a.key[:0]
	for _, col := range p {
		a.key = binary.AppendUvarint(a.key, uint64(col))
	}
	return a.key
}
