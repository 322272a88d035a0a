package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"queens/ui/internal/kit/command"
)

// usKeyboard has ] at scan code 35.
type usKeyboard struct{ App }

func (usKeyboard) USKey(scanCode int) fyne.KeyName {
	return map[int]fyne.KeyName{35: fyne.KeyRightBracket}[scanCode]
}

func TestOnlyTheCharacterOfAKeyCanBeACommand(t *testing.T) {
	layout := keyboardLayout{app: usKeyboard{}}
	key := &fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: 35}}
	for _, used := range []bool{true, false} {
		layout.pressed(key, used)
		if got := layout.keyFor('ъ'); (got == fyne.KeyRightBracket) == used {
			t.Errorf("a Russian letter, on a key that was used (%v), means %q", used, got)
		}
		layout.pressed(key, used)
		if got := layout.keyFor('\u093c'); (got == fyne.KeyRightBracket) == used {
			t.Errorf("a Hindi combining mark, on a key that was used (%v), means %q", used, got)
		}
		for _, committed := range "八皇后]." {
			if got := layout.keyFor(committed); got != "" {
				t.Errorf("%c from an input method means %q", committed, got)
			}
		}
	}
}

func newMacUser(t *testing.T) *user {
	wasOnMac := command.OnMac
	t.Cleanup(func() { command.OnMac = wasOnMac })
	command.OnMac = true
	return newUser(t)
}

func TestAMacKeepsItsMenusInStepWhilePresenting(t *testing.T) {
	u := newMacUser(t)
	u.press(command.Key{Name: fyne.KeyReturn, WithControl: true})
	if !u.appearance.presenting {
		t.Fatal("Cmd+Return does not present")
	}
	u.press(command.Key{Name: fyne.Key2, WithControl: true})
	if bar := u.native.MainMenu(); bar == nil || bar.Items[3].Label != u.host.Words().Get(views[1].menu) {
		t.Error("the system is left with Play's bar")
	}
}

func TestAMacKeepsItsMenuBarThroughMovesAndTicks(t *testing.T) {
	u := newMacUser(t)
	bar := u.native.MainMenu()
	u.placeQueens(1, 3)
	u.choose("View", "Show nothing")
	if u.native.MainMenu() != bar {
		t.Error("the bar was rebuilt")
	}
	u.press(command.Key{Name: fyne.KeySlash, WithControl: true})
	if !u.hasDialog() {
		t.Error("Cmd+/ gives no help")
	}
}
