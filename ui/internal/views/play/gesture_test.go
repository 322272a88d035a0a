package play

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
)

func TestAQuickStrokeTakesItsWholeLineAndNoNeighbour(t *testing.T) {
	layout := picture.FitBare(paint.Box{W: 400, H: 400}, 8)
	for _, step := range []engine.Square{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}} {
		var line []engine.Square
		for i := range 8 {
			line = append(line, engine.Square{Row: i * step.Row, Col: i * step.Col})
		}
		g := newStroke(line[0], layout.Box(line[0]).Center(), true)
		g.reach(layout, layout.Box(line[7]).Center())
		if got := slices.Collect(g.squares.All()); !slices.Equal(got, line) {
			t.Errorf("along %v it took %v", step, got)
		}
	}
}

func TestAPressThatComesBackHasStillStrayed(t *testing.T) {
	layout := picture.FitBare(paint.Box{W: 400, H: 400}, 8)
	g := &press{}
	g.reach(layout, paint.Point{X: 49, Y: 49})
	stayed := !g.leftSquare
	g.reach(layout, paint.Point{X: 51, Y: 10})
	g.reach(layout, paint.Point{X: 10, Y: 10})
	if !stayed || !g.leftSquare {
		t.Errorf("within its square it stayed: %t; after leaving it strayed: %t", stayed, g.leftSquare)
	}
}
