// Package view is the contract between the frame and its views: what a view
// must do, and what it is handed. A view imports no other view, and never sees
// the frame.
package view

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/text"
)

// Margin lies between the edge of the window and what a view shows.
const Margin = 20

// A View is one of the window's screens.
type View interface {
	// Menus returns the view's commands, the same ones each time.
	Menus() command.Menus
	// Update is called after every change while the view is open. It starts
	// whatever work follows from the state.
	Update()
	// Describe lays the view out: its tools in the header, and its body. It changes nothing.
	Describe(tools, body control.Area)
	// Leave is called when another view opens.
	Leave()

	// Board returns the board on show. If the open view takes one of another
	// size, that becomes the size of every view.
	Board() engine.Board
	// Resize is called on every view, open or not, when the one size changes,
	// and the frame redraws afterwards. A view that has the size already does
	// nothing. Work that would be lost is kept for when its size comes back.
	Resize(size int)
}

// An Opener is told when the user opens it. It is not told when another view sends it a board.
type Opener interface{ Open() }

// A Documenter has more to save than its board, such as the marks on it.
type Documenter interface{ Document() export.Document }

// A KeyUser has a use for keys that are no commands, such as the arrows.
type KeyUser interface {
	UseKey(key *fyne.KeyEvent) (used bool)
}

// A Closer owns a goroutine that is not a job.
type Closer interface{ Close() }

// A Host is what the frame hands to each view: the app, and the parts of it that need a window.
type Host struct {
	*core.App
	Dialogs *ask.Dialogs
	// Copy puts the board on show on the clipboard.
	Copy *command.Command
	// CopyText puts any text there.
	CopyText func(string)
}

// Toggle returns a command that flips a setting.
func (h *Host) Toggle(label text.Key, keys []command.Key, setting func(*store.Settings) *bool) *command.Command {
	flip := func(settings *store.Settings) { *setting(settings) = !*setting(settings) }
	return &command.Command{
		Label: label, Keys: keys,
		Run:     func() { h.Adjust(flip) },
		Checked: func() bool { return *setting(new(h.Settings())) },
	}
}

// SentenceHeight holds one line of a headline, or two a little smaller.
const SentenceHeight = 50

// Say cuts the room for the sentence off the top of an area, and sets there the
// notice or, if there is none, the view's own sentence.
func (h *Host) Say(area *control.Area, own core.Sentence, font control.Font) {
	notice, top := h.Notice(), area.Top(SentenceHeight)
	if notice.Text != "" {
		own = notice.Sentence
	}
	if notice.Link != "" {
		follow := &command.Command{Run: notice.Follow}
		top.Right(control.LinkWidth(notice.Link)+8).Button(notice.Link, follow, control.Link)
	}
	ink := [...]control.Ink{core.Neutral: control.Plain, core.Good: control.Accent, core.Bad: control.Danger}[own.Tone]
	top.Draw(control.Text{Words: own.Text, Font: font.In(ink)})
}

// A SizeKeeper may show something that has a size of its own, which the other views do not take.
type SizeKeeper interface {
	HasOwnSize() bool
	// DropOwnSize goes back to what has the one size.
	DropOwnSize()
}
