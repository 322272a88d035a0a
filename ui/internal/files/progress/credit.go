package progress

import (
	"math/bits"

	"queens/engine/game"
)

// OwnWork reports whether the player placed the queens of the current position.
// A player adds one queen at a time, so a move that added several, since the
// board was last without any, brought them from elsewhere: the clipboard, a
// file, a search or Solutions. Reading this off the history keeps it right
// through undo, redo and restarts.
func OwnWork(history game.History) bool {
	for history.CanUndo() {
		after := history.Position()
		if after.Queens == after.Locked {
			break
		}
		history.Undo()
		if cameBack := history.Position().Size != after.Size; cameBack {
			// A size comes back with the position that it was left in.
			if !history.Rewind(after.Size) || history.Position() != after {
				return false
			}
		}
		before := history.Position()
		added := 0
		for row, queens := range after.Queens {
			added += bits.OnesCount64(queens &^ before.Queens[row])
		}
		if added > 1 {
			return false
		}
	}
	return true
}
