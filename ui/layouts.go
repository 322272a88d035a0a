package ui

import (
	"unicode"

	"fyne.io/fyne/v2"
)

// A keyLocator is an app that knows what a key would be on a US keyboard.
type keyLocator interface {
	USKey(scanCode int) fyne.KeyName
}

// A keyboardLayout makes the single-key commands work on any keyboard. Fyne names a key
// by the Latin character that it types alone. That misses the signs which need
// Shift or AltGr, as ] does in German and French, and all of a Russian keyboard.
// So a key that is no command's gets a second chance when its character arrives.
type keyboardLayout struct {
	locator keyLocator // may be nil
	// last is the key that typed the coming character, and used says that it is a command's.
	last fyne.HardwareKey
	used bool
}

func (l *keyboardLayout) pressed(event *fyne.KeyEvent, used bool) {
	typesCharacter := len(event.Name) == 1
	l.last, l.used = event.Physical, used && typesCharacter
}

// keyFor returns the key that a typed character stands for, or "".
func (l *keyboardLayout) keyFor(character rune) fyne.KeyName {
	used := l.used
	l.used = false
	switch {
	case used:
		return ""
	case unicode.IsPunct(character), unicode.IsSymbol(character):
		return fyne.KeyName(character)
	case unicode.IsLetter(character) && !unicode.Is(unicode.Latin, character) && l.locator != nil:
		return l.locator.USKey(l.last.ScanCode) // such keyboards have the US letters printed beside their own
	}
	return ""
}
