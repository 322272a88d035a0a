package playback

import (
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

	pacer           pacer
	pauseAtSolution bool
	playBeats       bool
	breakpoints     Breakpoints
	omitsClasses    bool

	playing   bool
	playingTo search.Act
	seek      *seek
}

func (w *worker) load(a search.Algorithm, board engine.Board, setup search.Setup) {
	w.unload()
	if h, err := newHistory(a, board, setup); err == nil { // Load has already reported the error
		h.scout()
		w.history = h
	}
}

func (w *worker) unload() {
	if w.history != nil {
		w.history.search.Close()
	}
	w.history, w.beat, w.reached = nil, 0, 0
	w.pause()
}

func (w *worker) pause() { w.playing, w.playingTo, w.seek = false, 0, nil }

func (w *worker) play() {
	if w.history.atEnd() {
		w.history.seek(0)
	}
	w.playing, w.playingTo, w.seek = true, 0, nil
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
	if w.playBeats || w.breakpoints.Acts|w.playingTo != 0 {
		w.playBeatByBeat()
		return
	}
	h := w.history
	limit := h.step() + min(w.pacer.due(), h.batch())
	if w.breakpoints.Step > h.step() {
		limit = min(limit, w.breakpoints.Step)
	}
	for h.step() < limit {
		before := h.step()
		op := h.advance(limit)
		w.beat = 0
		w.pacer.spend(h.step() - before)
		if w.holds(op) {
			return
		}
	}
}

// holds pauses or rests if the step just played calls for it, and reports whether it did.
func (w *worker) holds(op search.Op) bool {
	if op == search.OpEnd || op == search.OpSolution && w.pauseAtSolution || w.history.step() == w.breakpoints.Step {
		w.pause()
		return true
	}
	return op == search.OpSolution && w.pacer.rest()
}

func (w *worker) snapshot() *Snapshot {
	h := w.history
	kept := int(min(w.reached, MaxKept))
	snapshot := &Snapshot{
		Frame: h.search.FrameAt(w.beat), Running: w.running(), Seeking: w.seek != nil,
		Length: h.explored.Steps, Ticks: slices.Clip(h.ticks),
		Reached: w.reached, Finds: slices.Clip(h.finds[:kept]),
	}
	if !w.omitsClasses {
		snapshot.Classes = h.classes.among(snapshot.Finds, &h.problem)
	}
	return snapshot
}
