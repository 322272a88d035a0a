package filedialog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/testkit/viewtest"
	"queens/ui/internal/words/text"
)

var (
	columns = Format{"list", "List of columns", ".txt"}
	grid    = Format{"grid", "Text grid", ".txt"}
	png     = Format{"png", "PNG picture", ".png"}
)

// A user has a home folder, and a window with nothing but the dialog.
type user struct {
	*Chooser
	*viewtest.Loop
	t      *testing.T
	canvas fyne.Canvas
	home   string
	// path, from home, and format are the dialog's answer.
	path   string
	format Format
}

// newUser makes the named files at home. A name that ends in a slash is a folder.
func newUser(t *testing.T, names ...string) *user {
	u := &user{Loop: viewtest.NewLoop(t), t: t, home: t.TempDir()}
	t.Setenv("HOME", u.home)
	t.Setenv("USERPROFILE", u.home)
	for _, name := range names {
		folder, file := filepath.Split(name)
		u.must(os.MkdirAll(filepath.Join(u.home, folder), 0o755))
		if file != "" {
			u.must(os.WriteFile(filepath.Join(u.home, name), []byte(name), 0o644))
		}
	}
	window := test.NewTempApp(t).NewWindow("")
	window.SetPadded(false)
	window.Resize(fyne.NewSize(960, 640))
	u.canvas = window.Canvas()
	words := func() text.Catalog { return text.Catalog{Language: text.English} }
	dialogs := ask.New(u.canvas, words)
	u.canvas.SetOnTypedKey(func(key *fyne.KeyEvent) { dialogs.TypedKey(key.Name) })
	u.canvas.SetOnTypedRune(dialogs.TypedRune)
	u.Chooser = &Chooser{Dialogs: dialogs, Jobs: jobs.NewRunner(u.Post, dialogs.Update), Words: words}
	u.Changed = func(string, bool) {}
	t.Cleanup(u.Jobs.Close)
	return u
}

func (u *user) must(err error) {
	if err != nil {
		u.t.Helper()
		u.t.Fatal(err)
	}
}

func (u *user) answered(path string, format Format) {
	fromHome, err := filepath.Rel(u.home, path)
	u.must(err)
	u.path, u.format = filepath.ToSlash(fromHome), format
}

func (u *user) open() {
	u.path = ""
	u.Open("Open boards", func(path string) { u.answered(path, Format{}) })
}

func (u *user) save() {
	u.path = ""
	offer := Offer{Name: "queens-8", Note: "It will hold steps 3 to 9.", Formats: []Format{columns, grid, png}}
	offer.Usual = grid
	u.Save(offer, u.answered)
}

func shown[T any](u *user) (all []T) {
	if top, ok := u.canvas.Overlays().Top().(*control.Panel); ok {
		for _, o := range test.WidgetRenderer(top).Objects() {
			if wanted, ok := o.(T); ok {
				all = append(all, wanted)
			}
		}
	}
	return all
}

func (u *user) field() *ask.Field { return shown[*ask.Field](u)[0] }

func (u *user) files() *control.Tiles { return shown[*control.Tiles](u)[1] }

// awaitRows waits until the list has so many rows.
func (u *user) awaitRows(count int) {
	u.t.Helper()
	u.Await("the list", func() bool { return u.files().Grid().Count == count })
}

func (u *user) awaitText(want string) {
	u.t.Helper()
	u.Await(want, func() bool {
		return slices.ContainsFunc(shown[*control.Still](u), func(still *control.Still) bool {
			text, _ := still.Picture.(control.Text)
			return strings.Contains(text.Words, want)
		})
	})
}

func (u *user) awaitAnswer(want string) {
	u.t.Helper()
	u.Await("an answer", func() bool { return u.path != "" })
	if u.path != want || u.canvas.Overlays().Top() != nil {
		u.t.Errorf("the answer is %q, want %q and no dialog", u.path, want)
	}
}

func (u *user) hit(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := u.canvas.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			u.canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}

func (u *user) typeText(typed string) {
	for _, letter := range typed {
		u.canvas.Focused().TypedRune(letter)
	}
}

// enter replaces the field's text, and presses Enter.
func (u *user) enter(typed string) {
	u.field().FocusByKey()
	u.field().Edit(&fyne.ShortcutSelectAll{})
	u.typeText(typed)
	u.hit(fyne.KeyReturn)
}

func (u *user) click(label string) {
	u.t.Helper()
	buttons := shown[*control.Button](u)
	at := slices.IndexFunc(buttons, func(b *control.Button) bool { return b.Face.Label == label })
	if at < 0 {
		u.t.Fatalf("there is no button %q", label)
	}
	buttons[at].Tapped(nil)
}

func at(p paint.Point) *fyne.PointEvent {
	return &fyne.PointEvent{Position: fyne.NewPos(float32(p.X), float32(p.Y))}
}

func clickRow(list *control.Tiles, i int) { list.Tapped(at(list.Grid().Box(i).Center())) }
