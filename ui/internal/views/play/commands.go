package play

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
)

// commands are those that have a button as well as a place in the menus.
type commands struct {
	hint, undo, clear *command.Command
	solve, browse     *command.Command

	newPuzzle, today, next *command.Command
	check, restart, giveUp *command.Command
	leave, copyResult      *command.Command

	menus command.Menus
}

func newCommands(v *View) commands {
	var c commands
	c.menus.Edit = c.defineEditing(v)
	c.menus.View = defineAids(v)
	c.menus.Own = append(c.definePuzzles(v), c.defineSolving(v))
	return c
}

func (c *commands) defineEditing(v *View) []command.Group {
	m := v.model
	c.undo = &command.Command{
		Label: "command.undo", Keys: command.Control(fyne.KeyZ),
		Run: m.undo, Enabled: m.history.CanUndo,
	}
	c.clear = &command.Command{
		Label: "command.clear", Keys: command.Control(fyne.KeyL),
		Run: m.clear, Enabled: not(m.isBlank),
	}
	redo := &command.Command{
		Label: "command.redo", Keys: command.Control(fyne.KeyY),
		Run: m.redo, Enabled: m.history.CanRedo,
	}
	mark := &command.Command{
		Label: "command.mark", Keys: command.Plain(fyne.KeyM),
		Run: func() { m.toggleMark(v.board.cursor) },
	}
	block := &command.Command{
		Label: "command.block", Keys: command.Plain(fyne.KeyX),
		Run: func() { m.toggleBlock(v.board.cursor) }, Enabled: not(m.inPuzzle),
	}
	return []command.Group{{c.undo, redo}, {mark, block, c.clear}}
}

func defineAids(v *View) []command.Group {
	toggle := v.host.Toggle
	conflictHints := func(s *store.Settings) *bool { return &s.ConflictHints }
	waysToFinish := func(s *store.Settings) *bool { return &s.WaysToFinish }
	waysOverlay := func(s *store.Settings) *bool { return &s.WaysOverlay }
	conflicts := toggle("command.conflicts", command.Plain(fyne.KeyC), conflictHints)
	ways := toggle("command.ways", command.Plain(fyne.KeyW), waysToFinish)
	overlay := toggle("command.overlay", command.Plain(fyne.KeyO), waysOverlay)
	ways.Enabled, overlay.Enabled = not(v.model.isPuzzling), not(v.model.isPuzzling)
	timer := toggle("command.timer", nil, func(s *store.Settings) *bool { return &s.Timer })
	return []command.Group{{conflicts, ways, overlay, timer}}
}

func (c *commands) definePuzzles(v *View) []command.Group {
	m := v.model
	c.hint = &command.Command{
		Label: "command.hint", Keys: command.Plain(fyne.KeyH),
		Run: m.askHint, Enabled: m.canHint,
	}
	c.check = &command.Command{
		Label: "puzzle.command.check", Keys: command.Plain(fyne.KeyK),
		Run: m.check, Enabled: m.isPuzzling,
	}
	c.restart = &command.Command{
		Label: "puzzle.command.restart", Keys: command.Plain(fyne.KeyR),
		Run: m.restart, Enabled: m.canRestart,
	}
	c.giveUp = &command.Command{
		Label: "puzzle.command.give-up", Keys: command.Plain(fyne.KeyG),
		Run: v.askGiveUp, Enabled: m.isPuzzling,
	}
	c.copyResult = &command.Command{Label: "puzzle.command.copy", Run: v.copyResult, Enabled: m.hasResult}

	c.newPuzzle = &command.Command{
		Label: "command.new-puzzle", Keys: command.Control(fyne.KeyN),
		Run: v.askPuzzle,
	}
	c.today = &command.Command{
		Label: "puzzle.command.today", Keys: command.Plain(fyne.KeyT),
		Run: m.todaysPuzzle,
	}
	c.next = &command.Command{
		Label: "puzzle.command.next", Keys: command.Plain(fyne.KeyN),
		Run: m.nextPuzzle, Enabled: func() bool { return m.inPuzzle() && !m.isPuzzling() },
	}
	nauck := &command.Command{Label: "command.nauck", Run: m.nauckPuzzle}
	c.leave = &command.Command{Label: "puzzle.command.leave", Run: m.leavePuzzle, Enabled: m.inPuzzle}
	return []command.Group{
		{c.hint, c.check, c.restart, c.giveUp, c.copyResult},
		{c.newPuzzle, c.today, c.next, nauck, c.leave},
	}
}

// defineSolving keeps a puzzle's clues from the other views, which would show its answer.
func (c *commands) defineSolving(v *View) command.Group {
	m, host := v.model, v.host
	c.browse = &command.Command{
		Label: "command.browse",
		Run:   func() { host.Browser().Browse(engine.Board{Size: m.size()}) },
	}
	c.solve = &command.Command{
		Label: "command.solve-from", Keys: command.Plain(fyne.KeyP),
		Run:     func() { host.Watcher().Solve(m.problem()) },
		Enabled: func() bool { return !m.isPuzzling() && m.refusal() == nil },
	}
	solveEmpty := &command.Command{
		Label: "command.solve-empty", Keys: command.Plain(fyne.KeyE),
		Run: func() { host.Watcher().Solve(engine.Board{Size: m.size()}) },
	}
	completions := &command.Command{
		Label: "command.completions", Keys: command.Control(fyne.KeyK),
		Run: func() { host.Browser().Browse(m.problem()) },
		Enabled: func() bool {
			problem := m.problem()
			return !m.isPuzzling() && len(problem.Conflicts()) == 0
		},
	}
	return append(command.Group{completions, c.solve, solveEmpty}, v.solver.Commands()...)
}

func not(is func() bool) func() bool { return func() bool { return !is() } }
