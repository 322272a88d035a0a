package watch

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/diagram"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// blurInterval is how often the tree is redrawn when it changes faster than
// anyone can follow. It is the costliest picture in the window.
const blurInterval = 100 * time.Millisecond

// A treeCard shows the search tree as it grows. A click on a node goes to its step.
type treeCard struct {
	control.Drawing
	view  *View
	frame *search.Frame
	drawn time.Time
}

func newTreeCard(v *View) *treeCard {
	t := &treeCard{view: v}
	t.Extend(t, func(c style.Canvas) { t.layOut().Draw(c) })
	return t
}

func (t *treeCard) layOut() diagram.Tree {
	c := t.Canvas()
	return diagram.LayOutTree(t.frame, c.Area, c.Unit)
}

func (t *treeCard) update() {
	run := t.view.run
	switch {
	case run.snapshot == nil:
		t.frame = nil
	case t.frame == &run.snapshot.Frame:
	case t.frame == nil || !run.fasterThan(fastestRead) || time.Since(t.drawn) >= blurInterval:
		t.frame, t.drawn = &run.snapshot.Frame, time.Now()
		t.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (t *treeCard) Tapped(e *fyne.PointEvent) {
	if step, ok := t.layOut().StepAt(control.Pixel(e.Position)); ok {
		t.view.run.goToStep(step)
	}
}

func (t *treeCard) describe(card control.Area, isLarge bool) {
	words := t.view.host.Words()
	label := words.Get("tree.enlarge")
	if isLarge {
		label = words.Get("tree.shrink")
	}
	title := card.Top(26)
	title.Right(control.LinkWidth(label)).Button(label, t.view.commands.enlarge, control.Link)
	title.Text(words.Get("tree.title"), control.Title)
	card.Top(4)
	switch {
	case !t.view.run.algorithm.Exhaustive():
		card.Paragraph(words.Get("tree.none"), control.Note)
	case t.frame == nil || t.frame.Counters.Steps == 0:
		card.Paragraph(words.Get("tree.empty"), control.Note)
		card.Draw(diagram.Sketch{Size: t.view.run.problem.Size})
	default:
		if isLarge {
			describeLegend(card.Bottom(26), words)
		}
		card.Put(t)
	}
}

func describeLegend(row control.Area, words text.Catalog) {
	entry := func(kind diagram.Kind, key text.Key) {
		label := words.Get(key)
		row.Left(20).Draw(kind)
		row.Left(control.Note.Width(label)+14).Text(label, control.Note)
	}
	entry(diagram.OnPath, "tree.path")
	entry(diagram.DeadEnd, "tree.dead-end")
	entry(diagram.Solution, "tree.solution")
	entry(diagram.Folded, "tree.folded")
	row.Text(words.Get("tree.click"), control.Note.At(paint.End))
}
