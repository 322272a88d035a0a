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

type settingRule struct {
	Setting
	least, most, usual float64
	isWhole            bool
}

var settingRules = [...]settingRule{
	{Sideways, 0, 1e6, 0, true},
	{Restarts, 0, 1e6, 50, true},
	{Temperature, coldest, 1e6, 2, false},
	{Cooling, 0.001, 1, 0.99, false},
	{Population, 2, 10_000, 24, true},
	{Mutation, 0, 1, 0.8, false},
}

func (s Setting) index() int {
	return slices.IndexFunc(settingRules[:], func(rule settingRule) bool { return rule.Setting == s })
}

// Check returns an error that states the setting's range, unless the value lies in it.
func (s Setting) Check(value float64) error {
	rule := settingRules[s.index()]
	inRange := rule.least <= value && value <= rule.most
	switch {
	case rule.isWhole && (!inRange || value != math.Trunc(value)):
		return fmt.Errorf("must be a whole number from %.0f to %.0f", rule.least, rule.most)
	case !inRange:
		return fmt.Errorf("must be a number from %g to %.0f", rule.least, rule.most)
	}
	return nil
}

// A Setup is all that decides a run of a local search, beside the problem. Get
// one from Algorithm.Setup. The other algorithms ignore it.
type Setup struct {
	Seed uint64
	// Start holds queens of the first board. Unlike given queens they may clash,
	// and they move. The other rows are filled at random.
	Start  engine.Squares
	values [len(settingRules)]float64
}

// Setup returns the algorithm's usual seed and settings.
func (a Algorithm) Setup() Setup {
	setup := Setup{Seed: a.definition().seed}
	for i, rule := range settingRules {
		setup.values[i] = rule.usual
	}
	return setup
}

// Settings lists those that the algorithm has.
func (a Algorithm) Settings() []Setting { return slices.Clone(a.definition().settings) }

// Value returns the value of a setting.
func (s *Setup) Value(of Setting) float64 { return s.values[of.index()] }

// Set changes a setting to a value that passes its Check.
func (s *Setup) Set(setting Setting, value float64) { s.values[setting.index()] = value }
