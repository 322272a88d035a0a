package model

import (
	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
)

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
