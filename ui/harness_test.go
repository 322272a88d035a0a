package ui

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/ui/internal/control"
)

// A user drives a window under Fyne's test driver. The test's goroutine plays
// the UI goroutine: it runs what the session posts, one frame at a time.
type user struct {
	*window
	t         *testing.T
	statePath string

	mu     sync.Mutex
	posted []func()
}

func newUser(t *testing.T) *user { return newUserAt(t, filepath.Join(t.TempDir(), "state.json")) }

func newUserAt(t *testing.T, statePath string) *user {
	t.Setenv("LC_ALL", "en_US.UTF-8")
	t.Setenv("LANGUAGE", "")
	u := &user{t: t, statePath: statePath}
	app := test.NewTempApp(t)
	u.window = newWindow(app, app.NewWindow(""), func(f func()) {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.posted = append(u.posted, f)
	}, statePath)
	t.Cleanup(u.session.Close)
	return u
}

func (u *user) frame() {
	u.mu.Lock()
	posted := u.posted
	u.posted = nil
	u.mu.Unlock()
	for _, f := range posted {
		f()
	}
	u.session.Frame()
}

// await runs frames until something is so. The deadline only ends a failed test.
func (u *user) await(what string, so func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if u.frame(); so() {
			return
		}
		if time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting for %s; the heading is %q and the status %q", what, u.stage.heading.Text, u.status.message.Text)
		}
	}
}

func (u *user) awaitStatus(want string) {
	u.t.Helper()
	u.await("the status "+want, func() bool { return strings.Contains(u.status.message.Text, want) })
}

func (u *user) awaitHeading(want string) {
	u.t.Helper()
	u.await("the heading "+want, func() bool { return u.stage.heading.Text == want })
}

// boardColumns returns the board on show as the window numbers it, with 0 for an empty row.
func (u *user) boardColumns() []int {
	board := u.stage.board.Scene().Board
	columns := make([]int, board.Size)
	for queen := range board.Queens.All() {
		columns[queen.Row] = queen.Col + 1
	}
	return columns
}

func (u *user) awaitBoard(want ...int) {
	u.t.Helper()
	u.await("another board", func() bool { return slices.Equal(u.boardColumns(), want) })
}

func (u *user) at(row, col int) fyne.Position {
	return u.stage.board.PositionOf(engine.Square{Row: row - 1, Col: col - 1})
}

func (u *user) tapSquare(row, col int) { test.TapAt(u.stage.board, u.at(row, col)) }

func (u *user) shiftTapSquare(row, col int) {
	u.stage.board.MouseDown(&desktop.MouseEvent{Modifier: fyne.KeyModifierShift})
	u.tapSquare(row, col)
	u.stage.board.MouseDown(&desktop.MouseEvent{})
}

func (u *user) placeQueens(columns ...int) {
	for row, col := range columns {
		u.tapSquare(row+1, col)
	}
}

func (u *user) drag(from, to fyne.Position) {
	u.stage.board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	u.stage.board.DragEnd()
}

// press sends keys where the real driver would.
func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if event, canvas := (&fyne.KeyEvent{Name: key}), u.native.Canvas(); canvas.Focused() != nil {
			canvas.Focused().TypedKey(event)
		} else {
			canvas.OnTypedKey()(event)
		}
	}
}

func (u *user) typeText(text string) {
	for _, r := range text {
		u.native.Canvas().Focused().TypedRune(r)
	}
}

func (u *user) setSize(size string) {
	u.native.Canvas().Focus(u.toolbar.size)
	u.typeText(size)
	u.press(fyne.KeyReturn)
}

// choose picks a menu item by the labels that lead to it.
func (u *user) choose(menu string, labels ...string) {
	u.t.Helper()
	items := u.menus.root.Items[slices.IndexFunc(u.menus.root.Items, func(m *fyne.Menu) bool { return m.Label == menu })].Items
	for _, label := range labels {
		at := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })
		switch {
		case at < 0 || items[at].Disabled:
			u.t.Fatalf("%q is missing or disabled", label)
		case items[at].ChildMenu != nil:
			items = items[at].ChildMenu.Items
		default:
			items[at].Action()
		}
	}
}

// pickAlgorithm uses the picker's menu from the keyboard.
func (u *user) pickAlgorithm(position int) {
	test.Tap(u.toolbar.algorithm)
	for range position {
		u.press(fyne.KeyDown)
	}
	u.press(fyne.KeyReturn)
}

// answer taps a button of the open dialog.
func (u *user) answer(label string) {
	u.t.Helper()
	u.await("a dialog", func() bool { return u.native.Canvas().Overlays().Top() != nil })
	for _, o := range test.LaidOutObjects(u.native.Canvas().Overlays().Top()) {
		if button, ok := o.(*control.Button); ok && button.Text == label {
			test.Tap(button)
			return
		}
	}
	u.t.Fatalf("the dialog has no button %q", label)
}

func (u *user) pasteText(text string) {
	u.app.Clipboard().SetContent(text)
	u.choose("Edit", "Paste boards")
}
