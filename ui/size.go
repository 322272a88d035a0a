package ui

import (
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/view"
)

// This file keeps the one size that all views have.

// resize is the user asking for a size.
func (f *frame) resize(size int) {
	if f.viewHasOwnSize() {
		f.view().(view.SizeKeeper).DropOwnSize()
	}
	f.changeSize(size)
	f.host.Acted()
}

func (f *frame) viewHasOwnSize() bool {
	keeper, ok := f.view().(view.SizeKeeper)
	return ok && keeper.HasOwnSize()
}

// followSize notices that the open view has taken a board of another size.
func (f *frame) followSize() {
	if !f.viewHasOwnSize() {
		f.changeSize(f.board().Size)
	}
}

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
