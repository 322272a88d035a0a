package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/notation"
)

// A Bug names what a program seems to get wrong. Scripts rely on the names.
type Bug string

// The bugs that boards can show. Each is named only if it fits all the boards.
const (
	SameBoard          Bug = "same-board"
	SharedRows         Bug = "shared-rows"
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
	FirstRowRange      Bug = "first-row-range"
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
	// AssumedSize is set for OffTheBoard if only the length of the lists gave the
	// size. A base case that fires too soon prints the same lists at the next size.
	AssumedSize int
	// MayStopShort says that the upper queen of every clash is on the board's edge,
	// where a scan along the diagonal that stops one short would miss her too.
	MayStopShort bool
}

// leastEvidence is how many different boards must clash before a pattern in
// their clashes is more than chance.
const leastEvidence = 3

// commonTraits are what all the boards so far have in common.
type commonTraits struct {
	isTooLarge bool // some board cannot be shown as evidence

	faultyTests   []faultyTest // those that let every clash through
	clashing      []engine.Board
	firstClash    Cause
	hasInnerClash bool // the upper queen of some clash is off the edge

	lastRowEmpty    int              // boards that lack only that queen
	least, greatest engine.Placement // in ascending order
	repeated        map[int]bool     // by the numbers of their first boards
}

// add costs N² for a board with a clash, and N for any other.
func (p *commonTraits) add(number int, entry notation.Entry, verdict Verdict) {
	if p.isTooLarge = p.isTooLarge || entry.Size() > engine.MaxSize; p.isTooLarge {
		return
	}
	p.widenRange(entry)
	switch {
	case verdict.Kind == Repeat:
		p.repeated[verdict.RepeatOf] = true
	case verdict.Kind == Incomplete && verdict.EmptyRow == verdict.Size-1:
		p.lastRowEmpty++
	case verdict.Kind == Clash:
		board, _ := entry.Board()
		p.addClashes(&board)
		if p.firstClash.Number == 0 {
			p.firstClash = Cause{Evidence: board, Number: number, HasClash: true, Conflict: verdict.Conflict}
		}
	}
}

func (p *commonTraits) widenRange(entry notation.Entry) {
	placement, _ := entry.Placement()
	if slices.Compare(placement, p.greatest) > 0 {
		p.greatest = placement
	}
	if p.least == nil || slices.Compare(placement, p.least) < 0 {
		p.least = placement
	}
}

// Causes names the likely bugs of the program that printed the boards, the
// most telling first. It needs the audit's summary. Where there is no pattern,
// too little evidence, or a board larger than engine.MaxSize, it names none.
// Nor does it for a walk of small changes, or a search that draws its steps.
func (a *Audit) Causes(summary Summary) []Cause {
	if summary.Boards == 0 || a.common.isTooLarge || summary.IsDrawnSearch || summary.Answer.IsRight() {
		return nil
	}
	first, _ := a.entries[0].Board()
	differ := slices.ContainsFunc(a.entries, func(entry notation.Entry) bool {
		board, _ := entry.Board()
		return board != first
	})
	switch {
	case a.sharesRows(differ):
		return []Cause{a.causeOfAll(SharedRows)}
	case summary.Boards < 2 || summary.IsWalk:
		return nil
	case summary.OffBoard > 0:
		number, assumed := a.firstNumber+slices.Index(a.kinds, OffBoard), a.assumedSize(first.Size)
		return []Cause{{Bug: OffTheBoard, Boards: summary.OffBoard, Number: number, AssumedSize: assumed}}
	case differ:
		return a.causesOfDifferentBoards(summary)
	case a.isKeptWithoutCopy():
		return []Cause{a.causeOfAll(SameBoard)}
	}
	return nil
}

func (a *Audit) causesOfDifferentBoards(summary Summary) (causes []Cause) {
	p := &a.common
	if p.lastRowEmpty == summary.Boards && summary.Boards >= leastEvidence {
		causes = append(causes, a.causeOfAll(LastRowEmpty))
	}
	if summary.Repeats+summary.Solutions == summary.Boards && len(p.repeated) == summary.Solutions {
		causes = append(causes, a.causeOfAll(RepeatsEach))
	}
	for _, bug := range a.clashBugs(summary) {
		cause := p.firstClash
		cause.Bug, cause.Boards = bug, summary.Clashes
		cause.MayStopShort = !p.hasInnerClash && (bug == IgnoresFalling || bug == IgnoresRising)
		causes = append(causes, cause)
	}
	for _, bug := range a.omissionBugs(summary) {
		causes = append(causes, Cause{Bug: bug, Boards: summary.Boards, Evidence: summary.FirstMissing[0].Board()})
	}
	return causes
}

// causeOfAll returns the cause for a bug that every board shows.
func (a *Audit) causeOfAll(bug Bug) Cause {
	first, _ := a.entries[0].Board()
	return Cause{Bug: bug, Boards: len(a.entries), Evidence: first, Number: a.firstNumber}
}

// sharesRows reports whether the rows of a grid seem to be one list. A single
// column that never changes is rather what is left in a list that was not copied.
func (a *Audit) sharesRows(boardsDiffer bool) bool {
	for _, entry := range a.entries {
		board, _ := entry.Board()
		if rows := board.Queens[:board.Size]; board.Size == 1 || rows[0] == 0 || slices.Min(rows) != slices.Max(rows) {
			return false
		}
	}
	_, isList := a.entries[0].Placement()
	return !isList || boardsDiffer && len(a.entries) >= leastEvidence
}

func (a *Audit) assumedSize(entries int) int {
	if a.givenSize > 0 {
		return 0
	}
	return entries
}

// isKeptWithoutCopy reports whether the boards, all alike, are one array that a search kept
// for each solution and went on changing: there are as many as there are
// solutions, or it is cleared or run down to one column. Any other board may be
// shown again and again by a program that is stuck on it, or pleased with it.
func (a *Audit) isKeptWithoutCopy() bool {
	p := &a.common
	total, _ := count.Published(a.last.Size)
	isOneColumn := len(p.least) > 1 && slices.Min(p.least) == slices.Max(p.least)
	return uint64(len(a.entries)) == total || a.last.Kind == Incomplete || isOneColumn
}

// omissionBugs looks at right boards that are one stretch of the solutions.
func (a *Audit) omissionBugs(summary Summary) (bugs []Bug) {
	last := a.common.greatest
	if summary.Solutions != summary.Boards || len(summary.FirstMissing) == 0 || last == nil {
		return nil
	}
	isStart := slices.Compare(summary.FirstMissing[0], last) > 0
	// The middle column of an odd board may go with either half.
	size, given, missing := len(last), int(last[0]), int(summary.FirstMissing[0][0])
	if isStart && given < missing && 2*given < size && 2*missing+1 >= size {
		bugs = append(bugs, LeftHalfOnly)
	} else if summary.isWholeRange {
		bugs = append(bugs, FirstRowRange)
	}
	if isStart {
		bugs = append(bugs, StopsEarly)
	}
	return bugs
}
