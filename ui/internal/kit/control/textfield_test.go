package control

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"queens/ui/internal/words/text"
)

func english() text.Catalog { return text.Catalog{Language: text.English} }

func newField(content string) *TextField {
	f := &TextField{}
	f.ExtendField(f, english)
	f.Resize(fyne.NewSize(200, Height))
	f.SetText(content)
	return f
}

var standardShortcuts = map[string]fyne.Shortcut{
	"^A": &fyne.ShortcutSelectAll{}, "^C": &fyne.ShortcutCopy{}, "^X": &fyne.ShortcutCut{},
	"^V": &fyne.ShortcutPaste{}, "^Z": &fyne.ShortcutUndo{}, "^Y": &fyne.ShortcutRedo{},
}

// press sends a letter or a named key as Fyne does, with + for Shift and ^ for Ctrl before it.
func press(f *TextField, key string) {
	key, shifted := strings.CutPrefix(key, "+")
	modifier := fyne.KeyModifierControl
	if shifted {
		modifier |= fyne.KeyModifierShift
		f.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
		defer f.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	}
	switch name, withControl := strings.CutPrefix(key, "^"); {
	case standardShortcuts[key] != nil:
		f.TypedShortcut(standardShortcuts[key])
	case withControl:
		f.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyName(name), Modifier: modifier})
	case len([]rune(key)) == 1:
		f.TypedRune([]rune(key)[0])
	default:
		f.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(key)})
	}
}

// marked writes the text with | for the caret, or with brackets around the selection.
func marked(f *TextField) string {
	from, to := f.line.selection()
	middle := "|"
	if from < to {
		middle = "[" + f.line.selected() + "]"
	}
	return string(f.line.letters[:from]) + middle + string(f.line.letters[to:])
}

func TestTheKeysEditAsOnADesktop(t *testing.T) {
	test.NewTempApp(t)
	for keys, want := range map[string]string{
		"":                            "[my 棋盘.txt]",
		"a b":                         "ab|",
		"Left":                        "|my 棋盘.txt",
		"Right Left x":                "my 棋盘.txx|t",
		"Home Delete Right BackSpace": "| 棋盘.txt",
		"Home BackSpace End Delete":   "my 棋盘.txt|",
		"End +Left +Left +Right":      "my 棋盘.tx[t]",
		"Home Right +End":             "m[y 棋盘.txt]",
		"End ^Left ^Left":             "my |棋盘.txt",
		"Home +^Right +^Right":        "[my 棋盘].txt",
		"Home ^Delete":                "| 棋盘.txt",
		"End Left +^Home":             "[my 棋盘.tx]t",
		"End +Left +Left BackSpace":   "my 棋盘.t|",
		"End ^BackSpace":              "my 棋盘.|",
		"Home +^Right ^X End ^V":      " 棋盘.txtmy|",
		"^C End ^V ^Z":                "my 棋盘.txt|",
		"a b c ^Z":                    "[my 棋盘.txt]",
		"a b Left c ^Z ^Z ^Y":         "a|b",
		"a ^Z b ^Y ^A":                "[b]",
	} {
		f := newField("my 棋盘.txt")
		for key := range strings.FieldsSeq(keys) {
			press(f, key)
		}
		if got := marked(f); got != want {
			t.Errorf("%q gives %q, want %q", keys, got, want)
		}
	}
}

func TestTheCaretStaysInSightAndUndoLeadsBack(t *testing.T) {
	test.NewTempApp(t)
	keys := strings.Fields("a W . Left Right Home End +Left +End ^Left +^Right BackSpace Delete ^Delete ^C ^X ^V ^Z ^Y")
	const start = "a path/that is/far too long/for a field of this width.txt"
	rapid.Check(t, func(t *rapid.T) {
		f := newField(start)
		for _, key := range rapid.SliceOf(rapid.SampledFrom(keys)).Draw(t, "keys") {
			press(f, key)
			_, width := f.room()
			if x := f.widthTo(f.line.caret) - f.scrolling(); x < -0.01 || x > width+0.01 {
				t.Fatalf("the caret of %q is at %v", marked(f), x)
			}
		}
		for len(f.done) > 0 {
			press(f, "^Z")
		}
		if f.Text() != start {
			t.Fatalf("undoing everything leaves %q", f.Text())
		}
	})
}

func TestThePointerPlacesTheCaretAndSelects(t *testing.T) {
	test.NewTempApp(t)
	f := newField("one two three")
	after := func(letters string) fyne.Position { return fyne.NewPos(float32(11+Body.Width(letters)), 20) }
	click := func(letters string, modifier fyne.KeyModifier) {
		at := fyne.PointEvent{Position: after(letters)}
		f.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary, Modifier: modifier})
		f.clicks.when = time.Now().Add(time.Hour) // however slow this test is
	}
	for _, step := range []struct {
		gesture func()
		want    string
	}{
		{func() { click("on", 0) }, "on|e two three"},
		{func() { f.Dragged(drag(after("on"), after("one tw"))) }, "on[e tw]o three"},
		{func() { click("one two th", fyne.KeyModifierShift) }, "on[e two th]ree"},
		{func() { click("one t", 0) }, "one t|wo three"},
		{func() { click("one t", 0) }, "one [two] three"},
		{func() { click("one t", 0) }, "[one two three]"},
	} {
		if step.gesture(); marked(f) != step.want {
			t.Errorf("got %q, want %q", marked(f), step.want)
		}
	}
}

func TestAPasteBecomesOneLineOrIsRefusedWhole(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	f, refusals := newField("old"), 0
	f.TooLong = func(string) { refusals++ }
	for _, pasted := range []string{"", "a\r\nb\tc\n", strings.Repeat("x", longestText)} {
		clipboard.SetContent(pasted)
		press(f, "^V")
	}
	if marked(f) != "a b c|" || refusals != 1 {
		t.Errorf("got %.20q, and %d refusals", marked(f), refusals)
	}
}

func TestANumberIsEnteredOnlyWhenItHasChanged(t *testing.T) {
	var entered []string
	f := NewNumberField(english, func(typed string) { entered = append(entered, typed) })
	window := test.NewTempApp(t).NewWindow("")
	window.SetContent(f.Showing(8))
	for _, use := range []struct {
		typed string
		last  fyne.KeyName
	}{
		{"", fyne.KeyReturn}, {"5", fyne.KeyEscape}, {"12", fyne.KeyReturn}, {"", fyne.KeyUp}, {"7", fyne.KeyLeft},
	} {
		f.Tapped(nil)
		for _, letter := range use.typed {
			f.TypedRune(letter)
		}
		f.TypedKey(&fyne.KeyEvent{Name: use.last})
		window.Canvas().Unfocus()
	}
	if !slices.Equal(entered, []string{"12", "9", "7"}) || f.Text() != "8" {
		t.Errorf("%q were entered, and %q is left", entered, f.Text())
	}
}
