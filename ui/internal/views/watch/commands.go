package watch

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// commands are those that have a button as well as a place in the menus.
type commands struct {
	play, restart, back, step *command.Command
	solveEmpty, playFromHere  *command.Command
	enlarge, compare          *command.Command
	wholeTree, exportChart    *command.Command
	copyCode, saveCode, cure  *command.Command
	stepping                  *stepping
	replay                    replayCommands
	menus                     command.Menus
}

// onSearch makes a command that only the search's page has.
func (v *View) onSearch(label text.Key, keys []command.Key, run func(), enabled func() bool) *command.Command {
	return &command.Command{Label: label, Keys: keys, Run: run, Enabled: func() bool { return v.page == v.searchPage && enabled() }}
}

func newCommands(v *View) commands {
	r, host := v.run, v.host
	onSearch := v.onSearch
	hasPast := func() bool { return !r.atStart() }
	always := func() bool { return true }
	hasCode := func() bool { return !r.isReplaying() }

	// A presenter's clicker sends the page keys.
	c := commands{
		play:    &command.Command{Label: "command.solve", Keys: command.Plain(fyne.KeyP, fyne.KeySpace), Run: func() { v.page.playOrPause() }},
		restart: onSearch("command.reset", command.Plain(fyne.KeyR), r.restart, func() bool { return hasPast() || r.found.reached > 0 }),
		step:    &command.Command{Label: "command.step", Keys: command.Plain(fyne.KeyPeriod, fyne.KeyRight, fyne.KeyPageDown), Run: v.step, Enabled: v.canStep},
		back:    onSearch("command.back", command.Plain(fyne.KeyComma, fyne.KeyLeft, fyne.KeyPageUp), r.back, hasPast),
		solveEmpty: onSearch("command.solve-empty", command.Plain(fyne.KeyE),
			func() { r.solve(engine.Board{Size: r.problem.Size}) }, func() bool { return !r.problem.IsBare() }),
		playFromHere: onSearch("command.play-from-here", command.Control(fyne.KeyP), v.playFromHere, always),
		enlarge:      onSearch("command.enlarge", command.Plain(fyne.KeyT), v.searchPage.toggleTree, always),
		compare:      &command.Command{Label: "command.compare", Keys: command.Plain(fyne.KeyC), Run: v.toggleComparison},
		wholeTree:    onSearch("command.whole-tree", command.Plain(fyne.KeyV), v.toggleWholeTree, r.offersSpace),
		exportChart:  &command.Command{Label: "command.export-chart", Run: func() { host.Save(v.comparePage.growth.document()) }, Enabled: v.showsGrowth},
		copyCode:     onSearch("command.copy-code", nil, v.copyCode, hasCode),
		saveCode:     onSearch("command.save-code", nil, func() { host.Save(export.OfListing(r.listing)) }, hasCode),
		cure:         onSearch("command.cure", command.Control(fyne.KeyL), r.cure, func() bool { return r.algorithm == overflowing && hasPast() }),
		stepping:     newStepping(v),
		replay:       newReplayCommands(v),
	}
	c.enlarge.Checked = v.searchPage.treeIsLarge
	c.wholeTree.Checked = r.showsSpace
	c.compare.Checked = func() bool { return v.page != v.searchPage }

	c.menus = command.Menus{
		File: []command.Group{{
			{Label: "command.export-found", Run: v.exportFound, Enabled: func() bool { return r.found.length() > 0 }},
			{Label: "command.film", Run: v.exportFilm, Enabled: hasCode},
			onSearch("command.export-steps", nil, func() { host.Save(r.stepsDocument()) }, hasCode),
			onSearch("command.export-tree", nil, func() { host.Save(r.treeDocument()) }, func() bool { return r.algorithm.Exhaustive() && hasPast() }),
			c.exportChart, c.saveCode,
		}},
		Edit: []command.Group{{c.copyCode}},
		View: []command.Group{{
			host.Toggle("command.code-panel", command.Plain(fyne.KeyF2), func(s *store.Settings) *bool { return &s.LessonPanel }),
			host.Toggle("command.side-panel", command.Plain(fyne.KeyF3), func(s *store.Settings) *bool { return &s.SolutionsPanel }),
			c.enlarge, c.wholeTree,
			onSearch("command.next-language", command.Plain(fyne.KeyL), r.nextLanguage, hasCode),
		}},
		Own: []command.Group{
			{c.play, c.restart, c.solveEmpty},
			{
				c.step, c.back,
				{Label: "menu.run-to", Choices: slices.Concat(c.stepping.forward, c.stepping.backward, command.Group{c.stepping.overflow})},
				{Label: "menu.breakpoints", Choices: command.Group{
					onSearch("command.breakpoint", command.Plain(fyne.KeyF9), func() { r.toggleBreakpoint(r.litLine()) }, func() bool { return hasCode() && r.litLine() != none }),
					onSearch("command.clear-breakpoints", nil, r.clearBreakpoints, func() bool { return r.breakpoints != 0 }),
					host.Toggle("command.pause-at-solutions", nil, func(s *store.Settings) *bool { return &s.PauseAtSolutions }),
				}},
				{Label: "header.speed", Choices: v.solver.Commands()},
			},
			{c.stepping.guess, c.cure, c.compare, v.comparePage.menu()},
			{{Label: "menu.my-program", Choices: command.Group{c.replay.explain, c.replay.fault, c.replay.close}}, c.playFromHere},
		},
	}
	return c
}

func (v *View) step() {
	if v.page == v.racePage {
		v.racePage.race.step()
	} else {
		v.run.step()
	}
}

func (v *View) canStep() bool {
	if v.page == v.racePage {
		return v.racePage.race.racing.Running()
	}
	return v.page == v.searchPage && !v.run.atEnd()
}

func (v *View) copyCode() {
	v.host.CopyText(v.run.listing.Source())
	v.host.Announce(view.Sentence{Text: v.host.Words().Get("code.copied")})
}

func (v *View) toggleWholeTree() {
	v.run.wholeTree = !v.run.wholeTree
	v.host.Acted()
}

func (v *View) showsGrowth() bool { return v.page == v.comparePage && v.comparePage.charting }

func (v *View) toggleGrowth() {
	v.comparePage.chart(!v.showsGrowth())
	v.turnTo(v.comparePage)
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
