package model

import (
	"slices"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
)

// mostAside bounds the memory of the searches that wait: each may hold a few megabytes.
const mostAside = 32

// A pausedSearch waits to be chosen again. It keeps its player, since coming
// back to a late step by running there could take minutes.
type pausedSearch struct {
	task   search.Task
	player *playback.Player
	mode   mode
}

// isOf returns a test for the search of a task. The classics take the same steps, and so share one.
func isOf(task search.Task) func(pausedSearch) bool {
	return func(s pausedSearch) bool {
		if s.task.Algorithm.ClassicSteps() && task.Algorithm.ClassicSteps() {
			return s.task.Problem == task.Problem
		}
		return s.task == task
	}
}

// CanResume reports whether the chosen algorithm has begun on a board, and not ended.
func (m *Model) CanResume(board engine.Board) bool {
	searches := append(slices.Clip(m.aside), pausedSearch{m.Task, m.Playback.player, m.mode})
	at := slices.IndexFunc(searches, isOf(m.chosenOn(board)))
	if at < 0 {
		return false
	}
	left := searches[at].player.Snapshot()
	return left.Act != 0 && left.Step.Op != search.OpEnd
}

// Resize brings back the search that was left at a size. If there is none, the
// chosen algorithm starts on the empty board, and plays if the one before was playing.
func (m *Model) Resize(size int) {
	if size == m.Problem.Size {
		return
	}
	wasRunning := m.Playback.Running()
	m.putAside()
	for at, left := range slices.Backward(m.aside) {
		if left.task.Problem.Size == size {
			m.bringBack(at)
			return
		}
	}
	m.show(m.newSearch(m.chosenOn(engine.Board{Size: size})))
	if wasRunning {
		m.Playback.playTo(0)
	}
}

// putAside keeps the search on show if it holds any work, and otherwise closes it.
func (m *Model) putAside() {
	m.leaveSolution()
	if !m.Playback.HasBegun() && m.Problem.IsBare() && m.Setup.Start.Len() == 0 && m.Trace() == nil {
		m.Playback.player.Close()
		return
	}
	m.Pause()
	m.aside = append(m.aside, pausedSearch{m.Task, m.Playback.player, m.mode})
	if len(m.aside) > mostAside {
		m.aside[0].player.Close()
		m.aside = m.aside[1:]
	}
}

func (m *Model) bringBack(at int) {
	left := m.aside[at]
	m.aside = slices.Delete(m.aside, at, at+1)
	m.show(left)
}

func (m *Model) dropAside(isDropped func(pausedSearch) bool) {
	m.aside = slices.DeleteFunc(m.aside, func(left pausedSearch) bool {
		if isDropped(left) {
			left.player.Close()
		}
		return isDropped(left)
	})
}
