package search

import (
	"slices"

	"queens/engine"
)

// stackCalls is stack as it is often first written. advance and backtrack end
// by calling each other, so no call returns until the search is over, and the
// call stack holds a frame for every square tried and every queen lifted.
//
//	advance(row, col):
//	  if safe(row, col):
//	    push(row, col)
//	    if row < n:
//	      return advance(row + 1, 1)
//	    record the solution
//	  else if col < n:
//	    return advance(row, col + 1)
//	  backtrack()
//	backtrack():
//	  if stack is empty: return
//	  row, col = pop()
//	  if col < n: advance(row, col + 1)
//	  else: backtrack()
//	safe(row, col):
//	  for each (r, c) on the stack:
//	    gap = |c - col|
//	    if gap = 0 or gap = row - r:
//	      return false
//	  return true
//
// Those calls are counted here and not made, or a large board would overflow
// this program's stack too. The steps come from the loop of stack.
type stackCalls struct{ *stack }

var stackCallsSearch = classic("stack-calls", ByEndlessCalls, newStackCalls)

func newStackCalls(t *tracer) machine { return stackCalls{newStack(t).(*stack)} }

func (s stackCalls) follows() Act {
	switch {
	case s.step.Op == 0:
		return ActBegin
	case s.step.Op == OpPlace && s.nextRow() < s.n:
		return ActDown
	case s.step.Op == OpSolution:
		return ActUp
	case s.step.Op == OpRemove && s.endsRow(s.n):
		return ActRetreat
	case s.step.Op == OpRemove:
		return ActResume
	case s.endsRow(s.n):
		return ActSpent | ActUp
	case s.leavesSquare():
		return ActNext
	}
	return 0
}

func (s stackCalls) describe(state *State, act Act) {
	state.Stack = slices.Clone(s.points)
	state.Depth = s.calls()
	if act.Follows() && act != ActSpent {
		state.Depth++ // the call that this beat makes
	}
	at := s.step.Square
	switch act {
	case 0, ActUp, ActRetreat, ActRecord, ActStop:
		return
	case ActBegin, ActDown:
		at = engine.Square{Row: s.nextRow()}
	case ActNext, ActResume:
		at.Col++
	}
	state.Variables = []Variable{{"row", fromOne(at.Row)}, {"col", fromOne(at.Col)}}
}

// calls returns how many calls have been made. Each advance tries one square,
// and each backtrack lifts one queen, but for the last.
func (s stackCalls) calls() int64 {
	calls := s.counters.Tried + s.counters.Removed
	if s.step.Op == OpEnd {
		calls++
	}
	return calls
}

func (s stackCalls) memory(depth int) int { return 2*depth + numbersPerCall*int(s.calls()) }

const (
	// stackBytes is the call stack that Windows gives a program by default.
	stackBytes = 1 << 20
	// FrameBytes is an assumption: real frames vary with the compiler and its flags.
	FrameBytes = 128
	// StackCapacity is the number of calls that fit.
	StackCapacity = stackBytes / FrameBytes
)

// OverflowStep returns the first step that the algorithm would take in a call
// that does not fit on the stack, or 0 if there is none.
func (t Task) OverflowStep() int64 {
	if t.Algorithm.Traits().Keeps != ByEndlessCalls {
		return 0 // the others go at most a call deep for each row
	}
	s, err := Start(t)
	if err != nil {
		return 0
	}
	defer s.Close()
	// No step makes more than one call, so this never goes too far.
	for room := int64(StackCapacity); room >= 0; room = StackCapacity - s.Frame().State.Depth {
		if s.Step().Op == OpEnd {
			return 0
		}
		s.Advance(Until{Steps: s.Counters().Steps + room + 1})
	}
	return s.Counters().Steps
}
