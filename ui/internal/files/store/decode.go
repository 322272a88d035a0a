package store

import (
	"encoding/json"
	"errors"
	"fmt"

	"queens/engine/puzzle"
)

// ErrNewer says that the file was written by a later release.
var ErrNewer = errors.New("the file is from a newer version")

// errPartLost says that the history, the puzzles, the finds or the records are damaged, and the rest is not.
var errPartLost = errors.New("a part of the file is damaged")

// A savedSpec is a puzzle.Spec as the file spells it.
type savedSpec struct {
	Size  int          `json:"size"`
	Level puzzle.Level `json:"level"`
	Seed  puzzle.Seed  `json:"seed"`
}

func encode(state State) ([]byte, error) {
	return json.Marshal(struct {
		Version int `json:"version"`
		State
		Open savedSpec `json:"open,omitzero"`
	}{version, state, savedSpec(state.Open)})
}

// decode reads each part by itself, so that damage to one loses no other. The
// state is usable even after an error.
func decode(data []byte) (State, error) {
	var parts struct {
		Version                               int
		History, Puzzles, Collection, Records json.RawMessage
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
		decodePart(parts.Puzzles, &state.Puzzles),
		decodePart(parts.Collection, &state.Collection),
		decodePart(parts.Records, &state.Records),
	)
	if parts.Version < version {
		state.migrate(parts.Version, data)
	}
	if _, hasBoard := state.Puzzles.Of(state.Open); !hasBoard {
		state.Open = puzzle.Spec{}
	}
	state.Settings.repair()
	return state, err
}

// decodeValues reads the settings and the counters. The decoder passes over a
// value of the wrong type, which so keeps its default.
func (s *State) decodeValues(data []byte) {
	values := struct {
		Settings Settings
		Tuning   Tuning
		Hints    int
		Open     savedSpec
	}{Settings: s.Settings}
	_ = json.Unmarshal(data, &values) // the syntax is known to be right
	s.Settings, s.Tuning = values.Settings, values.Tuning
	s.Open = puzzle.Spec(values.Open)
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
