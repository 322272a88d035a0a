package search

import (
	"slices"

	"queens/engine"
)

// stack keeps the queens as points on a stack of its own. advance and
// backtrack never call each other: one loop calls both, so the call depth is
// constant and the stack holds at most N points.
//
//	 1 next = (1, 1)
//	 2 loop:
//	 3   if next.row > n:
//	 4     record the solution
//	 5   if inside(next): advance()
//	 6   else if stack is empty: stop
//	 7   else: backtrack()
//	 8 advance():
//	 9   if safe(next):
//	10     push(next)
//	11     next = (next.row + 1, 1)
//	12   else: next.col += 1
//	13 backtrack():
//	14   next = pop()
//	15   next.col += 1
type stack struct {
	*tracer
	points []engine.Square
	next   engine.Square
}

func newStack(t *tracer) machine {
	return &stack{t, make([]engine.Square, 0, t.n), engine.Square{Row: t.top()}}
}

func (s *stack) run() {
	for {
		if s.next.Row == s.n {
			s.solution(4, Found)
		}
		switch {
		case s.problem.Contains(s.next):
			s.advance()
		case len(s.points) == 0:
			return
		default:
			s.backtrack()
		}
	}
}

func (s *stack) advance() {
	if s.try(9, s.next.Row, s.next.Col, s.safe(s.next)) {
		s.points = append(s.points, s.next)
		s.work(1)
		s.placed(10, s.next.Row, s.next.Col)
		s.next = engine.Square{Row: s.below(s.next.Row)}
	} else {
		s.next.Col++
	}
}

func (s *stack) backtrack() {
	top := len(s.points) - 1
	s.next, s.points = s.points[top], s.points[:top]
	s.work(1)
	s.lifted(14, s.next.Row, s.next.Col)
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

func (s *stack) describe(state *State) {
	state.Variables = []Variable{{"next.row", fromOne(s.next.Row)}, {"next.col", fromOne(s.next.Col)}}
	state.Stack = slices.Clone(s.points)
}

func (s *stack) memory(depth int) int { return 2 * (depth + 1) }
