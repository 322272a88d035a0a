package store

import (
	"encoding/json"
	"errors"
	"fmt"

	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/files/progress"
)

// ErrNewer says that the file was written by a later release.
var ErrNewer = errors.New("the file is from a newer version")

// errPartLost says that the history, the finds or the records are damaged, and the rest is not.
var errPartLost = errors.New("a part of the file is damaged")

func encode(state State) ([]byte, error) {
	return json.Marshal(struct {
		Version int `json:"version"`
		State
	}{version, state})
}

// decode reads each part by itself, so that damage to one loses no other. The
// state is usable even after an error.
func decode(data []byte) (State, error) {
	var parts struct {
		Version                      int
		History, Collection, Records json.RawMessage
	}
	switch err := json.Unmarshal(data, &parts); {
	case parts.Version > version:
		return Fresh(), ErrNewer
	case err != nil:
		return Fresh(), err
	case parts.Version < 1:
		return Fresh(), fmt.Errorf("version %d is unknown", parts.Version)
	}
	state := Fresh()
	state.decodeValues(data)
	err := errors.Join(
		decodePart(parts.History, &state.History),
		decodePart(parts.Collection, &state.Collection),
		decodePart(parts.Records, &state.Records),
	)
	if parts.Version == 1 {
		state.migrateVersion1()
	}
	state.Settings.repair()
	return state, err
}

// decodeValues reads the settings and the counters. The decoder passes over a
// value of the wrong type, which so keeps its default.
func (s *State) decodeValues(data []byte) {
	values := struct {
		Settings             Settings
		PuzzleSeconds, Hints int
	}{Settings: s.Settings}
	_ = json.Unmarshal(data, &values) // the syntax is known to be right
	s.Settings = values.Settings
	s.PuzzleSeconds = max(values.PuzzleSeconds, 0)
	s.Hints = max(values.Hints, 0)
}

// decodePart leaves a part as it is if its text is missing or damaged.
func decodePart[Part any](text json.RawMessage, part *Part) error {
	if text == nil {
		return nil
	}
	read := *part
	if err := json.Unmarshal(text, &read); err != nil {
		return fmt.Errorf("%w: %w", errPartLost, err)
	}
	*part = read
	return nil
}

// migrateVersion1 fills in the additions whose zero values would be wrong.
func (s *State) migrateVersion1() {
	const defaultSpeedOfVersion1 = 80
	s.Settings.SpeedChosen = s.Settings.Speed >= 0 && s.Settings.Speed != defaultSpeedOfVersion1

	// The time was the latest puzzle's even once that had left the board.
	for _, step := range []func(*game.History){(*game.History).Undo, (*game.History).Redo} {
		if spec, found := nearestPuzzle(s.History, step); found && s.PuzzleSeconds > 0 {
			s.Records = s.Records.With(progress.Attempt{Puzzle: spec, Seconds: s.PuzzleSeconds})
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
