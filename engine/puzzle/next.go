package puzzle

import (
	"slices"

	"queens/engine"
)

// next returns a hint by the easiest rule that applies. The board must have a
// completion. There is no hint if no amount of crossing out leads to a queen.
func (s *knowledge) next() (Hint, bool) {
	if move, found := s.firstForced(); found {
		return Hint{Kind: ForcedMove, Squares: []engine.Square{move.Square}, Line: move.Line}, true
	}
	if !s.leadsToAQueen() {
		return Hint{}, false
	}
	if hint, found := s.bestCross(LookAhead); found {
		hint.Line = hint.DeadEnd.Line
		return hint, true
	}
	return s.bestCross(ShortTrial)
}

func (s *knowledge) leadsToAQueen() bool {
	ahead := *s
	for ahead.crossOutUpTo(ShortTrial, everyWay) {
		if _, found := ahead.firstForced(); found {
			return true
		}
	}
	return false
}

// bestCross chooses among the squares that a rule crosses out. Most are of no
// use, so it takes one from the line that the rule leaves with the fewest free
// squares; of equals, the line with the fewest now, then the shortest reason.
func (s *knowledge) bestCross(rule HintKind) (best Hint, found bool) {
	var refuted []engine.Square
	after := *s
	for square := range s.free.All() {
		if s.refutes(square, rule, everyWay) {
			refuted = append(refuted, square)
			after.cross(square)
		}
	}
	var lowest []int
	for _, square := range refuted {
		trial := *s
		trial.place(square)
		end := trial.shortestDeadEnd()
		for _, line := range []engine.Line{{Index: square.Row}, {IsColumn: true, Index: square.Col}} {
			cost := []int{len(after.freeIn(line)), len(s.freeIn(line)), len(end.Moves)}
			if !found || slices.Compare(cost, lowest) < 0 {
				best = Hint{Kind: rule, Squares: []engine.Square{square}, Line: line, DeadEnd: end}
				lowest, found = cost, true
			}
		}
	}
	return best, found
}
