package model

import (
	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
)

// A waiting search is paused until its size comes back. It keeps its player,
// since coming back to a late step by running there could take minutes.
type waiting struct {
	player    *playback.Player
	algorithm search.Algorithm
	problem   engine.Board
	setup     search.Setup
	mode      mode
}

// Resize brings back the search that was left at a size. If there is none, the
// board is empty, and no algorithm is loaded until one is chosen.
func (m *Model) Resize(size int) {
	if size == m.Problem.Size {
		return
	}
	m.putAside()
	m.Problem = engine.Board{Size: size}
	if left, ok := m.waiting[size]; ok {
		delete(m.waiting, size)
		m.player.Close()
		m.player, m.pace = left.player, pace{}
		m.begin(left.algorithm, left.problem, left.setup, left.mode)
		m.pausing = true // it may not have confirmed that yet
		m.take(m.player.Snapshot())
	}
}

// putAside leaves the model with no search, and keeps the one before if it holds any work.
func (m *Model) putAside() {
	m.leaveSolution()
	if m.HasBegun() || !m.Problem.IsBare() || m.Setup.Start.Len() > 0 || m.Trace() != nil {
		m.Pause()
		m.waiting[m.Problem.Size] = waiting{m.player, m.Algorithm, m.Problem, m.Setup, m.mode}
		m.player, m.pace = m.newPlayer(), pace{}
	} else {
		m.player.Unload()
	}
	m.Algorithm, m.Snapshot, m.Readable, m.mode = "", nil, nil, &live{}
	m.Setup = search.Setup{}
}

// makeRoomFor prepares for a new search of some size, which replaces any that waits there.
func (m *Model) makeRoomFor(size int) {
	if size != m.Problem.Size {
		m.putAside()
	}
	m.dropWaiting(func(left waiting) bool { return left.problem.Size == size })
}

func (m *Model) dropWaiting(isDropped func(waiting) bool) {
	for size, left := range m.waiting {
		if isDropped(left) {
			left.player.Close()
			delete(m.waiting, size)
		}
	}
}
