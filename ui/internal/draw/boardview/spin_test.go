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
		x := pose[0]*float64(from.Col) + pose[1]*float64(from.Row) + pose[2]
		y := pose[3]*float64(from.Col) + pose[4]*float64(from.Row) + pose[5]
		got := engine.Square{Row: int(math.Round(y)), Col: int(math.Round(x))}
		if want := symmetry.Apply(from, size); got != want {
			t.Errorf("symmetry %d takes %v to %v, not %v", symmetry, from, got, want)
		}
	}
}
