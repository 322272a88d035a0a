package audit

import (
	"cmp"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/internal/lapse"
	"queens/engine/notation"
)

// A Bug names what a program seems to get wrong. Scripts rely on the names.
type Bug string

// The bugs that boards can show. Each is named only if it fits all the boards.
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
	FirstRowOnly       Bug = "first-row-only"
	OffTheBoard        Bug = "off-the-board"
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

// patterns is what all the boards so far have in common.
type patterns struct {
	first      notation.Entry
	differ     bool // some board is not the first
	isTooLarge bool // some board cannot be shown as evidence

	lapses     []lapse.Lapse // those that let every clash through
	clashing   []engine.Board
	firstClash Cause
	firstOff   int // the number of the first board with a queen past the edge

	lastRowEmpty    int              // boards that lack only that queen
	least, greatest engine.Placement // in ascending order
	repeated        map[int]bool     // by the numbers of their first boards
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
	p.widenRange(entry)
	switch verdict.Kind {
	case Repeat:
		p.repeated[verdict.RepeatOf] = true
	case Incomplete:
		if verdict.EmptyRow == verdict.Size-1 {
			p.lastRowEmpty++
		}
	case OffBoard:
		p.firstOff = cmp.Or(p.firstOff, number)
	case Clash:
		board, _ := entry.Board()
		p.addClashes(&board)
		if p.firstClash.Number == 0 {
			p.firstClash = Cause{Evidence: board, Number: number, HasClash: true, Conflict: verdict.Conflict}
		}
	}
}

func (p *patterns) widenRange(entry notation.Entry) {
	placement, _ := entry.Placement()
	if slices.Compare(placement, p.greatest) > 0 {
		p.greatest = placement
	}
	if p.least == nil || slices.Compare(placement, p.least) < 0 {
		p.least = placement
	}
}

func isSameBoard(a, b notation.Entry) bool {
	first, _ := a.Board()
	second, _ := b.Board()
	return first == second
}

// Causes names the likely bugs of the program that printed the boards, the
// most telling first. It needs the audit's summary. Where there is no pattern,
// too little evidence, or a board larger than engine.MaxSize, it names none.
// Nor does it for a local search.
func (a *Audit) Causes(summary Summary) (causes []Cause) {
	p := &a.patterns
	if a.boards < 2 || p.isTooLarge || summary.IsLocalSearch {
		return nil
	}
	if summary.OffBoard > 0 {
		return []Cause{{Bug: OffTheBoard, Boards: summary.OffBoard, Number: p.firstOff}}
	}
	if bug, ok := a.bugOfAll(summary); ok {
		first, _ := p.first.Board()
		causes = append(causes, Cause{Bug: bug, Boards: a.boards, Evidence: first, Number: 1})
	}
	if !p.differ {
		return causes
	}
	for _, bug := range a.clashBugs(summary) {
		cause := p.firstClash
		cause.Bug, cause.Boards = bug, summary.Clashes
		causes = append(causes, cause)
	}
	for _, bug := range a.omissionBugs(summary) {
		causes = append(causes, Cause{Bug: bug, Boards: a.boards, Evidence: summary.FirstMissing[0].Board()})
	}
	return causes
}

// bugOfAll returns a bug that every board shows.
func (a *Audit) bugOfAll(summary Summary) (Bug, bool) {
	switch p := &a.patterns; {
	case !p.differ:
		return SameBoard, a.isKeptWithoutCopy()
	case p.lastRowEmpty == a.boards:
		return LastRowEmpty, a.boards >= leastEvidence
	default:
		return RepeatsEach, summary.Repeats+summary.Solutions == a.boards && len(p.repeated) == summary.Solutions
	}
}

// isKeptWithoutCopy reports whether the boards are one array that a search kept
// for each solution and went on changing: there are as many as there are
// solutions, or it is cleared or run down to one column. Any other board may be
// shown again and again by a program that is stuck on it, or pleased with it.
func (a *Audit) isKeptWithoutCopy() bool {
	p := &a.patterns
	if p.differ {
		return false
	}
	total, _ := count.Published(p.first.Size())
	isOneColumn := len(p.least) > 1 && slices.Min(p.least) == slices.Max(p.least)
	return uint64(a.boards) == total || a.last.Kind == Incomplete || isOneColumn
}

// omissionBugs looks at right boards that are all before the first one missing.
// A program that tells the right total has only chosen to show a few.
func (a *Audit) omissionBugs(summary Summary) []Bug {
	last := a.patterns.greatest
	if summary.Solutions != a.boards || summary.Missing == 0 || slices.Contains(a.mentioned, summary.Total) {
		return nil
	}
	if last == nil || slices.Compare(summary.FirstMissing[0], last) < 0 {
		return nil
	}
	// The middle column of an odd board may go with either half.
	size, given, missing := len(last), int(last[0]), int(summary.FirstMissing[0][0])
	if given < missing && 2*given < size && 2*missing+1 >= size {
		return []Bug{LeftHalfOnly, StopsEarly}
	}
	return []Bug{StopsEarly}
}
