// Package play is the view in which the user places queens.
package play

import (
	"errors"
	"time"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
)

// A model is the player's board, and all that is known about it. It has no widgets.
type model struct {
	app *core.App

	// free is the history of free play at every size, and freeHints counts its hints by size.
	free      game.History
	freeHints map[int]int
	// While a puzzle is open, its board is shown in place of the free one.
	puzzle puzzleGame

	advice adviser
	hint   hinter
	// isHinted says that the free board's position has had its hint, which is not counted twice.
	isHinted bool
	album    album
	// win is nil unless the last move solved the board.
	win *win
}

func newModel(app *core.App, now func() time.Time) *model {
	state := app.State()
	m := &model{app: app, free: state.History, advice: adviser{app: app}}
	m.puzzle = puzzleGame{app: app, now: now, beforeChange: m.forgetPosition}
	m.hint = hinter{app: app, model: m}
	m.freeHints = map[int]int{m.size(): state.Hints}
	if board, wasLeftOpen := state.Puzzles.Of(state.Open); wasLeftOpen {
		m.puzzle.show(board)
	}
	return m
}

// history is that of the board on show.
func (m *model) history() *game.History {
	if m.puzzle.isOpen() {
		return &m.puzzle.board.History
	}
	return &m.free
}

func (m *model) position() game.Position { return m.history().Position() }

func (m *model) size() int { return m.position().Size }

func (m *model) isSolved() bool { return new(m.position()).IsSolved() }

// update starts the work that follows from the position and the settings.
func (m *model) update() {
	position := m.position()
	m.advice.follow(position, m.showsWays() || m.hint.asked.stage == applied)
	m.album.follow(m.app, position.Size)
	m.puzzle.runClock(isUnsolvedPuzzle(position) && !m.app.Away)
}

func (m *model) leave() {
	m.advice.forget()
	m.hint.forget()
	m.puzzle.runClock(false)
}

func (m *model) toggleQueen(s engine.Square) { m.move(m.position().ToggleQueen(s)) }

func (m *model) toggleMark(s engine.Square) { m.move(m.position().ToggleMark(s)) }

func (m *model) toggleBlock(s engine.Square) { m.move(m.position().ToggleBlock(s)) }

func (m *model) moveQueen(from, to engine.Square) { m.move(m.position().MoveQueen(from, to)) }

// mark marks or unmarks many squares as one move.
func (m *model) mark(squares engine.Squares, marked bool) {
	m.play(m.position().Marked(squares, marked))
}

// move makes the player's move, or says why it was refused.
func (m *model) move(next game.Position, refusal error) {
	words := m.app.Words()
	switch {
	case errors.Is(refusal, game.ErrLocked):
		m.app.Complain(words.Get("move.locked"))
	case errors.Is(refusal, game.ErrBlocked):
		m.app.Complain(words.Get("move.blocked"))
	case refusal != nil:
		m.app.Complain(words.Get("move.occupied"))
	default:
		m.play(next)
	}
}

// play makes a move of the player's own, which is the only way to win.
func (m *model) play(next game.Position) {
	if m.puzzle.isOver() {
		m.app.Announce(m.app.Sentence(core.Neutral, "puzzle.over"))
		return
	}
	m.resetHintsIfEmpty()
	wins := next.IsSolved() && !m.isSolved()
	m.changeHistory(func(history *game.History) {
		history.Push(next)
		if wins {
			m.win = m.recordWin()
		}
	})
}

func (m *model) canHint() bool { return !m.isSolved() && !count.HasNoSolution(m.size()) }

func (m *model) hasClash() bool {
	position := m.position()
	return len(position.Conflicts()) > 0
}

// canClear is false for a puzzle's bare clues, and for its answer.
func (m *model) canClear() bool {
	if m.puzzle.isOpen() {
		return m.puzzle.board.IsUnderWay()
	}
	return m.position() != game.Empty(m.size())
}

func (m *model) clear() { m.push(m.position().Cleared()) }

// resize shows a size as it was last left. On the free board that is a move, which
// can be undone, but it is saved only with the next: merely looking at a size
// must not replace a board that another window has saved.
func (m *model) resize(size int) {
	if size == m.free.Position().Size {
		return
	}
	if !m.puzzle.isOpen() { // a puzzle has a size of its own
		m.puzzle.show(progress.PuzzleBoard{})
	}
	m.free = m.app.State().History
	position := game.Empty(size)
	if earlier := m.free; earlier.Rewind(size) {
		position = earlier.Position()
	}
	m.free.Push(position)
}

// adopt makes a board from elsewhere the free one, as one move.
func (m *model) adopt(board engine.Board) {
	m.puzzle.show(progress.PuzzleBoard{})
	m.push(game.Position{Board: board})
}

func (m *model) canUndo() bool {
	if m.puzzle.isOpen() {
		return m.puzzle.board.CanUndo()
	}
	return m.free.CanUndo()
}

func (m *model) canRedo() bool { return m.history().CanRedo() }

func (m *model) undo() { m.changeHistory((*game.History).Undo) }

func (m *model) redo() { m.changeHistory((*game.History).Redo) }

func (m *model) push(next game.Position) { m.changeHistory(func(h *game.History) { h.Push(next) }) }

func (m *model) forgetPosition() {
	m.hint.forget()
	m.win, m.isHinted = nil, false
}

func (m *model) changeHistory(change func(*game.History)) {
	if m.puzzle.isOpen() {
		m.puzzle.change(change)
		return
	}
	m.puzzle.preparing.Stop()
	m.forgetPosition()
	change(&m.free)
	m.app.Remember(func(state *store.State) {
		state.History, state.Hints, state.Open = m.free, m.hints(), puzzle.Spec{}
	})
	m.app.Acted()
}

// problem is the board that a search would start from: the player's or, if
// that is solved already, its clues. The proof that there is no solution starts from nothing.
func (m *model) problem() engine.Board {
	position := m.position()
	if count.HasNoSolution(position.Size) {
		return engine.Board{Size: position.Size}
	}
	if position.IsSolved() {
		return position.Clues()
	}
	return position.Board
}

// refusal is why the chosen algorithm cannot search from here, or nil.
func (m *model) refusal() error { return m.app.Settings().Algorithm.On(m.problem()).Refusal() }
