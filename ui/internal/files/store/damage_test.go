package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/game"
	"queens/ui/internal/files/progress"
)

// afterDays returns the state of a player who has solved so many daily puzzles, in 55 moves each.
func afterDays(days int) State {
	state := Fresh()
	for day := range progress.Day(days) {
		spec := (20_000 + day).Puzzle()
		position := game.NewPuzzle(engine.Board{Size: spec.Size}, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
		board := progress.NewPuzzleBoard(position)
		for move := range 55 {
			position, _ = position.ToggleMark(engine.Square{Row: move % 7, Col: move / 8})
			board.History.Push(position)
		}
		state.Puzzles = state.Puzzles.With(board)
		state.Records = state.Records.With(progress.Attempt{Puzzle: spec, Seconds: 90, Outcome: progress.Solved})
	}
	for size, find := range []engine.Placement{{1, 3, 0, 2}, {0, 2, 4, 1, 3}, {1, 3, 5, 0, 2, 4}} {
		state.Collection = state.Collection.With(progress.Find{Solution: find})
		state.History.Push(game.Empty(4 + size))
	}
	return state
}

// saveAndEdit saves a state, changes the file as an accident or an editor might, and loads it.
func saveAndEdit(t *rapid.T, path string, state State, edit func(text []byte) []byte) (State, error) {
	_ = os.RemoveAll(filepath.Dir(path))
	if err := (&File{Path: path}).save(Fresh(), state); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	if err := os.WriteFile(path, edit(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(path)
}

func TestAFileCutAtAnyByteLosesNothing(t *testing.T) {
	path, state := statePath(t), afterDays(3)
	rapid.Check(t, func(t *rapid.T) {
		got, err := saveAndEdit(t, path, state, func(text []byte) []byte {
			return text[:len(text)-rapid.IntRange(1, len(text)).Draw(t, "bytes cut")]
		})
		damage, _ := errors.AsType[*DamagedError](err)
		if damage == nil || damage.CopyTime.IsZero() || !isSame(got, state) {
			t.Fatalf("got %s, and %v", got.appendJSON(nil), err)
		}
		if again, err := load(path); err != nil || !isSame(again, state) {
			t.Fatalf("the next start gets %v", err)
		}
	})
}

func TestAFileAsAnEditorSavesItIsNotDamaged(t *testing.T) {
	path, state := statePath(t), afterDays(1)
	rapid.Check(t, func(t *rapid.T) {
		encodings := []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
		got, err := saveAndEdit(t, path, state, func(text []byte) []byte {
			text = bytes.ReplaceAll(text, []byte(","), []byte(",\r\n"))
			text, _ = rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().Bytes(text)
			return text
		})
		if err != nil || !isSame(got, state) {
			t.Fatalf("got %s, and %v", got.appendJSON(nil), err)
		}
	})
}

func TestASpoiltEntryCostsAtMostItself(t *testing.T) {
	path, state := statePath(t), afterDays(3)
	spoilt := []string{`"x"`, `null`, `{}`, `{"outcome":"solvd","columns":[1,1],"history":7,"queens":[[0,99]]}`}
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SampledFrom([]string{"records", "collection", "puzzles"}).Draw(t, "list")
		at, hasCopy := rapid.IntRange(0, 2).Draw(t, "entry"), rapid.Bool().Draw(t, "there is a copy")
		got, err := saveAndEdit(t, path, state, func(text []byte) []byte {
			if !hasCopy {
				_ = os.Remove(path + ".copy")
			}
			file := parsed(text)
			file[list].([]any)[at] = json.RawMessage(rapid.SampledFrom(spoilt).Draw(t, "spoilt"))
			text, _ = json.Marshal(file)
			return text
		})
		want := parsed(state.appendJSON(nil))
		entries := want[list].([]any)
		lost := entries[at]
		if want[list] = slices.Delete(entries, at, at+1); hasCopy {
			want[list] = append(want[list].([]any), lost)
		}
		if err == nil || !reflect.DeepEqual(parsed(got.appendJSON(nil)), want) {
			t.Fatalf("got %s, and %v", got.appendJSON(nil), err)
		}
	})
}

func TestASpoiltMoveKeepsThoseBeforeItOrTheCopys(t *testing.T) {
	path, state := statePath(t), afterDays(0)
	rapid.Check(t, func(t *rapid.T) {
		hasCopy := rapid.Bool().Draw(t, "there is a copy")
		got, _ := saveAndEdit(t, path, state, func(text []byte) []byte {
			if !hasCopy {
				_ = os.Remove(path + ".copy")
			}
			return bytes.Replace(text, []byte("[5,6]"), []byte(`"x"`), 1)
		})
		if size := got.History.Position().Size; size != map[bool]int{false: 5, true: 6}[hasCopy] {
			t.Fatalf("the board has size %d", size)
		}
	})
}

func TestAFailedSaveIsTriedAgainUntilItWorks(t *testing.T) {
	path := statePath(t)
	if err := os.WriteFile(filepath.Dir(path), nil, 0o600); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	reports, state := make(chan Failure, 100), afterDays(1)
	saver := NewSaver(&File{Path: path}, Fresh(), func(failure Failure) { reports <- failure })
	defer saver.Close()
	saver.Save(state)
	if first := <-reports; first.Err == nil || !first.LosesWork {
		t.Fatalf("got %+v", first)
	}
	_ = os.Remove(filepath.Dir(path))
	if second := <-reports; second != (Failure{}) || !isSame(mustLoad(t, path), state) {
		t.Errorf("got %+v", second)
	}
}

// The target is 50 ms.
func BenchmarkAMoveAfterTenYears(b *testing.B) {
	file, state := &File{Path: filepath.Join(b.TempDir(), "state.json")}, afterDays(3650)
	if err := file.save(Fresh(), state); err != nil {
		b.Fatal(err)
	}
	board, _ := state.Puzzles.Of(progress.Day(20_000).Puzzle())
	for b.Loop() {
		base := state
		next, _ := board.History.Position().ToggleMark(engine.Square{})
		board.History.Push(next)
		state.Puzzles = state.Puzzles.With(board)
		if err := file.save(base, state); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(file.text))/1e6, "MB")
}
