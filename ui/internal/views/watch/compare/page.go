// Package compare is the page of Watch that sets the algorithms side by side:
// as a table of costs, against N, over many runs, or in a race.
package compare

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// Watch is what the page is handed by the view around it.
type Watch struct {
	Size func() int
	// Solve turns to the search, and plays the chosen algorithm on a board.
	Solve func(engine.Board)
	// Close turns back to the search.
	Close func()
	// DescribeSpeed lays out the speed slider.
	DescribeSpeed func(control.Area)
}

// A screen is the race or a sheet. Only the one on show works, or each would slow the other.
type screen interface {
	// follow starts whatever has not been measured.
	follow(size int, goal search.Op)
	// abandon stops runs that nobody is looking at.
	abandon()
}

// A sheet is one way to show the costs, and has a tab.
type sheet interface {
	screen
	headline(words text.Catalog) string
	describe(body, footer control.Area)
}

var goals = []search.Op{search.OpSolution, search.OpEnd}

// A Page shows one of the sheets, or the race.
type Page struct {
	host  *view.Host
	watch Watch

	table  *table
	runs   *runSheet
	sheets []sheet
	race   *race
	// shown is the race, or else the sheet of the chosen tab.
	shown screen
	tab   int
	goal  search.Op

	goalTabs, sheetTabs *control.Tabs
	leave               *command.Command
}

// New returns the page, which measures nothing until it is updated.
func New(host *view.Host, watch Watch) *Page {
	p := &Page{host: host, watch: watch, goal: goals[0]}
	p.table, p.runs = newTable(host, p.startRace), newRunSheet(host, watch)
	p.sheets, p.shown = []sheet{p.table, newGrowth(host), p.runs}, p.table
	p.race = newRace(host, func() { p.chooseSheet(p.tab) })
	p.goalTabs = control.NewTabs(13, p.chooseGoal)
	p.sheetTabs = control.NewTabs(13, p.chooseSheet)
	p.leave = &command.Command{Run: watch.Close}
	return p
}

func (p *Page) turnTo(next screen) {
	if next != p.shown {
		p.shown.abandon()
		p.shown = next
	}
}

func (p *Page) chooseGoal(i int) {
	p.goal = goals[i]
	p.host.Acted()
}

func (p *Page) chooseSheet(i int) {
	p.tab = i
	p.turnTo(p.sheets[i])
	p.host.Acted()
}

func (p *Page) startRace() {
	p.race.start(playback.Race{Size: p.watch.Size(), Rivals: p.table.rivals, Goal: p.goal})
	p.turnTo(p.race)
	p.host.Acted()
}

// Open turns to a sheet that has the algorithm being watched, and enters that in the race.
func (p *Page) Open(task search.Task) {
	watched, runsTab := task.Algorithm, slices.Index(p.sheets, sheet(p.runs))
	if !watched.Exhaustive() {
		p.tab = runsTab
		p.runs.include(task)
	} else if p.tab == runsTab {
		p.tab = 0
	}
	p.turnTo(p.sheets[p.tab])
	if slices.Contains(search.Algorithms(), watched) && watched != p.table.rivals[0] {
		p.table.rivals[1] = watched
	}
}

// AddRow adds a local search at its settings to the table of runs.
func (p *Page) AddRow(task search.Task) { p.runs.add(store.RowOf(task)) }

// Update starts the work of what is on show.
func (p *Page) Update() { p.shown.follow(p.watch.Size(), p.goal) }

// Leave stops that work.
func (p *Page) Leave() { p.shown.abandon() }

// PlayOrPause starts a race, unless one is on show.
func (p *Page) PlayOrPause() {
	if p.shown == p.race {
		p.race.playOrPause()
	} else {
		p.startRace()
	}
}

// CanStep reports whether a race is on show, and has not ended.
func (p *Page) CanStep() bool { return p.shown == p.race && p.race.racing.Running() }

// Step pauses the race, and lets the rival who is behind go on.
func (p *Page) Step() { p.race.stepOnce() }

// UseKey takes Esc, which leads from the race to the sheets, and from those to the search.
func (p *Page) UseKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name != fyne.KeyEscape:
		return false
	case p.shown == p.race:
		p.chooseSheet(p.tab)
	default:
		p.watch.Close()
	}
	return true
}

// Describe lays out the race, or a sheet between its tabs and its footer.
func (p *Page) Describe(tools, body control.Area) {
	if p.shown == p.race {
		p.race.describe(tools, body, p.watch.DescribeSpeed)
		return
	}
	words, shown := p.host.Words(), p.sheets[p.tab]
	back := words.Get("compare.leave")
	leave := tools.Right(control.ButtonWidth(back))
	tools.Right(control.Gap)
	if shown != p.runs { // whose local searches all stop at their first solution
		p.goalTabs.Showing(slices.Index(goals, p.goal), words.Get("compare.to-first"), words.Get("compare.to-end"))
		tools.Left(p.goalTabs.Width()).Put(p.goalTabs)
	}
	leave.Button(back, p.leave, control.Ordinary)

	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Bottom(control.Gutter)
	top := body.Top(48)
	p.sheetTabs.Showing(p.tab, words.Get("compare.table"), words.Get("compare.growth"), words.Get("compare.runs"))
	top.Right(p.sheetTabs.Width()+24).Padded(0, 7).Put(p.sheetTabs)
	footer.Top(1).Rule()
	p.host.Say(&top, core.Sentence{Text: shown.headline(words)}, control.Headline)
	shown.describe(body, footer.Middle(footer.W-2*view.Margin, control.Height))
}
