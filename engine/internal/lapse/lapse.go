// Package lapse models the safety tests that let some clashes through. The
// judges of boards and of steps test the same models against what they are given.
package lapse

import "queens/engine"

// A Line is a way in which queens of different rows attack each other. Its
// value is how many columns to the right it moves with each row down.
type Line int

// The three kinds of line.
const (
	Rising Line = iota - 1
	Column
	Falling
)

// Lines lists them.
var Lines = [...]Line{Column, Falling, Rising}

// Crossing returns, as a bit, the square of the row that is on the queen's line.
func (l Line) Crossing(queen engine.Square, row int) uint64 {
	col := queen.Col + int(l)*(row-queen.Row)
	if col < 0 {
		return 0
	}
	return 1 << col
}

// A Clash is two queens on a line. Earlier and Later say how many queens were
// placed before each, and Size how many the board takes.
type Clash struct {
	Line                 Line
	Earlier, Later, Size int
}

// A Lapse is a safety test that misses some clashes. The zero value misses none.
type Lapse struct {
	// Bug is its name among the bugs of package audit.
	Bug    string
	Misses func(Clash) bool
}

// OfLines holds the tests that lack a comparison.
var OfLines = []Lapse{
	{"ignores-falling-diagonals", func(c Clash) bool { return c.Line == Falling }},
	{"ignores-rising-diagonals", func(c Clash) bool { return c.Line == Rising }},
	{"ignores-columns", func(c Clash) bool { return c.Line == Column }},
	{"ignores-diagonals", func(c Clash) bool { return c.Line != Column }},
}

// ofLoops holds the tests whose loop over the earlier queens leaves some out.
var ofLoops = []Lapse{
	{"ignores-first-row", func(c Clash) bool { return c.Earlier == 0 }},
	{"ignores-last-row", func(c Clash) bool { return c.Later == c.Size-1 }},
	{"ignores-previous-row", func(c Clash) bool { return c.Later == c.Earlier+1 }},
	{"previous-row-only", func(c Clash) bool { return c.Later > c.Earlier+1 }},
	{"first-row-only", func(c Clash) bool { return c.Earlier > 0 }},
}

// All returns every model. A faulty loop comes twice, as many programs keep the
// columns apart by other means and loop only for the diagonals.
func All() []Lapse {
	var all []Lapse
	for _, loop := range ofLoops {
		onDiagonals := func(c Clash) bool { return c.Line != Column && loop.Misses(c) }
		all = append(all, loop, Lapse{loop.Bug, onDiagonals})
	}
	return append(all, OfLines...)
}

// Refused returns the squares of the row that the test refuses, once the
// queens have been placed in the order given.
func (l Lapse) Refused(queens []engine.Square, row, size int) (refused uint64) {
	for earlier, queen := range queens {
		for _, line := range Lines {
			if l.Misses == nil || !l.Misses(Clash{line, earlier, len(queens), size}) {
				refused |= line.Crossing(queen, row)
			}
		}
	}
	return refused
}
