package view

import (
	"time"

	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// A Host is what the frame hands to each view. It belongs to the UI goroutine.
type Host struct {
	Jobs *jobs.Runner
	// Redraw updates the open view and draws it. Jobs call it by themselves.
	Redraw func()
	// Persist writes the state, in the background.
	Persist  func(store.State)
	Language text.Language
	// Away says that the window is hidden or out of focus.
	Away bool

	// These open the view that can do it. They are the only ways for a board to pass between views.
	Player  func() Player
	Watcher func() Watcher
	Browser func() Browser

	Dialogs *ask.Dialogs
	// Save asks for a file's name and writes the document there.
	Save func(export.Document)
	// Copy puts the board on show on the clipboard.
	Copy *command.Command
	// CopyText puts any text there.
	CopyText func(string)

	state  store.State
	notice Notice
}

// NewHost returns a host that starts from a saved state. The caller sets the fields.
func NewHost(state store.State) *Host { return &Host{state: state, Language: text.English} }

// State returns all that is remembered.
func (h *Host) State() store.State { return h.state }

// Remember changes what is remembered.
func (h *Host) Remember(change func(*store.State)) {
	change(&h.state)
	h.Persist(h.state)
}

// Settings returns the user's choices.
func (h *Host) Settings() store.Settings { return h.state.Settings }

// Adjust is the user changing a setting.
func (h *Host) Adjust(change func(*store.Settings)) {
	h.Remember(func(state *store.State) { change(&state.Settings) })
	h.Acted()
}

// Toggle returns a command that flips a setting.
func (h *Host) Toggle(label text.Key, keys []command.Key, setting func(*store.Settings) *bool) *command.Command {
	flip := func(settings *store.Settings) { *setting(settings) = !*setting(settings) }
	return &command.Command{
		Label: label, Keys: keys,
		Run:     func() { h.Adjust(flip) },
		Checked: func() bool { return *setting(&h.state.Settings) },
	}
}

// Words returns the catalogue for the language and the naming of squares in use.
func (h *Host) Words() text.Catalog {
	return text.Catalog{Language: h.Language, ChessNames: h.state.Settings.ChessNames}
}

// Acted ends each action of the user's: it drops the notice, and redraws.
func (h *Host) Acted() { h.Announce(Sentence{}) }

// A Notice is a sentence that replaces the view's own until the next action.
type Notice struct {
	Sentence
	Since time.Time
}

// Notice returns the notice, whose text is empty if there is none.
func (h *Host) Notice() Notice { return h.notice }

// Announce shows a notice.
func (h *Host) Announce(sentence Sentence) {
	h.notice = Notice{sentence, time.Now()}
	h.Redraw()
}

// Complain announces what went wrong.
func (h *Host) Complain(message string) { h.Announce(Sentence{Text: message, Tone: Bad}) }
