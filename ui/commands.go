package ui

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/session"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

// A command is something that the user can do. Menus, buttons, keys and the
// Help all come from the same commands, so they cannot disagree.
type command struct {
	label text.Key
	// key works alone, or with Ctrl (Cmd on a Mac) if withControl is set.
	key         fyne.KeyName
	withControl bool
	run         func()
	// enabled and checked may be nil.
	enabled, checked func() bool
}

func (c *command) isEnabled() bool { return c.enabled == nil || c.enabled() }

func (c *command) invoke() {
	if c.isEnabled() {
		c.run()
	}
}

type commands struct {
	open, save, film, quit                                       *command
	undo, redo, copy, paste, clear, mark, block, larger, smaller *command
	ownBoard, conflicts, ways, overlay, chessNames               *command
	code, tree, compare, lessonPanel, solutionsPanel, present    *command
	solve, solveEmpty, reset, step, back, next, previous         *command
	faster, slower, pauseAtSolutions                             *command
	showAll, distinct, goTo, random, rotate, mirror, how, count  *command
	newPuzzle, nauck, hint, timer, help, about                   *command

	// keyed lists the commands that have a key, in the order of the Help.
	keyed []*command
}

func newCommands(w *window) *commands {
	c := &commands{}
	c.defineSearch(w)
	c.defineBoard(w)
	c.defineList(w)
	c.defineWindow(w)
	return c
}

func (c *commands) plain(label text.Key, key fyne.KeyName, run func(), enabled func() bool) *command {
	defined := &command{label: label, key: key, run: run, enabled: enabled}
	if key != "" {
		c.keyed = append(c.keyed, defined)
	}
	return defined
}

func (c *commands) control(label text.Key, key fyne.KeyName, run func(), enabled func() bool) *command {
	defined := c.plain(label, key, run, enabled)
	defined.withControl = true
	return defined
}

// toggle returns a command that flips the setting that field points at.
func (c *commands) toggle(s *session.Session, label text.Key, key fyne.KeyName, field func(*store.Settings) *bool) *command {
	defined := c.plain(label, key, func() { s.Adjust(func(all *store.Settings) { *field(all) = !*field(all) }) }, nil)
	defined.checked = func() bool {
		settings := s.Settings()
		return *field(&settings)
	}
	return defined
}

func (c *commands) defineSearch(w *window) {
	s := w.session
	c.solve = c.plain("command.solve", fyne.KeyP, s.Solve, nil)
	c.solveEmpty = c.plain("command.solve-empty", fyne.KeyE, s.SolveEmpty, s.CanSolveEmpty)
	c.reset = c.plain("command.reset", fyne.KeyR, s.Reset, s.CanReset)
	c.step = c.plain("command.step", fyne.KeyPeriod, func() { s.Step(1) }, func() bool { return s.CanStep(1) })
	c.back = c.plain("command.back", fyne.KeyComma, func() { s.Step(-1) }, func() bool { return s.CanStep(-1) })
	c.next = c.plain("command.next", fyne.KeyN, func() { s.Skip(1) }, func() bool { return s.CanSkip(1) })
	c.previous = c.plain("command.previous", fyne.KeyB, func() { s.Skip(-1) }, func() bool { return s.CanSkip(-1) })
	c.faster = c.plain("command.faster", fyne.KeyPlus, func() { s.SetSpeedNotch(s.SpeedNotch() + 1) }, func() bool { return s.SpeedNotch() < session.FlatOutNotch() })
	c.slower = c.plain("command.slower", fyne.KeyMinus, func() { s.SetSpeedNotch(s.SpeedNotch() - 1) }, func() bool { return s.SpeedNotch() > 0 })
	c.pauseAtSolutions = c.toggle(s, "command.pause-at-solutions", "", func(all *store.Settings) *bool { return &all.PauseAtSolutions })
}

func (c *commands) defineBoard(w *window) {
	s := w.session
	c.ownBoard = c.plain("command.own-board", fyne.KeyY, s.ShowOwnBoard, func() bool { return s.View() != session.OwnBoard })
	c.hint = c.plain("command.hint", fyne.KeyH, s.Hint, s.CanHint)
	c.mark = c.plain("command.mark", fyne.KeyM, func() { s.ToggleMark(w.stage.board.CursorSquare()) }, func() bool { return s.View() != session.Racing })
	c.block = c.plain("command.block", fyne.KeyX, func() { s.ToggleBlock(w.stage.board.CursorSquare()) }, s.CanBlock)
	c.larger = c.plain("command.larger", fyne.KeyRightBracket, func() { s.Resize(s.Size() + 1) }, func() bool { return s.Size() < engine.MaxSize })
	c.smaller = c.plain("command.smaller", fyne.KeyLeftBracket, func() { s.Resize(s.Size() - 1) }, func() bool { return s.Size() > 1 })
	c.undo = c.control("command.undo", fyne.KeyZ, s.Undo, s.CanUndo)
	c.redo = c.control("command.redo", fyne.KeyY, s.Redo, s.CanRedo)
	c.clear = c.control("command.clear", fyne.KeyL, s.Clear, s.CanClear)
	c.newPuzzle = c.control("command.new-puzzle", fyne.KeyN, w.askPuzzle, nil)
	c.nauck = c.plain("command.nauck", "", s.NauckPuzzle, nil)
	c.timer = c.toggle(s, "command.timer", "", func(all *store.Settings) *bool { return &all.Timer })
	c.conflicts = c.toggle(s, "command.conflicts", fyne.KeyC, func(all *store.Settings) *bool { return &all.ConflictHints })
	c.ways = c.toggle(s, "command.ways", fyne.KeyW, func(all *store.Settings) *bool { return &all.WaysToFinish })
	c.overlay = c.toggle(s, "command.overlay", fyne.KeyO, func(all *store.Settings) *bool { return &all.WaysOverlay })
	c.chessNames = c.toggle(s, "command.chess-names", "", func(all *store.Settings) *bool { return &all.ChessNames })
}

func (c *commands) defineList(w *window) {
	s := w.session
	transform := func(label text.Key, key fyne.KeyName, sym engine.Symmetry) *command {
		return c.plain(label, key, func() { s.Transform(sym) }, func() bool { return s.CanTransform(sym) })
	}
	c.showAll = c.plain("command.show-all", fyne.KeyA, s.ShowAll, s.CanShowAll)
	c.distinct = c.plain("command.distinct", fyne.KeyD, func() { s.SetFiltered(!s.Filtered()) }, nil)
	c.distinct.checked = s.Filtered
	c.rotate = transform("command.rotate", fyne.KeyT, engine.QuarterTurn)
	c.mirror = transform("command.mirror", fyne.KeyF, engine.Reflection)
	c.how = c.plain("command.how", fyne.KeyS, s.ShowHow, s.CanShowHow)
	c.goTo = c.control("command.go-to", fyne.KeyG, w.askNumber, s.CanGoTo)
	c.random = c.control("command.random", fyne.KeyR, s.GoToRandom, s.CanGoTo)
	c.count = c.control("command.count", fyne.KeyK, s.Count, s.CanCount)
}

func (c *commands) defineWindow(w *window) {
	s := w.session
	hasPanels := func() bool { return !w.presenting }
	lesson := func(label text.Key, key fyne.KeyName, page store.Lesson) *command {
		defined := c.control(label, key, func() { s.Adjust(func(all *store.Settings) { all.Lesson, all.LessonPanel = page, true }) }, hasPanels)
		defined.checked = func() bool { return s.Settings().LessonPanel && s.Settings().Lesson == page }
		return defined
	}
	idle := func() bool { return !s.Exporting() }
	c.code = lesson("lesson.code", fyne.Key1, store.Code)
	c.tree = lesson("lesson.tree", fyne.Key2, store.Tree)
	c.compare = lesson("lesson.compare", fyne.Key3, store.Compare)
	c.lessonPanel = c.toggle(s, "command.lesson-panel", fyne.KeyF2, func(all *store.Settings) *bool { return &all.LessonPanel })
	c.solutionsPanel = c.plain("command.solutions-panel", fyne.KeyF3, func() {
		if s.ListOnShow() {
			s.Adjust(func(all *store.Settings) { all.SolutionsPanel = false })
		} else {
			s.RevealList()
		}
	}, hasPanels)
	c.lessonPanel.enabled, c.solutionsPanel.checked = hasPanels, s.ListOnShow
	c.present = c.plain("command.present", fyne.KeyF5, w.togglePresenting, nil)
	c.copy = c.control("command.copy", fyne.KeyC, func() { w.copyAs("list", "grid") }, nil)
	c.paste = c.control("command.paste", fyne.KeyV, w.paste, nil)
	c.open = c.control("command.open", fyne.KeyO, w.askOpen, nil)
	c.save = c.control("command.save", fyne.KeyS, func() { w.saveBoard("grid") }, idle)
	c.film = c.plain("command.film", "", w.saveFilm, idle)
	c.help = c.plain("command.help", fyne.KeyF1, w.showHelp, nil)
	c.about = c.plain("command.about", "", w.showAbout, nil)
	c.quit = c.control("command.quit", fyne.KeyQ, w.quit, nil)
}
