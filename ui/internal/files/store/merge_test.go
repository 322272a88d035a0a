package store

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/game"
)

func (w *window) place(row, col int) {
	next, _ := w.History.Position().ToggleQueen(engine.Square{Row: row, Col: col})
	w.History.Push(next)
}

// reachable lists the positions that Undo and Redo lead to.
func reachable(history game.History) []game.Position {
	rewind(&history)
	all := []game.Position{history.Position()}
	for history.CanRedo() {
		history.Redo()
		all = append(all, history.Position())
	}
	return all
}

func TestAnotherSizeInAnEmptyWindowLeavesTheOthersBoard(t *testing.T) {
	path := statePath(t)
	player, watcher := openWindow(t, path), openWindow(t, path)
	player.place(0, 0)
	player.place(1, 4)
	player.Hints = 2
	player.leave()
	watcher.History.Push(game.Empty(6))
	watcher.leave()

	got := mustLoad(t, path)
	if got.History.Position() != player.History.Position() || got.Hints != 2 {
		t.Errorf("the board has size %d and %d hints", got.History.Position().Size, got.Hints)
	}
	if !slices.Equal(reachable(got.History), reachable(player.History)) {
		t.Error("the history has changed")
	}
}

func TestUndoLeadsFromTheLastWindowsBoardToTheOthers(t *testing.T) {
	path := statePath(t)
	first, last := openWindow(t, path), openWindow(t, path)
	first.place(0, 0)
	first.place(1, 4)
	first.leave()
	last.place(7, 7)
	last.place(5, 2)
	last.leave()

	got := mustLoad(t, path).History
	want := slices.Concat(reachable(first.History), reachable(last.History)[1:])
	if got.Position() != last.History.Position() || !slices.Equal(reachable(got), want) {
		t.Errorf("there are %d positions, want %d", len(reachable(got)), len(want))
	}
}

func TestNoWindowTakesAwayAPositionThatAnotherSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stored := Fresh()
		windows := [2]window{{State: Fresh()}, {State: Fresh()}}
		for range rapid.IntRange(1, 20).Draw(t, "saves") {
			which := rapid.IntRange(0, 1).Draw(t, "window")
			w, base := &windows[which], windows[which].State
			for range rapid.IntRange(1, 3).Draw(t, "moves") {
				switch rapid.IntRange(0, 4).Draw(t, "kind") {
				case 0:
					w.History.Undo()
				case 1:
					w.History.Push(game.Empty(rapid.IntRange(4, 6).Draw(t, "size")))
				default: // each window has a row of its own, which tells whose a position is
					w.place(which, rapid.IntRange(0, 3).Draw(t, "column"))
				}
			}
			before := reachable(stored.History)
			written := new(merge(stored, base, w.State)).appendJSON(nil)
			var err error
			if stored, err = decode(written); err != nil {
				t.Fatal(err)
			}
			after := reachable(stored.History)
			for _, position := range before {
				if position.Queens[1-which] != 0 && !slices.Contains(after, position) {
					t.Fatal("a position of the other window's is lost")
				}
			}
			if mine := w.History.Position(); hasWork(mine) && !slices.Contains(after, mine) {
				t.Fatal("the window's own position is not saved")
			}
		}
	})
}
