package store

import "reflect"

// merge returns the stored state with one window's changes, from base to mine,
// laid over it. What that window has not touched stays as others left it.
func merge(stored, base, mine State) State {
	merged := stored
	merged.Settings = mergeSettings(stored.Settings, base.Settings, mine.Settings)
	merged.Collection = stored.Collection.Merged(mine.Collection)
	merged.Records = stored.Records.Merged(mine.Records)

	// The clock and the hints belong to a board, and must not land on another's.
	moved := !reflect.DeepEqual(mine.History, base.History)
	worked := mine.PuzzleSeconds != base.PuzzleSeconds || mine.Hints != base.Hints
	if moved || worked && stored.History.Position() == mine.History.Position() {
		merged.PuzzleSeconds, merged.Hints = mine.PuzzleSeconds, mine.Hints
	}
	if moved {
		merged.History = mine.History
	}
	return merged
}

// mergeSettings goes by reflection, so that a new setting cannot be forgotten.
func mergeSettings(stored, base, mine Settings) Settings {
	merged := reflect.ValueOf(&stored).Elem()
	before, after := reflect.ValueOf(base), reflect.ValueOf(mine)
	for i := range merged.NumField() {
		if !after.Field(i).Equal(before.Field(i)) {
			merged.Field(i).Set(after.Field(i))
		}
	}
	return stored
}
