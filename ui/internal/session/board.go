package session

import (
	"errors"

	"queens/engine"
	"queens/engine/game"
)

// Position returns the player's own board, whatever is on show.
func (s *Session) Position() game.Position { return s.history.Position() }

// Size returns the side of the player's board.
func (s *Session) Size() int { return s.Position().Size }

func (s *Session) clues() engine.Board {
	position := s.Position()
	return position.Clues()
}

// CanBlock reports whether squares may be blocked and freed.
func (s *Session) CanBlock() bool {
	position := s.Position()
	return s.view != Racing && !position.InPuzzle()
}

// ToggleQueen places or lifts a queen.
func (s *Session) ToggleQueen(at engine.Square) { s.edit(at, game.Position.ToggleQueen) }

// ToggleMark pencils or rubs out a "not here" mark.
func (s *Session) ToggleMark(at engine.Square) { s.edit(at, game.Position.ToggleMark) }

// ToggleBlock blocks or frees a square.
func (s *Session) ToggleBlock(at engine.Square) { s.edit(at, game.Position.ToggleBlock) }

// MoveQueen moves a queen to an empty square.
func (s *Session) MoveQueen(from, to engine.Square) {
	s.edit(from, func(p game.Position, from engine.Square) (game.Position, error) {
		if !p.Contains(to) {
			return p, nil
		}
		return p.MoveQueen(from, to)
	})
}

// edit makes a move on the board on show. If that is not the player's own,
// the copy and the move are one step of the history.
func (s *Session) edit(at engine.Square, move func(game.Position, engine.Square) (game.Position, error)) {
	base := s.Position()
	if s.view != OwnBoard {
		base = base.Adopt(s.boardOnShow())
	}
	if !base.Contains(at) {
		return
	}
	switch next, err := move(base, at); {
	case errors.Is(err, game.ErrLocked):
		s.Complain(s.Words().Get("move.locked"))
	case errors.Is(err, game.ErrBlocked):
		s.Complain(s.Words().Get("move.blocked"))
	case err != nil:
		s.Complain(s.Words().Get("move.occupied"))
	default:
		s.push(next)
	}
}

// CanClear reports whether there is anything on the player's board.
func (s *Session) CanClear() bool { return s.Position() != game.Empty(s.Size()) }

// Clear takes the player's queens off, or failing that the rest.
func (s *Session) Clear() { s.push(s.Position().Cleared()) }

// Resize starts an empty board. A search that was playing starts again on it.
func (s *Session) Resize(size int) {
	if size < 1 || size > engine.MaxSize {
		s.Complain(s.Words().Get("size.range", engine.MaxSize))
		return
	}
	if size == s.Size() {
		return
	}
	playing := s.view == Searching && s.Running()
	s.push(game.Empty(size))
	if playing {
		s.Solve()
	}
}

// CanUndo reports whether there is a move to take back.
func (s *Session) CanUndo() bool { return s.history.CanUndo() }

// CanRedo reports whether there is a move to make again.
func (s *Session) CanRedo() bool { return s.history.CanRedo() }

// Undo takes back the last move.
func (s *Session) Undo() { s.changeHistory(s.history.Undo) }

// Redo makes the last undone move again.
func (s *Session) Redo() { s.changeHistory(s.history.Redo) }

func (s *Session) push(next game.Position) { s.changeHistory(func() { s.history.Push(next) }) }

func (s *Session) changeHistory(change func()) {
	change()
	s.positionChanged()
	s.save()
	s.changed()
}

// positionChanged drops all that was about the position before.
func (s *Session) positionChanged() {
	s.setView(OwnBoard)
	s.files.reading.stop()
	s.clock.making.stop()
	s.unload()
	if s.shelf.problem != s.clues() && s.shelf.imported == nil {
		s.resetShelf(s.clues())
	}
	s.clock.follow(s.Position())
	s.assess()
}

// ShowOwnBoard returns to the player's board. A search that Solve would start
// again from there is kept, paused.
func (s *Session) ShowOwnBoard() {
	if s.run.problem == s.target() {
		s.player.Pause()
	} else {
		s.unload()
	}
	s.setView(OwnBoard)
	s.changed()
}
