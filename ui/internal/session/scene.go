package session

import (
	"queens/engine"
	"queens/engine/advice"
	"queens/engine/search"
	"queens/ui/internal/picture"
)

// Scene returns what to draw on the board.
func (s *Session) Scene() picture.Scene {
	var scene picture.Scene
	switch {
	case s.view == Searching && s.run.snapshot != nil:
		scene = picture.OfSearch(&s.run.snapshot.Frame)
	case s.view == Searching:
		scene = picture.Scene{Board: s.run.problem, Given: s.run.problem.Queens}
	case s.ShowsSolution():
		scene = picture.Scene{Board: s.shelf.boardOf(s.shown.solution), Given: s.shelf.problem.Queens}
	case s.view == Listed:
		scene = picture.Plain(s.shown.record.item().Board)
	default:
		scene = s.ownScene()
	}
	scene.ChessNames = s.settings.ChessNames
	return scene
}

func (s *Session) boardOnShow() engine.Board { return s.Scene().Board }

func (s *Session) ownScene() picture.Scene {
	position := s.Position()
	scene := picture.Scene{Board: position.Board, Given: position.Locked, Marks: position.Marks, Solved: position.IsSolved()}
	if scene.Solved {
		return scene
	}
	attacked := position.Attacked()
	if s.settings.ConflictHints {
		scene.Conflicts, scene.Shaded = position.Conflicts(), attacked
	}
	if outlook := s.advice.outlook; s.settings.WaysOverlay && outlook != nil && outlook.Exact {
		scene.Numbers = make([]int, len(outlook.Through))
		for at, ways := range outlook.Through {
			if scene.Numbers[at] = int(ways); attacked.Has(engine.Square{Row: at / position.Size, Col: at % position.Size}) {
				scene.Numbers[at] = search.Blank
			}
		}
	}
	if hint := s.advice.hint; hint != nil {
		if hint.Kind == advice.Place {
			scene.Lanes = []search.Lane{search.Lane(hint.Line)}
		}
		for _, queen := range hint.Lift {
			scene.Ringed.Set(queen, true)
		}
	}
	return scene
}

// Previews reports whether pointing at a square should show what a queen there would attack.
func (s *Session) Previews() bool { return s.view == OwnBoard && s.settings.ConflictHints }
