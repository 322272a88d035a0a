package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"queens/engine"
	"queens/engine/game"
)

// testdata/version1.json stays as it is for good: every release must open it.
func version1(tb testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestAVersion1FileOpensWhole(t *testing.T) {
	state, err := decode(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	want := Settings{
		Algorithm: "stack", Speed: 300, PauseAtSolutions: true, WaysOverlay: true, ChessNames: true,
		Lesson: Tree, Theme: Dark, Language: Chinese, Width: 1100, Height: 700,
	}
	if state.Settings != want || state.PuzzleSeconds != 75 {
		t.Errorf("settings %+v, %d seconds", state.Settings, state.PuzzleSeconds)
	}
	if written, _ := encode(state); !bytes.Equal(written, version1(t)) {
		t.Errorf("it is written back as %s", written)
	}
	position := game.NewPuzzle(engine.Board{Size: 6, Queens: engine.Squares{1: 1 << 3}, Blocked: engine.Squares{2: 1}}, game.Puzzle{Level: "hard", Seed: 7})
	position.Marks[5] = 1 << 5
	if state.History.Position() != position || !state.History.CanRedo() {
		t.Error("the position or the move to redo was lost")
	}
	state.History.Undo()
	state.History.Undo()
	if got := state.History.Position(); got != (game.Position{Board: engine.Board{Size: 8, Queens: engine.Squares{1 << 1}}}) {
		t.Error("undo does not lead to the first position")
	}
}

func TestANewerFileIsNotOverwrittenEvenIfItAppearsLater(t *testing.T) {
	path, newer := filepath.Join(t.TempDir(), "state.json"), []byte(`{"version":2,"settings":[]}`)
	var failure error
	saver := NewSaver(path, func(err error) { failure = err })
	if err := os.WriteFile(path, newer, 0o600); err != nil {
		t.Fatal(err)
	}
	saver.Save(Fresh())
	saver.Close()
	if data, _ := os.ReadFile(path); !bytes.Equal(data, newer) || !errors.Is(failure, ErrNewer) {
		t.Errorf("the file is %s, and the failure %v", data, failure)
	}
}

func TestTwoWindowsNeverCorruptTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "queens", "state.json")
	var windows sync.WaitGroup
	for _, size := range []int{5, 64} {
		windows.Go(func() {
			state := Fresh()
			state.History.Push(game.Empty(size))
			for i := range 40 {
				next, _ := state.History.Position().ToggleQueen(engine.Square{Row: i % size})
				state.History.Push(next)
				if err := save(path, state); err != nil {
					t.Error(err)
				}
				if read, err := Load(path); err != nil || !read.History.CanUndo() {
					t.Errorf("read back with %v", err)
				}
			}
		})
	}
	windows.Wait()
}

func FuzzDecode(f *testing.F) {
	f.Add(version1(f))
	f.Add([]byte(`{"version":1,"settings":{"speed":-1,"width":0,"algorithm":"x"},"history":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, _ := decode(data)
		if position := state.History.Position(); position.Size < 1 || position.Size > engine.MaxSize || state.Settings.Algorithm.Refusal(engine.Board{Size: 1}) != nil {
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
