// Package search runs the N-queens algorithms one visible step at a time.
//
// Each algorithm is a file of its own, written as a textbook would write it.
// It tells a tracer what it does, and the tracer does everything else:
// counting, pausing, keeping the tree, and resuming from a checkpoint. A Frame
// is one step, ready to draw; pruning.go and guess.go work out what follows from it.
package search

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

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

// A definition is all that the rest of the program knows of an algorithm.
type definition struct {
	Traits
	build func(*tracer) machine
	// A local search has settings, and a usual seed, whose run is good to watch at N=8.
	settings []Setting
	seed     uint64
}

// classic defines one of the algorithms that take the very same steps, and differ only in their data.
func classic(topic string, keeps Keeping, build func(*tracer) machine) definition {
	return definition{build: build, Traits: Traits{
		Topic: topic, Family: Backtracking, Shows: ShowsCode | ShowsTree,
		Keeps: keeps, Call: "place(%d)", Order: ClassicOrder, Prunes: PrunesAttacked,
	}}
}

// registry holds every algorithm. Its name is the Topic of its Traits.
var registry = []*definition{
	&matrixSearch,
	&recursiveSearch,
	&iterativeSearch,
	&stackSearch,
	&bruteForceSearch,
	&mirrorSearch,
	&bitmaskSearch,
	&minConflictsSearch,
	&stackCallsSearch,
	&forwardCheckingSearch,
	&mrvSearch,
	&arcConsistencySearch,
	&fewestChoicesSearch,
	&hillClimbingSearch,
	&annealingSearch,
	&geneticSearch,
}

// Algorithms lists every algorithm, the classics first.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(registry))
	for i, entry := range registry {
		names[i] = Algorithm(entry.Topic)
	}
	return names
}

// unlisted stands for a name outside the registry, such as Recorded.
var unlisted = definition{Traits: Traits{Shows: ShowsTree}}

func (a Algorithm) definition() *definition {
	for _, entry := range registry {
		if Algorithm(entry.Topic) == a {
			return entry
		}
	}
	return &unlisted
}

// Traits returns what the algorithm says of itself.
func (a Algorithm) Traits() Traits { return a.definition().Traits }

// ClassicSteps reports whether a takes the very steps of the classics, so that
// a step's number means the same moment in each.
func (a Algorithm) ClassicSteps() bool { return a.Traits().Order == ClassicOrder }

// Exhaustive reports whether a finds every solution. Only then does finding
// nothing prove that there is nothing.
func (a Algorithm) Exhaustive() bool { return a.Traits().Family != LocalSearch }

// First returns the first algorithm that has some traits. There must be one.
func First(has func(Traits) bool) Algorithm {
	at := slices.IndexFunc(registry, func(entry *definition) bool { return has(entry.Traits) })
	return Algorithm(registry[at].Topic)
}

// A Task is all that decides a run. Equal tasks take the very same steps.
type Task struct {
	Algorithm Algorithm
	// Problem holds the queens that must stay, and the blocked squares.
	Problem engine.Board
	Setup   Setup
}

// On returns the task of completing a board, with the usual settings. Queens that
// clash cannot stay, so a local search takes them for its first board.
func (a Algorithm) On(board engine.Board) Task {
	task := Task{a, board, a.Setup()}
	if !a.Exhaustive() && len(board.Conflicts()) > 0 {
		task.Problem.Queens = engine.Squares{}
		return task.StartingFrom(board.Queens)
	}
	return task
}

// The reasons for which a task cannot be run.
var (
	ErrClash          = errors.New("the given queens attack each other")
	ErrAsymmetric     = errors.New("the board differs from its mirror image")
	ErrStartSharesRow = errors.New("two queens of the start share a row")
	ErrStartBarred    = errors.New("a queen of the start is on a blocked square, or off the board")
)

// Refusal returns why the task cannot be run, or nil if it can.
func (t Task) Refusal() error {
	board, algorithm := t.Problem, t.Algorithm.definition()
	switch {
	case algorithm.build == nil:
		return fmt.Errorf("unknown algorithm %q", string(t.Algorithm))
	case len(board.Conflicts()) > 0:
		return ErrClash
	case algorithm.Order == MirrorOrder && board.Transformed(engine.Reflection) != board:
		return ErrAsymmetric
	case t.Algorithm.Exhaustive():
		return nil
	}
	for _, setting := range algorithm.settings {
		if err := setting.Check(t.Value(setting)); err != nil {
			return fmt.Errorf("%s %w", setting, err)
		}
	}
	for queen := range t.Setup.Start.All() {
		if !board.Contains(queen) || board.Blocked.Has(queen) {
			return ErrStartBarred
		}
		if bits.OnesCount64(t.Setup.Start[queen.Row]|board.Queens[queen.Row]) > 1 {
			return ErrStartSharesRow
		}
	}
	return nil
}
