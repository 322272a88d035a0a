// Package watch is the screen on which the user follows a search. The search
// itself is in model, and the comparison of the algorithms in compare.
package watch

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/engine/trace"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/compare"
	"queens/ui/internal/views/watch/model"
)

// A page fills the view: the search, or the comparison.
type page interface {
	Update()
	Describe(tools, body control.Area)
	// Leave stops whatever the page has running.
	Leave()
	UseKey(key *fyne.KeyEvent) bool
	PlayOrPause()
	CanStep() bool
	Step()
}

// View is Watch.
type View struct {
	host   *view.Host
	model  *model.Model
	solver *solver.Controls
	menus  command.Menus

	search  *searchPage
	compare *compare.Page
	page    page
	// isOpen says that the view has been updated since it was last left.
	isOpen bool

	// frames polls a running search just before each frame is drawn.
	frames  *fyne.Animation
	polling bool
}

// New returns the view, with an empty board of the size of the saved one.
func New(host *view.Host) view.View {
	history := host.State().History
	m := model.New(host, history.Position().Size)
	size := func() int { return m.Problem.Size }
	v := &View{host: host, model: m, solver: solver.NewControls(host, size)}
	v.solver.Choose = func(a search.Algorithm) {
		host.Acted()
		m.Choose(a)
		host.Redraw()
	}
	v.compare = compare.New(host, compare.Watch{
		Size: size, SeriesOf: m.SeriesOf, DescribeSpeed: v.solver.DescribeLabelledSpeed,
		Close: func() { v.turnTo(v.search) },
	})
	commands := v.newCommands()
	v.search = newSearchPage(host, m, v.solver, commands)
	v.page = v.search
	v.frames = fyne.NewAnimation(time.Hour, func(float32) { v.Frame() })
	v.frames.RepeatCount = fyne.AnimationRepeatForever
	return v
}

// Menus implements view.View.
func (v *View) Menus() command.Menus { return v.menus }

// Open implements view.Opener. It takes up an algorithm that was chosen elsewhere.
func (v *View) Open() {
	if v.model.Trace() == nil {
		v.model.Choose(v.host.Settings().Algorithm)
	}
}

// Update implements view.View.
func (v *View) Update() {
	v.isOpen = true
	v.model.Update()
	v.page.Update()
	v.setPolling(v.model.Running())
}

// Frame is called just before each frame is drawn, while the search is running.
func (v *View) Frame() { v.model.Frame() }

func (v *View) setPolling(polling bool) {
	if polling == v.polling {
		return
	}
	v.polling = polling
	if polling {
		v.frames.Start()
	} else {
		v.frames.Stop()
	}
}

// Describe implements view.View.
func (v *View) Describe(tools, body control.Area) { v.page.Describe(tools, body) }

// Leave implements view.View.
func (v *View) Leave() {
	v.isOpen = false
	v.page.Leave()
	v.setPolling(false)
}

// Close implements view.Closer.
func (v *View) Close() {
	v.setPolling(false)
	v.model.Close()
}

func (v *View) turnTo(next page) {
	if next != v.page {
		v.page.Leave()
		v.page = next
	}
	v.host.Acted()
}

func (v *View) isComparing() bool { return v.page != v.search }

func (v *View) openComparison() {
	v.compare.Open(v.model.Algorithm)
	v.turnTo(v.compare)
}

// Board implements view.View.
func (v *View) Board() engine.Board { return v.model.Scene().Board }

// Resize implements view.View. A new search plays if the one before was playing.
func (v *View) Resize(size int) {
	m := v.model
	if size == m.Problem.Size {
		return
	}
	wasRunning := m.Running()
	m.Resize(size)
	if !v.isOpen {
		return // it loads nothing until it is opened
	}
	v.Open()
	if wasRunning && m.Snapshot == nil {
		m.PlayOrPause()
	}
}

// Solve implements view.Watcher.
func (v *View) Solve(board engine.Board) {
	v.model.Solve(board)
	v.turnTo(v.search)
}

// Find implements view.Watcher.
func (v *View) Find(solution engine.Placement) {
	v.model.Find(solution)
	v.turnTo(v.search)
}

// Replay implements view.Watcher.
func (v *View) Replay(steps *trace.Trace) {
	v.model.Replay(steps)
	v.turnTo(v.search)
}

// Document implements view.Documenter.
func (v *View) Document() export.Document { return v.model.BoardDocument() }

// UseKey implements view.KeyUser.
func (v *View) UseKey(key *fyne.KeyEvent) bool { return v.page.UseKey(key) }
