package store

import (
	"cmp"
	"encoding/json"

	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/files/progress"
)

// migrate brings a state that was read from the file of an earlier version up to date.
func (s *State) migrate(from int, data []byte) {
	// Before version 3 there was one board, and this was the clock of a puzzle on it.
	var old struct{ PuzzleSeconds int }
	_ = json.Unmarshal(data, &old) // a value of the wrong type leaves it 0
	seconds := max(old.PuzzleSeconds, 0)
	if from == 1 {
		s.migrateVersion1(seconds)
	}
	s.migrateVersion2(seconds)
}

// migrateVersion1 turns the clock into a record.
func (s *State) migrateVersion1(puzzleSeconds int) {
	// The time was the latest puzzle's even once that had left the board.
	for _, step := range []func(*game.History){(*game.History).Undo, (*game.History).Redo} {
		if spec, found := nearestPuzzle(s.History, step); found && puzzleSeconds > 0 {
			s.Records = s.Records.With(progress.Attempt{Puzzle: spec, Seconds: puzzleSeconds})
			return
		}
	}
}

// nearestPuzzle steps through a history, from its position on, as far as it goes.
func nearestPuzzle(history game.History, step func(*game.History)) (puzzle.Spec, bool) {
	for {
		position := history.Position()
		if position.InPuzzle() {
			return progress.PuzzleOf(position), true
		}
		step(&history)
		if history.Position() == position {
			return puzzle.Spec{}, false
		}
	}
}

// migrateVersion2 splits the one history between the free board and each puzzle's own.
func (s *State) migrateVersion2(puzzleSeconds int) {
	onBoard := s.History.Position()
	for _, moves := range splitHistory(s.History) {
		for range moves.undone {
			moves.History.Undo()
		}
		if moves.Puzzle() == (puzzle.Spec{}) {
			s.History = moves.History
			continue
		}
		record := s.Records.Of(moves.Puzzle())
		moves.Seconds, moves.Hints = record.Seconds, record.Hints
		if moves.Puzzle() == progress.PuzzleOf(onBoard) {
			moves.Seconds, moves.Hints = puzzleSeconds, s.Hints
		}
		s.Puzzles = s.Puzzles.With(moves.PuzzleBoard)
	}
	if onBoard.InPuzzle() {
		s.Open, s.Hints = progress.PuzzleOf(onBoard), 0
		s.Settings.Size = cmp.Or(s.Settings.Size, onBoard.Size)
	}
}

// boardMoves are the moves of one board, of which the last few had been undone.
type boardMoves struct {
	progress.PuzzleBoard
	undone int
}

// splitHistory returns the free board's moves, and then those of the puzzles.
func splitHistory(history game.History) []*boardMoves {
	all := []*boardMoves{{PuzzleBoard: progress.PuzzleBoard{History: game.NewHistory()}}}
	of := map[puzzle.Spec]*boardMoves{{}: all[0]}
	for done := rewind(&history); history.CanRedo(); done-- {
		before := progress.PuzzleOf(history.Position())
		history.Redo()
		position := history.Position()
		spec := progress.PuzzleOf(position)
		if of[spec] == nil {
			of[spec] = &boardMoves{PuzzleBoard: progress.NewPuzzleBoard(position)}
			all = append(all, of[spec])
		}
		// Coming back to a puzzle used to begin it again, which nobody had asked for.
		isAtClues := position.InPuzzle() && position == game.NewPuzzle(position.Clues(), position.Puzzle)
		cameBack := isAtClues && spec != before
		if h := of[spec]; !cameBack && position != h.History.Position() {
			h.History.Push(position)
			if done <= 0 {
				h.undone++
			}
		}
	}
	return all
}

// aidOfSwitches returns the level for the three switches that came before it. Two of
// them began switched on, so only a change to one of the others was the user's choice.
func aidOfSwitches(data []byte) Aid {
	var old struct {
		Settings struct{ ConflictHints, WaysOverlay bool }
	}
	old.Settings.ConflictHints = true
	_ = json.Unmarshal(data, &old) // a value of the wrong type keeps its default
	switch {
	case old.Settings.WaysOverlay:
		return FullAid
	case !old.Settings.ConflictHints:
		return NoAid
	}
	return VisibleAid
}
