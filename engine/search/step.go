package search

import (
	"cmp"
	"math"

	"queens/engine"
)

// An Op is a kind of step. Ops are bits, so that several make a set.
type Op uint8

// The kinds of step. Before the first step the Op is zero, and the last step
// of every search is an OpEnd.
const (
	OpTry Op = 1 << iota
	OpPlace
	OpRemove
	OpSolution
	OpEnd
	OpWeigh // looks at several squares or boards, and touches no queen
	OpMove  // changes a full board in one go, or decides not to
)

var opNames = [math.MaxUint8 + 1]string{
	0: "start", OpTry: "try", OpPlace: "place", OpRemove: "remove",
	OpSolution: "solution", OpEnd: "end", OpWeigh: "weigh", OpMove: "move",
}

// String returns the word for one kind of step in a trace.
func (op Op) String() string { return opNames[op] }

// An Outcome says what a step found, or why it was taken.
type Outcome uint8

// The outcomes, grouped by the Op they belong to.
const (
	NotStarted Outcome = iota

	Safe     // a try passed
	Attacked // a try failed because of a queen
	Blocked  // a try failed because the square is blocked
	Scored   // a try counted the square's attackers

	Placed    // a queen was put where the algorithm chose
	Scattered // every queen was put at random, in an OpMove

	DeadEnd       // a queen was lifted because no other could follow her
	Exhausted     // a queen was lifted because all that follows her has been searched
	AfterSolution // the last queen of a solution was lifted
	Unsettled     // an attacked queen was lifted to be moved

	Found     // the board is a solution
	Reflected // the board's mirror image is a solution

	Finished // the search has done all that it set out to do
	GaveUp   // a local search ran out of moves

	Pruned      // the squares that a queen attacks left the domains
	Unsupported // a square left the domains, as it attacks all of another row's

	Weighed  // every move was given its cost
	Proposed // one random move was given its cost
	Moved    // a queen moved along her row
	Steered  // a queen moved where the user chose
	Gambled  // a queen moved by chance, though it raised the cost
	Rejected // the proposed move was not made

	Paired   // two parents were picked
	Crossed  // their child was made
	Mutated  // one of its queens moved
	Replaced // the children became the population
)

// A Step is one visible action of an algorithm.
type Step struct {
	Op      Op
	Outcome Outcome
	// Square is set for a step that is about one square.
	Square engine.Square
}

// Counters measure a search from its start.
type Counters struct {
	Steps, Tried, Placed, Removed, Solutions int64
	// Work counts elementary operations: a comparison with one queen, a read
	// or update of one cell, or one operation on a bit mask.
	Work int64
}

// Until says where Advance stops: at the first step that meets any of the
// conditions. A zero field sets no condition.
type Until struct {
	// Steps and Work are totals since the start of the search.
	Steps, Work int64
	// Ops is a set of kinds of step.
	Ops Op
}

// withDefaults spells out what the zero fields mean, and that every search stops at its end.
func (u Until) withDefaults() Until {
	return Until{cmp.Or(u.Steps, math.MaxInt64), cmp.Or(u.Work, math.MaxInt64), u.Ops | OpEnd}
}
