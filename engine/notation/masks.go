package notation

import (
	"math/bits"
	"slices"

	"queens/engine"
)

// appendPlacement is Board.Placement into a buffer, in time that follows the
// board's size: it runs once for each of a million boards.
func appendPlacement(p engine.Placement, b *engine.Board) (engine.Placement, bool) {
	for _, cols := range b.Queens[:b.Size] {
		switch bits.OnesCount64(cols) {
		case 0:
			p = append(p, engine.NoQueen)
		case 1:
			p = append(p, engine.Column(bits.TrailingZeros64(cols)))
		default:
			return p, false
		}
	}
	return p, true
}

func hasBlocked(b *engine.Board) bool {
	return slices.ContainsFunc(b.Blocked[:b.Size], func(cols uint64) bool { return cols != 0 })
}
