package search

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"queens/engine"
)

// A Search is one run of an algorithm on a board. The algorithm runs as a
// coroutine, and only during Advance. A Search belongs to one goroutine at a
// time, which must Close it.
type Search struct {
	algorithm Algorithm
	build     func(*tracer) machine
	tracer    *tracer
	machine   machine
	next      func() (Op, bool)
	stop      func()
}

// Start returns a search that has taken no step. It keeps the board's queens
// and avoids its blocked squares. The error is the algorithm's Refusal.
func Start(a Algorithm, board engine.Board) (*Search, error) { return StartWith(a, board, a.Setup()) }

// StartWith is Start with a seed, settings and a first board for a local search.
func StartWith(a Algorithm, board engine.Board, setup Setup) (*Search, error) {
	if err := setup.Refusal(a, board); err != nil {
		return nil, err
	}
	s := &Search{algorithm: a, build: a.definition().build}
	s.begin(board, setup)
	return s, nil
}

func (s *Search) begin(board engine.Board, setup Setup) {
	t := newTracer(board)
	t.setup = setup
	s.tracer, s.machine = t, s.build(t)
	s.next, s.stop = iter.Pull(func(yield func(Op) bool) {
		t.suspend = yield
		s.machine.run()
		if t.step.Op != OpEnd {
			t.emit(OpEnd, Finished, 0, engine.Square{})
		}
	})
}

// Close releases the search.
func (s *Search) Close() { s.stop() }

// Advance takes at least one step, stops where until says or at the end, and
// returns the kind of the last step. At the end it does nothing.
func (s *Search) Advance(until Until) Op {
	if s.tracer.step.Op != OpEnd {
		s.tracer.until = Until{cmp.Or(until.Steps, math.MaxInt64), cmp.Or(until.Work, math.MaxInt64), until.Ops | OpEnd}
		s.next()
	}
	return s.tracer.step.Op
}

// Step returns the step just taken.
func (s *Search) Step() Step { return s.tracer.step }

// Counters returns the totals up to and including the step just taken.
func (s *Search) Counters() Counters { return s.tracer.counters }

// Solution returns a copy of the queens on show, which are a solution just
// after an OpSolution step.
func (s *Search) Solution() engine.Placement {
	if s.tracer.step.Outcome == Reflected {
		return s.tracer.standing.Transformed(s.tracer.reflection)
	}
	return slices.Clone(s.tracer.standing)
}

// Frame describes the search as it is now. It costs up to N² operations.
func (s *Search) Frame() Frame { return s.FrameAt(0) }

// FrameAt is Frame for one of the step's Beats. Only Act and State differ.
func (s *Search) FrameAt(beat int) Frame {
	t := s.tracer
	frame := Frame{
		Algorithm: s.algorithm, Problem: t.problem, Setup: t.setup, Queens: s.Solution(),
		Step: t.step, Counters: t.counters, Tree: t.tree.snapshot(&t.counters),
		Memory: s.machine.memory(t.tree.deepest()), Act: s.Beats().At(beat),
	}
	switch {
	case frame.Act.Follows():
		frame.State.Lane.Index = t.nextRow()
	case t.step.Op == OpRemove:
		frame.State.Lane.Index = t.below(t.step.Square.Row)
	default:
		frame.State.Lane.Index = t.step.Square.Row
	}
	s.machine.describe(&frame.State, frame.Act)
	if t.step.Outcome == Attacked {
		frame.Attacker = topmostAttacker(t.standing, t.step.Square)
	}
	return frame
}

func topmostAttacker(queens engine.Placement, target engine.Square) engine.Square {
	for row, col := range queens {
		if queen := (engine.Square{Row: row, Col: int(col)}); col != engine.NoQueen && queen.Attacks(target) {
			return queen
		}
	}
	panic("search: an algorithm called a square attacked that no queen attacks")
}

// A Checkpoint is a point of a search to come back to: the tallies there, and
// the path to it or a copy of a local search. The zero Checkpoint is the start.
type Checkpoint struct {
	counters Counters
	tree     growingTree
	walk     *savedWalk
}

type savedWalk struct {
	machine localMachine
	step    Step
	queens  engine.Placement
}

// Counters returns the totals at the checkpoint.
func (c *Checkpoint) Counters() Counters { return c.counters }

// Checkpoint returns the current point, if the search can be resumed from it:
// that is just after a queen was placed in a tree, or a local search ended a move.
func (s *Search) Checkpoint() (Checkpoint, bool) {
	t := s.tracer
	if local, ok := s.machine.(localMachine); ok && local.isAtLoopTop() {
		saved := &savedWalk{local.clone(), t.step, slices.Clone(t.standing)}
		saved.machine.base().tracer = nil
		return Checkpoint{counters: t.counters, walk: saved}, true
	}
	if t.step.Op == OpPlace && len(t.tree.open) > 0 {
		return Checkpoint{counters: t.counters, tree: t.tree.clone()}, true
	}
	return Checkpoint{}, false
}

// Restore moves the search to one of its checkpoints, in at most N² tries.
func (s *Search) Restore(c Checkpoint) {
	s.Close()
	s.begin(s.tracer.problem, s.tracer.setup)
	if c.walk != nil {
		s.resumeWalk(&c)
	} else if route := c.tree.path(); len(route) > 0 {
		s.tracer.resuming, s.tracer.route = &c, route
		s.Advance(Until{})
	}
}

// resumeWalk replaces a machine that has not run yet.
func (s *Search) resumeWalk(c *Checkpoint) {
	t, local := s.tracer, c.walk.machine.clone()
	t.counters, t.step = c.counters, c.walk.step
	copy(t.standing, c.walk.queens)
	w := local.base()
	w.tracer, w.Course = t, slices.Clip(w.Course)
	s.machine = local
}
