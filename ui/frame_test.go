package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/game"
	"queens/ui/cli"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

func TestTheFirstScreenHasTheGoalAndTheWayToEachUse(t *testing.T) {
	u := newUser(t)
	u.awaitText("Place 8 queens so that no two share a row, column or diagonal.")
	if len(shownAs[*control.Picker](u)) != 1 || len(shownAs[*control.Slider](u)) != 1 {
		t.Error("the picker or the slider is missing")
	}
	u.click("See all 92 solutions")
	u.awaitText("The 92 solutions are 12 patterns, turned and mirrored: 11 × 8 + 4 = 92.")
	u.clickTab("Play")
	u.click("Solve")
	u.button("Pause")
	if !u.isOn("Watch") {
		t.Error("Solve did not open Watch")
	}
}

func TestEachViewKeepsItsOwnBoard(t *testing.T) {
	u := newUser(t)
	u.setSize("6")
	u.clickSquare(1, 3)
	u.clickTab("Watch")
	u.hit(fyne.KeyN)
	u.Await("a solution", func() bool { return !slices.Contains(u.columns(), 0) })
	u.clickTab("Solutions")
	u.awaitBoard(2, 4, 6, 1, 3, 5)
	u.clickTab("Play")
	u.awaitBoard(3, 0, 0, 0, 0, 0)

	u.clickTab("Solutions")
	u.choose("Solutions", "Play from here")
	u.awaitText("This is solution 1 of 4.")
	u.click("Undo")
	u.awaitBoard(3, 0, 0, 0, 0, 0)
}

func TestALaterLaunchOpensTheLastViewUnlessToldOtherwise(t *testing.T) {
	u := newUser(t)
	u.clickTab("Solutions")
	u.close()
	again := newUserAt(t, u.statePath)
	if !again.isOn("Solutions") {
		t.Error("the view was forgotten")
	}
	again.apply(cli.Launch{View: "watch", Size: 5}, nil)
	if !again.isOn("Watch") || again.size != 5 {
		t.Errorf("view %d is open at size %d", again.open, again.size)
	}
	again.apply(cli.Launch{View: "solutions"}, intake.FromBytes([]byte("Q...\n....\n....\n....\n")))
	again.awaitText("No solution fits the chosen squares.")
}

func TestTwoWindowsKeepEachOthersQueens(t *testing.T) {
	player := newUser(t)
	other := store.NewSaver(&store.File{Path: player.statePath}, store.Fresh(), func(store.Failure) {})
	player.placeQueens(1, 5)
	player.close()

	stale := store.Fresh()
	stale.Settings.Size = 4
	board, _ := game.Empty(4).ToggleQueen(engine.Square{Col: 1})
	stale.History.Push(board)
	other.Save(stale)
	other.Close()

	next := newUserAt(t, player.statePath)
	next.awaitBoard(2, 0, 0, 0)
	next.setSize("8")
	next.awaitBoard(1, 5, 0, 0, 0, 0, 0, 0)
}

func TestTheSizeTakesEveryPlainKey(t *testing.T) {
	u := newUser(t)
	before := u.host.Settings()
	for _, typed := range []string{"abc", "-1", "65", "p"} {
		u.setSize(typed)
		u.awaitText("The size must be from 1 to 64.")
		if u.host.Settings() != before || u.size != 8 || !u.isOn("Play") {
			t.Errorf("typing %q ran a command", typed)
		}
	}
	u.setSize("１２")
	if u.size != 12 {
		t.Errorf("wide digits gave size %d", u.size)
	}
}

// A tick that is set in a menu built without one is drawn over its label.
func TestMenusAreBuiltWithTheirTicks(t *testing.T) {
	u := newUser(t)
	for _, ticked := range []bool{false, true, false} {
		before := u.menus.root
		if item := u.menus.item(u.view().Menus().View[0][0]); item.Checked != ticked {
			t.Errorf("%q is built with Checked = %v", item.Label, item.Checked)
		}
		if ticked {
			u.choose("View", "Show attacks and clashes")
		} else {
			u.choose("View", "Show nothing")
		}
		if u.menus.root == before {
			t.Error("the bar was kept")
		}
	}
}

// Presenting on a large screen once crashed in Fyne's rich text.
func TestEveryViewFitsEverySizeOfWindow(t *testing.T) {
	u := newUser(t)
	for _, size := range []fyne.Size{
		fyne.NewSize(640, 400), fyne.NewSize(1024, 640), fyne.NewSize(1024, 768),
		fyne.NewSize(2256, 1504), fyne.NewSize(3840, 2160),
	} {
		for range 2 {
			u.hit(fyne.KeyF5)
			u.native.Resize(size)
			for i := range views {
				u.show(i)
				u.Run()
				u.checkLayout(size)
			}
		}
	}
}

func (u *user) checkLayout(window fyne.Size) {
	u.t.Helper()
	for _, o := range u.shown() {
		if end := o.Position().Add(o.Size()); end.X > window.Width+1 || end.Y > window.Height+1 {
			u.t.Errorf("%s at %v: a %T ends at %v", views[u.open].name, window, o, end)
		}
	}
	for _, button := range shownAs[*control.Button](u) {
		if height := float64(button.Size().Height) / style.Current().Zoom; height < 24 {
			u.t.Errorf("%s at %v: %q is squeezed to %.0f", views[u.open].name, window, button.Face.Label, height)
		}
	}
}

func TestPresentingEnlargesAndForgetsNothing(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.setSize("4")
	u.click("Compare")
	u.clickTab("To the end")
	u.hit(fyne.KeyF5)
	if zoom := style.Current().Zoom; zoom < 1.25 || !u.isOn("To the end") {
		t.Errorf("the zoom is %v, or the goal was forgotten", zoom)
	}
}

func TestTheSystemThemeIsLightUntilTheDesktopSaysOtherwise(t *testing.T) {
	u := newUser(t)
	u.appearance.desktopHasSpoken = false
	u.redraw()
	if style.Current().Colors != style.Light {
		t.Error("the window is dark")
	}
	u.choose("View", "Theme", "Dark")
	if style.Current().Colors != style.Dark {
		t.Error("the window is light")
	}
}

func TestChinese(t *testing.T) {
	defer func(original func(string) bool) { hasFontFor = original }(hasFontFor)
	u := newUser(t)
	hasFontFor = func(string) bool { return false }
	u.choose("View", "Language", "Chinese (Simplified)")
	u.awaitText("No font on this system has Chinese")
	hasFontFor = func(string) bool { return true }
	u.choose("View", "Language", "Chinese (Simplified)")
	u.awaitText("放置 8 个皇后")
	if got := u.menus.root.Items[0].Label; got != "文件" {
		t.Errorf("the first menu is %q", got)
	}
}

func TestADamagedStateIsReportedAndSetAside(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.json")
	if err := os.WriteFile(path, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUserAt(t, path)
	u.apply(cli.Launch{Size: 6}, nil)
	u.awaitText("The saved state was damaged")
}

func TestHelpListsTheKeysOfTheOpenView(t *testing.T) {
	u := newUser(t)
	u.clickTab("Watch")
	u.hit(fyne.KeyF1)
	u.awaitText("A queen attacks along her row")
	u.clickTab("Keys")
	u.awaitText("One step forward")
	u.hit(fyne.KeyEscape)
	if u.hasDialog() {
		t.Error("Esc left Help open")
	}
}
