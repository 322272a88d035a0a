package progress

import (
	"encoding/json"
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
type PuzzleBoards struct{ all []*keptBoard }

// A keptBoard never changes. It has what each redraw and each save asks of a
// board worked out once, since years of daily puzzles make thousands.
type keptBoard struct {
	board      PuzzleBoard
	spec       puzzle.Spec
	isUnderWay bool
	text       json.RawMessage
}

func keep(board PuzzleBoard, text json.RawMessage) *keptBoard {
	return &keptBoard{board, board.Puzzle(), board.IsUnderWay(), text}
}

func (s PuzzleBoards) indexOf(spec puzzle.Spec) int {
	return slices.IndexFunc(s.all, func(kept *keptBoard) bool { return kept.spec == spec })
}

// Of returns the board of a puzzle, if it has been opened.
func (s PuzzleBoards) Of(spec puzzle.Spec) (PuzzleBoard, bool) {
	if at := s.indexOf(spec); at >= 0 {
		return s.all[at].board, true
	}
	return PuzzleBoard{}, false
}

// With returns them with a board in the place of any of its puzzle. It
// becomes the latest only if a move was made.
func (s PuzzleBoards) With(board PuzzleBoard) PuzzleBoards {
	text, _ := json.Marshal(board) // it holds only numbers and strings
	all, at := slices.Clone(s.all), s.indexOf(board.Puzzle())
	switch {
	case at < 0:
	case all[at].board.History.Position() == board.History.Position():
		all[at] = keep(board, text)
		return PuzzleBoards{all}
	default:
		all = slices.Delete(all, at, at+1)
	}
	return PuzzleBoards{append(all, keep(board, text))}
}

// Merged adds the other's boards of puzzles that have none here.
func (s PuzzleBoards) Merged(other PuzzleBoards) PuzzleBoards {
	isKnown := func(kept *keptBoard) bool { return s.indexOf(kept.spec) >= 0 }
	return PuzzleBoards{slices.Concat(s.all, slices.DeleteFunc(slices.Clone(other.all), isKnown))}
}

// UnderWay lists the puzzles that are begun and not solved, from the latest back.
func (s PuzzleBoards) UnderWay() (specs []puzzle.Spec) {
	for _, kept := range slices.Backward(s.all) {
		if kept.isUnderWay {
			specs = append(specs, kept.spec)
		}
	}
	return specs
}

// HasSeed reports whether a puzzle with that number has been opened.
func (s PuzzleBoards) HasSeed(seed puzzle.Seed) bool {
	return slices.ContainsFunc(s.all, func(kept *keptBoard) bool { return kept.spec.Seed == seed })
}

// Since returns the boards that are new or changed since an earlier value, the latest last.
func (s PuzzleBoards) Since(earlier PuzzleBoards) (changed []PuzzleBoard) {
	isOld := make(map[*keptBoard]bool, len(earlier.all))
	for _, kept := range earlier.all {
		isOld[kept] = true
	}
	for _, kept := range s.all {
		if !isOld[kept] {
			changed = append(changed, kept.board)
		}
	}
	return changed
}

// AppendJSON writes them as a list. It is not MarshalJSON, since encoding/json
// would scan the megabytes of that again at every save.
func (s PuzzleBoards) AppendJSON(text []byte) []byte {
	text = append(text, '[')
	for i, kept := range s.all {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, kept.text...)
	}
	return append(text, ']')
}

// UnmarshalJSON keeps the boards that make sense, and fails if any does not.
func (s *PuzzleBoards) UnmarshalJSON(data []byte) error {
	*s = PuzzleBoards{}
	return readEntries(data, func(board PuzzleBoard, text json.RawMessage) bool {
		if !board.isSound() || s.indexOf(board.Puzzle()) >= 0 {
			return false
		}
		s.all = append(s.all, keep(board, text))
		return true
	})
}
