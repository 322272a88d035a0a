package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"queens/ui/internal/files/store"
)

func (u *user) awaitOneSize(want int) {
	u.t.Helper()
	u.Await("the size", func() bool { return u.size == want })
	for i, v := range u.views {
		if got := v.Board().Size; got != want {
			u.t.Errorf("%s has size %d, not %d", views[i].name, got, want)
		}
	}
}

func TestEveryWayToAnotherSizeTakesAllViewsThere(t *testing.T) {
	u := newUser(t)
	u.clickSquare(1, 1)
	for i := range views {
		u.show(i)
		u.hit(fyne.KeyRightBracket)
		u.awaitOneSize(9 + i)
	}
	u.paste("2 4 6 1 3 5\n3 6 2 5 1 4\n")
	u.awaitOneSize(6)
	u.paste("place 0 0\nplace 1 2\nremove 1 2\nplace 1 3\nplace 2 1\n")
	u.awaitOneSize(4)
	u.paste("1 3 5 2 4")
	u.awaitOneSize(5)
	u.choose("Puzzle", "Nauck’s puzzle of 1850")
	u.awaitText("The last seven days")
	u.click("‹ Back to my board")
	u.awaitOneSize(5)

	u.clickTab("Solutions")
	u.setSize("6")
	u.awaitText("Board #1")
}

func TestOpenedBoardsOfSeveralSizesStayOpen(t *testing.T) {
	u := newUser(t)
	u.paste("[2, 4, 6, 1, 3, 5]\n[2, 4, 1, 3]\n")
	u.awaitText("Board #1")
	u.hit(fyne.KeyN)
	u.awaitOneSize(4)
	u.setSize("7")
	u.setSize("4")
	u.awaitText("Board #2")
}

func TestTheSizeAndTheBoardsOfOtherSizesOutliveARestart(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 5)
	u.clickTab("Watch")
	u.setSize("5")
	u.close()
	again := newUserAt(t, u.statePath)
	again.awaitOneSize(5)
	again.clickTab("Play")
	again.setSize("8")
	again.awaitBoard(1, 5, 0, 0, 0, 0, 0, 0)
}

func TestChangingTheSizeLeavesAnotherWindowsBoardAlone(t *testing.T) {
	watcher := newUser(t)
	player := newUserAt(t, watcher.statePath)
	player.placeQueens(1, 5)
	player.close()
	watcher.show(viewNamed("watch"))
	watcher.resize(6)
	watcher.close()

	saved, err := (&store.File{Path: watcher.statePath}).Load()
	if err != nil {
		t.Fatal(err)
	}
	position := saved.History.Position()
	if queens := slices.Collect(position.Queens.All()); len(queens) != 2 || !saved.History.CanUndo() {
		t.Errorf("the saved queens are %v", queens)
	}
}
