package control

import (
	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/diagram"
	"queens/ui/internal/style"
)

// A Tree shows a search tree, and reports the step of a node that is clicked.
type Tree struct {
	Drawing
	frame *search.Frame
	seek  func(step int64)
}

// NewTree returns an empty tree.
func NewTree(seek func(step int64)) *Tree {
	t := &Tree{seek: seek}
	t.extend(t, func(c style.Canvas) {
		if t.frame != nil {
			t.Diagram().Draw(c)
		}
	})
	return t
}

// Present shows the tree of a frame, or nothing for nil.
func (t *Tree) Present(frame *search.Frame) {
	if frame != t.frame {
		t.frame = frame
		t.Refresh()
	}
}

// Diagram returns the layout of the frame on show.
func (t *Tree) Diagram() diagram.Tree { return diagram.LayOutTree(t.frame, t.Area(), t.Unit()) }

// Tapped implements fyne.Tappable.
func (t *Tree) Tapped(e *fyne.PointEvent) {
	if t.frame == nil {
		return
	}
	if step, ok := t.Diagram().StepAt(t.Pixel(e.Position)); ok {
		t.seek(step)
	}
}
