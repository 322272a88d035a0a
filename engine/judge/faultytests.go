package judge

import "queens/engine"

// A direction is a way in which queens of different rows attack each other. Its
// value is how many columns to the right it moves with each row down.
type direction int

// The three kinds of line.
const (
	rising direction = iota - 1
	vertical
	falling
)

// directions lists them.
var directions = [...]direction{vertical, falling, rising}

// crossing returns, as a bit, the square of the row that is on the queen's line.
func (l direction) crossing(queen engine.Square, row int) uint64 {
	col := queen.Col + int(l)*(row-queen.Row)
	if col < 0 {
		return 0
	}
	return 1 << col
}

// A attack is two queens on a line. Earlier and Later say how many queens were
// placed before each, and Size how many the board takes.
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
func (l faultyTest) refused(queens []engine.Square, row, size int) (refused uint64) {
	for earlier, queen := range queens {
		for _, line := range directions {
			if l.misses == nil || !l.misses(attack{line, earlier, len(queens), size}) {
				refused |= line.crossing(queen, row)
			}
		}
	}
	return refused
}
