package playback

import (
	"math"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A journey is a move at full speed to a goal, followed by a pause.
type journey struct {
	// step is the goal, unless arrived is set.
	step int64
	// arrived is asked after each step of a kind in ops whether that is the goal.
	arrived func() bool
	ops     search.Op
	// then, if set, runs at the goal. It may start another journey.
	then func()
}

const anyOp = search.OpTry | search.OpPlace | search.OpRemove | search.OpSolution

// position is the step that the deck is at or on its way to.
func (d *deck) position() int64 {
	if d.journey != nil && d.journey.arrived == nil {
		return d.journey.step
	}
	return d.history.step()
}

func (d *deck) setOut(trip journey) {
	d.pause()
	d.journey, d.beat = &trip, 0
}

// travel goes on for one batch, through as many short journeys as that covers.
func (d *deck) travel() {
	h := d.history
	for budget := int64(batch); budget > 0 && d.journey != nil; {
		trip, from := d.journey, h.step()
		arrived := from == trip.step
		if !arrived && !h.atEnd() {
			op := h.advanceTo(min(from+budget, trip.step), trip.ops)
			arrived = h.step() == trip.step || op&trip.ops != 0 && trip.arrived()
			budget -= max(h.step()-from, costOfAStop)
		}
		if arrived || h.atEnd() {
			d.pause()
		}
		if arrived && trip.then != nil {
			trip.then()
		}
	}
}

func (d *deck) goToStep(step int64) {
	if step = max(step, 0); d.history.ended {
		step = min(step, d.history.explored.Steps)
	}
	d.history.approach(func(c search.Counters) bool { return c.Steps > step })
	d.setOut(journey{step: step})
}

// goToSolution heads for the solution with the given number, from 1.
func (d *deck) goToSolution(number int64) {
	if number < 1 {
		d.goToStep(0)
		return
	}
	h := d.history
	h.approach(func(c search.Counters) bool { return c.Solutions >= number })
	d.setOut(journey{step: math.MaxInt64, ops: search.OpSolution, arrived: func() bool { return h.search.Counters().Solutions == number }})
}

// goBefore heads for a point one row's worth of steps before the solution is found.
func (d *deck) goBefore(solution engine.Placement) {
	h, lead := d.history, int64(len(solution))+1
	if at := slices.IndexFunc(h.finds, func(f Find) bool { return slices.Equal(f.Solution, solution) }); at >= 0 {
		d.goToStep(h.finds[at].Step - lead)
		return
	}
	d.goToSolution(int64(len(h.finds)) + 1)
	d.journey.arrived = func() bool { return slices.Equal(h.search.Solution(), solution) }
	d.journey.then = func() { d.goToStep(h.step() - lead) }
}
