package playback

import (
	"math"
	"slices"
	"sort"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// scoutSteps are run ahead when a search is loaded, in about 2 ms. Up to N=9
// that is the whole search, so its timeline has its full length from the start.
const scoutSteps = 100_000

// A deck is what the player's goroutine owns: the loaded search and what it
// has been told to do with it.
type deck struct {
	history *history
	reached int64 // the most solutions that the viewer has been taken past

	pacer           pacer
	pauseAtSolution bool

	playing bool
	journey *journey
}

// A journey is a move at full speed to a goal, followed by a pause.
type journey struct {
	// step is the goal, unless arrived is set.
	step int64
	// arrived says whether the solution just found is the goal.
	arrived func() bool
	// lead is how many steps before the goal to pause.
	lead int64
}

func (d *deck) load(a search.Algorithm, board engine.Board) {
	d.unload()
	if h, err := newHistory(a, board); err == nil { // Load has already reported the error
		h.seek(scoutSteps)
		h.seek(0)
		d.history = h
	}
}

func (d *deck) unload() {
	if d.history != nil {
		d.history.search.Close()
	}
	d.history, d.reached = nil, 0
	d.pause()
}

func (d *deck) pause() { d.playing, d.journey = false, nil }

func (d *deck) play() {
	if d.history.atEnd() {
		d.history.seek(0)
	}
	d.playing, d.journey = true, nil
	d.pacer.start()
}

func (d *deck) running() bool { return d.playing || d.journey != nil }

// position is the step that the deck is at or on its way to.
func (d *deck) position() int64 {
	if d.journey != nil && d.journey.arrived == nil {
		return d.journey.step
	}
	return d.history.step()
}

func (d *deck) goToStep(step int64) {
	if step = max(step, 0); d.history.ended {
		step = min(step, d.history.explored.Steps)
	}
	d.history.approach(func(c search.Counters) bool { return c.Steps > step })
	d.playing, d.journey = false, &journey{step: step}
}

// goToSolution heads for the solution with the given number, from 1.
func (d *deck) goToSolution(number int64) {
	if number < 1 {
		d.goToStep(0)
		return
	}
	h := d.history
	h.approach(func(c search.Counters) bool { return c.Solutions >= number })
	d.playing = false
	d.journey = &journey{step: math.MaxInt64, arrived: func() bool { return h.search.Counters().Solutions == number }}
}

// goBefore heads for a point one row's worth of steps before the solution is found.
func (d *deck) goBefore(solution engine.Placement) {
	h, lead := d.history, int64(len(solution))+1
	if at := slices.IndexFunc(h.finds, func(f Find) bool { return slices.Equal(f.Solution, solution) }); at >= 0 {
		d.goToStep(h.finds[at].Step - lead)
		return
	}
	d.goToSolution(int64(len(h.finds)) + 1)
	d.journey.lead = lead
	d.journey.arrived = func() bool { return slices.Equal(h.search.Solution(), solution) }
}

// work does at most one batch, and returns how long to sleep before the next.
func (d *deck) work() time.Duration {
	switch {
	case d.journey != nil:
		d.travel()
	case d.playing:
		d.playOn()
	default:
		return forever
	}
	d.reached = max(d.reached, d.history.search.Counters().Solutions)
	switch {
	case d.journey != nil:
		return 0
	case d.playing:
		return d.pacer.sleep()
	}
	return forever
}

func (d *deck) travel() {
	h, trip := d.history, d.journey
	for limit := min(h.step()+batch, trip.step); h.step() < limit && !h.atEnd(); {
		if h.advance(limit) == search.OpSolution && trip.arrived != nil && trip.arrived() {
			d.goToStep(h.step() - trip.lead)
			return
		}
	}
	if h.step() == trip.step || h.atEnd() {
		d.pause()
	}
}

func (d *deck) playOn() {
	h := d.history
	for limit := h.step() + d.pacer.due(); h.step() < limit; {
		before := h.step()
		op := h.advance(limit)
		d.pacer.spend(h.step() - before)
		if op == search.OpEnd || op == search.OpSolution && d.pauseAtSolution {
			d.pause()
			return
		}
		if op == search.OpSolution && d.pacer.rest() {
			return
		}
	}
}

func (d *deck) snapshot() *Snapshot {
	h := d.history
	kept := int(min(d.reached, MaxKept))
	return &Snapshot{
		Frame: h.search.Frame(), Running: d.running(),
		Length: h.explored.Steps, Ticks: slices.Clip(h.ticks),
		Reached: d.reached, Finds: slices.Clip(h.finds[:kept]),
		Classes: slices.Clip(h.classes[:sort.SearchInts(h.classes, kept)]),
	}
}
