// Package model is the search that Watch shows. It drives a playback.Player, and says
// what to draw and what to tell. It has no widgets.
package model

import (
	"time"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/views/core"
)

// noticeTime is how long a notice interrupts the commentary on a running search.
const noticeTime = 4 * time.Second

// None is the index of no solution, or of no line.
const None = -1

// A Model is the search on show, and those that were put aside. Others read its
// fields, and never write them.
type Model struct {
	search.Task
	Playback Playback
	Found    FoundList
	Gain     PruningGain
	Code     Code
	Local    LocalSearch
	Exports  Exports
	// Overflow is the step at which the call stack would overflow, or 0.
	Overflow int64

	app  *core.App
	mode mode
	// aside holds the searches that were left with work in them, the latest last.
	aside []pausedSearch
}

// New returns a model at the start of the chosen algorithm. Close it.
func New(app *core.App, size int) *Model {
	m := &Model{app: app}
	m.Playback = Playback{app: app, owner: m}
	m.Found = FoundList{app: app}
	m.Code = Code{app: app, playback: &m.Playback}
	m.Local = LocalSearch{app: app, playback: &m.Playback, reload: m.reload}
	m.Exports = Exports{model: m}
	m.show(m.newSearch(m.chosenOn(engine.Board{Size: size})))
	return m
}

// Close stops the players.
func (m *Model) Close() {
	m.Playback.player.Close()
	m.dropAside(func(pausedSearch) bool { return true })
}

// Update starts the work that follows from the search and the settings.
func (m *Model) Update() {
	m.Code.followLanguage()
	m.Found.follow(m.Playback.Readable)
	m.Gain.follow(m.app.Jobs, m.Task)
	m.Playback.setPace()
}

func (m *Model) wantedPace() playback.Pace {
	settings := m.app.Settings()
	return m.mode.pace(playback.Pace{
		Speed: m.app.Speed, PauseAtSolutions: settings.PauseAtSolutions,
		BreakAt: m.Code.activeBreakpoints(), PauseAtStep: m.ErrorStep(), HidesCalls: !m.Code.IsShown(),
	})
}

func (m *Model) interrupt() {
	m.Code.Spotlight = 0
	m.leaveSolution()
	m.mode.interrupt()
}

func (m *Model) follow() {
	m.Local.follow()
	m.mode.follow(m)
	if notice := m.app.Notice(); m.Playback.Running() && time.Since(notice.Since) > noticeTime {
		m.app.DropNotice()
	}
}

// Pause stops the search, and leaves the board as it is.
func (m *Model) Pause() {
	m.Playback.player.Pause()
	m.mode.interrupt()
}

// HasTree reports whether the algorithm walks a tree.
func (m *Model) HasTree() bool { return m.Algorithm.Shows(search.ShowsTree) }

// HasCode reports whether there is a program to show.
func (m *Model) HasCode() bool { return m.Algorithm.Shows(search.ShowsCode) }

// IsLocal reports whether the search is a local one.
func (m *Model) IsLocal() bool { return !m.Algorithm.Exhaustive() }
