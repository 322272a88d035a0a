package playback

import (
	"math"
	"slices"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A worker is what the player's goroutine owns: the loaded search and what it
// has been told to do with it.
type worker struct {
	history *history
	beat    int   // of the history's step
	reached int64 // the most solutions that the viewer has been taken past

	pace  Pace
	pacer pacer
	scout scout
	// The present stage of the story began at this time and step.
	stageSince time.Time
	stageFrom  int64

	playing      bool
	playingTo    search.Act
	seek         *seek
	atBreakpoint bool
}

func (w *worker) setPace(pace Pace) {
	w.pace = pace
	w.pacer.setSpeed(w.speed())
}

func (w *worker) showsBeats() bool {
	return !w.isAuto() && !w.pace.HidesCalls && w.pace.Speed <= fastestBeats
}

func (w *worker) pause() { w.playing, w.playingTo, w.seek, w.atBreakpoint = false, 0, nil, false }

func (w *worker) playTo(acts search.Act) {
	if w.history.atEnd() {
		w.history.seek(0)
	}
	w.pause()
	w.playing, w.playingTo = true, acts
	w.pacer.start()
	w.stageSince, w.stageFrom = time.Now(), w.history.step()
}

func (w *worker) running() bool { return w.playing || w.seek != nil }

// work does at most one batch, and returns how long to sleep before the next.
func (w *worker) work() time.Duration {
	switch {
	case w.seek != nil:
		w.seekOn()
	case w.playing && w.isAuto():
		w.playStory()
	case w.playing:
		w.playOn(w.pacer.due())
	default:
		return forever
	}
	w.reached = max(w.reached, w.history.search.Counters().Solutions)
	switch {
	case w.seek != nil, w.playing && w.isAuto() && !w.scout.isDone():
		return 0
	case w.playing:
		return w.pacer.sleep()
	}
	return forever
}

// playOn takes the steps that are due, or one batch of them.
func (w *worker) playOn(due int64) {
	if w.showsBeats() || w.pace.BreakAt|w.playingTo != 0 {
		w.playBeatByBeat(due)
		return
	}
	h := w.history
	limit := h.step() + min(due, h.batch())
	if w.pace.PauseAtStep > h.step() {
		limit = min(limit, w.pace.PauseAtStep)
	}
	for h.step() < limit {
		before := h.step()
		op := h.advance(limit, 0)
		w.beat = 0
		w.pacer.spend(h.step() - before)
		if w.stopsAt(op) {
			return
		}
	}
}

// stopsAt pauses or rests if the step just played calls for it, and reports whether it did.
func (w *worker) stopsAt(op search.Op) bool {
	isSolution := op == search.OpSolution
	if op == search.OpEnd || isSolution && w.pace.PauseAtSolutions || w.history.step() == w.pace.PauseAtStep {
		w.pause()
		return true
	}
	if w.isAuto() {
		return isSolution && w.scout.firstSolution == 0
	}
	return isSolution && w.pacer.rest()
}

func (w *worker) snapshot() *Snapshot {
	h := w.history
	kept := int(min(w.reached, MaxKept))
	snapshot := &Snapshot{
		Frame: h.search.FrameAt(w.beat), Running: w.running(), Seeking: w.seek != nil, AtBreakpoint: w.atBreakpoint,
		Speed: w.speed(), Phase: w.phase(),
		Length: h.explored.Steps, Ticks: slices.Clip(h.ticks),
		Reached: w.reached, Finds: slices.Clip(h.finds[:kept]),
	}
	if elapsed := time.Since(w.stageSince); snapshot.Phase == OutOfReach && elapsed > ReadingTime {
		snapshot.Wait = waitOf(&snapshot.Frame, float64(h.step()-w.stageFrom)/elapsed.Seconds())
	}
	return snapshot
}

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
			op := h.advance(min(from+budget, s.step), s.ops)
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
