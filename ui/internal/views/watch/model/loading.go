package model

import (
	"slices"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

// This file decides which search is on show.

// chosenOn returns the task of the algorithm in the picker, at the user's settings.
func (m *Model) chosenOn(board engine.Board) search.Task {
	return m.withSettings(m.app.Settings().Algorithm.On(board))
}

func (m *Model) withSettings(task search.Task) search.Task {
	before := task.Setup
	task.Setup = m.app.State().Tuning.Setup(task.Algorithm)
	if !task.Algorithm.Exhaustive() {
		task.Setup.Start, task.Setup.IsTurned = before.Start, before.IsTurned
	}
	return task
}

// TaskOf returns an algorithm's task on the board on show, at the user's settings.
func (m *Model) TaskOf(a search.Algorithm) search.Task {
	task := m.Task
	task.Algorithm = a
	return m.withSettings(task)
}

// Choose changes the algorithm. If both take the same steps, the search stays at
// the step on show. Any other is where it was left, and plays if this one was playing.
func (m *Model) Choose(a search.Algorithm) {
	switch wasRunning := m.Playback.Running(); {
	case a == m.Algorithm:
	case a.ClassicSteps() && m.Algorithm.ClassicSteps():
		m.leaveSolution()
		if m.Mode() == Guessing {
			m.Pause() // or it would play on past the answer
		}
		m.setTask(m.TaskOf(a))
		m.rememberAlgorithm()
		m.Playback.player.Switch(a)
	case m.load(m.TaskOf(a), resume) && wasRunning && !m.Playback.AtEnd():
		m.Playback.playTo(0)
	}
}

// A beginning says what to do with a search of the same task that has begun.
type beginning bool

const resume, afresh beginning = true, false

// load shows a task, paused, and reports whether it could. If it is refused, the search before stays.
func (m *Model) load(task search.Task, how beginning) bool {
	defer m.rememberAlgorithm()
	if err := task.Refusal(); err != nil {
		m.app.Complain(m.app.Words().Get("solve.refused", narrate.Refusal(m.app.Words(), err)))
		return false
	}
	m.leaveSolution()
	staysGuessing := m.Mode() == Guessing && task.Algorithm.TestsEachQueen() && task.Problem.Size == m.Problem.Size
	m.putAside()
	if at := slices.IndexFunc(m.aside, isOf(task)); at >= 0 && how == resume {
		m.bringBack(at)
		m.Choose(task.Algorithm) // one classic may have left it for another
	} else {
		m.dropAside(isOf(task))
		m.show(m.newSearch(task))
	}
	if m.mode = (&live{}); staysGuessing {
		m.mode = &Guesser{playback: &m.Playback}
	}
	return true
}

// reload starts a task afresh, and plays on if the search before was playing.
func (m *Model) reload(task search.Task) {
	if wasRunning := m.Playback.Running(); m.load(task, afresh) && wasRunning {
		m.Playback.playTo(0)
	}
}

func (m *Model) newSearch(task search.Task) pausedSearch {
	return pausedSearch{task, playback.NewPlayer(task, m.Playback.changed), &live{}}
}

// show takes up a search. The player before must have been closed or put aside.
func (m *Model) show(s pausedSearch) {
	m.mode = s.mode
	m.setTask(s.task)
	m.Playback.use(s.player)
	m.Local.reset()
	m.Found.reset(m.Playback.Snapshot)
}

func (m *Model) setTask(task search.Task) {
	m.Task, m.Overflow, m.Code.Spotlight = task, task.OverflowStep(), 0
}

// rememberAlgorithm makes the pickers show the one loaded.
func (m *Model) rememberAlgorithm() {
	if m.HasCode() && m.Algorithm != m.app.Settings().Algorithm {
		m.app.Remember(func(state *store.State) { state.Settings.Algorithm = m.Algorithm })
	}
}

// Restart goes back to the start and, unless it is a replay, forgets what was found.
func (m *Model) Restart() {
	if m.Trace() != nil {
		m.Playback.GoToStep(0)
	} else {
		m.Reload()
	}
}

// Reload starts the chosen algorithm on the same board, paused. That ends a replay.
func (m *Model) Reload() {
	m.Playback.runCommand(func() { m.load(m.TaskOf(m.app.Settings().Algorithm), afresh) })
}

// Solve plays a search that keeps the board's queens or, if they clash, starts from
// them. One that has begun goes on, and one that has ended starts again.
func (m *Model) Solve(board engine.Board) {
	m.Playback.runCommand(func() {
		if m.load(m.chosenOn(board), beginning(m.CanResume(board))) {
			m.Playback.playTo(0)
		}
	})
}

// SolveEmpty is Solve without the given queens and blocked squares.
func (m *Model) SolveEmpty() { m.Solve(engine.Board{Size: m.Problem.Size}) }

// Find goes to a few steps before the search finds a solution, and plays them slowly.
func (m *Model) Find(solution engine.Placement) {
	a := m.app.Settings().Algorithm
	if !a.Exhaustive() {
		a = search.Default
	}
	m.Playback.runCommand(func() {
		m.load(a.On(engine.Board{Size: len(solution)}), afresh)
		m.Playback.player.SeekBefore(solution)
		m.mode = &live{finding: seeking}
	})
}

func overflows(t search.Traits) bool { return t.Keeps == search.ByEndlessCalls }

func loopsOverAStack(t search.Traits) bool { return t.Keeps == search.ByStack }

// Overflows reports whether the algorithm's calls pile up without end.
func (m *Model) Overflows() bool { return overflows(m.Algorithm.Traits()) }

// HasTwin reports whether the algorithm is one of the pair that keep a stack:
// the one by endless calls, and the one in a loop.
func (m *Model) HasTwin() bool { return m.Overflows() || loopsOverAStack(m.Algorithm.Traits()) }

// ShowTwin shows the same step in the other of that pair.
func (m *Model) ShowTwin() {
	m.app.DropNotice()
	if !m.Overflows() {
		m.Choose(search.First(overflows))
		if m.Overflow == 0 {
			m.app.Announce(m.app.Sentence(core.Neutral, "overflow.too-small"))
		}
		m.app.Redraw()
		return
	}
	before := m.Playback.Snapshot
	m.Choose(search.First(loopsOverAStack))
	m.Code.Spotlight = search.ActBegin
	if before.State.Depth > 1 {
		m.app.Announce(m.app.Sentence(core.Good, "overflow.cured", before.State.Depth))
	}
	m.app.Redraw()
}

// Explore shows a search at one of its frames, paused, and takes over its settings.
func (m *Model) Explore(frame *search.Frame) {
	m.app.Remember(func(state *store.State) { state.Tuning = state.Tuning.With(frame.Algorithm, frame.Setup) })
	m.Playback.runCommand(func() {
		m.load(frame.Task, afresh)
		m.Playback.player.GoToStep(frame.Counters.Steps)
	})
}
