package playback

import (
	"slices"
	"time"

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

	playing      bool
	playingTo    search.Act
	seek         *seek
	atBreakpoint bool
}

func (w *worker) setPace(pace Pace) {
	w.pace = pace
	w.pacer.setSpeed(pace.Speed)
}

func (w *worker) showsBeats() bool { return w.pace.Speed <= FastestBeats }

func (w *worker) pause() { w.playing, w.playingTo, w.seek, w.atBreakpoint = false, 0, nil, false }

func (w *worker) play() {
	if w.history.atEnd() {
		w.history.seek(0)
	}
	w.pause()
	w.playing = true
	w.pacer.start()
}

func (w *worker) running() bool { return w.playing || w.seek != nil }

// work does at most one batch, and returns how long to sleep before the next.
func (w *worker) work() time.Duration {
	switch {
	case w.seek != nil:
		w.seekOn()
	case w.playing:
		w.playOn()
	default:
		return forever
	}
	w.reached = max(w.reached, w.history.search.Counters().Solutions)
	switch {
	case w.seek != nil:
		return 0
	case w.playing:
		return w.pacer.sleep()
	}
	return forever
}

func (w *worker) playOn() {
	if w.showsBeats() || w.pace.BreakAt|w.playingTo != 0 {
		w.playBeatByBeat()
		return
	}
	h := w.history
	limit := h.step() + min(w.pacer.due(), h.batch())
	if w.pace.PauseAtStep > h.step() {
		limit = min(limit, w.pace.PauseAtStep)
	}
	for h.step() < limit {
		before := h.step()
		op := h.advance(limit)
		w.beat = 0
		w.pacer.spend(h.step() - before)
		if w.stopsAt(op) {
			return
		}
	}
}

// stopsAt pauses or rests if the step just played calls for it, and reports whether it did.
func (w *worker) stopsAt(op search.Op) bool {
	if op == search.OpEnd || op == search.OpSolution && w.pace.PauseAtSolutions || w.history.step() == w.pace.PauseAtStep {
		w.pause()
		return true
	}
	return op == search.OpSolution && w.pacer.rest()
}

func (w *worker) snapshot() *Snapshot {
	h := w.history
	kept := int(min(w.reached, MaxKept))
	return &Snapshot{
		Frame: h.search.FrameAt(w.beat), Running: w.running(), Seeking: w.seek != nil, AtBreakpoint: w.atBreakpoint,
		Length: h.explored.Steps, Ticks: slices.Clip(h.ticks),
		Reached: w.reached, Finds: slices.Clip(h.finds[:kept]),
	}
}
