package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"queens/engine/puzzle"
)

// ErrNewer says that the file was written by a later release.
var ErrNewer = errors.New("the file is from a newer version")

// These say that only some of the file is damaged.
var (
	errEntryLost   = errors.New("a find, a record or a puzzle is damaged")
	errHistoryLost = errors.New("the free board is damaged")
)

// A savedSpec is a puzzle.Spec as the file spells it.
type savedSpec struct {
	Size  int          `json:"size"`
	Level puzzle.Level `json:"level"`
	Seed  puzzle.Seed  `json:"seed"`
}

// appendJSON writes the state after text, whose room is used again from save to save.
func (s *State) appendJSON(text []byte) []byte {
	rest, _ := json.Marshal(struct { // it holds only numbers and strings
		Version int `json:"version"`
		*State
		Open savedSpec `json:"open,omitzero"`
	}{version, s, savedSpec(s.Open)})
	text = append(text, bytes.TrimSuffix(rest, []byte("}"))...)
	text = append(text, `,"puzzles":`...)
	return append(s.Puzzles.AppendJSON(text), '}')
}

// decode reads each part by itself, so that damage to one loses no other. The
// state is usable even after an error.
func decode(data []byte) (State, error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // as an editor may have saved it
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
		decodePart(parts.History, &state.History, errHistoryLost),
		decodePart(parts.Puzzles, &state.Puzzles, errEntryLost),
		decodePart(parts.Collection, &state.Collection, errEntryLost),
		decodePart(parts.Records, &state.Records, errEntryLost),
	)
	if parts.Version < version {
		state.migrate(parts.Version, data)
	}
	state.Settings.repair()
	return state, err
}

// decodeValues reads the settings and the counters. The decoder passes over a
// value of the wrong type, which so keeps its default.
func (s *State) decodeValues(data []byte) {
	values := struct {
		Settings Settings
		Tuning   map[string]any // or a value of the wrong type would become 0
		Table    Table
		Hints    int
		Open     savedSpec
	}{Settings: s.Settings}
	values.Settings.Aid = ""
	_ = json.Unmarshal(data, &values) // the syntax is known to be right
	s.Settings = values.Settings
	if s.Settings.Aid == "" {
		s.Settings.Aid = aidOfSwitches(data)
	}
	for name, value := range values.Tuning {
		if number, ok := value.(float64); ok {
			s.Tuning[name] = number
		}
	}
	s.Table = values.Table.repaired()
	s.Open = puzzle.Spec(values.Open)
	s.Hints = max(values.Hints, 0)
}

// decodePart leaves a part as it is if its text is missing. Of a damaged one, the part keeps what it can.
func decodePart(text json.RawMessage, part json.Unmarshaler, lost error) error {
	if text == nil || part.UnmarshalJSON(text) == nil {
		return nil
	}
	return lost
}
