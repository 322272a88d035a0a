package playback

import (
	"math"

	"queens/engine/search"
)

// Breakpoints say where Play pauses.
type Breakpoints struct {
	// Acts pause it at every beat that has one of them.
	Acts search.Act
	// Step pauses it at that step, unless it is zero.
	Step int64
}

// SetBreakpoints replaces the breakpoints, for this search and later ones.
func (p *Player) SetBreakpoints(b Breakpoints) { p.send(func(d *deck) { d.breakpoints = b }) }

// SetPlayBeats says whether Play shows every beat, each for the time of a step.
func (p *Player) SetPlayBeats(on bool) { p.send(func(d *deck) { d.playBeats = on }) }

// PlayTo is Play with further breakpoints, which last until the next pause.
func (p *Player) PlayTo(acts search.Act) {
	p.steer(func(d *deck) {
		d.play()
		d.playingTo = acts
	})
}

// NextBeat goes one beat forward, and pauses.
func (p *Player) NextBeat() { p.steer((*deck).goToNextBeat) }

// PreviousBeat goes one beat back, and pauses.
func (p *Player) PreviousBeat() { p.steer((*deck).goToPreviousBeat) }

// RunTo runs flat out to the next beat with one of the acts, or to the end, and pauses.
func (p *Player) RunTo(acts search.Act) { p.steer(func(d *deck) { d.goOnTo(acts) }) }

// RunBackTo goes back to the last beat with one of the acts, or to the start.
func (p *Player) RunBackTo(acts search.Act) { p.steer(func(d *deck) { d.goBackTo(acts) }) }

// StepOver runs flat out until the queen just placed is lifted again. If none
// was just placed, it steps over the next one in this row, or out of the row.
func (p *Player) StepOver() { p.steer((*deck).stepOver) }

// Switch is Load for an algorithm that takes the same steps as the one loaded:
// the position stays, and a playing search plays on. Until the new algorithm
// has caught up, snapshots may still show the old one.
func (p *Player) Switch(a search.Algorithm) { p.steer(func(d *deck) { d.switchTo(a) }) }

func (d *deck) beats() search.Beats { return d.history.search.Beats() }

// moveTo moves to the first beat with one of the acts among those of this step
// from first on, going in the direction given. It reports whether there is one.
func (d *deck) moveTo(acts search.Act, first, direction int) bool {
	beats := d.beats()
	for beat := first; beat >= 0 && beat < beats.Len(); beat += direction {
		if beats.At(beat)&acts != 0 {
			d.beat = beat
			return true
		}
	}
	return false
}

func (d *deck) goToNextBeat() {
	if d.journey == nil && d.beat+1 < d.beats().Len() {
		d.pause()
		d.beat++
		return
	}
	d.goToStep(d.position() + 1)
}

func (d *deck) goToPreviousBeat() {
	if d.beat > 0 || d.position() == 0 {
		d.pause()
		d.beat = max(d.beat-1, 0)
		return
	}
	d.goToStep(d.position() - 1)
	d.journey.then = func() { d.beat = d.beats().Len() - 1 }
}

func (d *deck) goOnTo(acts search.Act) {
	if d.pause(); !d.moveTo(acts, d.beat+1, +1) {
		d.setOut(journey{step: math.MaxInt64, ops: anyOp, arrived: func() bool { return d.moveTo(acts, 0, +1) }})
	}
}

func (d *deck) goBackTo(acts search.Act) {
	if d.pause(); !d.moveTo(acts, d.beat-1, -1) {
		d.lookBack(acts, d.history.step())
	}
}

// lookBack finds the last of the acts before a step. A search only runs
// forwards, so it replays the stretch before that step, and then the one before that.
func (d *deck) lookBack(acts search.Act, end int64) {
	const stretch = 1024
	h, start := d.history, max(end-stretch, 0)
	d.goToStep(start)
	d.journey.then = func() {
		last := int64(-1)
		for ; h.step() < end; h.advance(h.step() + 1) {
			if search.Act(d.beats())&acts != 0 {
				last = h.step()
			}
		}
		switch {
		case last >= 0:
			d.goToStep(last)
			d.journey.then = func() { d.moveTo(acts, d.beats().Len()-1, -1) }
		case start > 0:
			d.lookBack(acts, start)
		default:
			d.goToStep(0)
		}
	}
}

func (d *deck) stepOver() {
	s := d.history.search
	standing := func() int64 { return s.Counters().Placed - s.Counters().Removed }
	goal := standing()
	if s.Step().Op == search.OpPlace {
		goal--
	}
	d.setOut(journey{step: math.MaxInt64, ops: search.OpRemove, arrived: func() bool { return standing() <= goal }})
}

// switchTo replays the new algorithm from the start, since checkpoints hold
// counts of operations, and those differ.
func (d *deck) switchTo(a search.Algorithm) {
	step, act, playing, reached := d.position(), d.beats().At(d.beat), d.playing, d.reached
	if d.load(a, d.history.problem); d.history == nil {
		return
	}
	d.reached = min(reached, d.history.explored.Solutions)
	d.goToStep(step)
	d.journey.then = func() {
		if act&search.ActDeadEnd != 0 {
			act = search.ActDeadEnd
		}
		d.moveTo(act, 0, +1)
		if playing {
			d.play()
		}
	}
}

// playBeatByBeat is playOn for when every beat must be looked at.
func (d *deck) playBeatByBeat() {
	h := d.history
	for due := min(d.pacer.due(), batch/costOfAStop); due > 0; {
		if d.beat++; d.beat == d.beats().Len() {
			d.beat = 0
			h.advance(h.step() + 1)
		}
		isStep := d.beat == 0
		if isStep || d.playBeats {
			due--
			d.pacer.spend(1)
		}
		if d.beats().At(d.beat)&(d.breakpoints.Acts|d.playingTo) != 0 {
			d.pause()
			return
		}
		if isStep && d.holds(h.search.Step().Op) {
			return
		}
	}
}
