package playback

import (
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
	beat    int   // of the history's step
	reached int64 // the most solutions that the viewer has been taken past

	pacer           pacer
	pauseAtSolution bool
	playBeats       bool
	breakpoints     Breakpoints

	playing   bool
	playingTo search.Act
	journey   *journey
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
	d.history, d.beat, d.reached = nil, 0, 0
	d.pause()
}

func (d *deck) pause() { d.playing, d.playingTo, d.journey = false, 0, nil }

func (d *deck) play() {
	if d.history.atEnd() {
		d.history.seek(0)
	}
	d.playing, d.playingTo, d.journey = true, 0, nil
	d.pacer.start()
}

func (d *deck) running() bool { return d.playing || d.journey != nil }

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

func (d *deck) playOn() {
	if d.playBeats || d.breakpoints.Acts|d.playingTo != 0 {
		d.playBeatByBeat()
		return
	}
	h := d.history
	limit := h.step() + d.pacer.due()
	if d.breakpoints.Step > h.step() {
		limit = min(limit, d.breakpoints.Step)
	}
	for h.step() < limit {
		before := h.step()
		op := h.advance(limit)
		d.beat = 0
		d.pacer.spend(h.step() - before)
		if d.holds(op) {
			return
		}
	}
}

// holds pauses or rests if the step just played calls for it, and reports whether it did.
func (d *deck) holds(op search.Op) bool {
	if op == search.OpEnd || op == search.OpSolution && d.pauseAtSolution || d.history.step() == d.breakpoints.Step {
		d.pause()
		return true
	}
	return op == search.OpSolution && d.pacer.rest()
}

func (d *deck) snapshot() *Snapshot {
	h := d.history
	kept := int(min(d.reached, MaxKept))
	return &Snapshot{
		Frame: h.search.FrameAt(d.beat), Running: d.running(), Seeking: d.journey != nil,
		Length: h.explored.Steps, Ticks: slices.Clip(h.ticks),
		Reached: d.reached, Finds: slices.Clip(h.finds[:kept]),
		Classes: slices.Clip(h.classes[:sort.SearchInts(h.classes, kept)]),
	}
}
