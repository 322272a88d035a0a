package view

import (
	"slices"

	"queens/engine"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// This file explains the two sizes that have no solution, alike in every view.

// A proofCase is a square for the queen of the second row, and why it leads nowhere.
type proofCase struct {
	Scene  picture.Scene
	Reason text.Key
}

// proofCases returns the proof that a size has no solution: that row needs a queen, and every square fails.
func proofCases(size int) []proofCase {
	cases := make([]proofCase, size)
	for col := range cases {
		board := engine.Board{Size: size}
		board.Queens.Set(engine.Square{Row: 1, Col: col}, true)
		cases[col] = proofCase{picture.Scene{Board: board, Attacked: board.Attacked()}, "impasse.none-free"}
		allowed := board.Allowed()
		allowed[1] = 0 // her own square
		if free := slices.Collect(allowed.All()); len(free) == 2 {
			cases[col].Scene.Conflicts = []engine.Conflict{{First: free[0], Second: free[1]}}
			cases[col].Reason = "impasse.two-free"
		}
	}
	return cases
}

// DescribeCases sets the cases side by side, each over its reason.
func (h *Host) DescribeCases(area control.Area, size int, font control.Font) {
	cases, reasonHeight := proofCases(size), 4.2*font.Size
	columns := area.Columns(size)
	side := min(columns[0].W, area.H-reasonHeight)
	for i, column := range area.Middle(float64(size)*(side+control.Gap), side+reasonHeight).Columns(size) {
		column.Top(side).Draw(boardview.Diagram{Scene: &cases[i].Scene})
		column.Draw(control.Text{Words: h.Words().Get(cases[i].Reason), Font: font.At(paint.Middle), FromTop: true})
	}
}
