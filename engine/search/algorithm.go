// Package search runs the N-queens algorithms one visible step at a time.
//
// Each algorithm is a file of its own, written as a textbook would write it.
// It tells a tracer what it does, and the tracer does everything else:
// counting, pausing, keeping the tree, and resuming from a checkpoint.
package search

import (
	"errors"
	"fmt"

	"queens/engine"
)

// An Algorithm names one way to search.
type Algorithm string

// Default is the algorithm to use when none was chosen.
const Default Algorithm = "recursive"

// A machine is an algorithm's own data and code.
type machine interface {
	// run searches to the end, reporting each step to the tracer.
	run()
	// follows returns the acts that lead from the current step to the next.
	follows() Act
	// describe adds the machine's data, as it is at one beat of the current
	// step, to state.
	describe(state *State, act Act)
	// memory returns how many numbers the machine holds with depth queens placed.
	memory(depth int) int
}

type registration struct {
	name  Algorithm
	build func(*tracer) machine
	// classic algorithms visit the same squares in the same order.
	classic bool
	// A variant is no classic, but takes the same steps.
	variant bool
	// local algorithms repair a board instead of walking a tree.
	local bool
	// reflects marks an algorithm that needs a left-right symmetric board.
	reflects bool
}

var registry = []registration{
	{name: "matrix", build: newMatrix, classic: true},
	{name: "recursive", build: newRecursive, classic: true},
	{name: "iterative", build: newIterative, classic: true},
	{name: "stack", build: newStack, classic: true},
	{name: "brute-force", build: newBruteForce},
	{name: "mirror", build: newMirror, reflects: true},
	{name: "bitmask", build: newBitmask},
	{name: "fewest-choices", build: newFewestChoices},
	{name: "min-conflicts", build: newMinConflicts, local: true},
	{name: "stack-calls", build: newStackCalls, variant: true},
}

// Algorithms lists every algorithm, the classics first.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(registry))
	for i, entry := range registry {
		names[i] = entry.name
	}
	return names
}

func (a Algorithm) registration() registration {
	for _, entry := range registry {
		if entry.name == a {
			return entry
		}
	}
	return registration{}
}

// Classic reports whether a is one of the four textbook searches, which visit
// the same squares and find the solutions in ascending order.
func (a Algorithm) Classic() bool { return a.registration().classic }

// ClassicSteps reports whether a takes the very steps of the classics, so that
// a step's number means the same moment in each.
func (a Algorithm) ClassicSteps() bool { return a.Classic() || a.registration().variant }

// Exhaustive reports whether a finds every solution. Only then does it have a
// search tree, and only then does finding nothing prove that there is nothing.
func (a Algorithm) Exhaustive() bool { return !a.registration().local }

// The reasons for which an algorithm refuses a board.
var (
	ErrClash      = errors.New("the given queens attack each other")
	ErrAsymmetric = errors.New("the board differs from its mirror image")
)

// Refusal returns why a cannot search around the board's queens and blocked
// squares, or nil if it can.
func (a Algorithm) Refusal(board engine.Board) error {
	switch entry := a.registration(); {
	case entry.build == nil:
		return fmt.Errorf("unknown algorithm %q", string(a))
	case len(board.Conflicts()) > 0:
		return ErrClash
	case entry.reflects && board.Transformed(engine.Reflection) != board:
		return ErrAsymmetric
	}
	return nil
}
