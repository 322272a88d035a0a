package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"queens/ui/internal/kit/control"
	"queens/ui/internal/testkit/golden"
)

func newBrowsingUser(t *testing.T) *user {
	u := newUser(t)
	u.clickTab("Solutions")
	u.awaitText("Solution 1")
	return u
}

func TestAllNinetyTwoShowAtOnce(t *testing.T) {
	u := newBrowsingUser(t)
	for _, size := range []fyne.Size{{Width: 1280, Height: 800}, {Width: 1024, Height: 640}} {
		u.native.Resize(size)
		u.Run()
		for arrangement, count := range map[string]int{"By pattern": 96, "In order": 92} {
			u.clickTab(arrangement)
			if grid := shownAs[*control.Tiles](u)[0].Grid(); !grid.Fits() || grid.Count != count {
				t.Errorf("%s at %v: %+v", arrangement, size, grid)
			}
		}
	}
}

func TestTheKeysMoveThroughTheSolutions(t *testing.T) {
	u := newBrowsingUser(t)
	u.hit(fyne.KeyDown)
	u.awaitText("pattern A, ¼ turn")
	u.hit(fyne.KeyRight)
	u.awaitText("pattern B, ¼ turn")
	u.clickTab("In order")
	u.hit(fyne.KeyEnd)
	u.awaitBoard(8, 4, 1, 3, 6, 2, 7, 5)
	u.click("Mirror")
	u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
}

func TestWatchItBeingFoundEndsOnThatSolution(t *testing.T) {
	u := newUser(t)
	u.setSize("4")
	u.clickTab("Solutions")
	u.click("Mirror")
	u.click("Watch it being found")
	u.awaitText("Solution 2:")
	u.awaitBoard(3, 1, 4, 2)
	u.button("Resume")
}

func TestSolutionsLookRight(t *testing.T) {
	u := newBrowsingUser(t)
	u.choose("View", "Theme", "Dark")
	u.clickTile(9 * 8)
	u.awaitText("This pattern is its own half turn")
	squares := shownAs[interface {
		fyne.Focusable
		fyne.Tappable
	}](u)
	theMap := squares[len(squares)-4] // before the three controls of the size
	u.native.Canvas().Focus(theMap)
	u.Await("the counts", func() bool {
		u.redraw()
		return u.sees("4 solutions have a queen on row 1, column 1.")
	})
	golden.Check(t, "solutions", u.native.Canvas().Capture())
}

func TestFewSolutionsFillTheRoom(t *testing.T) {
	u := newBrowsingUser(t)
	for size, count := range map[int]int{4: 2, 5: 10, 6: 4, 7: 40} {
		u.resize(size)
		u.awaitText(fmt.Sprint(count, " solutions are"))
		for _, window := range []fyne.Size{fyne.NewSize(960, 640), fyne.NewSize(1000, 1150), fyne.NewSize(1280, 800)} {
			u.native.Resize(window)
			u.Run()
			tiles := shownAs[*control.Tiles](u)[0]
			grid, room := tiles.Grid(), tiles.Canvas().Area
			if share := float64(count) * grid.Pitch.X * grid.Pitch.Y / (room.W * room.H); !grid.Fits() || share < 0.6 {
				t.Errorf("size %d at %v: the tiles take %.2f of the room", size, window, share)
			}
		}
	}
}

func TestAFilterThatNothingFitsLeadsOn(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 3)
	u.choose("Puzzle", "See the ways to finish")
	u.awaitText("No solution fits the chosen squares.")
	if got := u.prominent(); !slices.Equal(got, []string{"Show all solutions"}) {
		t.Errorf("the prominent buttons are %q", got)
	}
	u.click("Go to…")
	u.typeText("5")
	u.hit(fyne.KeyReturn)
	u.awaitText("Solution 5")
	u.click("Show all solutions")
	u.awaitText("92 solutions are")
}

func TestSolutionsCanBeLeafedThroughAtFullSize(t *testing.T) {
	u := newUser(t)
	u.clickTab("Solutions")
	u.awaitText("92 solutions are")
	u.click("Enlarge")
	u.click("Next ›")
	u.awaitBoard(1, 6, 8, 3, 7, 4, 2, 5)
	u.click("Back to the list")
	u.awaitText("Solution 2")
}
