package play

import (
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
func (m *model) countHint() {
	switch board := &m.puzzle.board; {
	case m.isHinted || board.IsHinted:
	case m.puzzle.isOpen():
		board.Hints++
		board.IsHinted = true
		m.puzzle.save()
	default:
		m.resetHintsIfEmpty()
		m.isHinted = true
		m.freeHints[m.size()]++
		m.app.Remember(func(state *store.State) {
			if state.History.Position().Size == m.size() { // or it is another board that was saved
				state.Hints = m.hints()
			}
		})
	}
}

// resetHintsIfEmpty is called before each move and hint. In free play, a board
// without queens or marks begins a new count.
func (m *model) resetHintsIfEmpty() {
	position := m.position()
	if !position.InPuzzle() && position.Queens.Len()+position.Marks.Len() == 0 && !m.isHinted {
		delete(m.freeHints, position.Size)
	}
}
