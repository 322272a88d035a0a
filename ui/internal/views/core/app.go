// Package core is the app as the model of a view sees it. It has no widgets, so
// a model that uses nothing else can be tested without a window.
package core

import (
	"queens/engine"
	"queens/engine/judge"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// An App is what all the views share. It belongs to the UI goroutine.
type App struct {
	Jobs *jobs.Runner
	// Redraw updates the open view and draws it. Jobs call it by themselves.
	Redraw func()
	// Persist writes the state, in the background.
	Persist  func(store.State)
	Language text.Language
	// Speed is not remembered, so that each start of the app begins with Auto.
	Speed playback.Speed
	// CanResume reports whether solving a board would go on with a search that has begun.
	CanResume func(engine.Board) bool
	// Away says that the window is hidden or out of focus.
	Away bool

	// These open the view with that ability, and return it. They are the only ways for a board to pass between views.
	Player  func() Player
	Watcher func() Watcher
	Browser func() Browser

	// Save asks for a file's name and writes the document there.
	Save func(export.Document)

	state  store.State
	notice Notice
}

// NewApp returns an App that starts from a saved state. The caller sets the exported fields.
func NewApp(state store.State) *App {
	return &App{state: state, Language: text.English, Speed: playback.Auto}
}

// State returns all that is remembered.
func (a *App) State() store.State { return a.state }

// Remember changes what is remembered.
func (a *App) Remember(change func(*store.State)) {
	change(&a.state)
	a.Persist(a.state)
}

// Settings returns the user's choices.
func (a *App) Settings() store.Settings { return a.state.Settings }

// Adjust changes a setting as an action of the user's: it saves, and calls Acted.
func (a *App) Adjust(change func(*store.Settings)) {
	a.Remember(func(state *store.State) { change(&state.Settings) })
	a.Acted()
}

// Words returns the catalogue for the language and the naming of squares in use.
func (a *App) Words() text.Catalog {
	return text.Catalog{Language: a.Language, ChessNames: a.state.Settings.ChessNames}
}

// Acted ends each action of the user's: it drops the notice, and redraws.
func (a *App) Acted() {
	a.DropNotice()
	a.Redraw()
}

// What only some views can do. The frame opens the first view that can.
type (
	// A Player lets the user play from a board.
	Player interface{ Play(board engine.Board) }
	// A Watcher shows searches.
	Watcher interface {
		// Solve starts a search that keeps the board's queens.
		Solve(board engine.Board)
		// Find shows the last steps before a solution is found.
		Find(solution engine.Placement)
		// Replay shows the steps that a student's program printed.
		Replay(steps *judge.Trace)
		// Teach opens the lesson with a number from 1 or, for 0, their list. Leaving it calls back.
		Teach(number int, back func())
	}
	// A Browser lists boards.
	Browser interface {
		// Browse lists the solutions that fit a board.
		Browse(board engine.Board)
		// Show lists all the solutions, with one of them chosen.
		Show(solution engine.Placement)
		// List shows an input of several boards.
		List(input *intake.Input)
	}
)

// WatchProof shows an exhaustive search of a size, which proves that it has no solution.
func (a *App) WatchProof(size int) {
	if !a.Settings().Algorithm.Exhaustive() { // its giving up would prove nothing
		a.Remember(func(state *store.State) { state.Settings.Algorithm = search.Default })
	}
	a.Watcher().Solve(engine.Board{Size: size})
}
