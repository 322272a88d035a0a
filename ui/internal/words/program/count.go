package program

import (
	"slices"

	"queens/engine/search"
)

// These are the names in a search.State whose values are not a row or a column.
var notCoordinates = []string{"last", "moves", "count", "rows", "cols", "size"}

// Renumber returns an algorithm's data as a program in this language holds it:
// the engine counts rows and columns from 1, and most languages from 0. The
// points of State.Stack, which count from 0, are for the caller to add First to.
func (l Language) Renumber(state search.State) search.State {
	renumber := func(value *int) {
		if *value != search.Blank {
			*value += l.First() - 1
		}
	}
	state.Variables = slices.Clone(state.Variables)
	for i, variable := range state.Variables {
		if !slices.Contains(notCoordinates, variable.Name) {
			renumber(&state.Variables[i].Value)
		}
	}
	state.Calls = slices.Clone(state.Calls)
	for i := range state.Calls {
		renumber(&state.Calls[i].Row)
		renumber(&state.Calls[i].Col)
	}
	state.Strips = slices.Clone(state.Strips)
	for i, strip := range state.Strips {
		if strip.IsMask || slices.Contains(notCoordinates, strip.Name) {
			continue
		}
		state.Strips[i].Cells = slices.Clone(strip.Cells)
		for cell := range strip.Cells {
			renumber(&state.Strips[i].Cells[cell])
		}
	}
	return state
}
