package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/control"
	"queens/ui/internal/golden"
)

func (u *user) clickTile(index int) {
	tiles := shownAs[*control.Tiles](u)[0]
	middle := tiles.Grid().Box(index).Center()
	test.TapAt(tiles, fyne.NewPos(float32(middle.X), float32(middle.Y)))
}

func TestNeitherTheBoardNorAFoundSolutionLosesTheSearch(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.hit(fyne.KeyN, fyne.KeyN)
	u.awaitText("Solution 2:")
	second := u.columns()

	test.Tap(shownAs[*control.Board](u)[0])
	u.awaitText("This is the search’s board.")
	u.clickTile(0)
	u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
	test.Tap(shownAs[*control.Board](u)[0])
	u.awaitBoard(second...)
	u.awaitText("2 of 92")
}

func TestLeavingWatchPausesTheSearch(t *testing.T) {
	u := newUser(t)
	u.click("Solve")
	u.Await("a queen", func() bool { return slices.Max(u.columns()) > 0 })
	u.clickTab("Play")
	u.clickTab("Watch")
	u.button("Resume")
}

func TestARaceHasAWinner(t *testing.T) {
	u := newUser(t)
	u.setSize("4")
	u.clickTab("Watch")
	u.hit(slices.Repeat([]fyne.KeyName{fyne.KeyPlus}, 20)...)
	u.click("Compare")
	u.click("Race")
	u.awaitText(" wins, with ")
	u.hit(fyne.KeyEscape, fyne.KeyEscape)
	u.awaitText("Search tree")
}

func TestWatchLooksRight(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.hit(fyne.KeyN)
	u.awaitText("Solution 1:")
	u.awaitText("1 of 92")
	golden.Check(t, "watch", u.native.Canvas().Capture())
}
