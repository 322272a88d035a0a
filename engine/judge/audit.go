package judge

import (
	"encoding/binary"
	"slices"

	"queens/engine"
	"queens/engine/notation"
)

// A Kind is the outcome for one board.
type Kind uint8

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

// An Audit judges a series of boards, and keeps them to look for what they have in common.
type Audit struct {
	// entries leaves out an Empty board, and kinds holds the outcome for each.
	entries     []notation.Entry
	kinds       []Kind
	firstNumber int // that of entries[0]: 2 after an Empty board, and otherwise 1
	counts      [OffBoard + 1]int
	last        Verdict
	sizes       map[int]*SizeSummary // without Total and Answer
	mixed       bool                 // the boards differ in size or in their blocked squares

	// Most programs print their solutions in ascending order, where none can be a
	// repeat. So only the latest is needed until one is out of order. See numberOf.
	latestSolution engine.Placement
	numbers        map[string]int

	common commonTraits

	// Read sets these.
	givenSize, emptyLine int
	totals               []statedTotal
	refusal              Cause // what the reader's error shows

	lines []uint64 // for firstConflict
}

// NewAudit returns an audit of no boards.
func NewAudit() *Audit {
	return &Audit{
		firstNumber: 1,
		sizes:       map[int]*SizeSummary{},
		common:      commonTraits{repeated: map[int]bool{}, faultyTests: faultyTests()},
	}
}

// add judges the next board, in time linear in its size, or quadratic for a
// clash on a board up to engine.MaxSize.
func (a *Audit) add(entry notation.Entry) Verdict {
	number := a.firstNumber + len(a.entries)
	var verdict Verdict
	if row, isPastEdge := entry.RowPastEdge(); isPastEdge {
		verdict = Verdict{Kind: OffBoard, EmptyRow: row}
	} else if placement := placementOf(entry); placement != nil {
		verdict = a.judgePlacement(placement, number)
	} else {
		board, _ := entry.Board()
		verdict = Verdict{Kind: Clash, Conflict: board.Conflicts()[0]}
	}
	verdict.Size = entry.Size()
	a.entries, a.kinds, a.last = append(a.entries, entry), append(a.kinds, verdict.Kind), verdict
	a.count(entry, verdict)
	a.common.add(number, entry, verdict)
	return verdict
}

// placementOf passes over blocked squares. It returns nil if a row holds two queens.
func placementOf(entry notation.Entry) engine.Placement {
	placement, ok := entry.Placement()
	if !ok {
		board, _ := entry.Board()
		placement, _ = board.Placement()
	}
	return placement
}

// Last returns the verdict on the latest board that is not Empty.
func (a *Audit) Last() Verdict { return a.last }

func (a *Audit) count(entry notation.Entry, verdict Verdict) {
	var blocked engine.Squares
	if _, isList := entry.Placement(); !isList {
		board, _ := entry.Board()
		blocked = board.Blocked
	}
	a.counts[verdict.Kind]++
	tally := a.sizes[verdict.Size]
	if tally == nil {
		tally = &SizeSummary{Size: verdict.Size, problem: engine.Board{Size: verdict.Size, Blocked: blocked}}
		a.sizes[verdict.Size] = tally
		a.mixed = len(a.sizes) > 1
	}
	if blocked != tally.problem.Blocked {
		tally.problem.Blocked = engine.Squares{}
		a.mixed = true
	}
	tally.Boards++
	if verdict.Kind == Solution {
		tally.Solutions++
	}
}

func (a *Audit) judgePlacement(p engine.Placement, number int) Verdict {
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
	if a.numbers == nil && slices.Compare(p, a.latestSolution) > 0 {
		a.latestSolution = p
		return Verdict{Kind: Solution}
	}
	if earlier := a.numberOf(p); earlier > 0 {
		return Verdict{Kind: Repeat, RepeatOf: earlier}
	}
	a.numbers[keyOf(p)] = number
	return Verdict{Kind: Solution}
}

// numberOf returns the number of the first board that gave a solution, or 0.
// Its first call indexes the solutions so far.
func (a *Audit) numberOf(solution engine.Placement) int {
	if a.numbers == nil {
		a.numbers = make(map[string]int, a.counts[Solution])
		for i, entry := range a.entries {
			if a.kinds[i] == Solution {
				a.numbers[keyOf(placementOf(entry))] = a.firstNumber + i
			}
		}
	}
	return a.numbers[keyOf(solution)]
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

// keyOf packs a solution, to be the key of a map.
func keyOf(solution engine.Placement) string {
	key := make([]byte, 0, engine.MaxSize)
	for _, col := range solution {
		key = binary.AppendUvarint(key, uint64(col))
	}
	return string(key)
}
