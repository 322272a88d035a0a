// Package ui is the window's frame: the header, the menus and the keys, around
// one view at a time. Each view is a package under internal.
package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
)

// A frame is one window.
type frame struct {
	app    App
	native fyne.Window
	host   *view.Host
	panel  *control.Panel

	views []view.View
	// open is the index of the view on show.
	open int
	// size is that of every view.
	size int
	// resizing holds back the redrawing until every view has the new size.
	resizing bool

	saved      *savedState
	files      *files
	language   *language
	appearance *appearance
	header     *header
	menus      *menuBar
	closed     bool
}

// newFrame fills native. post runs a function on the UI goroutine.
func newFrame(app App, native fyne.Window, post func(func()), statePath string) *frame {
	f := &frame{app: app, native: native}
	file := &store.File{Path: statePath}
	loaded, loadErr := file.Load()
	f.host = &view.Host{App: core.NewApp(loaded)}
	f.saved = &savedState{host: f.host}
	f.files = &files{host: f.host, app: app, view: f.view}
	f.language = newLanguage(f.host)
	f.appearance = newAppearance(app, native, f.host)
	f.connectHost(post)
	for _, entry := range views {
		f.views = append(f.views, entry.create(f.host))
	}
	f.open = max(0, viewNamed(f.host.Settings().View))
	f.size = f.host.State().Size()
	f.resizeViews()
	f.header = newHeader(f)
	f.menus = newMenuBar(f)
	f.panel = control.NewPanel(f.header.describe)
	f.panel.Smallest = smallestWindow

	native.SetMaster()
	native.SetPadded(false)
	native.SetCloseIntercept(f.quit)
	native.SetOnDropped(f.files.dropped)
	f.connectKeys()
	f.openView()
	f.redraw()
	native.SetContent(container.New(&sizeWatcher{appearance: f.appearance}, f.panel))
	f.saved.start(file, loaded, loadErr)
	f.language.reportMissingFont()
	return f
}

func (f *frame) connectHost(post func(func())) {
	h := f.host
	h.Jobs = jobs.NewRunner(post, f.redraw)
	h.Redraw = f.redraw
	h.Persist = f.saved.save
	h.Player = func() core.Player { return openFirst[core.Player](f) }
	h.Watcher = func() core.Watcher { return openFirst[core.Watcher](f) }
	h.Browser = func() core.Browser { return openFirst[core.Browser](f) }
	h.Dialogs = ask.New(f.native.Canvas(), h.Words)
	f.files.chooser = newChooser(h)
	h.Save = f.files.askSave
	h.CopyText = f.app.Clipboard().SetContent
	h.Copy = f.files.copyCommand()
	f.app.Lifecycle().SetOnEnteredForeground(func() { f.setAway(false) })
	f.app.Lifecycle().SetOnExitedForeground(func() { f.setAway(true) })
}

func (f *frame) setAway(away bool) {
	f.host.Away = away
	f.redraw()
}

func viewNamed(name string) int {
	return slices.IndexFunc(views, func(entry viewEntry) bool { return entry.name == name })
}

func (f *frame) view() view.View { return f.views[f.open] }

func (f *frame) board() engine.Board { return f.view().Board() }

// openFirst opens the first view that has an ability. It leaves the redrawing
// to the call that follows, so that the view is not first shown as it was.
func openFirst[Ability any](f *frame) Ability {
	index := slices.IndexFunc(f.views, func(v view.View) bool {
		_, able := v.(Ability)
		return able
	})
	f.switchTo(index)
	return f.views[index].(Ability)
}

// show is the user opening a view.
func (f *frame) show(index int) {
	f.switchTo(index)
	f.host.Acted()
	f.openView()
}

// teach opens a lesson, or for 0 their list. Leaving it comes back to this view.
func (f *frame) teach(number int) {
	before := f.open
	f.host.Watcher().Teach(number, func() { f.show(before) })
}

func (f *frame) openView() {
	if opener, ok := f.view().(view.Opener); ok {
		opener.Open()
		f.redraw()
	}
}

func (f *frame) switchTo(index int) {
	if index == f.open {
		return
	}
	f.native.Canvas().Unfocus()
	f.view().Leave()
	f.open = index
	f.host.Remember(func(state *store.State) { state.Settings.View = views[index].name })
}

// redraw brings the window up to date. It runs after every change, and for each frame of a search.
func (f *frame) redraw() {
	if f.closed || f.resizing {
		return
	}
	restyled := f.appearance.update()
	f.view().Update()
	f.followSize()
	f.menus.update(restyled)
	if restyled {
		f.panel.Refresh()
	} else {
		f.panel.Update()
	}
	f.host.Dialogs.Update()
}

// close stops every goroutine, and saves. Calling it again does nothing.
func (f *frame) close() {
	if f.closed {
		return
	}
	f.closed = true
	for _, v := range f.views {
		if closer, ok := v.(view.Closer); ok {
			closer.Close()
		}
	}
	f.host.Jobs.Close()
	f.appearance.placement.remember()
	f.saved.close()
}

// quit asks first if that would lose anything.
func (f *frame) quit() {
	words := f.host.Words()
	title, anyway := words.Get("command.quit"), ask.Answer{Label: words.Get("quit.anyway"), Act: f.quitNow}
	switch {
	case f.files.writing.Running():
		finish := ask.Answer{Label: words.Get("quit.finish"), Act: func() { f.files.afterWriting(f.quit) }}
		f.host.Dialogs.Confirm(title, words.Get("quit.writing"), anyway, finish)
	case f.saved.failure.LosesWork:
		f.host.Dialogs.Confirm(title, words.Get("quit.unsaved"), anyway)
	default:
		f.quitNow()
	}
}

// quitNow closes the frame first: a worker that posts during Fyne's shutdown can panic it.
func (f *frame) quitNow() {
	f.close()
	f.native.Close()
}
