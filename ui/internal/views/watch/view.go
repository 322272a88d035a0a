package watch

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

// A page fills the view: the search, the comparison or the race.
type page interface {
	update()
	describe(tools, body control.Area)
	// leave stops whatever the page has running.
	leave()
	// playOrPause is what P and Space do.
	playOrPause()
	resize(size int)
}

// View is Watch.
type View struct {
	host     *view.Host
	run      *run
	solver   *solver.Controls
	commands commands

	searchPage  *searchPage
	comparePage *comparePage
	racePage    *racePage
	page        page

	// frames polls a running search just before each frame is drawn.
	frames  *fyne.Animation
	polling bool
}

// New returns the view, with an empty board of the size of the saved one.
func New(host *view.Host) view.View {
	history := host.State().History
	v := &View{host: host, run: newRun(host, history.Position().Size)}
	v.solver = solver.NewControls(host, func() int { return v.run.problem.Size })
	v.searchPage, v.comparePage, v.racePage = newSearchPage(v), newComparePage(v), newRacePage(v)
	v.page = v.searchPage
	v.commands = newCommands(v)
	v.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { v.Frame() }}
	return v
}

// Menus implements view.View.
func (v *View) Menus() command.Menus { return v.commands.menus }

// Update implements view.View.
func (v *View) Update() {
	v.run.update()
	v.page.update()
	v.setPolling(v.run.running())
}

// Frame is called just before each frame is drawn, while the search is running.
func (v *View) Frame() { v.run.frame() }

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
func (v *View) Describe(tools, body control.Area) { v.page.describe(tools, body) }

// Leave implements view.View.
func (v *View) Leave() {
	v.page.leave()
	v.setPolling(false)
}

// Close implements view.Closer.
func (v *View) Close() {
	v.setPolling(false)
	v.run.player.Close()
}

func (v *View) turnTo(next page) {
	if next != v.page {
		v.page.leave()
		v.page = next
	}
	v.host.Acted()
}

// Board implements view.View.
func (v *View) Board() engine.Board { return v.run.scene().Board }

// Resize implements view.View.
func (v *View) Resize(size int) {
	v.run.resize(size)
	v.page.resize(size)
}

// Offer implements view.View. A search that has begun is kept.
func (v *View) Offer(size int) {
	if v.run.atStart() && v.run.problem.IsBare() && !v.run.isReplaying() && v.page != v.racePage {
		v.run.resize(size)
	}
}

// Solve implements view.Watcher.
func (v *View) Solve(board engine.Board) {
	v.turnTo(v.searchPage)
	v.run.solve(board)
}

// Find implements view.Watcher.
func (v *View) Find(solution engine.Placement) {
	v.turnTo(v.searchPage)
	v.run.find(solution)
}

// UseKey implements view.KeyUser: Esc goes back one level, and the arrows and Enter make a guess.
func (v *View) UseKey(key *fyne.KeyEvent) bool {
	right, down, isArrow := control.Arrow(key.Name)
	guessing := v.page == v.searchPage && v.run.guessing()
	switch {
	case guessing && isArrow:
		v.run.moveCursor(right, down)
	case guessing && v.run.quiz.byKeys && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter):
		v.run.guessAt(v.run.quiz.cursor)
	case key.Name != fyne.KeyEscape:
		return false
	case v.page == v.racePage:
		v.turnTo(v.comparePage)
	case v.page == v.comparePage:
		v.turnTo(v.searchPage)
	case v.run.opened != none:
		v.run.closeSolution()
	case guessing:
		v.run.toggleGuessing()
	default:
		return false
	}
	return true
}

func (v *View) startRace(rivals [2]search.Algorithm, goal search.Op) {
	v.racePage.race.Rivals = rivals
	v.racePage.race.start(v.run.problem.Size, goal)
	v.turnTo(v.racePage)
}

// describeSpeed puts the slider in the header, with its label if there is room.
func (v *View) describeSpeed(tools control.Area) {
	tools = tools.Left(270)
	if label := v.host.Words().Get("header.speed"); tools.W >= 220 {
		tools.Left(control.Label.Width(label)).Text(label, control.Label)
	}
	v.solver.DescribeSpeed(tools)
}
