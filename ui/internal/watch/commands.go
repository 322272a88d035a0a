package watch

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/command"
	"queens/ui/internal/export"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

// commands are those that have a button as well as a place in the menus.
type commands struct {
	play, restart, back, step, next *command.Command
	solveEmpty, playFromHere        *command.Command
	enlarge, compare                *command.Command
	menus                           command.Menus
}

func newCommands(v *View) commands {
	r, host := v.run, v.host
	// onSearch makes a command that only the search's page has.
	onSearch := func(label text.Key, keys []command.Key, run func(), enabled func() bool) *command.Command {
		return &command.Command{Label: label, Keys: keys, Run: run, Enabled: func() bool { return v.page == v.searchPage && enabled() }}
	}
	hasPast := func() bool { return !r.atStart() }
	hasFuture := func() bool { return !r.atEnd() }
	always := func() bool { return true }

	// A presenter's clicker sends the page keys.
	c := commands{
		play:    &command.Command{Label: "command.solve", Keys: command.Plain(fyne.KeyP, fyne.KeySpace), Run: func() { v.page.playOrPause() }},
		restart: onSearch("command.reset", command.Plain(fyne.KeyR), r.restart, func() bool { return hasPast() || r.found.reached > 0 }),
		step:    onSearch("command.step", command.Plain(fyne.KeyPeriod, fyne.KeyRight, fyne.KeyPageDown), func() { r.step(1) }, hasFuture),
		back:    onSearch("command.back", command.Plain(fyne.KeyComma, fyne.KeyLeft, fyne.KeyPageUp), func() { r.step(-1) }, hasPast),
		next:    onSearch("command.next", command.Plain(fyne.KeyN), r.nextSolution, hasFuture),
		solveEmpty: onSearch("command.solve-empty", command.Plain(fyne.KeyE),
			func() { r.solve(engine.Board{Size: r.problem.Size}) }, func() bool { return !r.problem.IsBare() }),
		playFromHere: onSearch("command.play-from-here", command.Control(fyne.KeyP), v.playFromHere, always),
		enlarge:      onSearch("command.enlarge", command.Plain(fyne.KeyT), v.searchPage.toggleTree, always),
		compare:      &command.Command{Label: "command.compare", Keys: command.Plain(fyne.KeyC), Run: v.toggleComparison},
	}
	c.enlarge.Checked = v.searchPage.treeIsLarge
	c.compare.Checked = func() bool { return v.page != v.searchPage }

	c.menus = command.Menus{
		File: []command.Group{{
			{Label: "command.export-found", Run: v.exportFound, Enabled: func() bool { return r.found.length() > 0 }},
			{Label: "command.film", Run: v.exportFilm},
		}},
		View: []command.Group{{
			host.Toggle("command.code-panel", command.Plain(fyne.KeyF2), func(s *store.Settings) *bool { return &s.LessonPanel }),
			host.Toggle("command.side-panel", command.Plain(fyne.KeyF3), func(s *store.Settings) *bool { return &s.SolutionsPanel }),
			c.enlarge,
		}},
		Own: []command.Group{
			{c.play, c.restart, c.solveEmpty},
			{c.step, c.back, c.next, onSearch("command.previous", command.Plain(fyne.KeyB), r.previousSolution, hasPast)},
			append(v.solver.Commands(), host.Toggle("command.pause-at-solutions", nil, func(s *store.Settings) *bool { return &s.PauseAtSolutions })),
			{c.compare, c.playFromHere},
		},
	}
	return c
}

func (v *View) playFromHere() {
	board := v.Board()
	v.host.Player().Play(board)
}

func (v *View) toggleComparison() {
	if v.page == v.searchPage {
		v.turnTo(v.comparePage)
	} else {
		v.turnTo(v.searchPage)
	}
}

func (v *View) exportFilm() {
	r := v.run
	v.host.Save(export.OfSearch(fmt.Sprintf("queens-%d-%s", r.problem.Size, r.algorithm), r.algorithm, r.problem))
}

func (v *View) exportFound() {
	const pageLength = 4096
	found := &v.run.found
	length, fetch, blocked := found.length(), found.fetcher(), found.problem.Blocked
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		for first := 0; first < length && ctx.Err() == nil; first += pageLength {
			for _, entry := range fetch(first, min(pageLength, length-first)) {
				board := entry.Solution.Board()
				board.Blocked = blocked
				if err := visit(entry.Number, &board); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	v.host.Save(export.OfBoards("queens-found", export.Boards{Count: length, Each: each}))
}
