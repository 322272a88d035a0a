// Package play is the view in which the user places queens.
package play

import (
	"errors"

	"queens/engine"
	"queens/engine/game"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

// A model is the player's board, and all that is known about it. It has no widgets.
type model struct {
	host    *view.Host
	history game.History
	advice  adviser
	hint    hint
	effort  effort
	album   album
	making  jobs.Job // a puzzle, or its answer
	// win is nil unless the last move solved the board.
	win *win
}

func newModel(host *view.Host) *model {
	return &model{host: host, history: host.State().History, advice: adviser{host: host}, effort: newEffort(host)}
}

func (m *model) position() game.Position { return m.history.Position() }

func (m *model) size() int { return m.position().Size }

// update starts the work that follows from the position and the settings.
func (m *model) update() {
	position := m.position()
	m.advice.follow(position)
	m.album.follow(m.host, position.Size)
	m.effort.run(keepsSecret(position) && !m.host.Away)
}

func (m *model) leave() {
	m.advice.forget()
	m.hint.forget()
	m.effort.run(false)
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
	words := m.host.Words()
	switch {
	case errors.Is(refusal, game.ErrLocked):
		m.host.Complain(words.Get("move.locked"))
	case errors.Is(refusal, game.ErrBlocked):
		m.host.Complain(words.Get("move.blocked"))
	case refusal != nil:
		m.host.Complain(words.Get("move.occupied"))
	default:
		m.play(next)
	}
}

// play makes a move of the player's own, which is the only way to win.
func (m *model) play(next game.Position) {
	before := m.position()
	m.effort.begin(before)
	m.changeHistory(func() {
		m.history.Push(next)
		if next.IsSolved() && !before.IsSolved() {
			m.win = m.credit()
		}
	})
}

func (m *model) canHint() bool {
	position := m.position()
	return !position.IsSolved() && !view.HasNoSolution(position.Size)
}

func (m *model) hasClash() bool {
	position := m.position()
	return len(position.Conflicts()) > 0
}

func (m *model) isBlank() bool { return m.position() == game.Empty(m.size()) }

func (m *model) clear() { m.push(m.position().Cleared()) }

// resize shows a size as it was last left. That is a move, which can be undone,
// but it is saved only with the next: merely looking at a size must not replace
// a board that another window has saved.
func (m *model) resize(size int) {
	if size == m.size() {
		return
	}
	m.forgetPosition()
	m.host.Remember(m.effort.store)
	m.history = m.host.State().History
	m.history.Push(m.leftAt(size))
	m.effort.follow(m.position())
}

// leftAt returns the position that a size last had.
func (m *model) leftAt(size int) game.Position {
	if earlier := m.history; earlier.Rewind(size) {
		return earlier.Position()
	}
	return game.Empty(size)
}

// adopt makes a board from elsewhere the player's, as one move. If that is the
// answer to the puzzle, the puzzle is over.
func (m *model) adopt(board engine.Board) {
	next := m.leftAt(board.Size).Adopt(board)
	if next.InPuzzle() && next.IsSolved() {
		m.effort.follow(next)
		m.effort.record(progress.GaveUp)
	}
	m.push(next)
}

func (m *model) undo() { m.changeHistory(m.history.Undo) }

func (m *model) redo() { m.changeHistory(m.history.Redo) }

func (m *model) push(next game.Position) { m.changeHistory(func() { m.history.Push(next) }) }

func (m *model) forgetPosition() {
	m.making.Stop()
	m.hint.forget()
	m.win = nil
}

func (m *model) changeHistory(change func()) {
	m.forgetPosition()
	change()
	m.effort.follow(m.position())
	m.host.Remember(func(state *store.State) {
		state.History = m.history
		m.effort.store(state)
	})
	m.host.Acted()
}

// problem is the board that a search would start from: the player's or, if
// that is solved already, its clues. The proof that there is no solution starts from nothing.
func (m *model) problem() engine.Board {
	position := m.position()
	if view.HasNoSolution(position.Size) {
		return engine.Board{Size: position.Size}
	}
	if position.IsSolved() {
		return position.Clues()
	}
	return position.Board
}

// refusal is why the chosen algorithm cannot search from here, or nil.
func (m *model) refusal() error { return solver.Refusal(m.host.Settings().Algorithm, m.problem()) }
