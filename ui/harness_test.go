package ui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/testkit/viewtest"
)

// A user drives a window under Fyne's test driver, and sees only what it shows.
type user struct {
	*frame
	*viewtest.Loop
	t         *testing.T
	statePath string
}

func newUser(t *testing.T) *user { return newUserAt(t, filepath.Join(t.TempDir(), "state.json")) }

func newUserAt(t *testing.T, statePath string) *user {
	t.Setenv("LC_ALL", "en_US.UTF-8")
	t.Setenv("LANGUAGE", "")
	u := &user{Loop: viewtest.NewLoop(t), t: t, statePath: statePath}
	app := &fakeDesktop{App: test.NewTempApp(t), hidden: true}
	u.frame = newFrame(app, app.NewWindow(""), u.Post, statePath)
	t.Cleanup(u.close)
	u.appearance.placement.resize()
	u.appearance.start()
	u.Run()
	return u
}

// shown returns what the window shows or, if a dialog is open, what that does.
func (u *user) shown() []fyne.CanvasObject {
	top := u.native.Canvas().Overlays().Top()
	if panel, ok := top.(*control.Panel); ok {
		return test.WidgetRenderer(panel).Objects()
	}
	return test.WidgetRenderer(u.panel).Objects()
}

func shownAs[T any](u *user) (all []T) {
	for _, o := range u.shown() {
		if wanted, ok := o.(T); ok {
			all = append(all, wanted)
		}
	}
	return all
}

func (u *user) texts() (texts []string) {
	for _, still := range shownAs[*control.Still](u) {
		if text, ok := still.Picture.(control.Text); ok {
			texts = append(texts, text.Words)
		}
	}
	return texts
}

func (u *user) sees(want string) bool {
	return slices.ContainsFunc(u.texts(), func(text string) bool { return strings.Contains(text, want) })
}

func (u *user) awaitText(want string) {
	u.t.Helper()
	defer func() {
		if !u.sees(want) {
			u.t.Logf("the window says %q", u.texts())
		}
	}()
	u.Await(want, func() bool { return u.sees(want) })
}

func (u *user) button(label string) *control.Button {
	u.t.Helper()
	var found *control.Button
	u.Await("the button "+label, func() bool {
		for _, button := range shownAs[*control.Button](u) {
			if button.Face.Label == label {
				found = button
			}
		}
		return found != nil
	})
	return found
}

func (u *user) click(label string) {
	u.t.Helper()
	button := u.button(label)
	u.Await(label+" to be enabled", func() bool { return button.Face.Enabled })
	test.Tap(button)
}

func (u *user) tabs(label string) (tabs *control.Tabs, index int) {
	u.t.Helper()
	for _, tabs := range shownAs[*control.Tabs](u) {
		if index := slices.Index(tabs.Face.Labels, label); index >= 0 {
			return tabs, index
		}
	}
	u.t.Fatalf("there is no tab %q", label)
	return nil, 0
}

func (u *user) clickTab(label string) {
	u.t.Helper()
	tabs, index := u.tabs(label)
	test.TapAt(tabs, fyne.NewPos(tabs.Size().Width*(float32(index)+0.5)/float32(len(tabs.Face.Labels)), 10))
}

func (u *user) isOn(label string) bool {
	u.t.Helper()
	tabs, index := u.tabs(label)
	return tabs.Face.Chosen == index
}

// columns returns the board on show as the window numbers it, with 0 for an empty row.
func (u *user) columns() []int {
	board := u.board()
	columns := make([]int, board.Size)
	for queen := range board.Queens.All() {
		columns[queen.Row] = queen.Col + 1
	}
	return columns
}

func (u *user) awaitBoard(want ...int) {
	u.t.Helper()
	defer func() {
		if !slices.Equal(u.columns(), want) {
			u.t.Logf("the board is %v, not %v", u.columns(), want)
		}
	}()
	u.Await("another board", func() bool { return slices.Equal(u.columns(), want) })
}

// An editor is Play's board.
type editor interface {
	fyne.Draggable
	desktop.Mouseable
	desktop.Hoverable
	Canvas() style.Canvas
	Celebrate()
}

func (u *user) editor() editor { return shownAs[editor](u)[0] }

// at returns the middle of a square of Play's board, counted from 1.
func (u *user) at(row, col int) fyne.PointEvent {
	c := u.editor().Canvas()
	middle := picture.Fit(c.Area, u.size, c.Unit).Box(engine.Square{Row: row - 1, Col: col - 1}).Center()
	return fyne.PointEvent{Position: fyne.NewPos(float32(middle.X), float32(middle.Y))}
}

func (u *user) mouse(button desktop.MouseButton, row, col int) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: u.at(row, col), Button: button}
}

func (u *user) clickSquare(row, col int) {
	event := u.mouse(desktop.MouseButtonPrimary, row, col)
	u.editor().MouseDown(event)
	u.editor().MouseUp(event)
}

func (u *user) placeQueens(columns ...int) {
	for row, col := range columns {
		u.clickSquare(row+1, col)
	}
}

// hit sends keys where the real driver would.
func (u *user) hit(keys ...fyne.KeyName) {
	for _, key := range keys {
		event, canvas := &fyne.KeyEvent{Name: key}, u.native.Canvas()
		if focused := canvas.Focused(); focused != nil {
			focused.TypedKey(event)
		} else {
			canvas.OnTypedKey()(event)
		}
	}
}

// typeText sends each letter as a key and then as a rune, as a keyboard does.
func (u *user) typeText(text string) {
	for _, letter := range text {
		u.hit(fyne.KeyName(strings.ToUpper(string(letter))))
		if focused := u.native.Canvas().Focused(); focused != nil {
			focused.TypedRune(letter)
		}
	}
}

func (u *user) setSize(size string) {
	test.Tap(u.header.size)
	u.typeText(size)
	u.hit(fyne.KeyReturn)
}

// choose picks a menu item by the labels that lead to it.
func (u *user) choose(menu string, labels ...string) {
	u.t.Helper()
	menus := u.menus.root.Items
	items := menus[slices.IndexFunc(menus, func(m *fyne.Menu) bool { return m.Label == menu })].Items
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

func (u *user) paste(text string) {
	u.app.Clipboard().SetContent(text)
	u.choose("Edit", "Paste boards")
}

func (u *user) hasDialog() bool { return u.native.Canvas().Overlays().Top() != nil }

// saveAs answers the save dialog with a name in a new folder, and returns the path.
func (u *user) saveAs(name string) string {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	u.native.Canvas().Focused().(interface{ SetText(string) }).SetText(path)
	u.click("Save")
	u.awaitText("Saved " + name)
	return path
}
