package progress

import (
	"cmp"
	"encoding/json"
	"slices"

	"queens/engine/game"
	"queens/engine/puzzle"
)

// An Outcome says how an attempt at a puzzle ended.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = ""
	Solved     Outcome = "solved"
	GaveUp     Outcome = "gaveUp"
)

// An Attempt is the player's work on one puzzle.
type Attempt struct {
	Puzzle  puzzle.Spec
	Seconds int
	Hints   int
	Outcome Outcome
	// IsLate says that a daily puzzle ended after its day.
	IsLate bool
}

// PuzzleOf names a position's puzzle. In free play it is zero.
func PuzzleOf(position game.Position) puzzle.Spec {
	if !position.InPuzzle() {
		return puzzle.Spec{}
	}
	return puzzle.Spec{Size: position.Size, Level: position.Puzzle.Level, Seed: position.Puzzle.Seed}
}

// Beats reports whether a took fewer hints than b or, with as many, less time.
// Were time to come first, the best way to play would be to hold down Hint.
func (a Attempt) Beats(b Attempt) bool {
	return cmp.Or(cmp.Compare(a.Hints, b.Hints), cmp.Compare(a.Seconds, b.Seconds)) < 0
}

// followedBy joins two accounts of one puzzle. The first ending stands, as
// whoever has seen the answer cannot find it again.
func (a Attempt) followedBy(later Attempt) Attempt {
	switch {
	case a.Outcome != Unfinished:
		return a
	case later.Outcome != Unfinished:
		return later
	}
	a.Seconds = max(a.Seconds, later.Seconds)
	a.Hints = max(a.Hints, later.Hints)
	return a
}

// Records holds one attempt for each puzzle played, oldest first.
type Records struct {
	attempts []Attempt
	places   map[puzzle.Spec]int // in attempts
}

// Of returns the attempt at a puzzle, which is a blank one if it is new.
func (r Records) Of(spec puzzle.Spec) Attempt {
	if place, known := r.places[spec]; known {
		return r.attempts[place]
	}
	return Attempt{Puzzle: spec}
}

// Best returns the solved attempt that beats the others of its size and level.
func (r Records) Best(size int, level puzzle.Level) (best Attempt, found bool) {
	for _, attempt := range r.attempts {
		if attempt.Outcome != Solved || attempt.Puzzle.Size != size || attempt.Puzzle.Level != level {
			continue
		}
		if !found || attempt.Beats(best) {
			best, found = attempt, true
		}
	}
	return best, found
}

// With returns the records brought up to date with an attempt.
func (r Records) With(attempt Attempt) Records {
	return r.Merged(Records{attempts: []Attempt{attempt}})
}

// Merged returns the attempts of both, taking the other's as the later.
func (r Records) Merged(other Records) Records {
	var attempts []Attempt
	places := map[puzzle.Spec]int{}
	for _, attempt := range slices.Concat(r.attempts, other.attempts) {
		if place, known := places[attempt.Puzzle]; known {
			attempts[place] = attempts[place].followedBy(attempt)
			continue
		}
		places[attempt.Puzzle] = len(attempts)
		attempts = append(attempts, attempt)
	}
	if attempts == nil {
		return Records{}
	}
	return Records{attempts, places}
}

type savedAttempt struct {
	Size    int          `json:"size"`
	Level   puzzle.Level `json:"level"`
	Seed    puzzle.Seed  `json:"seed"`
	Seconds int          `json:"seconds"`
	Hints   int          `json:"hints,omitempty"`
	Outcome Outcome      `json:"outcome,omitempty"`
	Late    bool         `json:"late,omitempty"`
}

// MarshalJSON writes the attempts as a list.
func (r Records) MarshalJSON() ([]byte, error) {
	saved := make([]savedAttempt, len(r.attempts))
	for i, a := range r.attempts {
		saved[i] = savedAttempt{a.Puzzle.Size, a.Puzzle.Level, a.Puzzle.Seed, a.Seconds, a.Hints, a.Outcome, a.IsLate}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON keeps the attempts that make sense, and fails if any does not.
func (r *Records) UnmarshalJSON(data []byte) error {
	var read Records
	err := readEntries(data, func(a savedAttempt, _ json.RawMessage) bool {
		isKnown := slices.Contains([]Outcome{Unfinished, Solved, GaveUp}, a.Outcome)
		if !isKnown || a.Size < 1 || a.Level == "" || min(a.Seconds, a.Hints) < 0 {
			return false
		}
		spec := puzzle.Spec{Size: a.Size, Level: a.Level, Seed: a.Seed}
		read.attempts = append(read.attempts, Attempt{spec, a.Seconds, a.Hints, a.Outcome, a.Late})
		return true
	})
	*r = Records{}.Merged(read)
	return err
}
