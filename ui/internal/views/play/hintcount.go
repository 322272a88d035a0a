package play

import (
	"queens/engine/game"
	"queens/ui/internal/files/store"
)

// hints is the number taken on the board on show.
func (m *model) hints() int {
	if m.puzzle.isOpen() {
		return m.puzzle.board.Hints
	}
	return m.freeHints[m.size()]
}

// countHint counts a hint or a check, once for each position.
func (m *model) countHint(position game.Position) {
	if position == m.hinted || m.puzzle.board.IsHinted {
		return
	}
	m.resetHintsIfEmpty(position)
	m.hinted = position
	if m.puzzle.isOpen() {
		m.puzzle.board.Hints++
		m.puzzle.board.IsHinted = true
		m.puzzle.save()
		return
	}
	m.freeHints[position.Size]++
	m.app.Remember(func(state *store.State) {
		if state.History.Position().Size == position.Size { // or it is another board that was saved
			state.Hints = m.hints()
		}
	})
}

// resetHintsIfEmpty is called before each move and hint. In free play, a board
// without queens or marks begins a new count.
func (m *model) resetHintsIfEmpty(position game.Position) {
	if !position.InPuzzle() && position.Queens.Len()+position.Marks.Len() == 0 && position != m.hinted {
		delete(m.freeHints, position.Size)
	}
}
