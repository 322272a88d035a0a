package audit

import (
	"slices"

	"queens/engine"
	"queens/engine/notation"
)

// A Bug names what a program seems to get wrong. Scripts rely on the names.
type Bug string

// The bugs that boards can show. Each is said only if it holds for every board
// concerned. Among those about clashes, one that permits fewer boards comes first.
const (
	SameBoard          Bug = "same-board"
	LastRowEmpty       Bug = "last-row-empty"
	IgnoresFirstRow    Bug = "ignores-first-row"
	IgnoresLastRow     Bug = "ignores-last-row"
	IgnoresPreviousRow Bug = "ignores-previous-row"
	IgnoresFalling     Bug = "ignores-falling-diagonals"
	IgnoresRising      Bug = "ignores-rising-diagonals"
	IgnoresColumns     Bug = "ignores-columns"
	IgnoresDiagonals   Bug = "ignores-diagonals"
	PreviousRowOnly    Bug = "previous-row-only"
	LeftHalfOnly       Bug = "left-half-only"
	StopsEarly         Bug = "stops-early"
	RepeatsEach        Bug = "repeats-each"
)

// A Cause is a likely bug, with one board that shows it.
type Cause struct {
	Bug Bug
	// Boards is how many boards show it.
	Boards int
	// Evidence is the board with the given Number, from 1, or for Number 0 the
	// first solution that is missing. Conflict is its clash, if HasClash.
	Evidence engine.Board
	Number   int
	HasClash bool
	Conflict engine.Conflict
}

// leastEvidence is how many different boards must clash before a pattern in
// their clashes is more than chance.
const leastEvidence = 3

// A trait is something that holds for a pair of clashing queens. Traits are bits.
type trait uint16

const (
	inRow trait = 1 << iota
	inColumn
	onFalling
	onRising
	withFirstRow
	withLastRow
	inNeighbouringRows

	onAnyLine = inRow | inColumn | onFalling | onRising
)

func traitsOf(upper, lower engine.Square, size int) trait {
	var traits trait
	for i, holds := range [...]bool{
		upper.Row == lower.Row, upper.Col == lower.Col,
		lower.Row-upper.Row == lower.Col-upper.Col, lower.Row-upper.Row == upper.Col-lower.Col,
		upper.Row == 0, lower.Row == size-1, lower.Row-upper.Row == 1,
	} {
		if holds {
			traits |= 1 << i
		}
	}
	return traits
}

// patterns is what all the boards so far have in common.
type patterns struct {
	first      notation.Entry
	differ     bool // some board is not the first
	isTooLarge bool // some board cannot be shown as evidence

	some, notAll trait // the traits that some clash has, and that some lacks
	clashing     []engine.Board
	firstClash   Cause

	lastRowEmpty int              // boards that lack only that queen
	greatest     engine.Placement // of the solutions, in ascending order
	repeated     map[int]bool     // by the numbers of their first boards
}

// add costs N² for a board with a clash, and N for any other.
func (p *patterns) add(number int, entry notation.Entry, verdict Verdict) {
	if p.isTooLarge = p.isTooLarge || entry.Size() > engine.MaxSize; p.isTooLarge {
		return
	}
	if number == 1 {
		p.first = entry
	}
	p.differ = p.differ || !isSameBoard(entry, p.first)
	switch placement, _ := entry.Placement(); verdict.Kind {
	case Solution:
		if slices.Compare(placement, p.greatest) > 0 {
			p.greatest = placement
		}
	case Repeat:
		p.repeated[verdict.RepeatOf] = true
	case Incomplete:
		if verdict.EmptyRow == verdict.Size-1 {
			p.lastRowEmpty++
		}
	case Clash:
		board, _ := entry.Board()
		p.addClashes(&board)
		if p.firstClash.Number == 0 {
			p.firstClash = Cause{Evidence: board, Number: number, HasClash: true, Conflict: verdict.Conflict}
		}
	}
}

func isSameBoard(a, b notation.Entry) bool {
	first, _ := a.Board()
	second, _ := b.Board()
	return first == second
}

func (p *patterns) addClashes(board *engine.Board) {
	above := make([]engine.Square, 0, engine.MaxSize)
	for queen := range board.Queens.All() {
		for _, other := range above {
			if other.Attacks(queen) {
				traits := traitsOf(other, queen, board.Size)
				p.some |= traits
				p.notAll |= ^traits
			}
		}
		above = append(above, queen)
	}
	if len(p.clashing) < leastEvidence && !slices.Contains(p.clashing, *board) {
		p.clashing = append(p.clashing, *board)
	}
}

// Causes names the likely bugs of the program that printed the boards, the
// most telling first. It needs the audit's summary. Where there is no pattern,
// too little evidence, or a board larger than engine.MaxSize, it names none.
func (a *Audit) Causes(summary Summary) []Cause {
	p := &a.patterns
	if a.boards < 2 || p.isTooLarge {
		return nil
	}
	first, _ := p.first.Board()
	var causes []Cause
	switch {
	case !p.differ:
		return []Cause{{Bug: SameBoard, Boards: a.boards, Evidence: first, Number: 1}}
	case p.lastRowEmpty == a.boards && a.boards >= leastEvidence:
		causes = append(causes, Cause{Bug: LastRowEmpty, Boards: a.boards, Evidence: first, Number: 1})
	case summary.Repeats+summary.Solutions == a.boards && len(p.repeated) == summary.Solutions:
		causes = append(causes, Cause{Bug: RepeatsEach, Boards: a.boards, Evidence: first, Number: 1})
	}
	for _, bug := range p.clashBugs() {
		cause := p.firstClash
		cause.Bug, cause.Boards = bug, summary.Clashes
		causes = append(causes, cause)
	}
	for _, bug := range a.omissionBugs(summary) {
		causes = append(causes, Cause{Bug: bug, Boards: a.boards, Evidence: summary.FirstMissing[0].Board()})
	}
	return causes
}

func (p *patterns) clashBugs() (bugs []Bug) {
	if len(p.clashing) < leastEvidence || p.some&inRow != 0 {
		return nil
	}
	lines := p.some & onAnyLine
	for _, test := range []struct {
		bug   Bug
		holds bool
	}{
		{IgnoresFirstRow, p.notAll&withFirstRow == 0},
		{IgnoresLastRow, p.notAll&withLastRow == 0},
		{IgnoresPreviousRow, p.notAll&inNeighbouringRows == 0},
		{IgnoresFalling, lines == onFalling},
		{IgnoresRising, lines == onRising},
		{IgnoresColumns, lines == inColumn},
		{IgnoresDiagonals, lines == onFalling|onRising},
		{PreviousRowOnly, p.some&inNeighbouringRows == 0},
	} {
		if test.holds {
			bugs = append(bugs, test.bug)
		}
	}
	return bugs
}

// omissionBugs looks at right boards that are all before the first one missing.
func (a *Audit) omissionBugs(summary Summary) []Bug {
	last := a.patterns.greatest
	if summary.Solutions != a.boards || summary.Missing == 0 || last == nil || slices.Compare(summary.FirstMissing[0], last) < 0 {
		return nil
	}
	// The middle column of an odd board may go with either half.
	size, given, missing := len(last), int(last[0]), int(summary.FirstMissing[0][0])
	if given < missing && 2*given < size && 2*missing+1 >= size {
		return []Bug{LeftHalfOnly, StopsEarly}
	}
	return []Bug{StopsEarly}
}
