package play

import (
	"queens/engine"
	"queens/engine/count"
	"queens/engine/puzzle"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
)

func (m *model) showsAttacks() bool { return m.app.Settings().Aid != store.NoAid }

func (m *model) showsWays() bool { return m.app.Settings().Aid == store.FullAid }

// lineWithoutRoom is the dead end that anyone could see, which is the only kind shown unasked by default.
func (m *model) lineWithoutRoom() (engine.Line, bool) {
	if !m.showsAttacks() || m.puzzle.isOpen() || m.hasClash() || count.HasNoSolution(m.size()) {
		return engine.Line{}, false
	}
	return puzzle.LineWithoutRoom(m.position().Board)
}

// scene returns what to draw on the board.
func (m *model) scene() picture.Scene {
	position := m.position()
	if m.hint.isTelling() { // a story is told on the board before its move
		position = m.hint.asked.position
	}
	scene := picture.Scene{
		Board: position.Board, Given: position.Locked, Marks: position.Marks,
		Solved: position.IsSolved(), ChessNames: m.app.Settings().ChessNames,
	}
	if scene.Solved {
		scene.Marks = engine.Squares{}
		return scene
	}
	if m.showsAttacks() {
		scene.Conflicts, scene.Attacked = position.Conflicts(), position.Attacked()
	}
	if outlook := m.advice.outlook; m.showsWays() && outlook != nil && outlook.Exact {
		scene.Numbers = waysOnFreeSquares(&position.Board, outlook)
	}
	if line, isStuck := m.lineWithoutRoom(); isStuck {
		scene.Trial.Empty = &line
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
