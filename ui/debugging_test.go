package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestOpenedBoardsShowTheirCauseAndWhatWasPassedOver(t *testing.T) {
	u := newUser(t)
	u.paste("Solution 1:\n2 4 1 3\nSolution 2:\n4 3 2 1\n3 2 4 1\n2 4 3 1\nSegmentation fault\n")
	u.awaitText("every clash is on a diagonal that goes up to the right")
	u.awaitBoard(4, 3, 2, 1)
	u.hit(fyne.KeyN)
	u.awaitBoard(3, 2, 4, 1)
	u.click("Show an example")
	u.awaitBoard(4, 3, 2, 1)
	u.click("3 lines were passed over")
	u.awaitText("Segmentation fault")
	u.awaitText("and 1 like it")
}

func TestTheEvidenceOfAnEarlyStopIsTheFirstMissingSolution(t *testing.T) {
	u := newUser(t)
	u.paste("2 4 6 1 3 5\n3 6 2 5 1 4\n")
	u.click("Show an example")
	u.awaitBoard(4, 1, 5, 2, 6, 3)
}

func TestAPastedTraceIsReplayedToItsFirstWrongStep(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.click("Watch my program…")
	u.clickTab("Python")
	u.awaitText(`print("place", row, col)`)
	u.click("Cancel")

	const steps = "N = 4/place 0 0/place 1 2/place 2 1/place 3 3/solution/remove 3 3/remove 9 9"
	u.paste(strings.ReplaceAll(steps, "/", "\n"))
	u.awaitText("on line 4 of the output")
	u.awaitText("The queen placed at row 3, column 2 is attacked")
	u.click("Go to the first wrong step")
	u.awaitBoard(1, 3, 2, 0)
	u.hit(fyne.KeyN)
	u.awaitText("Your program reports a solution.")
	u.hit(fyne.KeyN)
	u.awaitText("Your program's steps end here.")
	u.hit(fyne.KeyR)
	u.awaitText("This is your program's search.")

	u.clickTab("Play")
	u.setSize("6")
	u.setSize("4")
	u.clickTab("Watch")
	u.click("Close my program")
	u.awaitBoard(0, 0, 0, 0)
	u.click("Watch my program…")
}
