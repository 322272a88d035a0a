package model

import (
	"queens/engine"
	"queens/engine/lesson"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/engine/trace"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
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
	sentence(m *Model) view.Sentence
	pace(usual pace) pace
	// follow is told of each new snapshot.
	follow(m *Model)
	// interrupt drops whatever the mode was waiting for.
	interrupt()
	// replayed returns the student's steps, or nil.
	replayed() *trace.Trace
}

// Mode returns the mode.
func (m *Model) Mode() Mode { return m.mode.kind() }

// Scene returns what to draw on the board.
func (m *Model) Scene() picture.Scene {
	scene := picture.Scene{Board: m.Problem, Given: m.Problem.Queens}
	switch {
	case m.IsWalk() && m.AtStart():
		scene = picture.OfSearch(m.first)
		scene.Step, scene.Lanes = search.Step{}, nil
	case m.Snapshot != nil:
		scene = picture.OfSearch(&m.Snapshot.Frame)
	}
	if m.IsBlur() {
		scene.Used = lesson.Marks{}
	}
	if m.IsBlur() && scene.Costs != nil {
		scene.Costs, scene.Numbers, scene.Attacked = nil, nil, engine.Squares{}
	}
	m.mode.mark(m, &scene)
	scene.ChessNames = m.host.Settings().ChessNames
	return scene
}

// Sentence says what has just happened, or what to do next.
func (m *Model) Sentence() view.Sentence {
	sentence := m.mode.sentence(m)
	if line := m.lineStoppedAt(); line != None {
		words := m.host.Words()
		sentence.Text = words.Sentences(words.Get("code.stopped", line+1), sentence.Text)
	}
	return sentence
}

// Legend explains the signs that this search can put on the board.
func (m *Model) Legend() picture.Legend {
	return picture.Legend{
		Words: m.host.Words(), Shows: m.Algorithm.Traits().Shows,
		Used: lesson.Prunes(m.Algorithm), Dots: m.Mode() != Guessing,
	}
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
func (*live) replayed() *trace.Trace      { return nil }
func (l *live) interrupt()                { l.finding = notFinding }

func (l *live) sentence(m *Model) view.Sentence {
	if l.finding == seeking {
		return m.say(view.Neutral, "watch.seeking")
	}
	return m.narration()
}

func (l *live) pace(usual pace) pace {
	if l.finding == approaching {
		return pace{speed: approachSpeed, pauseAtSolutions: true}
	}
	return usual
}

func (l *live) follow(m *Model) {
	switch {
	case m.Snapshot.Running || m.AtStart():
	case l.finding == seeking:
		l.finding = approaching
		m.setPace()
		m.player.Play()
	case m.Snapshot.Step.Op == search.OpSolution:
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

// A student's program may have reported a board that is no solution.
func (o opened) mark(m *Model, scene *picture.Scene) {
	*scene = picture.Plain(o.board(m))
	scene.Given, scene.Solved = m.Problem.Queens, len(scene.Conflicts) == 0
}

func (o opened) sentence(m *Model) view.Sentence {
	if board := o.board(m); !board.IsSolved() {
		return m.say(view.Bad, "mine.falseFind")
	}
	return m.say(view.Good, "watch.opened", m.solutionName(o.index))
}

// Open shows a found solution on the board. The search waits where it is.
func (m *Model) Open(index int) {
	m.leaveSolution()
	m.Pause()
	m.mode = opened{m.mode, index}
	m.host.Acted()
}

// OpenedIndex returns the index of the found solution on the board, or None.
func (m *Model) OpenedIndex() int {
	if o, ok := m.mode.(opened); ok {
		return o.index
	}
	return None
}

// CloseSolution returns to the search.
func (m *Model) CloseSolution() { m.steer(m.Pause) }

func (m *Model) leaveSolution() {
	if o, ok := m.mode.(opened); ok {
		m.mode = o.mode
	}
}
