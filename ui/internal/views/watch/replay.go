package watch

import (
	"queens/engine"
	"queens/engine/search"
	"queens/engine/trace"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
)

// This file is the part of the model that shows a student's own search. The
// player runs its recording like any other search.

// A replay is the trace on show.
type replay struct {
	*trace.Trace
	// chosen is the algorithm in the settings. Choosing another ends the replay.
	chosen search.Algorithm
}

// Replay implements view.Watcher.
func (v *View) Replay(steps *trace.Trace) {
	v.turnTo(v.searchPage)
	v.run.loadReplay(steps)
}

func (r *run) loadReplay(steps *trace.Trace) {
	r.steer(func() {
		r.player.LoadRecording(steps.Recording)
		r.replay = &replay{steps, r.host.Settings().Algorithm}
		r.begin(search.Recorded, engine.Board{Size: steps.Size})
	})
}

func (r *run) isReplaying() bool { return r.replay != nil }

func (r *run) closeReplay() { r.steer(func() { r.load(r.problem) }) }

func (r *run) hasFault() bool { return r.isReplaying() && r.replay.Fault != nil }

func (r *run) goToFault() { r.goToStep(r.replay.Fault.Step) }

// alarm is the step at which playing pauses, and which the timeline marks, or 0.
func (r *run) alarm() int64 {
	if r.hasFault() {
		return r.replay.Fault.Step
	}
	return r.overflow
}

func (r *run) atFault() bool {
	return r.hasFault() && r.snapshot != nil && r.snapshot.Counters.Steps == r.replay.Fault.Step && !r.snapshot.Act.Follows()
}

// markReplay draws the clashes, and at the fault what it is about.
func (r *run) markReplay(scene *picture.Scene) {
	if scene.Step.Outcome == search.Blocked {
		scene.Step, scene.Lanes = search.Step{}, nil
	}
	scene.Conflicts = scene.Board.Conflicts()
	if r.opened != none {
		scene.Solved = len(scene.Conflicts) == 0
	}
	if r.opened != none || !r.atFault() {
		return
	}
	switch fault := r.replay.Fault; fault.Kind {
	case trace.UnderAttack: // even where the replay has no room for her
		board := fault.Queens.Board()
		board.Queens.Set(fault.Square, true)
		*scene = picture.Plain(board)
	case trace.SearchedBefore:
		scene.Ringed.Set(fault.Square, true)
	case trace.Unreported:
		*scene = picture.Plain(fault.Lost.Board())
	case trace.NotThere, trace.NeverLifted, trace.PassedOver, trace.EndsEarly: // the board before the step
		*scene = picture.OfSearch(&search.Frame{Algorithm: search.Recorded, Problem: r.problem, Queens: fault.Queens})
		if fault.Kind != trace.EndsEarly || fault.Lost != nil {
			scene.Ringed.Set(fault.Square, true)
		}
	}
}

// replaySentence claims nothing about a step but what the program did.
func (r *run) replaySentence() view.Sentence {
	words := r.host.Words()
	if r.atStart() {
		return view.Sentence{Text: words.Get("mine.start")}
	}
	step := r.snapshot.Step
	square := words.Square(step.Square, r.problem.Size)
	switch {
	case r.atFault():
		wrong, _ := words.Fault(r.replay.Fault)
		return view.Sentence{Text: wrong, Tone: view.Bad}
	case r.snapshot.Act.Follows():
		return view.Sentence{Text: words.Get("mine.backs")}
	case step.Outcome == search.Blocked:
		return view.Sentence{Text: words.Get("mine.impossible"), Tone: view.Bad}
	case step.Op == search.OpTry:
		return view.Sentence{Text: words.Get("mine.tries", square)}
	case step.Op == search.OpPlace:
		return view.Sentence{Text: words.Get("mine.places", square)}
	case step.Op == search.OpRemove:
		return view.Sentence{Text: words.Get("mine.lifts", square)}
	case step.Op == search.OpSolution:
		return view.Sentence{Text: words.Get("mine.reports")}
	}
	return view.Sentence{Text: words.Get("mine.ends")}
}
