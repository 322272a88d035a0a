package store

import (
	"maps"
	"reflect"
	"slices"

	"queens/engine/game"
	"queens/ui/internal/files/progress"
)

// merge returns the stored state with one window's changes, from base to mine,
// laid over it. What that window has not touched stays as others left it.
func merge(stored, base, mine State) State {
	merged := stored
	merged.Settings = mergeSettings(stored.Settings, base.Settings, mine.Settings)
	if !maps.Equal(mine.Tuning, base.Tuning) {
		merged.Tuning = mine.Tuning
	}
	merged.Table = mergeTable(stored.Table, base.Table, mine.Table)
	merged.Collection = stored.Collection.Merged(mine.Collection)
	merged.Records = stored.Records.Merged(mine.Records)

	merged.History = mergeHistory(stored.History, base.History, mine.History)
	// The hints belong to a board, and must not land on another's.
	worked := mine.Hints != base.Hints || !reflect.DeepEqual(mine.History, base.History)
	if worked && merged.History.Position() == mine.History.Position() {
		merged.Hints = mine.Hints
	}
	for _, board := range mine.Puzzles.Since(base.Puzzles) {
		merged.Puzzles = merged.Puzzles.With(mergePuzzleBoard(stored.Puzzles, base.Puzzles, board))
	}
	if mine.Open != base.Open {
		merged.Open = mine.Open
	}
	return merged
}

func mergeHistory(stored, base, mine game.History) game.History {
	switch {
	case reflect.DeepEqual(mine, base):
		return stored
	case reflect.DeepEqual(stored, base):
		return mine
	}
	return join(stored, base, mine)
}

// mergePuzzleBoard adds up the time and the hints that two windows have spent on one puzzle.
func mergePuzzleBoard(allStored, allBase progress.PuzzleBoards, mine progress.PuzzleBoard) progress.PuzzleBoard {
	stored, isStored := allStored.Of(mine.Puzzle())
	if !isStored {
		return mine
	}
	base, wasOpened := allBase.Of(mine.Puzzle())
	if !wasOpened {
		base = progress.NewPuzzleBoard(mine.History.Position())
	}
	mine.History = mergeHistory(stored.History, base.History, mine.History)
	if playsAgain := mine.Seconds < base.Seconds || mine.Hints < base.Hints; !playsAgain {
		mine.Seconds = stored.Seconds + mine.Seconds - base.Seconds
		mine.Hints = stored.Hints + mine.Hints - base.Hints
	}
	return mine
}

// addProgress takes the finds, the records and the puzzles that the state lacks.
func (s *State) addProgress(other State) {
	s.Collection = s.Collection.Merged(other.Collection)
	s.Records = s.Records.Merged(other.Records)
	s.Puzzles = s.Puzzles.Merged(other.Puzzles)
}

// join is for when two windows have moved. The positions that mine has been
// through since base follow the stored ones, so that Undo leads to them all.
func join(stored, base, mine game.History) game.History {
	news := positionsSince(base, mine)
	// Another size of an empty board is no reason to put anyone's queens away.
	if !hasWork(base.Position()) && !slices.ContainsFunc(news, hasWork) {
		return stored
	}
	theirs := stored.Position()
	for stored.CanRedo() { // or the next move would forget these
		stored.Redo()
	}
	stored.Push(theirs)
	for _, position := range news {
		stored.Push(position)
	}
	return stored
}

func hasWork(p game.Position) bool { return p != game.Empty(p.Size) }

// positionsSince returns those of mine from where it parts from base. The last is its present one.
func positionsSince(base, mine game.History) []game.Position {
	var news []game.Position
	rewind(&base)
	for range rewind(&mine) {
		base.Redo()
		mine.Redo()
		if news != nil || mine.Position() != base.Position() {
			news = append(news, mine.Position())
		}
	}
	if news == nil { // it has only undone or redone
		news = append(news, mine.Position())
	}
	return news
}

// rewind undoes every move, and returns their number.
func rewind(history *game.History) (moves int) {
	for ; history.CanUndo(); moves++ {
		history.Undo()
	}
	return moves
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
