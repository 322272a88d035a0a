package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/text"
)

// commands are those that have a button as well as a place in the menus.
type commands struct {
	play, restart, back, step  *command.Command
	solveEmpty, playFromHere   *command.Command
	enlarge, wholeTree         *command.Command
	copyCode, saveCode, cure   *command.Command
	compare                    *command.Command
	explain, fault, closeTrace *command.Command
	stepping                   *stepping
}

// onSearch makes a command that only the search's page has.
func (v *View) onSearch(label text.Key, run func(), enabled func() bool, keys ...fyne.KeyName) *command.Command {
	isEnabled := func() bool { return !v.isComparing() && enabled() }
	return &command.Command{Label: label, Keys: command.Plain(keys...), Run: run, Enabled: isEnabled}
}

func always() bool { return true }

// newCommands also sets the menus.
func (v *View) newCommands() *commands {
	c := &commands{stepping: newStepping(v.host, v.model, v.onSearch)}
	v.menus.File, v.menus.Edit = c.defineExports(v)
	v.menus.View = c.definePanels(v)
	v.menus.Own = slices.Concat(c.defineSteering(v), c.defineStudies(v))
	return c
}

func (c *commands) defineExports(v *View) (file, edit []command.Group) {
	m, host := v.model, v.host
	saving := func(document func() export.Document) func() { return func() { host.Save(document()) } }
	listing := func() export.Document { return export.OfListing(m.Listing) }
	hasTree := func() bool { return m.Shows(search.ShowsTree) && !m.AtStart() }
	hasFinds := func() bool { return m.Found.Len() > 0 }
	copyCode := func() {
		host.CopyText(m.Listing.Source())
		host.Announce(view.Sentence{Text: host.Words().Get("code.copied")})
	}
	c.copyCode = v.onSearch("command.copy-code", copyCode, m.HasCode)
	c.saveCode = v.onSearch("command.save-code", saving(listing), m.HasCode)
	_, exportChart := v.compare.Commands()
	return []command.Group{{
		{Label: "command.export-found", Run: saving(m.Found.Document), Enabled: hasFinds},
		{Label: "command.film", Run: saving(m.FilmDocument), Enabled: m.HasCode},
		v.onSearch("command.export-steps", saving(m.StepsDocument), m.HasCode),
		v.onSearch("command.export-tree", saving(m.TreeDocument), hasTree),
		exportChart, c.saveCode,
	}}, []command.Group{{c.copyCode}}
}

func (c *commands) definePanels(v *View) []command.Group {
	m, host := v.model, v.host
	c.enlarge = v.onSearch("command.enlarge", func() { host.Adjust(toggleTree) }, always, fyne.KeyT)
	c.enlarge.Checked = func() bool { return host.Settings().Lesson == store.Tree }
	c.wholeTree = v.onSearch("command.whole-tree", m.ToggleSpace, m.OffersSpace, fyne.KeyV)
	c.wholeTree.Checked = m.ShowsSpace
	code := func(s *store.Settings) *bool { return &s.LessonPanel }
	side := func(s *store.Settings) *bool { return &s.SolutionsPanel }
	return []command.Group{{
		host.Toggle("command.code-panel", command.Plain(fyne.KeyF2), code),
		host.Toggle("command.side-panel", command.Plain(fyne.KeyF3), side),
		c.enlarge, c.wholeTree,
		v.onSearch("command.next-language", m.NextLanguage, m.HasCode, fyne.KeyL),
	}}
}

func toggleTree(s *store.Settings) {
	if s.Lesson == store.Tree {
		s.Lesson = store.Code
	} else {
		s.Lesson = store.Tree
	}
}

func (c *commands) defineSteering(v *View) []command.Group {
	m := v.model
	hasPast := func() bool { return !m.AtStart() }
	c.play = &command.Command{
		Label: "command.solve", Keys: command.Plain(fyne.KeyP, fyne.KeySpace), Run: func() { v.page.PlayOrPause() },
	}
	hasBegun := func() bool { return hasPast() || m.Found.Reached > 0 }
	c.restart = v.onSearch("command.reset", m.Restart, hasBegun, fyne.KeyR)
	solveEmpty := func() { m.Solve(engine.Board{Size: m.Problem.Size}) }
	c.solveEmpty = v.onSearch("command.solve-empty", solveEmpty, func() bool { return !m.Problem.IsBare() }, fyne.KeyE)
	// A presenter's clicker sends the page keys.
	c.step = &command.Command{
		Label: "command.step", Keys: command.Plain(fyne.KeyPeriod, fyne.KeyRight, fyne.KeyPageDown),
		Run: func() { v.page.Step() }, Enabled: func() bool { return v.page.CanStep() },
	}
	c.back = v.onSearch("command.back", m.Back, hasPast, fyne.KeyComma, fyne.KeyLeft, fyne.KeyPageUp)
	return []command.Group{
		{c.play, c.restart, c.solveEmpty},
		{
			c.step, c.back,
			{Label: "menu.run-to", Choices: c.stepping.moves()},
			{Label: "menu.breakpoints", Choices: breakpointCommands(v)},
			{Label: "header.speed", Choices: v.solver.Commands()},
		},
	}
}

func breakpointCommands(v *View) command.Group {
	m := v.model
	toggle := func() { m.ToggleBreakpoint(m.LitLine()) }
	return command.Group{
		v.onSearch("command.breakpoint", toggle, func() bool { return m.LitLine() != model.None }, fyne.KeyF9),
		v.onSearch("command.clear-breakpoints", m.ClearBreakpoints, func() bool { return m.Breakpoints != 0 }),
		v.host.Toggle("command.pause-at-solutions", nil, func(s *store.Settings) *bool { return &s.PauseAtSolutions }),
	}
}

func (c *commands) defineStudies(v *View) []command.Group {
	m, host := v.model, v.host
	c.cure = v.onSearch("command.cure", m.Cure, m.CanCure)
	c.cure.Keys = command.Control(fyne.KeyL)
	c.compare = &command.Command{
		Label: "command.compare", Keys: command.Plain(fyne.KeyC), Run: v.toggleComparison, Checked: v.isComparing,
	}
	explain := func() { explainTracing(host, m.ChooseLanguage) }
	c.explain = &command.Command{Label: "command.mine", Keys: command.Plain(fyne.KeyM), Run: explain}
	c.fault = v.onSearch("command.fault", m.GoToAlarm, m.HasFault, fyne.KeyW)
	c.closeTrace = v.onSearch("command.close-mine", m.Reload, func() bool { return m.Trace() != nil })
	playFromHere := func() {
		board := v.Board()
		host.Player().Play(board)
	}
	c.playFromHere = v.onSearch("command.play-from-here", playFromHere, always)
	c.playFromHere.Keys = command.Control(fyne.KeyP)
	comparing, _ := v.compare.Commands()
	return []command.Group{
		{c.stepping.guess, c.cure, c.compare, comparing},
		{{Label: "menu.my-program", Choices: command.Group{c.explain, c.fault, c.closeTrace}}, c.playFromHere},
	}
}
