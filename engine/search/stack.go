package search

import (
	"slices"

	"queens/engine"
)

// stack keeps the queens as points on a stack of its own. advance and
// backtrack never call each other: one loop calls both, so the call depth is
// constant and the stack holds at most N points.
//
//	row = 1, col = 1
//	loop:
//	  if row > n:
//	    record the solution
//	  if row <= n and col <= n: advance()
//	  else if stack is empty: stop
//	  else: backtrack()
//	advance():
//	  if safe(row, col):
//	    push(row, col)
//	    row = row + 1, col = 1
//	  else: col = col + 1
//	backtrack():
//	  row, col = pop()
//	  col = col + 1
//	safe(row, col):
//	  for each (r, c) on the stack:
//	    gap = |c - col|
//	    if gap = 0 or gap = row - r:
//	      return false
//	  return true
type stack struct {
	*tracer
	points []engine.Square
	next   engine.Square // row and col
}

var stackSearch = classic("stack", ByStack, newStack)

func newStack(t *tracer) machine {
	return &stack{t, make([]engine.Square, 0, t.n), engine.Square{Row: t.top()}}
}

func (s *stack) run() {
	for {
		if s.next.Row == s.n {
			s.solution(Found)
		}
		switch {
		case s.Problem.Contains(s.next):
			s.advance()
		case len(s.points) == 0:
			return
		default:
			s.backtrack()
		}
	}
}

func (s *stack) advance() {
	if s.try(s.next.Row, s.next.Col, s.safe(s.next)) {
		s.points = append(s.points, s.next)
		s.work(1)
		s.placed(s.next.Row, s.next.Col)
		s.next = engine.Square{Row: s.below(s.next.Row)}
	} else {
		s.next.Col++
	}
}

func (s *stack) backtrack() {
	top := len(s.points) - 1
	s.next, s.points = s.points[top], s.points[:top]
	s.work(1)
	s.lifted(s.next.Row, s.next.Col)
	s.next.Col++
}

// safe compares a square with each point on the stack.
func (s *stack) safe(square engine.Square) bool {
	for i, point := range s.points {
		if point.Attacks(square) {
			s.work(i + 1)
			return false
		}
	}
	s.work(len(s.points))
	return true
}

func (s *stack) follows() Act { return s.followingLoop() }

func (s *stack) describe(state *State, act Act) {
	at := s.loopCursor(act)
	state.Depth = 1
	state.Variables = []Variable{{"row", fromOne(at.Row)}, {"col", fromOne(at.Col)}}
	state.Stack = slices.Clone(s.points)
}

func (s *stack) memory(depth int) int { return 2 * (depth + 1) }
