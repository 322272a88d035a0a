package playback

import (
	"math"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A seek is a move at full speed to a goal, followed by a pause.
type seek struct {
	// step is the goal, unless arrived is set.
	step int64
	// arrived is asked after each step of a kind in ops whether that is the goal.
	arrived func() bool
	ops     search.Op
	// then, if set, runs at the goal. It may start another seek.
	then func()
}

const anyOp = ^search.OpEnd

// position is the step that the worker is at or on its way to.
func (w *worker) position() int64 {
	if w.seek != nil && w.seek.arrived == nil {
		return w.seek.step
	}
	return w.history.step()
}

func (w *worker) startSeek(s seek) {
	w.pause()
	w.seek, w.beat = &s, 0
}

// seekOn goes on for one batch, through as many short seeks as that covers.
func (w *worker) seekOn() {
	h := w.history
	for budget := h.batch(); budget > 0 && w.seek != nil; {
		s, from := w.seek, h.step()
		arrived := from == s.step
		if !arrived && !h.atEnd() {
			op := h.advanceTo(min(from+budget, s.step), s.ops)
			arrived = h.step() == s.step || op&s.ops != 0 && s.arrived()
			budget -= max(h.step()-from, costOfAStop)
		}
		if arrived || h.atEnd() {
			w.pause()
		}
		if arrived && s.then != nil {
			s.then()
		}
	}
}

func (w *worker) goToStep(step int64) {
	if step = max(step, 0); w.history.ended {
		step = min(step, w.history.explored.Steps)
	}
	w.history.approach(func(c search.Counters) bool { return c.Steps > step })
	w.startSeek(seek{step: step})
}

// goToSolution heads for the solution with the given number, from 1.
func (w *worker) goToSolution(number int64) {
	if number < 1 {
		w.goToStep(0)
		return
	}
	h := w.history
	h.approach(func(c search.Counters) bool { return c.Solutions >= number })
	arrived := func() bool { return h.search.Counters().Solutions == number }
	w.startSeek(seek{step: math.MaxInt64, ops: search.OpSolution, arrived: arrived})
}

// goBefore heads for a point one row's worth of steps before the solution is found.
func (w *worker) goBefore(solution engine.Placement) {
	h, lead := w.history, int64(len(solution))+1
	if at := slices.IndexFunc(h.finds, func(f Find) bool { return slices.Equal(f.Solution, solution) }); at >= 0 {
		w.goToStep(h.finds[at].Step - lead)
		return
	}
	w.goToSolution(int64(len(h.finds)) + 1)
	w.seek.arrived = func() bool { return slices.Equal(h.search.Solution(), solution) }
	w.seek.then = func() { w.goToStep(h.step() - lead) }
}
