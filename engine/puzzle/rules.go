package puzzle

import "queens/engine"

// This file holds the rules by which a person solves a puzzle without guessing:
// ForcedMove, LookAhead and ShortTrial. The generator grades puzzles by them,
// and the hints teach them. Every conclusion holds in all completions of the board.

// trialLength is the most forced moves that a trial follows. A player can hold
// that many in mind.
const trialLength = 3

// A DeadEnd is a short proof that a position cannot be finished: after the
// forced moves, of which there are at most three, Line has no free square.
type DeadEnd struct {
	Moves []Move
	Line  engine.Line
}

// A trialOrder says which forced move a trial follows where there are several.
type trialOrder int

const (
	// firstOnly follows the first in reading order, as the generator does.
	firstOnly trialOrder = iota
	// everyOrder tries them all. It finds whatever firstOnly does, and keeps finding
	// it as more squares are ruled out, so a puzzle always has a next hint,
	// whatever the player has worked out so far.
	everyOrder
)

// deadEndWithin looks for a dead end within the given number of forced moves.
func (k *knowledge) deadEndWithin(moves int, order trialOrder) (DeadEnd, bool) {
	if line, stuck := k.stuck(); stuck {
		return DeadEnd{Line: line}, true
	}
	if moves == 0 {
		return DeadEnd{}, false
	}
	for move := range k.forced() {
		next := *k
		next.place(move.Square)
		if end, found := next.deadEndWithin(moves-1, order); found {
			end.Moves = append([]Move{move}, end.Moves...)
			return end, true
		}
		if order == firstOnly {
			break
		}
	}
	return DeadEnd{}, false
}

// shortestDeadEnd returns a dead end with the fewest forced moves, or nil if
// trialLength is not enough for one.
func (k *knowledge) shortestDeadEnd() *DeadEnd {
	for moves := range trialLength + 1 {
		if end, found := k.deadEndWithin(moves, everyOrder); found {
			return &end
		}
	}
	return nil
}

// refutes reports whether LookAhead or ShortTrial rules the square out.
func (k *knowledge) refutes(square engine.Square, rule HintKind, order trialOrder) bool {
	trial, moves := *k, 0
	if rule == ShortTrial {
		moves = trialLength
	}
	trial.place(square)
	_, fails := trial.deadEndWithin(moves, order)
	return fails
}

// crossOut goes once through the free squares with LookAhead and, if that does not
// help, with the next rule, up to the hardest. It reports whether it crossed any out.
func (k *knowledge) crossOut(hardest HintKind, order trialOrder) bool {
	before := k.free
	for rule := LookAhead; rule <= hardest && k.free == before; rule++ {
		for square := range before.All() {
			if k.refutes(square, rule, order) {
				k.cross(square)
			}
		}
	}
	return k.free != before
}

// apply uses the rules up to the hardest, the easiest first, until none helps.
func (k *knowledge) apply(hardest HintKind) {
	for {
		if move, found := k.firstForced(); found {
			k.place(move.Square)
		} else if !k.crossOut(hardest, firstOnly) {
			return
		}
	}
}

// solves reports whether the rules up to r finish b, which then has exactly one
// completion.
func (r HintKind) solves(b *engine.Board) bool {
	k := knowledgeOf(b)
	k.apply(r)
	return k.isSolved()
}
