package play

import (
	"queens/engine"
	"queens/engine/puzzle"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
)

// scene returns what to draw on the board.
func (m *model) scene() picture.Scene {
	position, settings := m.position(), m.app.Settings()
	scene := picture.Scene{
		Board: position.Board, Given: position.Locked, Marks: position.Marks,
		Solved: position.IsSolved(), ChessNames: settings.ChessNames,
	}
	if scene.Solved {
		scene.Marks = engine.Squares{}
		return scene
	}
	if settings.ConflictHints {
		scene.Conflicts, scene.Attacked = position.Conflicts(), position.Attacked()
	}
	if outlook := m.advice.outlook; settings.WaysOverlay && outlook != nil && outlook.Exact {
		scene.Numbers = waysOnFreeSquares(&position.Board, outlook)
	}
	m.hint.draw(&scene)
	return scene
}

func waysOnFreeSquares(board *engine.Board, outlook *puzzle.Outlook) []int {
	numbers, attacked := make([]int, len(outlook.Through)), board.Attacked()
	for at, ways := range outlook.Through {
		numbers[at] = int(ways)
		if attacked.Has(engine.Square{Row: at / board.Size, Col: at % board.Size}) {
			numbers[at] = search.Blank
		}
	}
	return numbers
}
