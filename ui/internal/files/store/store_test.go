package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
)

// The files in testdata stay as they are for good: every release must open them.
func fixture(tb testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestAVersion1FileOpensWhole(t *testing.T) {
	state, err := decode(fixture(t, "version1.json"))
	if err != nil {
		t.Fatal(err)
	}
	want := Settings{
		Algorithm: "stack", Speed: 300, SpeedChosen: true, PauseAtSolutions: true, WaysOverlay: true, ChessNames: true,
		Lesson: Tree, Theme: Dark, Language: Chinese, Width: 1100, Height: 700,
	}
	if state.Settings != want || state.PuzzleSeconds != 75 {
		t.Errorf("settings %+v, %d seconds", state.Settings, state.PuzzleSeconds)
	}
	written, _ := encode(state)
	if again, err := decode(written); err != nil || !reflect.DeepEqual(again, state) {
		t.Errorf("it is written back as %s, with %v", written, err)
	}
	clues := engine.Board{Size: 6, Queens: engine.Squares{1: 1 << 3}, Blocked: engine.Squares{2: 1}}
	position := game.NewPuzzle(clues, game.Puzzle{Level: "hard", Seed: 7})
	position.Marks[5] = 1 << 5
	if state.History.Position() != position || !state.History.CanRedo() {
		t.Error("the position or the move to redo was lost")
	}
	state.History.Undo()
	state.History.Undo()
	first := game.Position{Board: engine.Board{Size: 8, Queens: engine.Squares{1 << 1}}}
	if state.History.Position() != first {
		t.Error("undo does not lead to the first position")
	}
}

func TestTheDefaultSpeedOfVersion1WasNotChosen(t *testing.T) {
	state, err := decode([]byte(`{"version":1,"settings":{"speed":80}}`))
	if err != nil || state.Settings.SpeedChosen {
		t.Errorf("got %+v, %v", state.Settings, err)
	}
}

func TestVersion1KeepsTheTimeOfAPuzzleThatHasLeftTheBoard(t *testing.T) {
	state, err := decode(bytes.Replace(fixture(t, "version1.json"), []byte(`"done":3`), []byte(`"done":1`), 1))
	if got := state.Records.Of(puzzle.Spec{Size: 6, Level: "hard", Seed: 7}); err != nil || got.Seconds != 75 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAVersion2FileOpensWhole(t *testing.T) {
	state, err := decode(fixture(t, "version2.json"))
	if err != nil {
		t.Fatal(err)
	}
	best, _ := state.Records.Best(6, "hard")
	hasFind := state.Collection.Has(engine.Placement{1, 3, 0, 2})
	if !hasFind || best.Seconds != 61 || state.Hints != 2 || state.Settings.View != "watch" {
		t.Errorf("got %+v, %+v, %+v and %d hints", state.Settings, state.Collection, state.Records, state.Hints)
	}
	if written, _ := encode(state); !bytes.Equal(written, fixture(t, "version2.json")) {
		t.Errorf("it is written back as %s", written)
	}
}

func TestANewerFileIsNotOverwrittenEvenIfItAppearsLater(t *testing.T) {
	path, newer := filepath.Join(t.TempDir(), "state.json"), []byte(`{"version":99,"settings":[]}`)
	var failure error
	saver := NewSaver(path, Fresh(), func(err error) { failure = err })
	if err := os.WriteFile(path, newer, 0o600); err != nil {
		t.Fatal(err)
	}
	saver.Save(Fresh())
	saver.Close()
	if data, _ := os.ReadFile(path); !bytes.Equal(data, newer) || !errors.Is(failure, ErrNewer) {
		t.Errorf("the file is %s, and the failure %v", data, failure)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f, "version1.json"))
	f.Add(fixture(f, "version2.json"))
	f.Add([]byte(`{"version":1,"settings":{"speed":-1,"width":0,"algorithm":"x"},"history":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, _ := decode(data)
		position, refusal := state.History.Position(), state.Settings.Algorithm.Refusal(engine.Board{Size: 1})
		if position.Size < 1 || position.Size > engine.MaxSize || refusal != nil {
			t.Fatalf("an unusable state: size %d, %+v", position.Size, state.Settings)
		}
		written, err := encode(state)
		if err != nil {
			t.Fatal(err)
		}
		again, err := decode(written)
		if err != nil || again.Settings != state.Settings || again.History.Position() != state.History.Position() {
			t.Fatalf("%s does not read back: %v", written, err)
		}
	})
}
