package playback

import (
	"math"

	"queens/engine/search"
)

// PlayTo runs on at the set speed; from the end, it starts again. Any acts given are
// further breakpoints, which last until the next pause.
func (p *Player) PlayTo(acts search.Act) { p.steer(func(w *worker) { w.playTo(acts) }) }

// NextBeat goes one beat forward, and pauses.
func (p *Player) NextBeat() { p.steer((*worker).goToNextBeat) }

// PreviousBeat goes one beat back, and pauses.
func (p *Player) PreviousBeat() { p.steer((*worker).goToPreviousBeat) }

// RunTo runs flat out to the next beat with one of the acts, or to the end, and pauses.
func (p *Player) RunTo(acts search.Act) { p.steer(func(w *worker) { w.goOnTo(acts) }) }

// RunBackTo goes back to the last beat with one of the acts, or to the start.
func (p *Player) RunBackTo(acts search.Act) { p.steer(func(w *worker) { w.goBackTo(acts) }) }

// StepOver runs flat out until the queen just placed is lifted again. If none
// was just placed, it steps over the next one in this row, or out of the row.
func (p *Player) StepOver() { p.steer((*worker).stepOver) }

// Switch changes to an algorithm that takes the same steps as the present one:
// the position stays, and a playing search plays on. Until the new algorithm
// has caught up, snapshots may still show the old one.
func (p *Player) Switch(a search.Algorithm) { p.steer(func(w *worker) { w.switchTo(a) }) }

func (w *worker) beats() search.Beats { return w.history.search.Beats() }

// findBeat moves to the first beat with one of the acts among those of this step
// from first on, going in the direction given. It reports whether there is one.
func (w *worker) findBeat(acts search.Act, first, direction int) bool {
	beats := w.beats()
	for beat := first; beat >= 0 && beat < beats.Len(); beat += direction {
		if beats.At(beat)&acts != 0 {
			w.beat = beat
			return true
		}
	}
	return false
}

// shownActs are those that get a beat of their own when stepping.
func (w *worker) shownActs() search.Act {
	if w.pace.HidesCalls {
		return search.ActSpent
	}
	return ^search.Act(0)
}

// goToBeatFrom goes to the last beat that is shown, from the given one back to the step itself.
func (w *worker) goToBeatFrom(last int) {
	if !w.findBeat(w.shownActs(), last, -1) {
		w.beat = 0
	}
}

func (w *worker) goToNextBeat() {
	if w.seek == nil && w.findBeat(w.shownActs(), w.beat+1, +1) {
		w.pause()
		return
	}
	w.goToStep(w.position() + 1)
}

func (w *worker) goToPreviousBeat() {
	if w.beat > 0 || w.position() == 0 {
		w.pause()
		w.goToBeatFrom(w.beat - 1)
		return
	}
	w.goToStep(w.position() - 1)
	w.seek.then = func() { w.goToBeatFrom(w.beats().Len() - 1) }
}

func (w *worker) goOnTo(acts search.Act) {
	if w.pause(); !w.findBeat(acts, w.beat+1, +1) {
		w.startSeek(seek{step: math.MaxInt64, ops: anyOp, arrived: func() bool { return w.findBeat(acts, 0, +1) }})
	}
}

func (w *worker) goBackTo(acts search.Act) {
	if w.pause(); !w.findBeat(acts, w.beat-1, -1) {
		w.lookBack(acts, w.history.step())
	}
}

// lookBack finds the last of the acts before a step. A search only runs
// forwards, so it replays the stretch before that step, and then the one before that.
func (w *worker) lookBack(acts search.Act, end int64) {
	const stretch = 1024
	h, start := w.history, max(end-stretch, 0)
	w.goToStep(start)
	w.seek.then = func() {
		last := int64(-1)
		for ; h.step() < end; h.advance(h.step()+1, 0) {
			if search.Act(w.beats())&acts != 0 {
				last = h.step()
			}
		}
		switch {
		case last >= 0:
			w.goToStep(last)
			w.seek.then = func() { w.findBeat(acts, w.beats().Len()-1, -1) }
		case start > 0:
			w.lookBack(acts, start)
		default:
			w.goToStep(0)
		}
	}
}

func (w *worker) stepOver() {
	s := w.history.search
	standing := func() int64 { return s.Counters().Placed - s.Counters().Removed }
	goal := standing()
	if s.Step().Op == search.OpPlace {
		goal--
	}
	w.startSeek(seek{step: math.MaxInt64, ops: search.OpRemove, arrived: func() bool { return standing() <= goal }})
}

// switchTo replays the new algorithm from the start, since checkpoints hold
// counts of operations, and those differ.
func (w *worker) switchTo(a search.Algorithm) {
	step, act, playing, reached := w.position(), w.beats().At(w.beat), w.playing, w.reached
	task := a.On(w.history.search.Frame().Problem)
	w.history.search.Close()
	w.history = newHistory(task)
	w.history.runAhead()
	w.reached = min(reached, w.history.explored.Solutions)
	w.goToStep(step)
	w.seek.then = func() {
		if act&search.ActDeadEnd != 0 {
			act = search.ActDeadEnd
		}
		w.findBeat(act, 0, +1)
		if playing {
			w.playTo(0)
		}
	}
}

// playBeatByBeat is playOn for when every beat must be looked at.
func (w *worker) playBeatByBeat(due int64) {
	h := w.history
	for due = min(due, h.batch()/costOfAStop+1); due > 0; {
		if w.beat++; w.beat == w.beats().Len() {
			w.beat = 0
			h.advance(h.step()+1, 0)
		}
		isStep := w.beat == 0
		if isStep || w.showsBeats() {
			due--
			w.pacer.spend(1)
		}
		if act := w.beats().At(w.beat); act&(w.pace.BreakAt|w.playingTo) != 0 {
			w.pause()
			w.atBreakpoint = act&w.pace.BreakAt != 0
			return
		}
		if isStep && w.stopsAt(h.search.Step().Op) {
			return
		}
	}
}
