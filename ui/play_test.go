package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/engine"
)

func TestPlacingQueensByTapDragAndKey(t *testing.T) {
	u := newUser(t)
	u.awaitStatus("92 ways to finish")
	u.placeQueens(1, 2)
	u.awaitStatus("The queens on row 1, column 1 and row 2, column 2 attack each other.")
	if scene := u.stage.board.Scene(); len(scene.Conflicts) != 1 || !scene.Shaded.Has(engine.Square{Row: 7, Col: 7}) {
		t.Errorf("conflicts %v, or the diagonal is not shaded", scene.Conflicts)
	}
	u.press(fyne.KeyC)
	if scene := u.stage.board.Scene(); len(scene.Conflicts) != 0 || scene.Shaded.Len() != 0 || strings.Contains(u.status.message.Text, "attack") {
		t.Error("hints show although they are off")
	}

	u.drag(u.at(2, 2), u.at(2, 5))
	u.awaitStatus("2 of 8 queens placed. 1 way to finish.")
	u.drag(u.at(3, 8), u.at(3, 8).AddXY(3, 0)) // a click that slipped
	u.press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace)
	u.awaitBoard(1, 5, 8, 6, 0, 0, 0, 0)
	u.drag(u.at(4, 6), fyne.NewPos(-20, -20))
	u.awaitBoard(1, 5, 8, 0, 0, 0, 0, 0)
}

func TestUndoCoversClearAndSize(t *testing.T) {
	u := newUser(t)
	u.placeQueens(2, 4)
	u.choose("Edit", "Clear the board")
	u.setSize("5")
	u.awaitBoard(0, 0, 0, 0, 0)
	u.setSize("65")
	u.awaitStatus("from 1 to 64")
	if u.toolbar.size.Text != "5" {
		t.Errorf("the size reads %q", u.toolbar.size.Text)
	}
	u.choose("Edit", "Undo")
	u.choose("Edit", "Undo")
	u.awaitBoard(2, 4, 0, 0, 0, 0, 0, 0)
	u.choose("Edit", "Redo")
	u.choose("Edit", "Redo")
	u.awaitBoard(0, 0, 0, 0, 0)
}

func TestABoardSolvedByLiftingAQueenIsIdentified(t *testing.T) {
	u := newUser(t)
	u.tapSquare(1, 1)
	u.placeQueens(3, 5, 8, 4, 1, 7, 2, 6)
	u.tapSquare(1, 1)
	u.awaitStatus("Solved! This is solution 17 of 92.")
	if !u.stage.board.Scene().Solved {
		t.Error("the board does not look solved")
	}
}

func TestHintsLeadOutOfADeadEnd(t *testing.T) {
	u := newUser(t)
	u.placeQueens(1, 3)
	u.awaitStatus("Dead end")
	u.press(fyne.KeyH)
	u.awaitStatus("is in the way")
	if scene := u.stage.board.Scene(); scene.Ringed.Len() != 1 {
		t.Errorf("%d queens are ringed", scene.Ringed.Len())
	}
	u.press(fyne.KeyH)
	for range 7 {
		u.press(fyne.KeyH)
		u.awaitStatus("Press Hint again for the move")
		u.press(fyne.KeyH)
	}
	u.awaitStatus("Solved!")
}

func TestOverlayCountsTheSolutionsThroughEachSquare(t *testing.T) {
	u := newUser(t)
	u.press(fyne.KeyO)
	u.await("the overlay", func() bool { return u.stage.board.Scene().Numbers != nil })
	// How the 92 begin is a classic table.
	if got := u.stage.board.Scene().Numbers[:8]; !slices.Equal(got, []int{4, 8, 16, 18, 18, 16, 8, 4}) {
		t.Errorf("row 1 reads %v", got)
	}
	if u.tapSquare(1, 1); u.stage.board.Scene().Numbers != nil {
		t.Error("the numbers of the position before are still on show")
	}
}

func TestBlocksBindTheSolverAndMarksDoNot(t *testing.T) {
	u := newUser(t)
	test.TapSecondaryAt(u.stage.board, u.at(1, 2))
	u.shiftTapSquare(1, 1)
	u.awaitStatus("88 ways to finish")
	u.tapSquare(1, 1)
	u.awaitStatus("blocked")
	u.press(fyne.KeyN)
	u.awaitBoard(2, 4, 6, 8, 3, 1, 7, 5)
}

func TestAPuzzleIsLockedAndSurvivesARestart(t *testing.T) {
	u := newUser(t)
	u.choose("Puzzle", "New puzzle…")
	u.typeText("4")
	u.answer("Play") // too small, so the dialog stays
	u.typeText("6")
	u.answer("Play")
	u.await("the puzzle", func() bool { return strings.HasPrefix(u.stage.heading.Text, "Easy puzzle") })
	u.awaitStatus("1 way to finish")

	u.choose("Puzzle", "Nauck's puzzle of 1850")
	u.awaitStatus("2 ways to finish")
	u.tapSquare(4, 4)
	u.awaitStatus("part of the puzzle")
	u.tapSquare(1, 5)
	u.session.Close()

	again := newUserAt(t, u.statePath)
	again.awaitHeading("Nauck's puzzle")
	again.awaitBoard(5, 0, 0, 4, 2, 0, 0, 0)
	again.choose("Edit", "Undo")
	again.choose("Edit", "Undo")
	if again.session.Size() != 6 || again.stage.clock.Text() == "" {
		t.Errorf("undo led to size %d with the clock %q", again.session.Size(), again.stage.clock.Text())
	}
}
