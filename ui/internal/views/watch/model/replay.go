package model

import (
	"queens/engine/judge"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

// replaying shows a student's own search. The player runs its recording like any other.
type replaying struct {
	live
	steps *judge.Trace
}

func (*replaying) kind() Mode               { return Replaying }
func (r *replaying) replayed() *judge.Trace { return r.steps }

// Replay shows a student's steps, paused at their start.
func (m *Model) Replay(steps *judge.Trace) {
	m.Playback.runCommand(func() {
		m.putAside()
		m.dropAside(func(left pausedSearch) bool { return left.mode.replayed() != nil }) // each may take 100 MB
		player := playback.NewReplay(steps.Recording, m.Playback.changed)
		m.show(pausedSearch{player.Snapshot().Task, player, &replaying{steps: steps}})
	})
}

// Trace returns the student's steps, or nil if the search is one of ours.
func (m *Model) Trace() *judge.Trace { return m.mode.replayed() }

// HasFault reports whether those steps go wrong, as far as they are replayed.
func (m *Model) HasFault() bool {
	steps := m.Trace()
	if steps == nil || steps.WrongStep() == nil {
		return false
	}
	return !steps.IsRecordedInPart || steps.Fault.Step <= int64(len(steps.Recording.Moves))
}

// ErrorStep is the step of the fault or the overflow, or 0. Playing pauses there.
func (m *Model) ErrorStep() int64 {
	if m.HasFault() {
		return m.Trace().Fault.Step
	}
	return m.Overflow
}

func (r *replaying) atFault(m *Model) bool {
	now := m.Playback.Snapshot
	return m.HasFault() && now.Counters.Steps == r.steps.Fault.Step && !now.Act.Follows()
}

// mark draws the clashes, and at the fault what it is about.
func (r *replaying) mark(m *Model, scene *picture.Scene) {
	if scene.Step.Outcome == search.Blocked {
		scene.Step, scene.Lines = search.Step{}, nil
	}
	scene.Conflicts = scene.Board.Conflicts()
	if !r.atFault(m) {
		return
	}
	switch fault := r.steps.Fault; fault.Kind {
	case judge.UnderAttack: // even where the replay has no room for her
		board := fault.Queens.Board()
		board.Queens.Set(fault.Square, true)
		*scene = picture.Plain(board)
	case judge.SearchedBefore:
		scene.Ringed.Set(fault.Square, true)
	case judge.Unreported:
		*scene = picture.Plain(fault.Lost.Board())
	case judge.NotThere, judge.NeverLifted, judge.PassedOver, judge.EndsEarly: // the board before the step
		*scene = picture.OfSearch(&search.Frame{Task: m.Task, Queens: fault.Queens})
		if fault.Kind != judge.EndsEarly || fault.Lost != nil {
			scene.Ringed.Set(fault.Square, true)
		}
	}
}

// sentence claims nothing about a step but what the program did.
func (r *replaying) sentence(m *Model) core.Sentence {
	words, now := m.app.Words(), m.Playback.Snapshot
	switch {
	case !m.Playback.TellsSteps():
		return m.app.Sentence(core.Neutral, "phase.replaying")
	case m.Playback.AtStart():
		return m.app.Sentence(core.Neutral, "mine.start")
	case r.atFault(m):
		return core.Sentence{Text: narrate.Fault(words, r.steps.Fault), Tone: core.Bad}
	case now.Act.Follows():
		return m.app.Sentence(core.Neutral, "mine.backs")
	}
	step, square := now.Step, narrate.Square(words, now.Step.Square, m.Problem.Size)
	switch {
	case step.Outcome == search.Blocked && (!m.HasFault() || now.Counters.Steps < m.ErrorStep()):
		return m.app.Sentence(core.Neutral, "mine.unshown") // brute force by columns does that, and rightly
	case step.Outcome == search.Blocked:
		return m.app.Sentence(core.Bad, "mine.impossible")
	case step.Op == search.OpTry:
		return m.app.Sentence(core.Neutral, "mine.tries", square)
	case step.Op == search.OpPlace:
		return m.app.Sentence(core.Neutral, "mine.places", square)
	case step.Op == search.OpRemove:
		return m.app.Sentence(core.Neutral, "mine.lifts", square)
	case step.Op == search.OpSolution:
		return m.app.Sentence(core.Neutral, "mine.reports")
	case r.steps.IsRecordedInPart:
		return m.app.Sentence(core.Neutral, "trace.inPart", len(r.steps.Recording.Moves))
	}
	return m.app.Sentence(core.Neutral, "mine.ends")
}
