// Package progress is what a player has to show: the solutions found, the
// puzzles attempted and their boards. A change returns a new value, so they
// can be saved in the background and two windows' can be merged.
package progress

import (
	"encoding/json"
	"slices"

	"queens/engine"
	"queens/engine/count"
)

// A Find is a solution that the player found.
type Find struct {
	Solution engine.Placement
	// Hints is the fewest hints that it has been found with.
	Hints int
}

// A Collection holds the finds of all sizes, oldest first.
type Collection struct{ finds []Find }

// A Novelty says how new a solution is to a collection.
type Novelty int

// The novelties. A pattern is a solution together with its turns and mirror
// images, which are its forms.
const (
	NewPattern Novelty = iota + 1
	NewForm
	Repeat
)

// A Discovery is what a solution means to a collection.
type Discovery struct {
	Novelty Novelty
	// For NewForm: the symmetry that takes the solution to the form first found.
	ToKnown engine.Symmetry
}

// Judge says what adding the solution would mean.
func (c Collection) Judge(solution engine.Placement) Discovery {
	if c.Has(solution) {
		return Discovery{Novelty: Repeat}
	}
	var forms [engine.SymmetryCount]engine.Placement
	for symmetry := range engine.SymmetryCount {
		forms[symmetry] = solution.Transformed(symmetry)
	}
	for _, find := range c.finds {
		for symmetry, form := range forms {
			if slices.Equal(form, find.Solution) {
				return Discovery{Novelty: NewForm, ToKnown: engine.Symmetry(symmetry)}
			}
		}
	}
	return Discovery{Novelty: NewPattern}
}

// Has reports whether this very solution was found.
func (c Collection) Has(solution engine.Placement) bool {
	return slices.ContainsFunc(c.finds, func(find Find) bool { return slices.Equal(find.Solution, solution) })
}

// With returns the collection with one more find.
func (c Collection) With(find Find) Collection { return c.Merged(Collection{[]Find{find}}) }

// Merged returns the finds of both collections, each solution once.
func (c Collection) Merged(other Collection) Collection {
	var finds []Find
	places := map[string]int{}
	for _, find := range slices.Concat(c.finds, other.finds) {
		key := keyOf(find.Solution)
		if place, known := places[key]; known {
			finds[place].Hints = min(finds[place].Hints, find.Hints)
			continue
		}
		places[key] = len(finds)
		finds = append(finds, find)
	}
	return Collection{finds}
}

// Patterns returns the first find of each pattern of a size, oldest first.
func (c Collection) Patterns(size int) []Find {
	var firsts []Find
	seen := map[string]bool{}
	for _, find := range c.finds {
		if len(find.Solution) != size {
			continue
		}
		pattern, _ := count.PatternOf(find.Solution)
		if key := keyOf(pattern); !seen[key] {
			seen[key] = true
			firsts = append(firsts, find)
		}
	}
	return firsts
}

func keyOf(solution []engine.Column) string {
	key := make([]byte, len(solution))
	for row, col := range solution {
		key[row] = byte(col)
	}
	return string(key)
}

// A savedFind counts columns from 1, as the rest of the saved state does.
type savedFind struct {
	Columns []engine.Column `json:"columns"`
	Hints   int             `json:"hints,omitempty"`
}

// MarshalJSON writes the finds as a list.
func (c Collection) MarshalJSON() ([]byte, error) {
	saved := make([]savedFind, len(c.finds))
	for i, find := range c.finds {
		saved[i] = savedFind{shifted(find.Solution, 1), find.Hints}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON keeps the finds that are solutions, and fails if any is not.
func (c *Collection) UnmarshalJSON(data []byte) error {
	var read Collection
	err := readEntries(data, func(find savedFind, _ json.RawMessage) bool {
		solution := shifted(find.Columns, -1)
		if !isSolution(solution) {
			return false
		}
		read.finds = append(read.finds, Find{solution, max(find.Hints, 0)})
		return true
	})
	*c = Collection{}.Merged(read)
	return err
}

func shifted(columns []engine.Column, by engine.Column) engine.Placement {
	moved := make(engine.Placement, len(columns))
	for row, col := range columns {
		moved[row] = col + by
	}
	return moved
}

func isSolution(p engine.Placement) bool {
	if len(p) == 0 || len(p) > engine.MaxSize || slices.Min(p) < 0 || int(slices.Max(p)) >= len(p) {
		return false
	}
	board := p.Board()
	return board.IsSolved()
}
