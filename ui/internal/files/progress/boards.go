package progress

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"queens/engine/game"
	"queens/engine/puzzle"
)

// A Sitting is a puzzle's own board, with its clock and its hints. The first
// move of its history sets the clues, and is never undone.
type Sitting struct {
	History game.History `json:"history"`
	Seconds int          `json:"seconds"`
	Hints   int          `json:"hints,omitempty"`
	// IsHinted says that the hint for the position on show has been counted.
	IsHinted bool `json:"hinted,omitempty"`
}

// NewSitting returns one that is at the clues of a position's puzzle.
func NewSitting(position game.Position) Sitting {
	history := game.NewHistory()
	history.Push(game.NewPuzzle(position.Clues(), position.Puzzle))
	return Sitting{History: history}
}

// Puzzle names its puzzle. That of the zero Sitting is zero.
func (s *Sitting) Puzzle() puzzle.Spec { return PuzzleOf(s.History.Position()) }

// CanUndo reports whether there is a move of the player's to take back.
func (s *Sitting) CanUndo() bool {
	earlier := s.History
	earlier.Undo()
	return earlier.CanUndo()
}

// IsUnderWay reports whether the board has the player's work on it, and is not solved.
func (s *Sitting) IsUnderWay() bool {
	position := s.History.Position()
	return !position.IsSolved() && position != game.NewPuzzle(position.Clues(), position.Puzzle)
}

// isSound reports whether every move is of one puzzle.
func (s *Sitting) isSound() bool {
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

// Sittings hold one for each puzzle that was opened, the latest played last.
type Sittings struct{ all []*Sitting }

// Of returns the sitting at a puzzle, if there is one.
func (s Sittings) Of(spec puzzle.Spec) (Sitting, bool) {
	for sitting := range s.Latest() {
		if sitting.Puzzle() == spec {
			return *sitting, true
		}
	}
	return Sitting{}, false
}

// With returns them with a sitting in the place of any at its puzzle. It
// becomes the latest only if a move was made.
func (s Sittings) With(sitting Sitting) Sittings {
	all := slices.Clone(s.all)
	at := slices.IndexFunc(all, func(old *Sitting) bool { return old.Puzzle() == sitting.Puzzle() })
	switch {
	case at < 0:
	case all[at].History.Position() == sitting.History.Position():
		all[at] = &sitting
		return Sittings{all}
	default:
		all = slices.Delete(all, at, at+1)
	}
	return Sittings{append(all, &sitting)}
}

// Latest yields them from the latest back. They must not be changed.
func (s Sittings) Latest() iter.Seq[*Sitting] {
	return func(yield func(*Sitting) bool) {
		for _, sitting := range slices.Backward(s.all) {
			if !yield(sitting) {
				return
			}
		}
	}
}

// Since returns the sittings that are new or changed since an earlier value, the latest last.
func (s Sittings) Since(earlier Sittings) (changed []Sitting) {
	for _, sitting := range s.all {
		if !slices.Contains(earlier.all, sitting) {
			changed = append(changed, *sitting)
		}
	}
	return changed
}

// MarshalJSON writes them as a list.
func (s Sittings) MarshalJSON() ([]byte, error) { return json.Marshal(append([]*Sitting{}, s.all...)) }

// UnmarshalJSON fails if a sitting makes no sense.
func (s *Sittings) UnmarshalJSON(data []byte) error {
	var saved []Sitting
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	read, seen := Sittings{}, map[puzzle.Spec]bool{}
	for i := range saved {
		sitting := &saved[i]
		if !sitting.isSound() || seen[sitting.Puzzle()] {
			return fmt.Errorf("puzzle %d is impossible", i+1)
		}
		read.all, seen[sitting.Puzzle()] = append(read.all, sitting), true
	}
	*s = read
	return nil
}
