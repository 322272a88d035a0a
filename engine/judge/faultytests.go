package judge

import (
	"math/bits"
	"slices"

	"queens/engine"
)

// A direction is a way in which queens of different rows attack each other. Its
// value is how many columns to the right it moves with each row down.
type direction int

const (
	rising direction = iota - 1
	vertical
	falling
)

var directions = [...]direction{vertical, falling, rising}

// crossing returns, as a bit, the square of the row that is on the queen's line.
func (d direction) crossing(queen engine.Square, row int) uint64 {
	col := queen.Col + int(d)*(row-queen.Row)
	if col < 0 {
		return 0
	}
	return 1 << col
}

// An attack is two queens on a line. earlier and later say how many queens were
// placed before each, and size how many the board takes.
type attack struct {
	direction            direction
	earlier, later, size int
}

// A faultyTest is a safety test that misses some clashes. The zero value misses none.
type faultyTest struct {
	bug    Bug
	misses func(attack) bool
}

// testsMissingADirection holds the tests that lack a comparison.
var testsMissingADirection = []faultyTest{
	{IgnoresFalling, func(c attack) bool { return c.direction == falling }},
	{IgnoresRising, func(c attack) bool { return c.direction == rising }},
	{IgnoresColumns, func(c attack) bool { return c.direction == vertical }},
	{IgnoresDiagonals, func(c attack) bool { return c.direction != vertical }},
}

// testsMissingQueens holds the tests whose loop over the earlier queens leaves some out.
var testsMissingQueens = []faultyTest{
	{IgnoresFirstRow, func(c attack) bool { return c.earlier == 0 }},
	{IgnoresLastRow, func(c attack) bool { return c.later == c.size-1 }},
	{IgnoresPreviousRow, func(c attack) bool { return c.later == c.earlier+1 }},
	{PreviousRowOnly, func(c attack) bool { return c.later > c.earlier+1 }},
	{FirstRowOnly, func(c attack) bool { return c.earlier > 0 }},
}

// faultyTests returns every model. A faulty loop comes twice, as many programs keep the
// columns apart by other means and loop only for the diagonals.
func faultyTests() []faultyTest {
	var all []faultyTest
	for _, loop := range testsMissingQueens {
		onDiagonals := func(c attack) bool { return c.direction != vertical && loop.misses(c) }
		all = append(all, loop, faultyTest{loop.bug, onDiagonals})
	}
	return append(all, testsMissingADirection...)
}

// refused returns the squares of the row that the test refuses, once the
// queens have been placed in the order given.
func (t faultyTest) refused(queens []engine.Square, row, size int) (refused uint64) {
	for earlier, queen := range queens {
		for _, line := range directions {
			if t.misses == nil || !t.misses(attack{line, earlier, len(queens), size}) {
				refused |= line.crossing(queen, row)
			}
		}
	}
	return refused
}

// addClashes rules out the faulty safety tests that would have caught a clash of the board.
func (p *commonTraits) addClashes(board *engine.Board) {
	above := make([]engine.Square, 0, engine.MaxSize)
	for queen := range board.Queens.All() {
		for _, other := range above {
			switch {
			case other.Row == queen.Row:
				p.faultyTests = nil
			case other.Attacks(queen):
				line := direction((queen.Col - other.Col) / (queen.Row - other.Row))
				isOnEdge := other.Row == 0 || other.Col == 0 || other.Col == board.Size-1
				p.hasInnerClash = p.hasInnerClash || !isOnEdge
				clash := attack{direction: line, earlier: other.Row, later: queen.Row, size: board.Size}
				p.faultyTests = slices.DeleteFunc(p.faultyTests, func(t faultyTest) bool { return !t.misses(clash) })
			}
		}
		above = append(above, queen)
	}
	if len(p.clashing) < leastEvidence && !slices.Contains(p.clashing, *board) {
		p.clashing = append(p.clashing, *board)
	}
}

// clashBugs names the faulty safety tests that print just these boards. If none
// does, the boards of a search may still show which comparison lets clashes through.
func (a *Audit) clashBugs(summary Summary) (bugs []Bug) {
	p := &a.common
	if len(p.clashing) < leastEvidence {
		return nil
	}
	line := p.lineOfEveryClash()
	// Boards in no order and without all the solutions may be a few among many, as a local search's are.
	isList := a.isOrdered() || summary.Compared && summary.Missing == 0
	for _, test := range p.faultyTests {
		isTooWide := test.bug == IgnoresDiagonals && line.bug != test.bug
		if isList && !isTooWide && !slices.Contains(bugs, test.bug) && a.findsAtMost(test, len(a.entries)) {
			bugs = append(bugs, test.bug)
		}
	}
	if len(bugs) == 0 && line.bug != "" && a.resembles(line, summary) {
		return []Bug{line.bug}
	}
	return bugs
}

// resembles reports whether the boards may be those of a search with a test at least as strong.
// Such a search loses no solution. If its list is cut short, that has no wide
// gaps, and must be in order to differ from the permutations that a local search tries.
func (a *Audit) resembles(test faultyTest, summary Summary) bool {
	isWhole := summary.Compared && summary.Missing == 0 && summary.Repeats == 0
	isPart := a.isOrdered() || test.bug != IgnoresDiagonals
	return isWhole || isPart && a.findsAtMost(test, widestGap*len(a.entries))
}

// widestGap is how many boards a model may find for each one of a list that it only resembles.
const widestGap = 10

// lineOfEveryClash returns the first of testsMissingADirection that is not ruled out, or the zero test.
func (p *commonTraits) lineOfEveryClash() faultyTest {
	for _, test := range testsMissingADirection {
		if slices.ContainsFunc(p.faultyTests, func(t faultyTest) bool { return t.bug == test.bug }) {
			return test
		}
	}
	return faultyTest{}
}

// mostPlacements bounds the work of findsAtMost to about a second.
const mostPlacements = 5_000_000

// findsAtMost reports whether a search with the test finds at most so many boards,
// from the least of those given to the greatest. It lets all of them through, so
// if it finds no more, it finds the same. A search too long to run gets the
// benefit of the doubt.
func (a *Audit) findsAtMost(test faultyTest, boards int) bool {
	p := &a.common
	if a.mixed || a.counts[Incomplete] > 0 || len(p.least) == 0 {
		return false
	}
	size, found, placements := len(p.least), 0, 0
	// extend fills the next row. isLeast and isGreatest say whether those boards begin with these queens.
	var extend func(queens []engine.Square, isLeast, isGreatest bool)
	extend = func(queens []engine.Square, isLeast, isGreatest bool) {
		row := len(queens)
		if row == size {
			found++
			return
		}
		low, high := int(p.least[row]), int(p.greatest[row])
		free := engine.FullRow(size) &^ test.refused(queens, row, size)
		if isLeast {
			free &^= engine.FullRow(max(low, 0))
		}
		if isGreatest {
			free &= engine.FullRow(high + 1)
		}
		for ; free != 0 && found <= boards && placements < mostPlacements; free &= free - 1 {
			at := engine.Square{Row: row, Col: bits.TrailingZeros64(free)}
			placements++
			extend(append(queens, at), isLeast && at.Col == low, isGreatest && at.Col == high)
		}
	}
	extend(nil, true, true)
	return found <= boards
}
