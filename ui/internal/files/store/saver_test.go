package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/files/progress"
)

// A window is a state and its saver.
type window struct {
	State
	*Saver
}

func load(path string) (State, error) { return (&File{Path: path}).Load() }

func mustLoad(t *testing.T, path string) State {
	t.Helper()
	state, err := load(path)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func openWindow(t *testing.T, path string) *window {
	loaded := mustLoad(t, path)
	return &window{loaded, NewSaver(&File{Path: path}, loaded, func(failure Failure) {
		if failure.Err != nil {
			t.Error(failure.Err)
		}
	})}
}

func (w *window) leave() {
	w.Save(w.State)
	w.Close()
}

func statePath(t *testing.T) string { return filepath.Join(t.TempDir(), "queens", "state.json") }

func TestAWindowThatDidNotMoveKeepsTheOthersBoard(t *testing.T) {
	path := statePath(t)
	if err := os.CopyFS(filepath.Dir(path), os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(filepath.Join(filepath.Dir(path), "version1.json"), path); err != nil {
		t.Fatal(err)
	}
	player, idler := openWindow(t, path), openWindow(t, path)
	player.History.Push(game.Empty(11))
	player.Hints = 3
	player.Settings.Theme = Light
	player.leave()
	idler.Settings.Width, idler.Settings.Still = 900, true
	idler.Hints++
	idler.leave()

	got := mustLoad(t, path)
	if size := got.History.Position().Size; size != 11 || got.Hints != 3 {
		t.Errorf("the board has size %d and %d hints", size, got.Hints)
	}
	if s := got.Settings; s.Theme != Light || s.Width != 900 || !s.Still || s.Algorithm != "stack" {
		t.Errorf("the settings are %+v", s)
	}
}

func TestAHintIsSavedWithoutAMove(t *testing.T) {
	path := statePath(t)
	for want := 1; want <= 2; want++ {
		w := openWindow(t, path)
		w.Hints++
		w.leave()
		if got := mustLoad(t, path).Hints; got != want {
			t.Errorf("got %d hints, want %d", got, want)
		}
	}
}

func TestWindowsSavingAtOnceLoseNothing(t *testing.T) {
	const rounds = 15
	path := statePath(t)
	finds := []engine.Placement{{1, 3, 0, 2}, {0, 2, 4, 1, 3}, {1, 3, 5, 0, 2, 4}}
	spec := func(find engine.Placement, seed puzzle.Seed) puzzle.Spec {
		return puzzle.Spec{Size: len(find), Level: puzzle.Easy, Seed: seed}
	}
	var windows sync.WaitGroup
	for _, find := range finds {
		windows.Go(func() {
			for seed := range puzzle.Seed(rounds) {
				// Each record is saved only once, so no later save can hide its loss.
				state := Fresh()
				state.Collection = state.Collection.With(progress.Find{Solution: find})
				state.Records = state.Records.With(progress.Attempt{Puzzle: spec(find, seed), Outcome: progress.Solved})
				if err := (&File{Path: path}).save(Fresh(), state); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	got := mustLoad(t, path)
	for _, find := range finds {
		if !got.Collection.Has(find) {
			t.Errorf("%v is lost", find)
		}
		for seed := range puzzle.Seed(rounds) {
			if got.Records.Of(spec(find, seed)).Outcome != progress.Solved {
				t.Errorf("%+v is lost", spec(find, seed))
			}
		}
	}
}

func TestAFileDamagedMeanwhileIsSetAside(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.json")
	w := openWindow(t, path)
	if err := os.WriteFile(path, []byte(`{"version":2,"collection":[`), 0o600); err != nil {
		t.Fatal(err)
	}
	w.History.Push(game.Empty(5))
	w.leave()
	aside, _ := filepath.Glob(path + ".damaged-*")
	if got := mustLoad(t, path); got.History.Position().Size != 5 || len(aside) != 1 {
		t.Errorf("the board has size %d, and %v are set aside", got.History.Position().Size, aside)
	}
}

// moveUntilKilled makes each move as soon as the one before is saved, so that a
// kill nearly always falls within a save. It prints the number of each.
func moveUntilKilled(path string) {
	state, _ := load(path)
	for {
		base := state
		state.Hints++
		state.History.Push(game.Empty(10 + state.Hints%2))
		fmt.Println(state.Hints)
		if err := (&File{Path: path}).save(base, state); err != nil {
			panic(err)
		}
	}
}

func TestAKillDuringASaveLosesAtMostTheLastMove(t *testing.T) {
	const variable = "QUEENS_TEST_MOVE_IN"
	if path := os.Getenv(variable); path != "" {
		moveUntilKilled(path)
	}
	path := statePath(t)
	for round := range 8 {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+path)
		output, _ := child.StdoutPipe()
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		made := 0
		for lines, count := bufio.NewScanner(output), 0; lines.Scan(); count++ {
			if _, err := fmt.Sscan(lines.Text(), &made); err != nil {
				t.Fatalf("the child printed %q", lines.Text())
			}
			if count == 2 {
				time.Sleep(time.Duration(round) * 150 * time.Microsecond)
				_ = child.Process.Kill()
			}
		}
		_ = child.Wait() // it was killed
		got := mustLoad(t, path)
		if made < 3 || got.Hints < made-1 || got.History.Position().Size != 10+got.Hints%2 {
			t.Fatalf("%d moves were made, and %d are saved", made, got.Hints)
		}
	}
	w := openWindow(t, path)
	w.Hints++
	w.leave()
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.tmp")); len(left) > 0 {
		t.Errorf("the next save leaves %v", left)
	}
}
