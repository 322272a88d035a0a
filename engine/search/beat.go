package search

import (
	"math/bits"
	"slices"
	"strings"

	"queens/engine"
)

// An Act is something that a line of a program does, in whatever language it
// is written. Acts are bits, so that several make a set.
//
// A step is shown in beats. The first has the acts of the step itself. Each of
// the others has one act that leads on to the next step, such as a call or a
// return, and changes neither the board nor the counters.
type Act uint32

// The first and third groups are acts of the steps themselves. The second has
// those that follow a step, in the order in which they happen.
const (
	ActTry     Act = 1 << iota // test a square
	ActClash                   // with ActTry: the comparison that fails
	ActPass                    // with ActTry: the answer that it is safe
	ActPlace                   // put a queen down
	ActScatter                 // put the queens down at random
	ActLift                    // take a queen off
	ActRecord                  // record a solution
	ActReflect                 // record its mirror image
	ActStop                    // end the search
	ActGiveUp                  // end it without an answer

	ActBegin   // make the first call, or start the loop
	ActDown    // go on to the next row, by a call or by counting
	ActBase    // ask whether the board is solved
	ActChoose  // work out which squares to try
	ActNext    // call advance for the next square
	ActResume  // call advance from backtrack
	ActRetreat // call backtrack from backtrack, as this row too has run out
	ActReturn  // return from the base case
	ActSpent   // find that the row has run out of squares, or the climb is stuck
	ActUp      // go back to the row above, by a return or by counting

	ActPrune   // take the squares that a queen attacks out of the domains
	ActRevise  // take out a square that has no support
	ActGamble  // with ActPlace: take a move that raises the cost
	ActReject  // turn a move down
	ActSelect  // pick parents
	ActCross   // join them
	ActMutate  // move one of the child's queens
	ActReplace // start the next generation

	followingActs = ActPrune - ActBegin

	// ActDeadEnd holds the acts that show a row with no square left.
	ActDeadEnd = ActSpent | ActRetreat
)

var actNames = strings.Fields(`try clash pass place scatter lift record reflect stop give-up
	begin down base choose next resume retreat return spent up
	prune revise gamble reject select cross mutate replace`)

// ActNamed returns the act with the given name, or zero.
func ActNamed(name string) Act {
	if at := slices.Index(actNames, name); at >= 0 {
		return 1 << at
	}
	return 0
}

// String lists the names of the acts in the set.
func (acts Act) String() string {
	var names []string
	for ; acts != 0; acts &= acts - 1 {
		names = append(names, actNames[bits.TrailingZeros32(uint32(acts))])
	}
	return strings.Join(names, " ")
}

// Follows reports whether the acts are those of a beat after the step itself.
func (acts Act) Follows() bool { return acts&followingActs != 0 }

// Beats holds the acts of all the beats of one step.
type Beats Act

// Len returns the number of beats, which is at least one.
func (b Beats) Len() int { return 1 + bits.OnesCount32(uint32(b.following())) }

// At returns the acts of beat i, from 0.
func (b Beats) At(i int) Act {
	rest := b.following()
	if i == 0 {
		return Act(b) &^ rest
	}
	for range i - 1 {
		rest &= rest - 1
	}
	return rest & -rest
}

func (b Beats) following() Act { return Act(b) & followingActs }

// Beats returns the beats of the step just taken. It allocates nothing.
func (s *Search) Beats() Beats { return Beats(s.tracer.ownActs() | s.machine.follows()) }

var actsOf = [...]Act{
	Safe: ActTry | ActPass, Attacked: ActTry | ActClash, Blocked: ActTry, Scored: ActTry,
	Placed: ActPlace, Scattered: ActScatter,
	DeadEnd: ActLift, Exhausted: ActLift, AfterSolution: ActLift, Unsettled: ActLift,
	Found: ActRecord, Reflected: ActReflect, Finished: ActStop, GaveUp: ActGiveUp,
	Pruned: ActPrune, Unsupported: ActRevise,
	Weighed: ActTry, Proposed: ActTry, Moved: ActPlace, Gambled: ActPlace | ActGamble, Rejected: ActReject,
	Steered: ActPlace, Paired: ActSelect, Crossed: ActCross, Mutated: ActMutate, Replaced: ActReplace,
}

func (t *tracer) ownActs() Act {
	if t.step.Outcome == Attacked {
		if attacker, _ := attackerOf(t.step.Square, t.standing); t.Problem.Queens.Has(attacker) {
			return ActTry // no line of the code deals with a given queen
		}
	}
	return actsOf[t.step.Outcome]
}

// entersRow reports whether the algorithm turns to a new row after this step.
func (t *tracer) entersRow() bool { return t.step.Op == 0 || t.step.Op == OpPlace }

// leavesSquare reports whether the algorithm has done with the step's square.
func (t *tracer) leavesSquare() bool {
	return t.step.Op == OpRemove || t.step.Op == OpTry && t.step.Outcome != Safe
}

// endsRow reports whether that square is the last of a row this wide.
func (t *tracer) endsRow(width int) bool { return t.leavesSquare() && t.step.Square.Col == width-1 }

// nextRow returns the row that the algorithm is in once the step is over.
func (t *tracer) nextRow() int {
	switch t.step.Op {
	case 0, OpEnd:
		return t.top()
	case OpPlace:
		return t.below(t.step.Square.Row)
	case OpSolution:
		return t.n
	}
	return t.step.Square.Row
}

// followingCalls returns what follows the step in an algorithm that makes a
// call for each row. spent says that the row has nothing more to try.
func (t *tracer) followingCalls(spent bool) Act {
	var acts Act
	switch t.step.Op {
	case 0:
		acts = ActBegin | ActBase
	case OpPlace:
		acts = ActDown | ActBase
	case OpSolution:
		acts = ActReturn
	}
	if spent {
		acts |= ActSpent | ActUp
	}
	return acts
}

// followingLoop is followingCalls for an algorithm that is one loop. That asks
// whether the board is solved at every turn, so only a yes is worth a beat.
func (t *tracer) followingLoop() Act {
	var acts Act
	switch {
	case t.step.Op == 0:
		acts = ActBegin
	case t.step.Op == OpPlace:
		acts = ActDown
	case t.step.Op == OpSolution:
		acts = ActUp
	case t.endsRow(t.n):
		acts = ActSpent | ActUp
	}
	if t.entersRow() && t.nextRow() == t.n {
		acts |= ActBase
	}
	if t.nextRow() == t.top() {
		acts &^= ActUp // there is no row above: the next step is the end
	}
	return acts
}

// loopCursor returns the row and col that such a loop holds during an act.
func (t *tracer) loopCursor(act Act) engine.Square {
	switch {
	case act == ActLift:
		return engine.Square{Row: t.step.Square.Row, Col: t.step.Square.Col + 1}
	case act&(ActTry|ActPlace) != 0:
		return t.step.Square
	case t.entersRow() || t.nextRow() == t.n:
		return engine.Square{Row: t.nextRow()}
	}
	return engine.Square{Row: t.nextRow(), Col: t.n}
}
