package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/store"
)

// lessonPanel is the left panel, with its three pages.
type lessonPanel struct {
	w    *window
	root *fyne.Container
	tabs map[store.Lesson]*control.Button

	code    *codePage
	tree    *treePage
	compare *comparePage
}

func newLessonPanel(w *window) *lessonPanel {
	p := &lessonPanel{w: w, tabs: map[store.Lesson]*control.Button{}, code: newCodePage(w), tree: newTreePage(w), compare: newComparePage(w)}
	tabs := container.NewHBox()
	for i, c := range []*command{w.commands.code, w.commands.tree, w.commands.compare} {
		tab := w.button(w.words().Get(c.label), nil, c)
		p.tabs[[]store.Lesson{store.Code, store.Tree, store.Compare}[i]] = tab
		tabs.Add(control.Fixed(84, 0, tab))
	}
	tabs.Hidden = w.presenting
	p.root = control.Pad(7, 10, container.NewBorder(tabs, nil, nil, nil, p.code.root, p.tree.root, p.compare.root))
	return p
}

// lessonOnShow returns the page of the left panel, and whether the panel is open.
func (w *window) lessonOnShow() (store.Lesson, bool) {
	if w.presenting {
		return store.Code, true
	}
	return w.session.Settings().Lesson, w.session.Settings().LessonPanel
}

// searchFrame returns the step that the search is at, or nil.
func (w *window) searchFrame() *search.Frame {
	if snapshot := w.session.Snapshot(); snapshot != nil {
		return &snapshot.Frame
	}
	return nil
}

func (p *lessonPanel) render() {
	lesson, open := p.w.lessonOnShow()
	for page, tab := range p.tabs {
		tab.SetChosen(page == lesson)
	}
	control.SetShown(p.code.root, lesson == store.Code)
	control.SetShown(p.tree.root, lesson == store.Tree)
	control.SetShown(p.compare.root, lesson == store.Compare)
	switch {
	case !open:
	case lesson == store.Code:
		p.code.render()
	case lesson == store.Tree:
		p.tree.render()
	default:
		p.compare.render()
	}
}
