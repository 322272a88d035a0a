// Package view is the contract between the frame and its views: what a view
// must do, and what it is handed. A view imports no other view, and never sees
// the frame.
package view

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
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
