package model

import (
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
	start := task.Setup.Start
	task.Setup = m.app.State().Tuning.Setup(task.Algorithm)
	if !task.Algorithm.Exhaustive() {
		task.Setup.Start = start
	}
	return task
}

// TaskOf returns an algorithm's task on the board on show, at the user's settings.
func (m *Model) TaskOf(a search.Algorithm) search.Task {
	task := m.Task
	task.Algorithm = a
	return m.withSettings(task)
}

// Choose changes the algorithm. If both take the same steps, the search stays at the step on show.
func (m *Model) Choose(a search.Algorithm) {
	switch {
	case a == m.Algorithm:
	case a.ClassicSteps() && m.Algorithm.ClassicSteps():
		m.leaveSolution()
		if m.Mode() == Guessing {
			m.Pause() // or it would play on past the answer
		}
		m.setTask(m.TaskOf(a))
		m.rememberAlgorithm()
		m.Playback.player.Switch(a)
	default:
		m.reload(m.TaskOf(a))
	}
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

// load starts a new search, paused. If the task is refused, the search before stays.
func (m *Model) load(task search.Task) {
	defer m.rememberAlgorithm()
	if err := task.Refusal(); err != nil {
		m.app.Complain(m.app.Words().Get("solve.refused", narrate.Refusal(m.app.Words(), err)))
		return
	}
	m.leaveSolution()
	var next mode = &live{}
	if m.Mode() == Guessing && task.Algorithm.TestsEachQueen() && task.Problem.Size == m.Problem.Size {
		next = &Guesser{playback: &m.Playback}
	}
	m.makeRoomFor(task.Problem.Size)
	m.begin(task, next)
}

// reload is load, but goes on playing if the search before was.
func (m *Model) reload(task search.Task) {
	wasRunning := m.Playback.Running()
	m.load(task)
	if wasRunning {
		m.Playback.playTo(0)
	}
}

// begin shows a task at its start. The player before must have been closed or put aside.
func (m *Model) begin(task search.Task, in mode) {
	m.show(pausedSearch{task, playback.NewPlayer(task, m.Playback.changed), in})
}

func (m *Model) show(s pausedSearch) {
	m.mode = s.mode
	m.setTask(s.task)
	m.Playback.use(s.player)
	m.Local.reset()
	m.Found.reset(m.Playback.Snapshot)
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
	m.Playback.runCommand(func() { m.load(m.TaskOf(m.app.Settings().Algorithm)) })
}

// Solve plays a new search that keeps the board's queens or, if they clash, starts from them.
func (m *Model) Solve(board engine.Board) {
	m.Playback.runCommand(func() {
		m.load(m.chosenOn(board))
		m.Playback.playTo(0)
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
		m.load(a.On(engine.Board{Size: len(solution)}))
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

// A pausedSearch waits for its size to come back. It keeps its player, since
// coming back to a late step by running there could take minutes.
type pausedSearch struct {
	task   search.Task
	player *playback.Player
	mode   mode
}

// Resize brings back the search that was left at a size. If there is none, the
// chosen algorithm starts on the empty board, and plays if the one before was playing.
func (m *Model) Resize(size int) {
	if size == m.Problem.Size {
		return
	}
	wasRunning := m.Playback.Running()
	m.putAside()
	if left, ok := m.aside[size]; ok {
		delete(m.aside, size)
		m.show(left)
		return
	}
	m.begin(m.chosenOn(engine.Board{Size: size}), &live{})
	if wasRunning {
		m.Playback.playTo(0)
	}
}

// putAside keeps the search on show if it holds any work, and otherwise closes it.
func (m *Model) putAside() {
	m.leaveSolution()
	if m.Playback.HasBegun() || !m.Problem.IsBare() || m.Setup.Start.Len() > 0 || m.Trace() != nil {
		m.Pause()
		m.aside[m.Problem.Size] = pausedSearch{m.Task, m.Playback.player, m.mode}
	} else {
		m.Playback.player.Close()
	}
}

// makeRoomFor prepares for a new search of some size, which replaces any of that size.
func (m *Model) makeRoomFor(size int) {
	m.putAside()
	m.dropAside(func(left pausedSearch) bool { return left.task.Problem.Size == size })
}

func (m *Model) dropAside(isDropped func(pausedSearch) bool) {
	for size, left := range m.aside {
		if isDropped(left) {
			left.player.Close()
			delete(m.aside, size)
		}
	}
}
