package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func (u *user) showAll(count string) {
	u.t.Helper()
	test.Tap(u.solutions.showAll)
	u.await(count+" solutions", func() bool { return u.solutions.figure.Text() == count })
}

func (u *user) tapThumbnail(number int) {
	test.TapAt(u.solutions.gallery, u.solutions.gallery.PositionOf(number-1))
}

func TestBrowsingTheNinetyTwo(t *testing.T) {
	u := newUser(t)
	u.tapSquare(4, 4)
	u.showAll("92")
	u.tapThumbnail(2)
	u.awaitHeading("Solution 2 of 92")
	u.awaitBoard(1, 6, 8, 3, 7, 4, 2, 5)
	u.press(fyne.KeyLeft, fyne.KeyF)
	u.awaitHeading("Solution 92 of 92")
	u.awaitBoard(8, 4, 1, 3, 6, 2, 7, 5)
	u.press(fyne.KeyHome, fyne.KeyT)
	u.awaitBoard(8, 2, 4, 1, 7, 5, 3, 6)
	u.await("the selection to follow", func() bool { return u.session.Selected() == 88 })

	u.tapSquare(1, 8)
	u.awaitHeading("Your board")
	u.awaitBoard(0, 2, 4, 1, 7, 5, 3, 6)
	u.choose("Edit", "Undo")
	u.awaitBoard(0, 0, 0, 4, 0, 0, 0, 0)
}

func TestTheTwelveClasses(t *testing.T) {
	u := newUser(t)
	u.showAll("92")
	test.Tap(u.solutions.filtered)
	sizes := map[int]int{}
	for class := range u.session.ListLen() {
		u.tapThumbnail(class + 1)
		sizes[len(u.solutions.members)]++
	}
	if len(sizes) != 2 || sizes[8] != 11 || sizes[4] != 1 {
		t.Errorf("classes by size: %v", sizes)
	}
	u.tapThumbnail(1)
	test.TapAt(u.solutions.classGallery, u.solutions.classGallery.PositionOf(7))
	if u.awaitHeading("Solution 92 of 92"); u.session.Selected() != 0 {
		t.Errorf("class %d is selected", u.session.Selected()+1)
	}
}

func TestShowHowItWasFound(t *testing.T) {
	u := newUser(t)
	u.showAll("92")
	u.tapThumbnail(2)
	test.Tap(u.solutions.how)
	u.await("the search", func() bool { return u.status.solutions.Text() == "1" })
	u.press(fyne.KeyN)
	u.awaitStatus("Solution 2:")
	u.awaitBoard(1, 6, 8, 3, 7, 4, 2, 5)
}

func TestGoingToASolutionThatIsNotInMemory(t *testing.T) {
	u := newUser(t)
	u.setSize("12")
	u.choose("Solutions", "Go to a solution…")
	u.typeText("14,200")
	u.press(fyne.KeyReturn)
	u.awaitHeading("Solution 14,200 of 14,200")
	u.awaitBoard(12, 10, 8, 5, 3, 1, 7, 2, 11, 6, 4, 9) // the reflection of the published first
}

func TestTheListSaysThatItIsBounded(t *testing.T) {
	u := newUser(t)
	u.setSize("13")
	u.pickAlgorithm(7)
	u.flatOut()
	test.Tap(u.toolbar.solve)
	u.await("the note", func() bool { return strings.Contains(u.solutions.note.Text, "Only the first 20,000") })
	if got := u.session.ListLen(); got != 20_000 {
		t.Errorf("%d are kept", got)
	}
}

func TestALongCountStartsWhenAskedAndCanBeCancelled(t *testing.T) {
	u := newUser(t)
	u.setSize("25")
	if u.frame(); u.status.task.Visible() {
		t.Error("the count started by itself")
	}
	test.Tap(u.solutions.count)
	if !u.status.task.Visible() {
		t.Error("there is no progress bar")
	}
	test.Tap(u.status.cancel)
	u.awaitStatus("Cancelled")
	u.setSize("15")
	test.Tap(u.solutions.count)
	u.await("the count", func() bool { return strings.Contains(u.solutions.note.Text, "2,279,184 solutions, 285,053 distinct") })
}

func TestBrowsingKeysNeverDiscardTheList(t *testing.T) {
	u := newUser(t)
	u.showAll("92")
	u.tapThumbnail(8)
	test.Tap(u.transport.next)
	u.awaitHeading("Solution 9 of 92")

	u.pasteText("2 4 1 3\n2 4 3 1\n3 1 4 2\n")
	u.awaitHeading("Board 1 of 3")
	u.native.Canvas().Unfocus()
	u.press(fyne.KeyPeriod, fyne.KeyA, fyne.KeyReturn, fyne.KeyRight, fyne.KeyN)
	u.awaitHeading("Board 3 of 3")
}

func TestTheListHonoursBlockedSquares(t *testing.T) {
	u := newUser(t)
	u.shiftTapSquare(1, 1)
	u.choose("View", "Compare")
	u.press(fyne.KeyA)
	u.await("88 solutions", func() bool { return u.solutions.figure.Text() == "88" && u.solutions.root.Visible() })
}
