package deduce

import "queens/engine"

// A Rule is a way to draw a conclusion. Each is harder than the one before.
type Rule int

// The rules, in the order of the levels of puzzle.
const (
	// ForcedMove gives a line with one free square its queen.
	ForcedMove Rule = iota
	// LookAhead crosses out a square whose queen would leave a line no free square.
	LookAhead
	// ShortTrial crosses out a square whose queen would do so after forced moves.
	ShortTrial
)

// TrialLength is the most forced moves that a trial follows. A player can hold
// that many in mind.
const TrialLength = 3

// forcedMoves returns how many forced moves a rule that crosses out may follow.
func (r Rule) forcedMoves() int {
	if r == ShortTrial {
		return TrialLength
	}
	return 0
}

// A Failure is a proof that a sheet cannot be finished: after the forced moves,
// the line has no free square.
type Failure struct {
	Moves []Move
	Line  Line
}

// An Order says which forced move a trial follows where there are several.
type Order int

// The orders.
const (
	// FirstOnly follows the first in reading order, as the generator does.
	FirstOnly Order = iota
	// EveryWay tries them all. It finds whatever FirstOnly does, and keeps finding
	// it as more squares are ruled out, so hints never lose a puzzle's thread,
	// whatever the player has worked out so far.
	EveryWay
)

// fails looks for a failure within the given number of forced moves.
func (s *Sheet) fails(moves int, order Order) (Failure, bool) {
	if line, stuck := s.Stuck(); stuck {
		return Failure{Line: line}, true
	}
	if moves == 0 {
		return Failure{}, false
	}
	for move := range s.Forced() {
		next := *s
		next.Place(move.Square)
		if failure, found := next.fails(moves-1, order); found {
			failure.Moves = append([]Move{move}, failure.Moves...)
			return failure, true
		}
		if order == FirstOnly {
			break
		}
	}
	return Failure{}, false
}

// ShortestFailure returns a failure with the fewest forced moves, if TrialLength
// is enough for one.
func (s *Sheet) ShortestFailure() (Failure, bool) {
	for moves := range TrialLength + 1 {
		if failure, found := s.fails(moves, EveryWay); found {
			return failure, true
		}
	}
	return Failure{}, false
}

// refutes reports whether LookAhead or ShortTrial rules the square out.
func (s *Sheet) refutes(square engine.Square, rule Rule, order Order) bool {
	trial := *s
	trial.Place(square)
	_, fails := trial.fails(rule.forcedMoves(), order)
	return fails
}

// crossOut goes once through the free squares with LookAhead or ShortTrial, and
// reports whether it crossed any out.
func (s *Sheet) crossOut(rule Rule, order Order) bool {
	before := s.free
	for square := range before.All() {
		if s.refutes(square, rule, order) {
			s.Cross(square)
		}
	}
	return s.free != before
}

// crossOutUpTo is crossOut with the easiest rule that helps, up to the hardest.
func (s *Sheet) crossOutUpTo(hardest Rule, order Order) bool {
	for rule := LookAhead; rule <= hardest; rule++ {
		if s.crossOut(rule, order) {
			return true
		}
	}
	return false
}

// Apply uses the rules up to the hardest, the easiest first, until none helps.
func (s *Sheet) Apply(hardest Rule) {
	for {
		if move, found := s.FirstForced(); found {
			s.Place(move.Square)
		} else if !s.crossOutUpTo(hardest, FirstOnly) {
			return
		}
	}
}

// Solves reports whether the rules up to r finish b, which then has exactly one
// completion.
func (r Rule) Solves(b *engine.Board) bool {
	s := NewSheet(b)
	s.Apply(r)
	return s.Solved()
}
