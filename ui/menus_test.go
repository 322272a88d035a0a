package ui

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// The most that anyone should have to learn. Menu items include submenus and their parents.
const mostFrameItems, mostKeys = 24, 45

var mostItems = map[string]int{"play": 36, "watch": 45, "solutions": 35}

// otherKeys are those that belong to no command: the focused control's, and the second key for Redo.
var otherKeys = []string{"Left", "Right", "Up", "Down", "Prior", "Next", "Home", "End", "Space", "Return", "Escape",
	"Ctrl+Shift+Z"}

// sameMeaning pairs the labels that two views give to one action.
var sameMeaning = map[text.Key]text.Key{"button.solve": "command.solve", "hint.button.why": "command.back"}

func labelsOf(items []*fyne.MenuItem) (labels []string) {
	for _, item := range items {
		if !item.IsSeparator {
			labels = append(labels, item.Label)
		}
		if item.ChildMenu != nil {
			labels = append(labels, labelsOf(item.ChildMenu.Items)...)
		}
	}
	return labels
}

func (u *user) menuItems() (labels []string) {
	for _, menu := range u.menus.root.Items {
		labels = append(labels, labelsOf(menu.Items)...)
	}
	return labels
}

// itemCount counts those of every mode.
func itemCount(menus command.Menus) int { return len(menus.All()) - len(menus.Keyed) }

func TestTheMenusStayShort(t *testing.T) {
	u := newUser(t)
	shared := itemCount(u.menus.first) + itemCount(u.menus.last)
	if shared > mostFrameItems {
		t.Errorf("the frame has %d items", shared)
	}
	for name := range mostItems {
		u.show(viewNamed(name))
		all, shown := shared+itemCount(u.view().Menus()), len(u.menuItems())
		t.Logf("%s shows %d of %d items, of which %d are the frame's", name, shown, all, shared)
		if max(all, shown) > mostItems[name] {
			t.Errorf("%s has too many", name)
		}
	}
}

func TestThereAreFewKeysAndEachMeansOneThing(t *testing.T) {
	u := newUser(t)
	commands := slices.Concat(u.menus.first.All(), u.menus.last.All())
	for _, v := range u.views {
		commands = append(commands, v.Menus().All()...)
	}
	meanings := map[string]text.Key{}
	for _, c := range commands {
		meaning := cmp.Or(sameMeaning[c.Label], c.Label)
		for _, key := range c.Keys {
			if other, taken := meanings[key.String()]; taken && other != meaning {
				t.Errorf("%s means both %s and %s", key, other, meaning)
			}
			meanings[key.String()] = meaning
		}
	}
	keys := slices.Concat(slices.Collect(maps.Keys(meanings)), otherKeys)
	slices.Sort(keys)
	keys = slices.Compact(keys)
	t.Logf("%d keys: %v", len(keys), keys)
	if len(keys) > mostKeys {
		t.Error("there are too many")
	}
}

func TestWhatBelongsToAnotherModeIsAbsent(t *testing.T) {
	u := newUser(t)
	has := func(label string) bool { return slices.Contains(u.menuItems(), label) }
	if has("Timer") {
		t.Errorf("free play has %q", u.menuItems())
	}
	u.choose("Puzzle", "Nauck’s puzzle of 1850")
	u.awaitText("The last seven days")
	if !has("Timer") {
		t.Errorf("a puzzle has %q", u.menuItems())
	}
	u.hit(fyne.KeyF1)
	u.clickTab("Keys")
	if !u.sees("Cross out the square") || u.sees("Block the square") {
		t.Errorf("the Help of a puzzle says %q", u.texts())
	}
}

func TestCopyAsShowsWhatItWillCopy(t *testing.T) {
	u := newUser(t)
	u.paste("2 4 1 3")
	u.awaitBoard(2, 4, 1, 3)
	u.choose("Edit", "Copy as…")
	u.awaitText("2 4 1 3")
	test.Tap(shownAs[*control.Picker](u)[0])
	formats := u.native.Canvas().Focused()
	for range 3 {
		formats.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	}
	formats.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.awaitText("1Q2/3Q/Q3/2Q1")
	u.click("Copy")
	if got := u.app.Clipboard().Content(); !strings.HasPrefix(got, "1Q2/3Q/Q3/2Q1") {
		t.Errorf("the clipboard has %q", got)
	}
}
