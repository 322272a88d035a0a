package progress

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"queens/engine/game"
	"queens/engine/puzzle"
)

// A PuzzleBoard is a puzzle's own board, with its clock and its hints. The first
// move of its history sets the clues, and is never undone.
type PuzzleBoard struct {
	History game.History `json:"history"`
	Seconds int          `json:"seconds"`
	Hints   int          `json:"hints,omitempty"`
	// IsHinted says that the hint for the position on show has been counted.
	IsHinted bool `json:"hinted,omitempty"`
}

// NewPuzzleBoard returns one that is at the clues of a position's puzzle.
func NewPuzzleBoard(position game.Position) PuzzleBoard {
	history := game.NewHistory()
	history.Push(game.NewPuzzle(position.Clues(), position.Puzzle))
	return PuzzleBoard{History: history}
}

// Puzzle names its puzzle. That of the zero PuzzleBoard is zero.
func (s *PuzzleBoard) Puzzle() puzzle.Spec { return PuzzleOf(s.History.Position()) }

// CanUndo reports whether there is a move of the player's to take back.
func (s *PuzzleBoard) CanUndo() bool {
	earlier := s.History
	earlier.Undo()
	return earlier.CanUndo()
}

// IsUnderWay reports whether the board has the player's work on it, and is not solved.
func (s *PuzzleBoard) IsUnderWay() bool {
	position := s.History.Position()
	return !position.IsSolved() && position != game.NewPuzzle(position.Clues(), position.Puzzle)
}

// isSound reports whether every move is of one puzzle.
func (s *PuzzleBoard) isSound() bool {
	history, spec := s.History, s.Puzzle()
	for history.CanRedo() {
		history.Redo()
	}
	for ; history.CanUndo(); history.Undo() {
		if PuzzleOf(history.Position()) != spec {
			return false
		}
	}
	return spec != puzzle.Spec{} && s.Seconds >= 0 && s.Hints >= 0
}

// PuzzleBoards hold one for each puzzle that was opened, the latest played last.
type PuzzleBoards struct{ all []*PuzzleBoard }

// Of returns the board at a puzzle, if there is one.
func (s PuzzleBoards) Of(spec puzzle.Spec) (PuzzleBoard, bool) {
	for board := range s.Latest() {
		if board.Puzzle() == spec {
			return *board, true
		}
	}
	return PuzzleBoard{}, false
}

// With returns them with a board in the place of any at its puzzle. It
// becomes the latest only if a move was made.
func (s PuzzleBoards) With(board PuzzleBoard) PuzzleBoards {
	all := slices.Clone(s.all)
	at := slices.IndexFunc(all, func(old *PuzzleBoard) bool { return old.Puzzle() == board.Puzzle() })
	switch {
	case at < 0:
	case all[at].History.Position() == board.History.Position():
		all[at] = &board
		return PuzzleBoards{all}
	default:
		all = slices.Delete(all, at, at+1)
	}
	return PuzzleBoards{append(all, &board)}
}

// Latest yields them from the latest back. They must not be changed.
func (s PuzzleBoards) Latest() iter.Seq[*PuzzleBoard] {
	return func(yield func(*PuzzleBoard) bool) {
		for _, board := range slices.Backward(s.all) {
			if !yield(board) {
				return
			}
		}
	}
}

// Since returns the boards that are new or changed since an earlier value, the latest last.
func (s PuzzleBoards) Since(earlier PuzzleBoards) (changed []PuzzleBoard) {
	for _, board := range s.all {
		if !slices.Contains(earlier.all, board) {
			changed = append(changed, *board)
		}
	}
	return changed
}

// MarshalJSON writes them as a list.
func (s PuzzleBoards) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]*PuzzleBoard{}, s.all...))
}

// UnmarshalJSON fails if a board makes no sense.
func (s *PuzzleBoards) UnmarshalJSON(data []byte) error {
	var saved []PuzzleBoard
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	read, seen := PuzzleBoards{}, map[puzzle.Spec]bool{}
	for i := range saved {
		board := &saved[i]
		if !board.isSound() || seen[board.Puzzle()] {
			return fmt.Errorf("puzzle %d is impossible", i+1)
		}
		read.all, seen[board.Puzzle()] = append(read.all, board), true
	}
	*s = read
	return nil
}
