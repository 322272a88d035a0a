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
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
)

// A Page shows the sheets or the race, and answers as that screen does.
type Page struct {
	screen
	sheets *sheets
	race   *raceScreen
}

type screen interface {
	Update()
	Describe(tools, body control.Area)
	Leave()
	PlayOrPause()
	CanStep() bool
	Step()
	// GoBack is what Esc does.
	GoBack()
}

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

// New returns the page, which measures nothing until it is updated.
func New(host *view.Host, watch Watch) *Page {
	p := &Page{}
	p.race = newRaceScreen(host, watch, func() {
		p.turnTo(p.sheets)
		host.Acted()
	})
	p.sheets = newSheets(host, watch, func(rules playback.Race) {
		p.race.start(rules)
		p.turnTo(p.race)
		host.Acted()
	})
	p.screen = p.sheets
	return p
}

func (p *Page) turnTo(next screen) {
	if next != p.screen {
		p.Leave()
		p.screen = next
	}
}

// Open turns to a sheet that has the algorithm being watched, and enters that in the race.
func (p *Page) Open(task search.Task) {
	p.turnTo(p.sheets)
	s, watched := p.sheets, task.Algorithm
	if !watched.Exhaustive() {
		s.turnTo(slices.Index(s.all(), sheet(s.runs)))
		s.runs.include(task)
	} else if s.sheet() == sheet(s.runs) {
		s.turnTo(0)
	}
	if slices.Contains(search.Algorithms(), watched) && watched != s.table.rivals[0] {
		s.table.rivals[1] = watched
	}
}

// AddRow adds a local search at its settings to the table of runs.
func (p *Page) AddRow(task search.Task) { p.sheets.runs.add(store.RowOf(task)) }

// UseKey takes Esc.
func (p *Page) UseKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		p.GoBack()
	}
	return key.Name == fyne.KeyEscape
}
