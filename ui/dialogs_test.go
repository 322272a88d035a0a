package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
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

func TestAHugePasteIntoAFieldIsRefused(t *testing.T) {
	u := newUser(t)
	u.choose("File", "Save board…")
	u.paste(strings.Repeat("x", 100_000))
	u.awaitText("too long to paste")
	u.paste("mine.fen")
	if got := shownAs[*ask.Field](u)[0].Text(); got != "mine.fen" {
		t.Errorf("the name is %.20q", got)
	}
}

func TestTheSizeFieldTakesTheEditingKeys(t *testing.T) {
	u := newUser(t)
	u.clickSquare(1, 1)
	test.Tap(u.header.size)
	u.paste("2 4 1 3")
	u.press(command.Key{Name: fyne.KeyZ, WithControl: true})
	if got := u.header.size.Text(); got != "8" || u.columns()[0] != 1 {
		t.Fatalf("the field has %q, and the board is %v", got, u.columns())
	}
	u.paste("2\n")
	u.hit(fyne.KeyHome)
	u.typeText("1")
	u.hit(fyne.KeyReturn)
	if u.size != 12 {
		t.Errorf("the size is %d", u.size)
	}
}

func TestALetterTypedAnywhereInADialogGoesToItsField(t *testing.T) {
	u := newUser(t)
	sheet := export.OfBoard("steps", u.board())
	sheet.Note = "Steps 3 to 9."
	u.host.Save(sheet)
	u.awaitText("Steps 3 to 9.")
	u.native.Canvas().FocusNext()
	u.typeText("ab")
	if got := shownAs[*ask.Field](u)[0].Text(); got != "ab" {
		t.Errorf("the name is %q", got)
	}
}

func TestEveryDialogOfTheMenusFitsAWindowThatIsResizedUnderIt(t *testing.T) {
	u, opened := newUser(t), 0
	for i, v := range u.views {
		u.show(i)
		for _, c := range slices.Concat(v.Menus().All(), u.menus.first.All(), u.menus.last.All()) {
			label := u.host.Words().Get(c.Label)
			if !strings.HasSuffix(label, "…") && c.Label != "command.help" && c.Label != "command.about" {
				continue
			}
			if c.Invoke(); !u.hasDialog() {
				continue
			}
			opened++
			for _, size := range []fyne.Size{fyne.NewSize(3840, 2160), smallestWindow, fyne.NewSize(1000, 1150)} {
				u.native.Resize(size)
				u.Run()
				u.checkLayout(size)
			}
			u.hit(fyne.KeyEscape)
		}
	}
	if opened < 4*len(u.views) { // Open, Save, Help and About are everywhere
		t.Errorf("only %d dialogs opened", opened)
	}
}
