package search

import (
	"context"
	"iter"
	"slices"

	"queens/engine"
)

// A Search is one run of an algorithm on a board. The algorithm runs as a
// coroutine, and only during Advance. A Search belongs to one goroutine at a
// time, which must Close it.
type Search struct {
	build   func(*tracer) machine
	tracer  *tracer
	machine machine
	next    func() (Op, bool)
	stop    func()
}

// Start returns a search that has taken no step. The error is the task's Refusal.
func Start(task Task) (*Search, error) {
	if err := task.Refusal(); err != nil {
		return nil, err
	}
	return newSearch(task, task.Algorithm.definition().build), nil
}

func newSearch(task Task, build func(*tracer) machine) *Search {
	t := newTracer(task)
	return &Search{build: build, tracer: t, machine: build(t), stop: func() {}}
}

// run is the coroutine. A local search that ends without a solution has given
// up, and it cannot even begin where a row has no square for its queen.
func (s *Search) run(yield func(Op) bool) {
	t, isLocal := s.tracer, !s.Algorithm().Exhaustive()
	t.suspend = yield
	if !isLocal || !slices.Contains(t.allowed[:t.n], 0) {
		s.machine.run()
	}
	outcome := Finished
	if isLocal && t.counters.Solutions == 0 {
		outcome = GaveUp
	}
	t.emit(OpEnd, outcome, engine.Square{})
}

// Close releases the search.
func (s *Search) Close() { s.stop() }

// Advance takes at least one step, stops where until says or at the end, and
// returns the kind of the last step. At the end it does nothing.
func (s *Search) Advance(until Until) Op {
	if s.next == nil {
		// Not before now: one made on a locked thread, as a window's is, could run on no other.
		s.next, s.stop = iter.Pull(s.run)
	}
	if s.tracer.step.Op != OpEnd {
		s.tracer.until = until.withDefaults()
		s.next()
	}
	return s.tracer.step.Op
}

// RunTo is Advance for a goal that may be far away. Every millisecond or two it
// stops if ctx has ended, and otherwise calls progress, unless that is nil.
func (s *Search) RunTo(ctx context.Context, goal Until, progress func(Counters)) error {
	const batchSteps, batchWork = 50_000, 1_000_000
	goal = goal.withDefaults()
	for now := s.Counters(); ; {
		op := s.Advance(Until{min(goal.Steps, now.Steps+batchSteps), min(goal.Work, now.Work+batchWork), goal.Ops})
		now = s.Counters()
		if op&goal.Ops != 0 || now.Steps >= goal.Steps || now.Work >= goal.Work {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if progress != nil {
			progress(now)
		}
	}
}

// Algorithm returns the one that it runs.
func (s *Search) Algorithm() Algorithm { return s.tracer.Algorithm }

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
		Task: t.Task, Queens: s.Solution(),
		Step: t.step, Counters: t.counters, Tree: t.tree.snapshot(&t.counters),
		Memory: s.machine.memory(t.tree.deepest()), Act: s.Beats().At(beat),
	}
	switch {
	case frame.Act.Follows():
		frame.State.Line.Index = t.nextRow()
	case t.step.Op == OpRemove:
		frame.State.Line.Index = t.below(t.step.Square.Row)
	default:
		frame.State.Line.Index = t.step.Square.Row
	}
	s.machine.describe(&frame.State, frame.Act)
	if t.step.Outcome == Attacked {
		frame.Attacker, _ = attackerOf(t.step.Square, t.standing)
	}
	return frame
}

// A Checkpoint is a point of a search to come back to: the tallies there, and
// the path to it or a copy of a local search. The zero Checkpoint is the start.
type Checkpoint struct {
	counters Counters
	tree     growingTree

	walk   localMachine
	step   Step
	queens engine.Placement
}

// Counters returns the totals at the checkpoint.
func (c *Checkpoint) Counters() Counters { return c.counters }

// Checkpoint returns the current point, if the search can be resumed from it:
// that is just after a queen was placed in a tree, or a local search ended a move.
func (s *Search) Checkpoint() (Checkpoint, bool) {
	t := s.tracer
	if local, ok := s.machine.(localMachine); ok && local.isAtLoopTop() {
		return Checkpoint{counters: t.counters, walk: copyFor(nil, local), step: t.step, queens: s.Solution()}, true
	}
	if t.step.Op == OpPlace && len(t.tree.open) > 0 {
		return Checkpoint{counters: t.counters, tree: t.tree.clone()}, true
	}
	return Checkpoint{}, false
}

// Restore moves the search to one of its checkpoints, in at most N² tries.
func (s *Search) Restore(c Checkpoint) {
	s.Close()
	*s = *newSearch(s.tracer.Task, s.build)
	t := s.tracer
	if c.walk != nil {
		t.counters, t.step, t.standing = c.counters, c.step, slices.Clone(c.queens)
		s.machine = copyFor(t, c.walk)
	} else if route := c.tree.path(); len(route) > 0 {
		t.resuming, t.route = &c, route
		s.Advance(Until{})
	}
}
