package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"queens/ui/internal/control"
	"queens/ui/internal/store"
)

var smallestWindow = fyne.NewSize(990, 560)

const (
	solutionsWidth = 262
	// narrowestStage is kept for the board when a wide lesson has to give way.
	narrowestStage = 400
)

var lessonWidths = map[store.Lesson]float32{store.Code: 332, store.Tree: 540, store.Compare: 660}

// frameLayout stacks the toolbar, the columns and the bottom bars. Its minimum
// size is constant, so that no text can make the window grow.
type frameLayout struct{ w *window }

func (frameLayout) MinSize([]fyne.CanvasObject) fyne.Size { return smallestWindow }

func (l frameLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top, bottom := objects[0].MinSize().Height, objects[2].MinSize().Height
	place(objects[0], 0, 0, size.Width, top)
	place(objects[1], 0, top, size.Width, size.Height-top-bottom)
	place(objects[2], 0, size.Height-bottom, size.Width, bottom)
	switch w, whole := l.w, l.w.native.Canvas().Size(); {
	case w.presenting && w.presentingZoom() != w.built.theme.Zoom:
		w.post(w.render) // not in the middle of a layout
	case !w.presenting && !w.native.FullScreen() && size.Width > smallestWindow.Width:
		w.session.RememberWindowSize(int(whole.Width+0.5), int(whole.Height+0.5))
	}
}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// columns puts the side panels around the stage, which takes the rest.
type columns struct {
	w    *window
	root *fyne.Container
	// The widths wanted; 0 for a panel that is folded away.
	left, right float32
}

func newColumns(w *window) *columns {
	c := &columns{w: w, left: -1}
	c.root = container.New(c, w.lessons.root, control.Rule(), w.stage.root, control.Rule(), w.solutions.root)
	return c
}

func (c *columns) render() {
	var left, right float32
	if lesson, shown := c.w.lessonOnShow(); shown {
		left = lessonWidths[lesson]
	}
	if c.w.presenting {
		left = lessonWidths[store.Code] * c.w.built.theme.Zoom
	}
	if c.w.session.ListOnShow() && !c.w.presenting {
		right = solutionsWidth
	}
	if left == c.left && right == c.right {
		return
	}
	c.left, c.right = left, right
	for i, shown := range [5]bool{left > 0, left > 0, true, right > 0, right > 0} {
		control.SetShown(c.root.Objects[i], shown)
	}
	c.root.Refresh()
}

// MinSize implements fyne.Layout.
func (*columns) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout implements fyne.Layout.
func (c *columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left := max(0, min(c.left, max(size.Width-c.right-narrowestStage, lessonWidths[store.Code])))
	right := size.Width - c.right
	if left > 0 {
		place(objects[0], 0, 0, left, size.Height)
	}
	place(objects[1], left, 0, 1, size.Height)
	place(objects[2], left+1, 0, right-left-2, size.Height)
	place(objects[3], right-1, 0, 1, size.Height)
	place(objects[4], right, 0, solutionsWidth, size.Height)
}
