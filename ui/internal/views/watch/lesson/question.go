package lesson

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A Question is a kind of thing to ask. The engine knows each answer.
type Question string

// These are answered on the board. "equal" asks which of the stop's choices equals its first figure.
const (
	nextQueen   Question = "next queen"
	nextRow     Question = "next row"    // the one with the fewest free squares
	unsupported Question = "unsupported" // the next square that arc consistency removes
	bestMove    Question = "best move"
	turned      Question = "turned" // where the ringed queen goes
	mirrored    Question = "mirrored"
)

// answerMoments lead from a question's scene to the one that shows its answer.
var answerMoments = map[Question][]Moment{nextQueen: {"place"}, nextRow: {"place"}, unsupported: {"revise"}}

// Symmetry returns the one that the stop asks about, or the identity.
func (s *Stop) Symmetry() engine.Symmetry {
	return map[Question]engine.Symmetry{turned: engine.QuarterTurn, mirrored: engine.Reflection}[s.Ask]
}

// ringed is the queen that a question of symmetry is about. One in a corner would be too easy.
func (s *Stop) ringed() engine.Square { return engine.Square{Row: 1, Col: int(s.Frame().Queens[1])} }

// objection says why a square is not the answer, or is empty if it is.
func (s *Stop) objection(words text.Catalog, square engine.Square) string {
	frame, next := s.Frame(), s.answered.Step.Square
	isRight := square == next
	switch s.Ask {
	case nextQueen:
		if !isRight {
			return narrate.Guess(words, search.JudgeGuess(square, frame, &s.answered), &s.answered)
		}
	case nextRow:
		isRight = square.Row == next.Row
	case bestMove:
		scene := picture.OfSearch(frame)
		isRight = scene.Numbers[square.Row*s.Size+square.Col] == scene.Costs.Least
	case turned, mirrored:
		isRight = square == s.Symmetry().Apply(s.ringed(), s.Size)
	}
	if isRight {
		return ""
	}
	return s.Text(words, Wrong)
}

// ChoiceLabel writes a choice in the same way as the answer.
func (s *Stop) ChoiceLabel(words text.Catalog, index int) string {
	choice := Figure{Of: s.Figures[0].Of, Value: s.Choices[index].Value}
	return choice.Text(words)
}

// Board returns what to draw for one of the stop's frames. Until its question is answered, that gives nothing away.
func (s *Stop) Board(frame *search.Frame, isAnswered bool) picture.Scene {
	scene := picture.OfSearch(frame)
	if s.IsOfSolutions() {
		scene = picture.Plain(frame.Queens.Board())
	}
	switch symmetry := s.Symmetry(); {
	case symmetry != engine.Identity && isAnswered:
		scene.Board = scene.Board.Transformed(symmetry)
		scene.Ringed.Set(symmetry.Apply(s.ringed(), s.Size), true)
	case symmetry != engine.Identity:
		scene.Ringed.Set(s.ringed(), true)
	case s.Ask == bestMove && !isAnswered:
		scene.Costs = &picture.Costs{Now: scene.Costs.Now, Least: -1}
	}
	return scene
}
