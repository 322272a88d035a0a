package picture

import (
	"queens/engine"
	"queens/ui/internal/draw/paint"
)

// DrawReach paints the lines along which a queen on an empty square would attack,
// in red where she would meet another. It reports whether she would.
func (p Painter) DrawReach(from engine.Square) (clashes bool) {
	colors := &p.Colors.Board
	for _, way := range [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		end := from
		for !p.Board.Queens.Has(end) {
			next := engine.Square{Row: end.Row + way[0], Col: end.Col + way[1]}
			if !p.Board.Contains(next) {
				break
			}
			end = next
		}
		if p.Board.Queens.Has(end) {
			p.join(from, end, 0.045, paint.Fade(colors.Danger, 0.75))
			clashes = true
		} else if end != from {
			p.join(from, end, 0.025, paint.Fade(colors.Ink, 0.3))
		}
	}
	return clashes
}
