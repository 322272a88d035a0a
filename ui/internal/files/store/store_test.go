package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/engine/search"
)

// The files in testdata stay as they are for good: every release must open them.
func fixture(tb testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func parsed(text []byte) (file map[string]any) {
	_ = json.Unmarshal(text, &file) // nil is unlike any fixture
	return file
}

// isSame compares states by what they would save.
func isSame(a, b State) bool {
	return reflect.DeepEqual(parsed(a.appendJSON(nil)), parsed(b.appendJSON(nil)))
}

func TestAVersion1FileOpensWhole(t *testing.T) {
	state, err := decode(fixture(t, "version1.json"))
	if err != nil {
		t.Fatal(err)
	}
	want := Settings{
		Algorithm: "stack", PauseAtSolutions: true, Aid: FullAid, ChessNames: true,
		LargeCard: Tree, Theme: Dark, Language: Chinese, Width: 1100, Height: 700, Size: 6,
	}
	if state.Settings != want {
		t.Errorf("settings %+v", state.Settings)
	}
	checkFixtureBoards(t, state, 0)
}

// checkFixtureBoards expects the boards that all the fixtures hold, and that they can be saved.
func checkFixtureBoards(t *testing.T, state State, hints int) {
	t.Helper()
	written := state.appendJSON(nil)
	if again, err := decode(written); err != nil || !reflect.DeepEqual(again, state) {
		t.Errorf("it is written back as %s, with %v", written, err)
	}
	clues := engine.Board{Size: 6, Queens: engine.Squares{1: 1 << 3}, Blocked: engine.Squares{2: 1}}
	position := game.NewPuzzle(clues, game.Puzzle{Level: "hard", Seed: 7})
	position.Marks[5] = 1 << 5
	board, _ := state.Puzzles.Of(state.Open)
	if board.History.Position() != position || !board.History.CanRedo() || !board.CanUndo() {
		t.Error("the puzzle's position, or a move to undo or redo, was lost")
	}
	if board.Seconds != 75 || board.Hints != hints || state.Size() != 6 {
		t.Errorf("it has %d seconds and %d hints, at size %d", board.Seconds, board.Hints, state.Size())
	}
	first := game.Position{Board: engine.Board{Size: 8, Queens: engine.Squares{1 << 1}}}
	if state.History.Position() != first || !state.History.CanUndo() {
		t.Error("the free board was lost")
	}
}

func TestOnlyASwitchThatWasChangedDecidesTheAid(t *testing.T) {
	for switches, want := range map[string]Aid{
		`"conflictHints":true,"waysToFinish":true`:   VisibleAid, // as they began
		`"conflictHints":true,"waysToFinish":false`:  VisibleAid,
		`"conflictHints":false,"waysToFinish":false`: NoAid,
		`"conflictHints":true,"waysOverlay":true`:    FullAid,
		`"aid":"visible","waysOverlay":true`:         VisibleAid,
	} {
		state, err := decode([]byte(`{"version":3,"settings":{` + switches + `}}`))
		if err != nil || state.Settings.Aid != want {
			t.Errorf("%s gives %s, and %v", switches, state.Settings.Aid, err)
		}
	}
}

func TestVersion1KeepsTheTimeOfAPuzzleThatHasLeftTheBoard(t *testing.T) {
	state, err := decode(bytes.Replace(fixture(t, "version1.json"), []byte(`"done":3`), []byte(`"done":1`), 1))
	if got := state.Records.Of(puzzle.Spec{Size: 6, Level: "hard", Seed: 7}); err != nil || got.Seconds != 75 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFilesOfVersions2And3OpenWhole(t *testing.T) {
	for _, name := range []string{"version2.json", "version3.json"} {
		state, err := decode(fixture(t, name))
		if err != nil {
			t.Fatal(err)
		}
		best, _ := state.Records.Best(6, "hard")
		hasFind := state.Collection.Has(engine.Placement{1, 3, 0, 2})
		if !hasFind || best.Seconds != 61 || state.Settings.View != "watch" {
			t.Errorf("%s: got %+v, %+v and %+v", name, state.Settings, state.Collection, state.Records)
		}
		checkFixtureBoards(t, state, 2)
		// The settings are migrated, and all else is written back as it came.
		written, read := parsed(state.appendJSON(nil)), parsed(fixture(t, name))
		written["settings"] = read["settings"]
		if name == "version3.json" && (!reflect.DeepEqual(written, read) || state.Settings.Aid != FullAid) {
			t.Errorf("it is written back as %v, with the aid %s", written, state.Settings.Aid)
		}
	}
}

// Version 2 began a puzzle again whenever the player came back to it.
func TestMigratingFindsTheMovesOfAPuzzleThatWasLeft(t *testing.T) {
	old, clues := game.NewHistory(), game.NewPuzzle(puzzle.Nauck(), game.Puzzle{Level: game.Nauck})
	begun, _ := clues.ToggleQueen(engine.Square{Col: 4})
	free, _ := game.Empty(5).ToggleQueen(engine.Square{})
	for _, position := range []game.Position{clues, begun, game.Empty(5), free, clues} {
		old.Push(position)
	}
	moves, _ := json.Marshal(old)
	state, err := decode([]byte(`{"version":2,"puzzleSeconds":9,"history":` + string(moves) + `}`))
	board, _ := state.Puzzles.Of(state.Open)
	if err != nil || board.History.Position() != begun || board.Seconds != 9 || state.History.Position() != free {
		t.Errorf("got %v, and %d seconds", err, board.Seconds)
	}
}

func TestANewerFileIsNotOverwrittenEvenIfItAppearsLater(t *testing.T) {
	path, newer := filepath.Join(t.TempDir(), "state.json"), []byte(`{"version":99,"settings":[]}`)
	var failure error
	saver := NewSaver(&File{Path: path}, Fresh(), func(f Failure) { failure = f.Err })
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
	f.Add(fixture(f, "version3.json"))
	f.Add([]byte(`{"version":1,"settings":{"speed":-1,"width":0,"algorithm":"x"},"history":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, _ := decode(data)
		position, refusal := state.History.Position(), state.Settings.Algorithm.On(engine.Board{Size: 1}).Refusal()
		if position.Size < 1 || position.Size > engine.MaxSize || refusal != nil {
			t.Fatalf("an unusable state: size %d, %+v", position.Size, state.Settings)
		}
		written := state.appendJSON(nil)
		again, err := decode(written)
		if err != nil || again.Settings != state.Settings || again.History.Position() != state.History.Position() {
			t.Fatalf("%s does not read back: %v", written, err)
		}
	})
}

func TestATuningOutlivesARestartAndNonsenseInItDoesNot(t *testing.T) {
	state, want := Fresh(), search.Algorithm("annealing").Setup()
	want.Seed = 5
	want.Set(search.Cooling, 0.9)
	state.Tuning = Tuning{"genetic.population": -3}.With("annealing", want)
	written := new(merge(Fresh(), Fresh(), state)).appendJSON(nil)
	read, err := decode(written)
	isUsual := read.Tuning.Setup("genetic") == search.Algorithm("genetic").Setup()
	if err != nil || read.Tuning.Setup("annealing") != want || !isUsual {
		t.Errorf("%s is read as %v, with %v", written, read.Tuning, err)
	}
}
