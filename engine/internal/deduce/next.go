package deduce

import (
	"slices"

	"queens/engine"
)

// A Step is one conclusion with its reason.
type Step struct {
	Rule Rule
	// Square gets a queen by ForcedMove, and is crossed out by the other rules.
	Square engine.Square
	// Line is the line through Square that it is alone in or, for the other
	// rules, that crossing it out brings nearest to a forced move.
	Line Line
	// Failure is what a queen on a crossed square would lead to.
	Failure Failure
}

// Next returns a step by the easiest rule that applies to a sheet that can be
// finished. There is none if no amount of crossing out leads to a queen.
func (s *Sheet) Next() (Step, bool) {
	if move, found := s.FirstForced(); found {
		return Step{Rule: ForcedMove, Square: move.Square, Line: move.Line}, true
	}
	if !s.leadsToAQueen() {
		return Step{}, false
	}
	if step, found := s.bestCross(LookAhead); found {
		return step, true
	}
	return s.bestCross(ShortTrial)
}

func (s *Sheet) leadsToAQueen() bool {
	ahead := *s
	for ahead.crossOutUpTo(ShortTrial, EveryWay) {
		if _, found := ahead.FirstForced(); found {
			return true
		}
	}
	return false
}

// bestCross chooses among the squares that a rule crosses out. Most are of no
// use, so it takes one from the line that the rule leaves with the fewest free
// squares; of equals, the line with the fewest now, then the shortest reason.
func (s *Sheet) bestCross(rule Rule) (best Step, found bool) {
	var refuted []engine.Square
	after := *s
	for square := range s.free.All() {
		if s.refutes(square, rule, EveryWay) {
			refuted = append(refuted, square)
			after.Cross(square)
		}
	}
	var lowest []int
	for _, square := range refuted {
		trial := *s
		trial.Place(square)
		failure, _ := trial.ShortestFailure()
		for _, line := range []Line{{Index: square.Row}, {IsColumn: true, Index: square.Col}} {
			cost := []int{len(after.FreeIn(line)), len(s.FreeIn(line)), len(failure.Moves)}
			if !found || slices.Compare(cost, lowest) < 0 {
				best, lowest, found = Step{rule, square, line, failure}, cost, true
			}
		}
	}
	return best, found
}
