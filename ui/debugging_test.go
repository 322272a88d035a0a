package ui

import (
	"io"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"queens/ui/cli"
	"queens/ui/internal/files/intake"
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
	u.click("Show the code")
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

func TestALocalSearchIsShownByItsLastBoard(t *testing.T) {
	u := newUser(t)
	u.paste("1 8 4 1 6 2 6 8\n1 8 4 1 6 2 6 3\n1 8 4 1 7 2 6 3\n5 8 4 1 7 2 6 3\n")
	u.awaitText("Last board: A solution")
	u.awaitBoard(5, 8, 4, 1, 7, 2, 6, 3)
	u.hit(fyne.KeyHome)
	u.awaitText("Not a solution")
	if u.sees("Show an example") {
		t.Error("it is given a cause")
	}
}

func TestAProgramThatStopsAtItsFirstSolutionHasNoWrongStep(t *testing.T) {
	u := newUser(t)
	u.paste("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nsolution\n")
	u.awaitText("Every step is right, and the search stops at its first solution.")
	if u.sees("Go to the first wrong step") {
		t.Error("it is shown a wrong step")
	}
}

func TestNoBoardsLeadToTheThreeLines(t *testing.T) {
	u := newUser(t)
	u.paste("[]")
	u.awaitText(`"place ROW COL"`)
}

func TestAPipeThatHangsShowsItsProgressAndCanBeCancelled(t *testing.T) {
	u := newUser(t)
	reader, program := io.Pipe()
	u.apply(cli.Launch{}, intake.FromPipe(func() (io.ReadCloser, error) { return reader, nil }))
	if _, err := io.WriteString(program, "place 0 0\nplace 1 2\n"); err != nil {
		t.Fatal(err)
	}
	u.awaitText("Reading: 2 lines so far")
	u.click("Cancel")
	u.awaitText("Cancelled.")
	var err error
	for err == nil { // the program is stopped as any is whose reader has gone
		_, err = io.WriteString(program, "place 0 0\n")
	}
}

func TestAPipeIsReadAgainOnceItsBaseIsKnown(t *testing.T) {
	u := newUser(t)
	stream := io.NopCloser(strings.NewReader("2 3 0 0"))
	u.apply(cli.Launch{}, intake.FromPipe(func() (io.ReadCloser, error) { return stream, nil }))
	u.click(u.host.Words().Get("dialog.base.one"))
	u.awaitBoard(2, 3, 0, 0)
}
