package play

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/command"
	"queens/ui/internal/store"
)

// commands are those that have a button as well as a place in the menus.
type commands struct {
	hint, undo, clear *command.Command
	solve, browse     *command.Command
	newPuzzle, nauck  *command.Command
	menus             command.Menus
}

func newCommands(v *View) commands {
	m, host := v.model, v.host
	c := commands{
		hint:  &command.Command{Label: "command.hint", Keys: command.Plain(fyne.KeyH), Run: m.hint, Enabled: m.canHint},
		undo:  &command.Command{Label: "command.undo", Keys: command.Control(fyne.KeyZ), Run: m.undo, Enabled: m.history.CanUndo},
		clear: &command.Command{Label: "command.clear", Keys: command.Control(fyne.KeyL), Run: m.clear, Enabled: func() bool { return !m.isBlank() }},
		solve: &command.Command{
			Label: "command.solve-from", Keys: command.Plain(fyne.KeyP),
			Run: func() { host.Watcher().Solve(m.problem()) }, Enabled: func() bool { return m.refusal() == nil },
		},
		browse:    &command.Command{Label: "command.browse", Run: func() { host.Browser().Browse(engine.Board{Size: m.size()}) }},
		newPuzzle: &command.Command{Label: "command.new-puzzle", Keys: command.Control(fyne.KeyN), Run: v.askPuzzle},
		nauck:     &command.Command{Label: "command.nauck", Run: m.nauckPuzzle},
	}
	redo := &command.Command{Label: "command.redo", Keys: command.Control(fyne.KeyY), Run: m.redo, Enabled: m.history.CanRedo}
	mark := &command.Command{Label: "command.mark", Keys: command.Plain(fyne.KeyM), Run: func() { m.toggleMark(v.board.cursor) }}
	block := &command.Command{
		Label: "command.block", Keys: command.Plain(fyne.KeyX), Run: func() { m.toggleBlock(v.board.cursor) },
		Enabled: func() bool {
			position := m.position()
			return !position.InPuzzle()
		},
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
			return len(problem.Conflicts()) == 0
		},
	}
	c.menus = command.Menus{
		Edit: []command.Group{{c.undo, redo}, {mark, block, c.clear}},
		View: []command.Group{{
			host.Toggle("command.conflicts", command.Plain(fyne.KeyC), func(s *store.Settings) *bool { return &s.ConflictHints }),
			host.Toggle("command.ways", command.Plain(fyne.KeyW), func(s *store.Settings) *bool { return &s.WaysToFinish }),
			host.Toggle("command.overlay", command.Plain(fyne.KeyO), func(s *store.Settings) *bool { return &s.WaysOverlay }),
		}},
		Own: []command.Group{
			{c.hint, completions},
			{c.newPuzzle, c.nauck, host.Toggle("command.timer", nil, func(s *store.Settings) *bool { return &s.Timer })},
			append(command.Group{c.solve, solveEmpty}, v.solver.Commands()...),
		},
	}
	return c
}
