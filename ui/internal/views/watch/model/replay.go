package model

import (
	"queens/engine"
	"queens/engine/search"
	"queens/engine/trace"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
)

// replaying shows a student's own search. The player runs its recording like any other.
type replaying struct {
	live
	steps *trace.Trace
}

func (*replaying) kind() Mode               { return Replaying }
func (r *replaying) replayed() *trace.Trace { return r.steps }

// Replay shows a student's steps, paused at their start.
func (m *Model) Replay(steps *trace.Trace) {
	m.steer(func() {
		m.makeRoomFor(steps.Size)
		m.dropWaiting(func(left waiting) bool { return left.mode.replayed() != nil }) // each may take 100 MB
		m.player.LoadRecording(steps.Recording)
		m.begin(search.Recorded, engine.Board{Size: steps.Size}, search.Setup{}, &replaying{steps: steps})
	})
}

// Trace returns the student's steps, or nil if the search is one of ours.
func (m *Model) Trace() *trace.Trace { return m.mode.replayed() }

// HasFault reports whether those steps go wrong, as far as they are replayed.
func (m *Model) HasFault() bool {
	steps := m.Trace()
	if steps == nil || steps.WrongStep() == nil {
		return false
	}
	return !steps.IsRecordedInPart || steps.Fault.Step <= int64(len(steps.Recording.Moves))
}

// Alarm is the step of the fault or the overflow, or 0. Playing pauses there.
func (m *Model) Alarm() int64 {
	if m.HasFault() {
		return m.Trace().Fault.Step
	}
	return m.Overflow
}

// GoToAlarm goes to that step.
func (m *Model) GoToAlarm() { m.GoToStep(m.Alarm()) }

func (m *Model) atFault() bool {
	now := m.Snapshot
	return m.HasFault() && now != nil && now.Counters.Steps == m.Alarm() && !now.Act.Follows()
}

// mark draws the clashes, and at the fault what it is about.
func (r *replaying) mark(m *Model, scene *picture.Scene) {
	if scene.Step.Outcome == search.Blocked {
		scene.Step, scene.Lanes = search.Step{}, nil
	}
	scene.Conflicts = scene.Board.Conflicts()
	if !m.atFault() {
		return
	}
	switch fault := r.steps.Fault; fault.Kind {
	case trace.UnderAttack: // even where the replay has no room for her
		board := fault.Queens.Board()
		board.Queens.Set(fault.Square, true)
		*scene = picture.Plain(board)
	case trace.SearchedBefore:
		scene.Ringed.Set(fault.Square, true)
	case trace.Unreported:
		*scene = picture.Plain(fault.Lost.Board())
	case trace.NotThere, trace.NeverLifted, trace.PassedOver, trace.EndsEarly: // the board before the step
		*scene = picture.OfSearch(&search.Frame{Algorithm: search.Recorded, Problem: m.Problem, Queens: fault.Queens})
		if fault.Kind != trace.EndsEarly || fault.Lost != nil {
			scene.Ringed.Set(fault.Square, true)
		}
	}
}

// sentence claims nothing about a step but what the program did.
func (r *replaying) sentence(m *Model) view.Sentence {
	words := m.host.Words()
	switch {
	case m.IsBlur():
		return m.narration()
	case m.AtStart():
		return m.say(view.Neutral, "mine.start")
	case m.atFault():
		return view.Sentence{Text: words.Fault(r.steps.Fault), Tone: view.Bad}
	case m.Snapshot.Act.Follows():
		return m.say(view.Neutral, "mine.backs")
	}
	step := m.Snapshot.Step
	square := words.Square(step.Square, m.Problem.Size)
	switch {
	case step.Outcome == search.Blocked && (!m.HasFault() || m.Snapshot.Counters.Steps < m.Alarm()):
		return m.say(view.Neutral, "mine.unshown") // brute force by columns does that, and rightly
	case step.Outcome == search.Blocked:
		return m.say(view.Bad, "mine.impossible")
	case step.Op == search.OpTry:
		return m.say(view.Neutral, "mine.tries", square)
	case step.Op == search.OpPlace:
		return m.say(view.Neutral, "mine.places", square)
	case step.Op == search.OpRemove:
		return m.say(view.Neutral, "mine.lifts", square)
	case step.Op == search.OpSolution:
		return m.say(view.Neutral, "mine.reports")
	case r.steps.IsRecordedInPart:
		return m.say(view.Neutral, "trace.inPart", len(r.steps.Recording.Moves))
	}
	return m.say(view.Neutral, "mine.ends")
}
