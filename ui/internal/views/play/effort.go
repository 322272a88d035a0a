package play

import (
	"context"
	"time"

	"queens/engine/game"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
)

// This file keeps count of the hints taken and of a puzzle's time.

// secondsBetweenSaves is how much of the clock a kill can lose.
const secondsBetweenSaves = 5

func (m *model) hints() int {
	if m.inPuzzle() {
		return m.puzzle.Hints
	}
	return m.freeHints[m.size()]
}

// countHint counts a hint or a check, once for each position.
func (m *model) countHint(position game.Position) {
	if position == m.hinted || m.puzzle.IsHinted {
		return
	}
	m.beginWork(position)
	m.hinted = position
	if m.inPuzzle() {
		m.puzzle.Hints++
		m.puzzle.IsHinted = true
	} else {
		m.freeHints[position.Size]++
	}
	m.host.Remember(m.storeEffort)
}

// beginWork is told of the position that the player is about to work on. In
// free play, a board without queens or marks begins a new count of hints.
func (m *model) beginWork(position game.Position) {
	if !position.InPuzzle() && position.Queens.Len()+position.Marks.Len() == 0 && position != m.hinted {
		delete(m.freeHints, position.Size)
	}
}

// storeEffort leaves the saved free board's hints alone while another size is on show.
func (m *model) storeEffort(state *store.State) {
	if m.inPuzzle() {
		state.Puzzles = state.Puzzles.With(m.puzzle)
	} else if state.History.Position().Size == m.size() {
		state.Hints = m.hints()
	}
}

// runClock starts or stops it.
func (m *model) runClock(running bool) {
	switch {
	case running == m.ticking.Running():
	case running:
		m.startTicking()
	default:
		m.ticking.Stop()
		m.host.Remember(m.storeEffort)
	}
}

func (m *model) startTicking() {
	start := m.puzzle.Seconds
	m.host.Jobs.Start(&m.ticking, func(ctx context.Context, deliver jobs.Deliver) {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for seconds := start + 1; ; seconds++ {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				deliver(func() { m.tick(seconds) })
			}
		}
	})
}

func (m *model) tick(seconds int) {
	m.puzzle.Seconds = seconds
	if seconds%secondsBetweenSaves == 0 {
		m.host.Remember(m.storeEffort)
	}
}
