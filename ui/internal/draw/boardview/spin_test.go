package boardview

import (
	"math"
	"testing"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
)

func TestAVisitRestsOnTheImageOfTheBoard(t *testing.T) {
	const size = 5
	from := engine.Square{Row: 0, Col: 1}
	for symmetry := range engine.SymmetryCount {
		s := spin{Tween: control.Tween{Left: 0.5}, symmetry: symmetry, visiting: true}
		pose := s.pose(paint.Point{X: size / 2, Y: size / 2})
		to := pose(paint.Point{X: float64(from.Col), Y: float64(from.Row)})
		got := engine.Square{Row: int(math.Round(to.Y)), Col: int(math.Round(to.X))}
		if want := symmetry.Apply(from, size); got != want {
			t.Errorf("symmetry %d takes %v to %v, not %v", symmetry, from, got, want)
		}
	}
}
