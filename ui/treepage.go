package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/diagram"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// blurInterval is how often the tree is redrawn when it changes faster than
// anyone can follow. It is the costliest picture in the window.
const blurInterval = 100 * time.Millisecond

// treePage shows the search tree as it grows.
type treePage struct {
	w    *window
	root *fyne.Container

	tree        *control.Tree
	chart       *fyne.Container
	placeholder *widget.Label
	presented   time.Time
}

func newTreePage(w *window) *treePage {
	words := w.words()
	p := &treePage{w: w, tree: control.NewTree(w.session.GoToStep), placeholder: control.Paragraph("")}
	legend := container.NewHBox()
	for i, label := range []text.Key{"tree.path", "tree.dead-end", "tree.solution", "tree.folded"} {
		mark := diagram.Mark{Kind: []diagram.Kind{diagram.OnPath, diagram.DeadEnd, diagram.Solution, diagram.Folded}[i]}
		sample := control.NewDrawing(func(c style.Canvas) {
			mark.Draw(c, paint.Box{X: 2 * c.Unit, Y: 3 * c.Unit, W: 12 * c.Unit, H: 12 * c.Unit}, 0)
		})
		legend.Add(container.NewHBox(control.Fixed(16, 24, sample), control.Caption(words.Get(label))))
	}
	header := container.NewHBox(control.Caption(words.Get("tree.level")), layout.NewSpacer(), control.Caption(words.Get("tree.nodes")))
	p.chart = container.NewBorder(control.Stack(control.Gap(4), header), control.Stack(legend, control.Caption(words.Get("tree.click"))), nil, nil, p.tree)
	p.root = container.NewStack(p.chart, control.Stack(p.placeholder))
	return p
}

func (p *treePage) render() {
	frame, reason := p.w.searchFrame(), text.Key("tree.empty")
	if !p.w.session.Settings().Algorithm.Exhaustive() {
		frame, reason = nil, "tree.none"
	}
	if frame == nil || !p.w.session.TooFastToRead() || time.Since(p.presented) >= blurInterval {
		p.tree.Present(frame)
		p.presented = time.Now()
	}
	control.SetText(p.placeholder, p.w.words().Get(reason))
	if changed := control.SetShown(p.chart, frame != nil); control.SetShown(p.placeholder, frame == nil) || changed {
		p.root.Refresh()
	}
}
