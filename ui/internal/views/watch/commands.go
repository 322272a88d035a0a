package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/views/watch/model"
)

// commands are those that have a button.
type commands struct {
	play, restart, back, step     *command.Command
	nextAction, compare           *command.Command
	moreRuns, lessons, invitation *command.Command
	solveEmpty, playFromHere      *command.Command
	enlarge, wholeTree            *command.Command
	toggleCode                    *command.Command
	saveCode, twin                *command.Command
	explain, fault, closeTrace    *command.Command
	stepping                      *stepping
}

// onSearch makes a command that only the search's page has, and only while it applies.
func (v *View) onSearch(c command.Command, keys ...fyne.KeyName) *command.Command {
	applies := c.Applies
	c.Applies = func() bool { return v.page == v.search && (applies == nil || applies()) }
	c.Keys = append(c.Keys, command.Plain(keys...)...)
	return &c
}

// newCommands also sets the menus. What a button does has no item there, and a
// key only if it is pressed often.
func (v *View) newCommands() *commands {
	c := &commands{stepping: newStepping(v.host, v.model, v.onSearch)}
	c.defineButtons(v)
	steps := v.onSearch(command.Command{Label: "command.export-steps", Run: v.askSteps, Applies: v.model.HasCode})
	c.stepping.others = append(c.stepping.others, steps) // which is within reach while presenting
	last := command.Group{c.stepping.guess, c.playFromHere}
	v.menus = command.Menus{
		File:  []command.Group{exportCommands(v, steps)},
		View:  []command.Group{panelCommands(v)},
		Own:   slices.Concat(c.defineSteering(v), []command.Group{breakpointCommands(v), last}),
		Keyed: c.stepping.keyed(),
	}
	return c
}

func (c *commands) defineButtons(v *View) {
	m, host := v.model, v.host
	button := func(run func()) *command.Command { return &command.Command{Run: run} }
	c.compare = button(v.openComparison)
	c.lessons = button(func() { v.Teach(0, func() {}) })
	c.invitation = button(c.lessons.Run)
	c.moreRuns = button(v.openRuns)
	c.nextAction = button(func() {
		_, run := m.NextAction()
		run()
	})
	c.solveEmpty = button(m.SolveEmpty)
	c.toggleCode = button(func() { host.Adjust(func(s *store.Settings) { s.ShowsCode = !s.ShowsCode }) })
	c.enlarge = button(func() { host.Adjust(toggleTree) })
	c.wholeTree = button(func() { v.search.tree.toggleWhole() })
	c.saveCode = button(func() { host.Save(export.OfListing(m.Code.Listing)) })
	c.twin = button(m.ShowTwin)
	c.explain = button(func() { explainTracing(host, m.Code.ChooseLanguage) })
	c.fault = button(func() { m.Playback.GoToStep(m.ErrorStep()) })
	c.closeTrace = button(m.Reload)
	playFromHere := func() {
		board := v.Board() // before Player leaves this view
		host.Player().Play(board)
	}
	c.playFromHere = v.onSearch(command.Command{
		Label: "command.play-from-here", Keys: command.Control(fyne.KeyP), Run: playFromHere,
	})
}

func toggleTree(s *store.Settings) {
	if s.LargeCard == store.Tree {
		s.LargeCard = store.Code
	} else {
		s.LargeCard = store.Tree
	}
}

func exportCommands(v *View, steps *command.Command) command.Group {
	m := v.model
	saving := func(document func() export.Document) func() { return func() { v.host.Save(document()) } }
	tree := func() export.Document { return m.Exports.TreeDocument(v.search.tree.whole) }
	found := saving(m.Exports.FoundDocument)
	animation := saving(m.Exports.AnimationDocument)
	hasFinds := func() bool { return m.Found.Len() > 0 }
	return command.Group{
		v.onSearch(command.Command{Label: "command.export-found", Run: found, Enabled: hasFinds}),
		v.onSearch(command.Command{Label: "command.film", Run: animation, Applies: m.HasCode}),
		steps,
		v.onSearch(command.Command{
			Label: "command.export-tree", Run: saving(tree), Applies: m.HasTree, Enabled: m.Playback.HasPast,
		}),
		v.onSearch(command.Command{
			Label: "command.export-plot", Run: saving(m.Exports.PlotDocument),
			Applies: m.IsLocal, Enabled: m.Playback.HasPast,
		}),
	}
}

func panelCommands(v *View) command.Group {
	code := v.host.Toggle("command.code-panel", nil, func(s *store.Settings) *bool { return &s.ShowsCode })
	sideShown := func(s *store.Settings) *bool { return &s.SolutionsPanel }
	side := v.host.Toggle("command.side-panel", nil, sideShown)
	plot := v.host.Toggle("command.plot-panel", nil, sideShown)
	m := v.model
	code.Applies = m.HasCode
	side.Applies = func() bool { return m.Code.IsShown() && m.HasTree() }
	plot.Applies = func() bool { return m.Code.IsShown() && m.IsLocal() }
	return command.Group{v.onSearch(*code), v.onSearch(*side), v.onSearch(*plot)}
}

func (c *commands) defineSteering(v *View) []command.Group {
	m := v.model
	c.play = &command.Command{
		Label: "command.solve", Keys: command.Plain(fyne.KeyP, fyne.KeySpace), Run: func() { v.page.PlayOrPause() },
	}
	restart := command.Command{Label: "command.reset", Run: m.Restart, Enabled: m.Playback.HasBegun}
	c.restart = v.onSearch(restart, fyne.KeyR)
	// A presenter's clicker sends the page keys.
	c.step = &command.Command{
		Label: "command.step", Keys: command.Plain(fyne.KeyRight, fyne.KeyPeriod, fyne.KeyPageDown),
		Run: func() { v.page.Step() }, Enabled: func() bool { return v.page.CanStep() },
	}
	back := command.Command{Label: "command.back", Run: m.Playback.Back, Enabled: m.Playback.HasPast}
	c.back = v.onSearch(back, fyne.KeyLeft, fyne.KeyComma, fyne.KeyPageUp)
	choices := v.solver.Commands()
	for _, outside := range append(choices, c.play) {
		outside.Applies = func() bool { return !v.HasOwnSize() } // a lesson changes no setting
	}
	return []command.Group{{c.play, c.restart, c.step, c.back}, choices}
}

func breakpointCommands(v *View) command.Group {
	m := v.model
	toggle := command.Command{
		Label: "command.breakpoint", Run: func() { m.Code.ToggleBreakpoint(m.Code.LitLine()) },
		Applies: m.Code.IsShown, Enabled: func() bool { return m.Code.LitLine() != model.None },
	}
	clearAll := command.Command{
		Label: "command.clear-breakpoints", Run: m.Code.ClearBreakpoints,
		Applies: m.Code.IsShown, Enabled: func() bool { return m.Code.Breakpoints != 0 },
	}
	pausing := func(s *store.Settings) *bool { return &s.PauseAtSolutions }
	return command.Group{
		v.onSearch(toggle, fyne.KeyF9),
		v.onSearch(clearAll),
		v.onSearch(*v.host.Toggle("command.pause-at-solutions", nil, pausing)),
	}
}
