// Package watch is the screen on which the user follows a search. The search
// itself is in model, the comparison of the algorithms in compare, and the lessons in lesson.
package watch

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/judge"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/compare"
	"queens/ui/internal/views/watch/model"
)

// A page fills the view: the search, the comparison, the list of lessons or a lesson.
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
	lessons *lessonList
	page    page
}

// New returns the view, with an empty board of the size of the saved one.
func New(host *view.Host) view.View {
	m := model.New(host.App, host.State().Size())
	size := func() int { return m.Problem.Size }
	v := &View{host: host, model: m, solver: solver.NewControls(host)}
	v.solver.AutoSpeed = func() playback.Speed { return m.Playback.Snapshot.Speed }
	host.CanResume = m.CanResume
	v.solver.Choose = func(a search.Algorithm) {
		host.DropNotice()
		m.Choose(a)
		host.Redraw()
	}
	v.compare = compare.New(host, compare.Watch{
		Size: size, Solve: v.Solve, DescribeSpeed: v.solver.DescribeLabelledSpeed,
		Close: func() { v.turnTo(v.search) },
	})
	commands := v.newCommands()
	v.search = newSearchPage(host, m, v.solver, commands)
	v.lessons = newLessonList(v)
	v.page = v.search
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
	v.model.Update()
	v.page.Update()
}

// Describe implements view.View.
func (v *View) Describe(tools, body control.Area) { v.page.Describe(tools, body) }

// Leave implements view.View.
func (v *View) Leave() { v.page.Leave() }

// Close implements view.Closer.
func (v *View) Close() { v.model.Close() }

func (v *View) turnTo(next page) {
	if next != v.page {
		v.page.Leave()
		v.page = next
	}
	v.host.Acted()
}

// HasOwnSize implements view.SizeKeeper.
func (v *View) HasOwnSize() bool { return v.page != v.search && v.page != v.compare }

// DropOwnSize implements view.SizeKeeper.
func (v *View) DropOwnSize() { v.turnTo(v.search) }

// Teach implements core.Watcher.
func (v *View) Teach(number int, back func()) {
	v.lessons.back = func() {
		v.turnTo(v.search)
		back()
	}
	v.lessons.open(number)
}

func (v *View) openComparison() {
	v.compare.Open(v.model.Task)
	v.turnTo(v.compare)
}

// openRuns is openComparison, with the search on show as a row of the table.
func (v *View) openRuns() {
	v.openComparison()
	v.compare.AddRow(v.model.Task)
}

// Board implements view.View.
func (v *View) Board() engine.Board {
	if p, ok := v.page.(*lessonPage); ok {
		return p.visit.Board().Board
	}
	return v.model.Scene().Board
}

// Resize implements view.View.
func (v *View) Resize(size int) {
	if size != v.model.Problem.Size {
		v.model.Resize(size)
		v.Open()
	}
}

// Solve implements core.Watcher.
func (v *View) Solve(board engine.Board) {
	v.model.Solve(board)
	v.turnTo(v.search)
}

// Find implements core.Watcher.
func (v *View) Find(solution engine.Placement) {
	v.model.Find(solution)
	v.turnTo(v.search)
}

// Replay implements core.Watcher.
func (v *View) Replay(steps *judge.Trace) {
	v.model.Replay(steps)
	v.turnTo(v.search)
}

// Document implements view.Documenter.
func (v *View) Document() export.Document {
	if p, ok := v.page.(*lessonPage); ok {
		return handoutOf(p.visit.Lesson, v.host.Words())
	}
	return v.model.Exports.BoardDocument()
}

// UseKey implements view.KeyUser.
func (v *View) UseKey(key *fyne.KeyEvent) bool { return v.page.UseKey(key) }
