package play

import (
	"context"
	"math/rand/v2"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/engine/solve"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// keepsSecret reports whether a puzzle is waiting to be solved. Nothing may then
// tell, unasked, whether or how the board can be finished.
func keepsSecret(position game.Position) bool { return position.InPuzzle() && !position.IsSolved() }

func (m *model) inPuzzle() bool { return m.position().Puzzle != game.Puzzle{} }

func (m *model) isPuzzling() bool { return keepsSecret(m.position()) }

func (m *model) puzzleIsOver() bool { return m.inPuzzle() && !m.isPuzzling() }

// newPuzzle replaces the player's board with a puzzle, as one move.
func (m *model) newPuzzle(spec puzzle.Spec) {
	m.host.Jobs.Start(&m.making, func(ctx context.Context, deliver jobs.Deliver) {
		clues, err := puzzle.New(ctx, spec)
		deliver(func() {
			if err != nil {
				m.host.Complain(m.host.Words().Error(err))
				return
			}
			m.beginPuzzle(clues, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
		})
	})
}

// todaysPuzzle goes on with it, if that is what the player has left at its size.
func (m *model) todaysPuzzle() {
	switch today := puzzle.OfDay(time.Now()); today {
	case m.effort.Puzzle:
		m.host.Announce(view.Sentence{Text: m.host.Words().Get("puzzle.today.open")})
	case progress.PuzzleOf(m.leftAt(today.Size)):
		m.resize(today.Size)
		m.host.Acted()
	default:
		m.newPuzzle(today)
	}
}

// nextPuzzle keeps the size and the level.
func (m *model) nextPuzzle() {
	spec := m.effort.Puzzle
	if spec.Level == game.Nauck {
		spec.Level = puzzle.Medium
	}
	spec.Seed = m.freshSeed()
	m.newPuzzle(spec)
}

// freshSeed has at most four digits, which are easy to read out to a class.
func (m *model) freshSeed() puzzle.Seed {
	for {
		if seed := 1 + rand.N[puzzle.Seed](9999); seed != m.effort.Puzzle.Seed {
			return seed
		}
	}
}

func (m *model) nauckPuzzle() { m.beginPuzzle(puzzle.Nauck(), game.Puzzle{Level: game.Nauck}) }

// beginPuzzle starts the clock afresh only for a puzzle that has ended before:
// starting again does not take back what the player has learnt.
func (m *model) beginPuzzle(clues engine.Board, origin game.Puzzle) {
	position := game.NewPuzzle(clues, origin)
	m.effort.follow(position)
	if m.effort.ended() != progress.Unfinished {
		m.effort.reset()
	}
	m.push(position)
}

func (m *model) canRestart() bool {
	position := m.position()
	return position.InPuzzle() && position != game.NewPuzzle(position.Clues(), position.Puzzle)
}

func (m *model) restart() {
	position := m.position()
	m.beginPuzzle(position.Clues(), position.Puzzle)
}

func (m *model) leavePuzzle() { m.push(game.Empty(m.size())) }

// giveUp shows the answer.
func (m *model) giveUp() {
	position := m.position()
	m.host.Jobs.Start(&m.making, func(ctx context.Context, deliver jobs.Deliver) {
		answer, err := solve.Any(ctx, position.Clues())
		deliver(func() {
			if err != nil {
				m.host.Complain(m.host.Words().Get("outlook.none"))
				return
			}
			board := answer.Board()
			board.Blocked = position.Blocked
			m.adopt(board)
		})
	})
}

// heading is the title, unless the puzzle is today's.
func (m *model) heading() string {
	if words, spec := m.host.Words(), m.effort.Puzzle; spec == puzzle.OfDay(time.Now()) {
		return words.Get("puzzle.today", words.Level(spec.Level))
	}
	return m.title()
}

// title names the puzzle by its number.
func (m *model) title() string {
	words, spec := m.host.Words(), m.effort.Puzzle
	if spec.Level == game.Nauck {
		return words.Get("play.nauck")
	}
	return words.Get("play.puzzle-title", words.Level(spec.Level), spec.Seed)
}
