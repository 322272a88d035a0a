package search

import (
	"fmt"
	"math"
	"slices"

	"queens/engine"
)

// A Setting is a number that tunes one local search.
type Setting string

// The settings.
const (
	Sideways    Setting = "sideways"    // moves in a row that may leave the cost as it is
	Restarts    Setting = "restarts"    // fresh starts before giving up
	Temperature Setting = "temperature" // at the first move
	Cooling     Setting = "cooling"     // multiplies the temperature after each move
	Population  Setting = "population"  // boards in a generation
	Mutation    Setting = "mutation"    // the chance that one of a child's queens moves
)

// A Range holds the values that a setting can take.
type Range struct {
	Least, Most float64
	IsWhole     bool
}

// Has reports whether a value lies in the range.
func (r Range) Has(value float64) bool {
	return r.Least <= value && value <= r.Most && (!r.IsWhole || value == math.Trunc(value))
}

type settingRule struct {
	Setting
	Range
	// These are its usual values on a board up to LargestSmallBoard, and on a larger one.
	onSmall, onLarge float64
}

// LargestSmallBoard is the last size that a population small enough to watch can solve reliably.
const LargestSmallBoard = 12

var settingRules = [...]settingRule{
	{Sideways, Range{0, 1e6, true}, 0, 0},
	{Restarts, Range{0, 1e6, true}, 50, 50},
	{Temperature, Range{coldest, 1e6, false}, 1, 1},
	{Cooling, Range{0.001, 1, false}, 0.9995, 0.9995},
	{Population, Range{2, 10_000, true}, 24, 96},
	{Mutation, Range{0, 1, false}, 0.8, 0.7},
}

func (s Setting) index() int {
	return slices.IndexFunc(settingRules[:], func(rule settingRule) bool { return rule.Setting == s })
}

// Range returns the values that the setting can take.
func (s Setting) Range() Range { return settingRules[s.index()].Range }

// Usual returns the value that the setting has at a size, unless another is chosen.
func (s Setting) Usual(size int) float64 {
	if size > LargestSmallBoard {
		return settingRules[s.index()].onLarge
	}
	return settingRules[s.index()].onSmall
}

// FollowsSize reports whether the usual value differs from size to size.
func (s Setting) FollowsSize() bool { return s.Usual(1) != s.Usual(engine.MaxSize) }

// Check returns an error that states the setting's range, unless the value lies in it.
func (s Setting) Check(value float64) error {
	switch r := s.Range(); {
	case r.Has(value):
		return nil
	case r.IsWhole:
		return fmt.Errorf("must be a whole number from %.0f to %.0f", r.Least, r.Most)
	default:
		return fmt.Errorf("must be a number from %g to %.0f", r.Least, r.Most)
	}
}

// A Setup is all that decides a run of a local search, beside the problem. The
// other algorithms ignore it.
type Setup struct {
	Seed uint64
	// Start holds queens of the first board. Unlike given queens they may clash,
	// and they move. The other rows are filled at random.
	Start engine.Squares
	// IsTurned says that the start came with rows for columns. See Task.StartingFrom.
	IsTurned bool
	// Steering is the latest move that the user made for the search, or nil.
	Steering *Steering

	values   [len(settingRules)]float64
	isChosen [len(settingRules)]bool
}

// Setup returns the algorithm's usual seed, with no setting chosen.
func (a Algorithm) Setup() Setup { return Setup{Seed: a.definition().seed} }

// Settings lists those that the algorithm has.
func (a Algorithm) Settings() []Setting { return slices.Clone(a.definition().settings) }

// Chosen returns the value that a setting was Set to, if it was.
func (s *Setup) Chosen(of Setting) (value float64, ok bool) {
	return s.values[of.index()], s.isChosen[of.index()]
}

// Set chooses a value, which must pass the setting's Check, for every size.
func (s *Setup) Set(setting Setting, value float64) {
	s.values[setting.index()], s.isChosen[setting.index()] = value, true
}

// Unset gives a setting its usual value again.
func (s *Setup) Unset(setting Setting) {
	s.values[setting.index()], s.isChosen[setting.index()] = 0, false
}

// Value returns the value of a setting in this task: the chosen one, or else the usual one.
func (t Task) Value(of Setting) float64 {
	if value, ok := t.Setup.Chosen(of); ok {
		return value
	}
	return of.Usual(t.Problem.Size)
}

// overDiagonal is the symmetry that swaps rows and columns.
const overDiagonal = engine.Reflection + 3*engine.QuarterTurn

// StartingFrom returns the task with a first board. Textbooks put a queen in each
// column, where these searches keep one in each row. Such a board is turned over
// its diagonal, which keeps every attack.
func (t Task) StartingFrom(queens engine.Squares) Task {
	first := engine.Board{Size: t.Problem.Size, Queens: queens}
	turned := first.Transformed(overDiagonal)
	t.Setup.Start = queens
	t.Setup.IsTurned = !hasOneInEachRow(&first) && hasOneInEachRow(&turned)
	if t.Setup.IsTurned {
		t.Setup.Start, t.Problem = turned.Queens, t.Problem.Transformed(overDiagonal)
	}
	return t
}

func hasOneInEachRow(board *engine.Board) bool {
	return board.Queens.Len() == board.Size && !slices.Contains(board.Queens[:board.Size], 0)
}
