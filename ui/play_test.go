package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/testkit/golden"
)

const left, right = desktop.MouseButtonPrimary, desktop.MouseButtonSecondary

func (u *user) carry(fromRow, fromCol, toRow, toCol int) {
	u.editor().MouseDown(u.mouse(left, fromRow, fromCol))
	u.editor().Dragged(&fyne.DragEvent{PointEvent: u.at(toRow, toCol)})
}

func (u *user) marks() engine.Squares {
	history := u.host.State().History
	return history.Position().Marks
}

func TestDraggingMovesOrLiftsAQueen(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 2)
	u.carry(2, 2, 2, 5)
	u.editor().DragEnd()
	u.awaitBoard(1, 5, 0, 0, 0, 0, 0, 0)
	u.carry(1, 1, 1, -1)
	u.editor().DragEnd()
	u.awaitBoard(0, 5, 0, 0, 0, 0, 0, 0)
	// A click that slips arrives as a drag.
	u.carry(3, 3, 3, 3)
	u.editor().DragEnd()
	u.awaitBoard(0, 5, 3, 0, 0, 0, 0, 0)
}

func TestEscapeOrTheRightButtonCancelsADrag(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1)
	for _, cancel := range []func(){
		func() { u.hit(fyne.KeyEscape) },
		func() { u.editor().MouseDown(u.mouse(right, 4, 4)) },
		func() { u.editor().MouseUp(u.mouse(right, 4, 4)) }, // pressed beside the board
	} {
		u.carry(1, 1, 4, 4)
		cancel()
		u.editor().MouseUp(u.mouse(left, 4, 4))
		u.editor().DragEnd()
		u.awaitBoard(1, 0, 0, 0, 0, 0, 0, 0)
	}
	if marks := u.marks(); marks.Len() > 0 {
		t.Error("cancelling left a mark")
	}
}

func TestARightDragMarksOrUnmarksAsOneMove(t *testing.T) {
	u := newUser(t)
	stroke := func(fromRow, fromCol, toRow, toCol int) {
		u.editor().MouseDown(u.mouse(right, fromRow, fromCol))
		u.editor().MouseMoved(u.mouse(right, toRow, toCol))
		u.editor().MouseUp(u.mouse(right, toRow, toCol))
	}
	u.clickSquare(3, 3)
	stroke(1, 1, 4, 4)
	diagonal := engine.Squares{0b1, 0b10, 0, 0b1000}
	if got := u.marks(); got != diagonal {
		t.Fatalf("the marks are %b", got[:4])
	}
	stroke(2, 2, 1, 1)
	if got := u.marks(); got != (engine.Squares{3: 0b1000}) {
		t.Errorf("the marks left are %b", got[:4])
	}
	u.click("Undo")
	if got := u.marks(); got != diagonal {
		t.Errorf("undo brings back %b", got[:4])
	}
}

func TestTheKeyboardPlays(t *testing.T) {
	u := newUser(t)
	u.hit(fyne.KeyRight, fyne.KeySpace, fyne.KeyDown, fyne.KeyM, fyne.KeyRight, fyne.KeyX)
	u.awaitBoard(2, 0, 0, 0, 0, 0, 0, 0)
	if u.marks() != (engine.Squares{1: 0b10}) || u.board().Blocked != (engine.Squares{1: 0b100}) {
		t.Error("the mark or the block is elsewhere")
	}
}

func TestSolveGivesItsReasonWhileQueensClash(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 2)
	u.hit(fyne.KeyP)
	if u.button("Cannot solve while queens clash").Face.Enabled || !u.isOn("Play") {
		t.Error("a search can start")
	}
	u.clickSquare(2, 2)
	u.click("Solve from my queens")
	u.hit(fyne.KeyN)
	u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
}

func TestPlayLooksRight(t *testing.T) {
	u := newUser(t)
	u.placeQueens(3, 6)
	u.editor().MouseIn(u.mouse(0, 3, 2))
	u.awaitText("6 queens to go.")
	u.awaitText("0 of 12")
	golden.Check(t, "play", u.native.Canvas().Capture())
}

func TestAPuzzleKeepsItsSecretUntilGivenUp(t *testing.T) {
	u := newUser(t)
	u.click("Today’s puzzle")
	u.awaitText("The last seven days")
	u.hit(fyne.KeyP)
	offersWays := slices.Contains(u.menuItems(), "See the ways to finish")
	if !u.isOn("Play") || offersWays || u.sees("Let the computer solve it") || u.sees("Patterns you have found") {
		t.Fatal("the solver is at hand")
	}
	u.click("Give up…")
	u.click("Cancel")
	u.click("Give up…")
	u.click("Show the answer")
	u.awaitText("This is the answer.")
	u.click("Next puzzle")
	u.button("Check")
}

func TestAWinIsCopiedAndRemembered(t *testing.T) {
	u := newUser(t)
	u.choose("Puzzle", "Nauck’s puzzle of 1850")
	u.awaitBoard(0, 0, 0, 4, 2, 0, 0, 0)
	for row, col := range map[int]int{1: 5, 2: 7, 3: 1, 6: 8, 7: 6, 8: 3} {
		u.clickSquare(row, col)
	}
	u.click("Copy result")
	if got := u.app.Clipboard().Content(); !strings.HasPrefix(got, "Queens · Nauck’s puzzle · 8×8 · 0:") {
		t.Errorf("the result is %q", got)
	}
	u.close()
	again := newUserAt(t, u.statePath)
	again.awaitText("Best, no hints")
	again.click("‹ Back to my board")
	again.awaitText("1 of 12")
}

func TestAHintsReasonLooksRight(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 3, 5)
	u.click("Hint")
	u.awaitText("Lift the")
	u.click("Why?")
	u.click("And then?")
	u.awaitText("0 of 12")
	golden.Check(t, "hint", u.native.Canvas().Capture())
}

func (u *user) prominent() (labels []string) {
	for _, button := range shownAs[*control.Button](u) {
		if button.Face.Emphasis == control.Prominent {
			labels = append(labels, button.Face.Label)
		}
	}
	return labels
}

func TestAWinOffersAnotherAndItsPatternOpens(t *testing.T) {
	u := newUser(t)
	u.setSize("6")
	u.placeQueens(4, 1, 5, 2, 6, 3)
	u.awaitText("1 of 1")
	if got := u.prominent(); !slices.Equal(got, []string{"Find another"}) {
		t.Errorf("the prominent buttons are %q", got)
	}
	u.click("Find another")
	u.awaitBoard(0, 0, 0, 0, 0, 0)

	// The slots come just before the button below them.
	shown := u.shown()
	slots := shown[slices.Index(shown, fyne.CanvasObject(u.button("See all 4 solutions")))-1]
	test.TapAt(slots.(fyne.Tappable), fyne.NewPos(slots.Size().Width/2, slots.Size().Height/2))
	u.awaitText("Solution 3")
	u.awaitBoard(4, 1, 5, 2, 6, 3)

	u.clickTab("Play")
	u.native.Canvas().Focus(slots.(fyne.Focusable))
	u.hit(fyne.KeyRight, fyne.KeyReturn)
	if !u.isOn("Solutions") {
		t.Error("Enter did not open the pattern")
	}
}

func TestASizeWithoutSolutionsSaysWhyAndOffersTheProof(t *testing.T) {
	for _, tab := range []string{"Play", "Solutions"} {
		u := newUser(t)
		u.host.Adjust(func(s *store.Settings) { s.Algorithm = "min-conflicts" })
		u.clickTab(tab)
		u.setSize("3")
		u.awaitText("3 × 3 has no solution")
		u.awaitText("The two free squares share a column.")
		u.click("Watch the proof")
		if !u.isOn("Watch") || u.size != 3 || u.host.Settings().Algorithm == "min-conflicts" {
			t.Errorf("from %s, view %d shows %s at size %d", tab, u.open, u.host.Settings().Algorithm, u.size)
		}
	}
}

func TestATallWindowGivesTheBoardTheRoom(t *testing.T) {
	u, window := newUser(t), fyne.NewSize(1000, 1150)
	u.native.Resize(window)
	u.Run()
	u.checkLayout(window)
	if board := u.editor().Canvas().Area; min(board.W, board.H) < 750 {
		t.Errorf("the board has %v", board)
	}
}

func TestSeeingAllSolutionsAfterAWinKeepsThePlayersOwn(t *testing.T) {
	u := newUser(t)
	u.placeQueens(4, 2, 7, 3, 6, 8, 5, 1)
	u.click("See all 92 solutions")
	u.awaitText("92 solutions are")
	u.awaitBoard(4, 2, 7, 3, 6, 8, 5, 1)
	u.choose("File", "Save board…")
	u.awaitText("The file holds the solution 4 2 7 3 6 8 5 1.")
}
