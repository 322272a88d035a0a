package model

import (
	"queens/engine"
	"queens/engine/judge"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/core"
)

// A Mode is what the board is being used for. A model is in exactly one.
type Mode int

// The modes.
const (
	Live      Mode = iota // one of our searches
	Opened                // a solution that was found, while the search waits
	Guessing              // the user says where the next queen goes
	Replaying             // a student's search
)

// A mode holds what only one Mode needs, and does what differs between them.
type mode interface {
	kind() Mode
	// mark changes the search's scene into the one to draw.
	mark(m *Model, scene *picture.Scene)
	sentence(m *Model) core.Sentence
	pace(usual playback.Pace) playback.Pace
	// follow is told of each new snapshot.
	follow(m *Model)
	// interrupt drops whatever the mode was waiting for.
	interrupt()
	// replayed returns the student's steps, or nil.
	replayed() *judge.Trace
}

// Mode returns the mode.
func (m *Model) Mode() Mode { return m.mode.kind() }

// Scene returns what to draw on the board.
func (m *Model) Scene() picture.Scene {
	scene := picture.OfSearch(&m.Playback.Snapshot.Frame)
	if m.IsLocal() && m.Playback.AtStart() {
		scene = picture.OfSearch(m.Local.first)
		scene.Step, scene.Lines = search.Step{}, nil
	}
	if m.Playback.IsTooFastToFollow() {
		scene.Used, scene.Step, scene.Lines = search.Marks{}, search.Step{}, nil // they would only flicker
		if scene.Costs != nil {
			scene.Costs, scene.Numbers, scene.Attacked = nil, nil, engine.Squares{}
		}
	}
	m.mode.mark(m, &scene)
	scene.ChessNames = m.app.Settings().ChessNames
	return scene
}

// live is the plain mode. The others embed it for what they leave alone.
type live struct{ finding finding }

// A finding is a stage of showing how a chosen solution is found.
type finding int

const (
	notFinding  finding = iota
	seeking             // at full speed, to a few steps before it
	approaching         // slowly, through those steps
)

const approachSpeed playback.Speed = 3

func (*live) kind() Mode                  { return Live }
func (*live) mark(*Model, *picture.Scene) {}
func (*live) replayed() *judge.Trace      { return nil }
func (l *live) interrupt()                { l.finding = notFinding }

func (l *live) sentence(m *Model) core.Sentence {
	if l.finding == seeking {
		return m.app.Sentence(core.Neutral, "watch.seeking")
	}
	return m.narration()
}

func (l *live) pace(usual playback.Pace) playback.Pace {
	if l.finding == approaching {
		return playback.Pace{Speed: approachSpeed, PauseAtSolutions: true}
	}
	return usual
}

func (l *live) follow(m *Model) {
	switch {
	case m.Playback.Snapshot.Running || m.Playback.AtStart():
	case l.finding == seeking:
		l.finding = approaching
		m.Playback.playTo(0)
	case m.Playback.Snapshot.Step.Op == search.OpSolution:
		l.finding = notFinding
	}
}

// opened shows a solution that was found. It embeds the mode to go back to.
type opened struct {
	mode
	index int
}

func (opened) kind() Mode { return Opened }

func (o opened) board(m *Model) engine.Board { return m.Found.Board(m.Found.entry(o.index).Solution) }

// mark checks the board, as a student's program may have reported a board that is no solution.
func (o opened) mark(m *Model, scene *picture.Scene) {
	*scene = picture.Plain(o.board(m))
	scene.Given, scene.Solved = m.Problem.Queens, len(scene.Conflicts) == 0
}

func (o opened) sentence(m *Model) core.Sentence {
	if board := o.board(m); !board.IsSolved() {
		return m.app.Sentence(core.Bad, "mine.falseFind")
	}
	return m.app.Sentence(core.Good, "watch.opened", m.Found.name(o.index))
}

// Open shows a found solution on the board. The search waits where it is.
func (m *Model) Open(index int) {
	m.leaveSolution()
	m.Pause()
	m.mode = opened{m.mode, index}
	m.app.Acted()
}

// OpenedIndex returns the index of the found solution on the board, or None.
func (m *Model) OpenedIndex() int {
	if o, ok := m.mode.(opened); ok {
		return o.index
	}
	return None
}

// CloseSolution returns to the search.
func (m *Model) CloseSolution() { m.Playback.runCommand(m.Pause) }

func (m *Model) leaveSolution() {
	if o, ok := m.mode.(opened); ok {
		m.mode = o.mode
	}
}
