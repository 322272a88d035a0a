package playback

import (
	"time"

	"queens/engine/count"
	"queens/engine/search"
)

// This file plays a search at the Auto speed.

// scoutBatches is how far the scout runs ahead: about two seconds' worth.
const scoutBatches = 2000

// A scout is the search that runs ahead of a Story.
type scout struct {
	Story
	search  *search.Search
	batches int
}

func (s *scout) isDone() bool { return s.end > 0 || s.batches == scoutBatches }

// runAhead takes one batch.
func (s *scout) runAhead(batch int64) {
	limit := s.known + batch
	for s.batches++; s.known < limit && s.end == 0; s.Note(s.search) {
		s.search.Advance(search.Until{Steps: limit, Ops: s.Goal()})
	}
}

func (w *worker) isAuto() bool { return w.pace.Speed == Auto }

func (w *worker) stage() Stage { return w.scout.StageAt(w.history.step()) }

// speed is that of the step on show.
func (w *worker) speed() Speed {
	if w.isAuto() && (w.scout.known == 0 || w.history.atEnd()) { // playing would begin at the start
		return StartingSpeed
	}
	if w.isAuto() {
		return w.stage().Speed(w.history.step())
	}
	return w.pace.Speed
}

func (w *worker) phase() Phase {
	switch {
	case w.seek != nil:
		return Searching
	case !w.playing:
		return Reading
	case w.isAuto():
		return w.stage().Phase
	case w.pace.Speed <= fastestRead:
		return Reading
	}
	return Searching
}

// playStory is playOn at the Auto speed. It never runs past the end of a stage.
func (w *worker) playStory() {
	h := w.history
	if !w.scout.isDone() {
		w.scout.runAhead(h.batch())
	}
	before, from := w.stage(), h.step()
	w.pacer.speed = w.speed()
	w.playOn(min(w.pacer.due(), before.End-from))
	if h.search.Step().Op == search.OpSolution && w.scout.firstSolution == 0 { // the scout gave up too soon
		w.scout.firstSolution = h.step()
	}
	now := w.stage()
	if w.pacer.speed = w.speed(); now.From != before.From {
		w.pacer.earned = 0
		w.stageSince, w.stageFrom = time.Now(), h.step()
	}
	if w.playing && h.step() > from {
		w.beat = now.Beat(h.search)
	}
}

// A Wait is roughly how long a search still has to run. The zero value knows nothing.
type Wait struct {
	Seconds float64
	// IsLeast says that it may well be far longer.
	IsLeast bool
}

// waitOf estimates it from the rate of steps, and from the share of the boards or of the solutions that are done.
func waitOf(frame *search.Frame, stepsASecond float64) Wait {
	size, done := frame.Problem.Size, frame.Counters
	solutions, _ := count.Published(min(size, count.MaxSize))
	share := float64(done.Solutions) / float64(solutions)
	switch traits := frame.Algorithm.Traits(); {
	case stepsASecond <= 0 || !traits.Shows.Has(search.ShowsCode) || traits.Family == search.LocalSearch:
		return Wait{}
	case traits.Prunes == search.PrunesNothing: // every board takes about as long
		share = search.Settled(frame)
	case !frame.Problem.IsBare():
		return Wait{}
	case size > count.MaxSize || done.Solutions == 0: // each solution takes a step at the least
		return Wait{float64(solutions) / stepsASecond, true}
	}
	return Wait{Seconds: float64(done.Steps) * (1/share - 1) / stepsASecond}
}
