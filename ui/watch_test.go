package ui

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/engine/search"
	"queens/ui/internal/session"
)

func (u *user) counters() [4]string {
	return [4]string{u.status.tried.Text(), u.status.placed.Text(), u.status.removed.Text(), u.status.solutions.Text()}
}

func (u *user) awaitCounters(want [4]string) {
	u.t.Helper()
	u.await("the counters "+want[0], func() bool { return u.counters() == want })
}

func (u *user) flatOut() {
	u.native.Canvas().Focus(u.toolbar.speed)
	u.press(fyne.KeyEnd)
}

func TestWatchingEachClassicSolveEightQueens(t *testing.T) {
	u := newUser(t)
	u.flatOut()
	for position, name := range []string{"Attack matrix", "Recursion", "Iteration", "Explicit stack"} {
		u.pickAlgorithm(position + 1)
		test.Tap(u.transport.next)
		u.awaitHeading("Search: " + name)
		u.awaitCounters([4]string{"876", "113", "105", "1"})
		u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
		test.Tap(u.toolbar.solve)
		u.awaitStatus("there are 92 solutions")
		u.awaitCounters([4]string{"15,720", "2,056", "2,056", "92"})
		if got := u.solutions.figure.Text(); got != "92" {
			t.Errorf("%s lists %s", name, got)
		}
	}
	u.setSize("3")
	test.Tap(u.toolbar.solve)
	u.awaitStatus("there is no solution")
}

func TestSteppingShowsTheLineAndTheReason(t *testing.T) {
	u := newUser(t)
	u.setSize("4")
	expect := func(key fyne.KeyName, presses int, line int, sentence string) {
		t.Helper()
		u.press(slices.Repeat([]fyne.KeyName{key}, presses)...)
		u.awaitStatus(sentence)
		if got := u.lessons.code.listing.Highlighted(); got != line {
			t.Errorf("%q is at line %d, want %d", sentence, got, line)
		}
	}
	expect(fyne.KeyPeriod, 2, 7, "Place a queen on row 1, column 1.")
	expect(fyne.KeyPeriod, 2, 6, "Row 2, column 2 is attacked by the queen on row 1, column 1.")
	expect(fyne.KeyPeriod, 7, 9, "Row 3 has no safe square: back to row 2")
	expect(fyne.KeyComma, 1, 6, "Row 3, column 4 is attacked by the queen on row 2, column 3.")

	u.choose("View", "Tree")
	tree := u.lessons.tree.tree
	node := tree.Diagram().Center(0)
	test.TapAt(tree, fyne.NewPos(float32(node.X), float32(node.Y)))
	u.awaitBoard(1, 0, 0, 0)
	test.TapAt(u.transport.timeline, fyne.NewPos(u.transport.timeline.Size().Width, 5))
	u.awaitStatus("there are 2 solutions")
	u.press(fyne.KeyB)
	u.awaitBoard(3, 1, 4, 2)
}

func TestKeysWorkWhateverHasTheFocus(t *testing.T) {
	u := newUser(t)
	u.press(fyne.KeyA, fyne.KeyF2, fyne.KeyF2)
	steps := int64(0)
	for range 25 {
		u.native.Canvas().FocusNext()
		u.press(fyne.KeyPeriod)
		steps++
		u.await("a step", func() bool { return u.session.Snapshot() != nil && u.session.Snapshot().Counters.Steps == steps })
	}
	u.press(fyne.KeyF5, fyne.KeyEqual, fyne.KeyN)
	u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4)
	if !u.native.FullScreen() || u.solutions.root.Visible() || u.toolbar.speedLabel.Text != "100/s" {
		t.Errorf("presenting at %s", u.toolbar.speedLabel.Text)
	}
	if u.press(fyne.KeyEscape); u.native.FullScreen() {
		t.Error("Escape did not end the presentation")
	}
}

func TestSolvingFromTheUsersQueens(t *testing.T) {
	u := newUser(t)
	u.flatOut()
	u.placeQueens(1, 1)
	test.Tap(u.toolbar.solve)
	u.awaitStatus("No solution can keep both")
	u.tapSquare(2, 1)
	if u.toolbar.solve.Text != "Solve from my queens" {
		t.Errorf("the button says %q", u.toolbar.solve.Text)
	}
	test.Tap(u.toolbar.solve)
	u.awaitStatus("there are 4 solutions")
	if scene := u.stage.board.Scene(); u.solutions.title.Text != "Completions" || scene.Given.Len() != 1 {
		t.Errorf("the list is called %q, and %d queens are given", u.solutions.title.Text, scene.Given.Len())
	}
	u.pickAlgorithm(6)
	u.awaitStatus("mirror search needs")
	test.Tap(u.toolbar.solveEmpty)
	u.awaitStatus("there are 92 solutions")
	test.Tap(u.stage.ownBoard)
	u.awaitBoard(1, 0, 0, 0, 0, 0, 0, 0)
}

func TestComparingAndRacing(t *testing.T) {
	u := newUser(t)
	u.setSize("5")
	u.choose("View", "Compare")
	u.await("nine results", func() bool { return len(u.lessons.compare.results) == len(search.Algorithms()) })
	u.flatOut()
	test.Tap(u.lessons.compare.race)
	// Recursion meets no dead end at N=5: 15 tries, of 26 comparisons, and 5 writes.
	u.awaitStatus("Recursion wins, with 31 operations")
}

func TestRandomControlsAtARunningSearch(t *testing.T) {
	before := runtime.NumGoroutine()
	u, random := newUser(t), rand.New(rand.NewPCG(11, 12))
	c := u.commands
	// All that opens no dialog and rebuilds no window.
	commands := []*command{
		c.solve, c.solve, c.solve, c.solveEmpty, c.solveEmpty, c.reset, c.step, c.back, c.next, c.previous, c.faster, c.slower, c.pauseAtSolutions,
		c.ownBoard, c.hint, c.mark, c.block, c.undo, c.redo, c.clear, c.nauck, c.conflicts, c.ways, c.overlay, c.chessNames,
		c.showAll, c.distinct, c.rotate, c.mirror, c.how, c.random, c.count, c.code, c.tree, c.compare, c.copy, c.paste,
	}
	anywhere := func(o fyne.CanvasObject) fyne.Position {
		return fyne.NewPos(random.Float32()*o.Size().Width, random.Float32()*o.Size().Height)
	}
	gestures := []func(){
		func() { test.TapAt(u.stage.board, anywhere(u.stage.board)) },
		func() { u.drag(anywhere(u.stage.board), anywhere(u.stage.board)) },
		func() { test.TapAt(u.solutions.gallery, anywhere(u.solutions.gallery)) },
		func() { u.session.Select(random.IntN(30)) },
		func() { test.TapAt(u.transport.timeline, anywhere(u.transport.timeline)) },
		func() { test.TapAt(u.lessons.tree.tree, anywhere(u.lessons.tree.tree)) },
		func() { u.session.SetSpeedNotch(random.IntN(session.FlatOutNotch() + 10)) },
		func() { u.session.Resize([]int{1, 2, 4, 6, 8, 8, 9, 20, 64}[random.IntN(9)]) },
		func() { u.pickAlgorithm(1 + random.IntN(9)) },
		func() { test.Tap(u.lessons.compare.race) },
		func() { u.app.Clipboard().SetContent("2 4 1 3\n2 4 1 3\n1 2 3 4") },
	}
	searched := 0
	for round := range 3000 {
		if pick := random.IntN(len(commands) + len(gestures)); pick < len(commands) {
			commands[pick].invoke()
		} else {
			gestures[pick-len(commands)]()
		}
		runtime.Gosched()
		u.frame()
		if snapshot := u.session.Snapshot(); snapshot != nil {
			searched++
			if snapshot.Algorithm != u.session.Settings().Algorithm || snapshot.Problem.Size != u.session.Size() {
				t.Fatalf("round %d shows a stale search: %s at size %d", round, snapshot.Algorithm, snapshot.Problem.Size)
			}
		}
		if round%250 == 0 {
			u.native.Canvas().Capture()
		}
	}
	if searched < 100 {
		t.Errorf("a search was on show in only %d rounds", searched)
	}
	u.session.Close()
	u.await("every goroutine to end", func() bool { return runtime.NumGoroutine() <= before })
}

func TestSpacePausesASearchAndLeavesTheBoardAlone(t *testing.T) {
	u := newUser(t)
	u.session.SetSpeedNotch(0)
	u.press(fyne.KeyRight, fyne.KeySpace, fyne.KeyP)
	u.await("the search", func() bool { return u.toolbar.solve.Text == "Pause" })
	u.press(fyne.KeySpace)
	u.await("the pause", func() bool { return u.toolbar.solve.Text == "Resume" })
	u.press(fyne.KeyY)
	u.awaitBoard(2, 0, 0, 0, 0, 0, 0, 0)
}
