// Package search runs the N-queens algorithms one visible step at a time.
//
// Each algorithm is a file of its own, written as a textbook would write it.
// It tells a tracer what it does, and the tracer does everything else:
// counting, pausing, keeping the tree, and resuming from a checkpoint.
package search

import "slices"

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

// registry holds every algorithm. Its name is the Topic of its Traits.
var registry = []*definition{
	&matrixSearch,
	&recursiveSearch,
	&iterativeSearch,
	&stackSearch,
	&bruteForceSearch,
	&mirrorSearch,
	&bitmaskSearch,
	&fewestChoicesSearch,
	&minConflictsSearch,
	&stackCallsSearch,
	&forwardCheckingSearch,
	&mrvSearch,
	&arcConsistencySearch,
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

// unlisted stands for any other name. A Replay has one, and grows a tree.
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
