package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/testkit/golden"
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

	test.Tap(shownAs[*boardview.Board](u)[0])
	u.awaitText("This is the search’s board.")
	u.clickTile(0)
	u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
	test.Tap(shownAs[*boardview.Board](u)[0])
	u.awaitBoard(second...)
	u.awaitText("2 of 92")
}

func TestASearchEndsOnAWallThatLeadsToSolutions(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.hit(slices.Repeat([]fyne.KeyName{fyne.KeyN}, 93)...)
	u.awaitText("There are 92 solutions.")
	wall := shownAs[*control.Tiles](u)[0]
	u.Await("the whole wall", func() bool { return wall.Grid().Count == 92 && wall.Grid().Fits() })
	u.clickTile(91)
	u.awaitBoard(8, 4, 1, 3, 6, 2, 7, 5)
	u.hit(fyne.KeyEscape)
	u.click("Open in Solutions")
	u.awaitText("92 solutions are")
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

func TestTheTableOfRunsLooksRight(t *testing.T) {
	u := newUser(t)
	u.host.Adjust(func(s *store.Settings) { s.Algorithm = "hill-climbing" })
	u.host.Remember(func(s *store.State) { s.Table.Sizes, s.Table.Runs = []int{6, 8, 10}, 100 })
	u.clickTab("Watch")
	u.click("More")
	u.awaitText("Search 5 at N=8")
	u.click("Copy the table") // which waits until the table is whole
	if copied := u.app.Clipboard().Content(); !strings.Contains(copied, "\t10\tsideways=0 restarts=50\t100\t") {
		t.Errorf("it copied %q", copied)
	}
	u.host.Acted()
	golden.Check(t, "runs", u.native.Canvas().Capture())
}

func TestTheCodeOnShowCanBeCopiedAndSaved(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.click("Show the code")
	u.clickTab("Java")
	u.click("Copy")
	copied := u.app.Clipboard().Content()
	u.click("Save")
	saved, err := os.ReadFile(u.saveAs("Queens.java"))
	if err != nil || string(saved) != copied || !strings.Contains(copied, "public class Queens {") {
		t.Errorf("copied\n%s\nand saved\n%s\nwith the error %v", copied, saved, err)
	}
}

func TestAGuessCanBeMadeWithTheKeys(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.hit(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, 2)...)
	u.awaitText("Place a queen on row 1, column 1.")
	u.hit(fyne.KeyG, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	u.awaitText("your square is safe, but the search goes from left to right")
	u.awaitBoard(1, 3, 0, 0, 0, 0, 0, 0)
}

func TestTheSheetOfPatternsIsAHandout(t *testing.T) {
	u := newUser(t)
	u.clickTab("Solutions")
	u.awaitText("are 12 patterns")
	u.choose("File", "Export one of each pattern…")
	saved, err := os.ReadFile(u.saveAs("patterns.svg"))
	for want, times := range map[string]int{
		"The 12 patterns of 8 queens": 1, ">1 5 8 6 3 7 2 4<": 1, ": 8 forms": 11, ": 4 forms": 1,
	} {
		if got := strings.Count(string(saved), want); got != times {
			t.Errorf("%q is there %d times, want %d (error %v)", want, got, times, err)
		}
	}
}
