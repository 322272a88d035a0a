package ui

import (
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
)

// This file keeps the one size that all views have.

// resize is the user asking for a size.
func (f *frame) resize(size int) {
	open := f.host.State().Open
	leavesPuzzle := open.Size == f.size && size != f.size && f.open == viewNamed("play")
	f.changeSize(size)
	f.host.Acted()
	if leavesPuzzle {
		f.host.Announce(core.Sentence{Text: f.host.Words().Get("puzzle.waits", open.Size)})
	}
}

// followSize notices that the open view has taken a board of another size.
func (f *frame) followSize() { f.changeSize(f.board().Size) }

func (f *frame) changeSize(size int) {
	if size == f.size {
		return
	}
	f.size = size
	f.host.Remember(func(state *store.State) { state.Settings.Size = size })
	f.resizeViews()
}

func (f *frame) resizeViews() {
	f.resizing = true
	for _, v := range f.views {
		v.Resize(f.size)
	}
	f.resizing = false
}
