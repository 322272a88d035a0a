package model

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/views/solver"
)

// steer carries out a command of the user's, which overrules whatever was under way.
func (m *Model) steer(command func()) {
	m.pausing, m.playsOn, m.Spotlight = false, false, 0
	m.leaveSolution()
	m.mode.interrupt()
	m.setPace()
	command()
	m.host.Acted()
}

// Pause stops the search, and leaves the board as it is.
func (m *Model) Pause() {
	m.player.Pause()
	m.pausing, m.playsOn = true, false
	m.mode.interrupt()
}

// PlayOrPause is the big button.
func (m *Model) PlayOrPause() {
	if m.Running() {
		m.steer(m.Pause)
	} else {
		m.steer(func() {
			m.player.Toggle()
			m.playsOn = true
		})
	}
}

func (m *Model) play() {
	m.player.Play()
	m.playsOn = true
}

// Step goes one beat forward.
func (m *Model) Step() { m.StepBy(1) }

// Back goes one beat back.
func (m *Model) Back() { m.StepBy(-1) }

// StepBy goes some beats forward or, if negative, back.
func (m *Model) StepBy(beats int) {
	m.steer(func() {
		for range beats {
			m.player.NextBeat()
		}
		for range -beats {
			m.player.PreviousBeat()
		}
	})
}

// GoToStep goes to any step.
func (m *Model) GoToStep(step int64) { m.steer(func() { m.player.GoToStep(step) }) }

// NextSolution runs on to a solution, or to the end.
func (m *Model) NextSolution() { m.steer(m.player.NextSolution) }

// PreviousSolution goes back to one, or to the start.
func (m *Model) PreviousSolution() { m.steer(m.player.PreviousSolution) }

// RunTo runs on to the nearest beat with one of the acts.
func (m *Model) RunTo(acts search.Act) { m.steer(func() { m.player.RunTo(acts) }) }

// RunBackTo is RunTo backwards.
func (m *Model) RunBackTo(acts search.Act) { m.steer(func() { m.player.RunBackTo(acts) }) }

// StepOver runs through one branch.
func (m *Model) StepOver() { m.steer(m.player.StepOver) }

func (m *Model) chosen() search.Algorithm { return m.host.Settings().Algorithm }

// Restart goes back to the start and, unless it is a replay, forgets what was found.
func (m *Model) Restart() {
	if m.Trace() != nil {
		m.GoToStep(0)
	} else {
		m.Reload()
	}
}

// Reload starts the chosen algorithm on the same board, paused. That ends a replay.
func (m *Model) Reload() {
	m.steer(func() { m.load(m.chosen(), m.Problem, m.setupFor(m.chosen(), m.Setup.Start)) })
}

// Solve plays a new search that keeps the board's queens or, if they clash, starts from them.
func (m *Model) Solve(board engine.Board) {
	problem, start := solver.Pose(m.chosen(), board)
	m.steer(func() {
		m.load(m.chosen(), problem, m.setupFor(m.chosen(), start))
		m.play()
	})
}

// SolveEmpty is Solve without the given queens and blocked squares.
func (m *Model) SolveEmpty() { m.Solve(engine.Board{Size: m.Problem.Size}) }

// Find goes to a few steps before the search finds a solution, and plays them slowly.
func (m *Model) Find(solution engine.Placement) {
	a := m.chosen()
	if !a.Exhaustive() {
		a = search.Default
	}
	m.steer(func() {
		m.load(a, engine.Board{Size: len(solution)}, a.Setup())
		m.player.SeekBefore(solution)
		m.mode = &live{finding: seeking}
	})
}
