package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/kit/ask"
)

func TestEscapeAndEnterWorkAfterAClickOnALevel(t *testing.T) {
	u := newUser(t)
	clickHard := func() {
		levels := shownAs[fyne.Tappable](u)[0]
		test.TapAt(levels, fyne.NewPos(levels.(fyne.Widget).Size().Width-10, 10))
	}
	u.click("New puzzle")
	clickHard()
	u.hit(fyne.KeyEscape)
	if u.hasDialog() {
		t.Fatal("Esc left the dialog open")
	}
	u.click("New puzzle")
	clickHard()
	u.hit(fyne.KeyReturn)
	u.awaitText("Hard puzzle")
}

func TestGoToTakesOnlyTheNumbersThatExist(t *testing.T) {
	u := newUser(t)
	u.clickTab("Solutions")
	u.click("Go to…")
	u.typeText("999")
	u.awaitText("A whole number from 1 to 92")
	u.hit(fyne.KeyReturn)
	if !u.hasDialog() || u.button("Go").Face.Enabled {
		t.Fatal("999 was taken")
	}
	u.hit(fyne.KeyBackspace, fyne.KeyBackspace)
	u.typeText("2")
	u.hit(fyne.KeyReturn)
	u.awaitBoard(8, 4, 1, 3, 6, 2, 7, 5)
}

// A field that keeps the focus keeps its caret blinking, and the processor busy.
func TestAClosedDialogLeavesNoFieldFocused(t *testing.T) {
	u := newUser(t)
	u.choose("File", "Save board…")
	field := shownAs[*ask.Field](u)[0]
	lostFocus := false
	field.Validator = func(string) error {
		lostFocus = true // Fyne validates a field when it is left
		return nil
	}
	u.hit(fyne.KeyEscape)
	if !lostFocus {
		t.Error("the field still has the focus")
	}
}

func TestAHugePasteIntoAFieldIsRefused(t *testing.T) {
	u := newUser(t)
	u.choose("File", "Save board…")
	u.paste(strings.Repeat("x", 100_000))
	u.awaitText("too long to paste")
	u.paste("mine.fen")
	if got := shownAs[*ask.Field](u)[0].Text; got != "mine.fen" {
		t.Errorf("the name is %.20q", got)
	}
}
