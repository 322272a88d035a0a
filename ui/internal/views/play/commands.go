package play

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/words/text"
)

// commands are those that have a button. Few of them need a menu item or a key as well.
type commands struct {
	hint, explain *command.Command
	undo, clear   *command.Command
	solve, browse *command.Command
	another       *command.Command

	newPuzzle, today, next *command.Command
	check, again, giveUp   *command.Command
	leave, resume          *command.Command
	earlier, later         *command.Command
	copyResult             *command.Command

	menus command.Menus
}

func newCommands(v *View) (c commands) {
	m, p := v.model, &v.model.puzzle
	c.browse = &command.Command{Run: v.browse}
	c.another = &command.Command{Run: m.findAnother}
	c.check = &command.Command{Run: m.hint.check}
	c.again = &command.Command{Run: p.restart}
	c.earlier = &command.Command{Run: func() { p.turnWeek(+1) }}
	c.later = &command.Command{Run: func() { p.turnWeek(-1) }, Enabled: p.showsEarlierWeek}
	c.giveUp = &command.Command{Run: v.askGiveUp}
	c.copyResult = &command.Command{Run: v.copyResult}
	c.next = &command.Command{Run: p.openNext}
	c.leave = &command.Command{Run: p.leave}

	c.undo = &command.Command{Label: "command.undo", Keys: command.Control(fyne.KeyZ), Run: m.undo, Enabled: m.canUndo}
	redo := &command.Command{Label: "command.redo", Keys: command.Control(fyne.KeyY), Run: m.redo, Enabled: m.canRedo}
	c.clear = &command.Command{
		Label: "command.clear", Keys: command.Control(fyne.KeyL), Run: m.clear, Enabled: m.canClear,
	}
	c.menus.Edit = []command.Group{{c.undo, redo, c.clear}}
	c.menus.View = v.aidMenu()

	c.newPuzzle = &command.Command{Label: "command.new-puzzle", Keys: command.Control(fyne.KeyN), Run: v.askPuzzle}
	c.today = &command.Command{Label: "puzzle.command.today", Keys: command.Plain(fyne.KeyT), Run: p.openToday}
	c.resume = &command.Command{Label: "puzzle.command.resume", Run: p.resume, Enabled: p.hasUnfinished}
	famous := &command.Command{Label: "command.nauck", Run: func() { p.open(nauck) }}
	// This and Solve keep a puzzle's clues from the other views, which would show its answer.
	completions := &command.Command{
		Label: "command.completions", Run: func() { v.host.Browser().Browse(m.problem()) },
		Enabled: not(m.hasClash), Applies: not(p.isUnsolved),
	}
	c.menus.Own = []command.Group{{c.newPuzzle, c.today, c.resume, famous}, {completions}}

	cross := &command.Command{
		Label: "command.cross", Keys: command.Plain(fyne.KeyM), Run: func() { m.toggleMark(v.board.cursor) },
	}
	block := &command.Command{
		Label: "command.block", Keys: command.Plain(fyne.KeyX),
		Run: func() { m.toggleBlock(v.board.cursor) }, Applies: not(p.isOpen),
	}
	c.hint = &command.Command{
		Label: "command.hint", Keys: command.Plain(fyne.KeyH), Run: m.hint.ask, Enabled: m.canHint,
	}
	c.explain = &command.Command{
		Label: "hint.button.why", Keys: command.Plain(fyne.KeyComma), Run: m.hint.explain, Enabled: m.hint.canExplain,
	}
	c.solve = &command.Command{
		Label: "button.solve", Keys: command.Plain(fyne.KeyP), Run: v.solve,
		Enabled: func() bool { return m.refusal() == nil }, Applies: not(p.isUnsolved),
	}
	c.menus.Keyed = command.Group{cross, block, c.hint, c.explain, c.solve}
	return c
}

func (v *View) aidMenu() []command.Group {
	level := func(label text.Key, aid store.Aid) *command.Command {
		return &command.Command{
			Label:   label,
			Run:     func() { v.host.Adjust(func(s *store.Settings) { s.Aid = aid }) },
			Checked: func() bool { return v.host.Settings().Aid == aid },
		}
	}
	timer := v.host.Toggle("command.timer", nil, func(s *store.Settings) *bool { return &s.Timer })
	timer.Applies = v.model.puzzle.isOpen
	return []command.Group{
		{level("aid.none", store.NoAid), level("aid.visible", store.VisibleAid), level("aid.full", store.FullAid)},
		{timer},
	}
}

// browse shows all the solutions, with the player's own chosen if it is on the board.
func (v *View) browse() {
	if position := v.model.position(); position.IsSolved() {
		solution, _ := position.Placement()
		v.host.Browser().Show(solution)
	} else {
		v.host.Browser().Browse(engine.Board{Size: v.model.size()})
	}
}

func (v *View) solve() {
	if size := v.model.size(); count.HasNoSolution(size) {
		v.host.WatchProof(size)
	} else {
		v.host.Watcher().Solve(v.model.problem())
	}
}

func not(is func() bool) func() bool { return func() bool { return !is() } }
