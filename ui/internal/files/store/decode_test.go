package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// edited returns the fixture of version 3 with one value, at the top or among the settings, replaced.
func edited(t *testing.T, isSetting bool, name, value string) []byte {
	var file map[string]any
	if err := json.Unmarshal(fixture(t, "version3.json"), &file); err != nil {
		t.Fatal(err)
	}
	object := file
	if isSetting {
		object = file["settings"].(map[string]any)
	}
	object[name] = json.RawMessage(value)
	data, err := json.Marshal(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAMistypedSettingLosesOnlyItself(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Settings]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		want, _ := decode(fixture(t, "version3.json"))
		usual := reflect.ValueOf(Fresh().Settings).FieldByName(field.Name)
		if name == "aid" {
			continue // the file's older switches then decide
		}
		reflect.ValueOf(&want.Settings).Elem().FieldByName(field.Name).Set(usual)
		for _, value := range []string{"1280.5", "[1]", "1e99", "null"} {
			if got, err := decode(edited(t, true, name, value)); err != nil || !isSame(got, want) {
				t.Errorf("%s: %s gives %+v, and %v", name, value, got.Settings, err)
			}
		}
	}
}

func TestADamagedPartLosesOnlyItself(t *testing.T) {
	for name, reset := range map[string]func(*State){
		"settings":   func(s *State) { s.Settings = Fresh().Settings },
		"hints":      func(s *State) { s.Hints = 0 },
		"open":       func(s *State) { s.Open = Fresh().Open },
		"puzzles":    func(s *State) { s.Puzzles = Fresh().Puzzles },
		"history":    func(s *State) { s.History = Fresh().History },
		"collection": func(s *State) { s.Collection = Fresh().Collection },
		"records":    func(s *State) { s.Records = Fresh().Records },
	} {
		want, _ := decode(fixture(t, "version3.json"))
		reset(&want)
		if got, _ := decode(edited(t, false, name, `"x"`)); !isSame(got, want) {
			t.Errorf("with %s damaged, the state is %+v", name, got)
		}
	}
}

func TestAPartlyDamagedFileIsSetAsideAndTheRestStays(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "state.json"), edited(t, false, "history", `{"done":9}`)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := load(path)
	damaged, ok := errors.AsType[*DamagedError](err)
	if !ok || !damaged.Partly {
		t.Fatalf("got %v", err)
	}
	if aside, _ := os.ReadFile(damaged.MovedTo); !bytes.Equal(aside, data) {
		t.Errorf("%s is set aside", aside)
	}
	whole, _ := decode(fixture(t, "version3.json"))
	if next := mustLoad(t, path); !reflect.DeepEqual(next.Collection, whole.Collection) {
		t.Errorf("the next start finds %+v", next.Collection)
	}
}
