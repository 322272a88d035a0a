// Package core is the app as the model of a view sees it. It has no widgets, so
// a model that uses nothing else can be tested without a window.
package core

import (
	"queens/ui/internal/files/export"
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
func NewApp(state store.State) *App { return &App{state: state, Language: text.English} }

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
