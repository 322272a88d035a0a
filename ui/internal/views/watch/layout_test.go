package watch

import (
	"testing"

	"pgregory.net/rapid"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
)

func overlap(a, b paint.Box) bool {
	const slack = 1e-6
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > slack && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > slack
}

func boardSide(l layout) float64 { return min(l.stage.W, l.stage.H-aroundBoard) }

func TestThePartsNeverOverlapAndNoneIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		flag := func(name string) bool { return rapid.Bool().Draw(t, name) }
		width, height := rapid.Float64Range(920, 2400).Draw(t, "width"), rapid.Float64Range(480, 2400).Draw(t, "height")
		shown := parts{
			code: flag("code"), tree: flag("tree"), found: flag("found"), largeTree: flag("large"),
			wideCode: flag("wide"), sideFirst: flag("side first"), idea: func(float64) float64 { return 120 },
		}
		if flag("walk") {
			shown.setup, shown.found = 122, shown.tree && !shown.largeTree
		}
		l := arrange(control.Area{Box: paint.Box{W: width, H: height}}, shown)
		areas := []control.Area{l.stage, l.code, l.tree, l.found, l.tabs, l.setup}
		for i, a := range areas {
			for _, b := range areas[:i] {
				if overlap(a.Box, b.Box) {
					t.Fatalf("%v overlaps %v", a.Box, b.Box)
				}
			}
		}
		isLost := shown.tree && l.tree.W < 200 || shown.found && l.found.W < 200
		if shown.setup > 0 && l.setup.W == 0 || isLost && (l.tabs.W == 0 || shown.sideFirst) || boardSide(l) < 200 {
			t.Fatalf("the layout is %+v", l)
		}
	})
}

// The bodies are those of a window of 1000×1150, and of presenting at 1024×768.
func TestTheBoardComesFirst(t *testing.T) {
	for body, least := range map[paint.Box]float64{{W: 1071, H: 1090}: 700, {W: 935, H: 577}: 500} {
		l := arrange(control.Area{Box: body}, parts{code: true, tree: true, found: true})
		if boardSide(l) < least || l.code.W < narrowestCode {
			t.Errorf("in %v the board has %.0f and the code %.0f", body, boardSide(l), l.code.W)
		}
	}
}
