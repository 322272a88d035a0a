package ui

import (
	"unicode"

	"fyne.io/fyne/v2"
)

// A keyboardLayout makes the single-key commands work on any keyboard. Fyne names a key
// by the Latin character that it types alone. That misses the signs which need
// Shift or AltGr, as ] does in German and French, and all of a Russian keyboard.
// So a key that is no command's gets a second chance when its character arrives.
// What an input method commits arrives with no key before it, and is never a command.
type keyboardLayout struct {
	app App
	// waiting is the key whose character is to come, if that may still be a command.
	waiting *fyne.HardwareKey
}

// pressed is told of a key, and whether it is a command's.
func (l *keyboardLayout) pressed(event *fyne.KeyEvent, used bool) {
	l.waiting = &event.Physical
	if used {
		l.forget()
	}
}

func (l *keyboardLayout) forget() { l.waiting = nil }

// keyFor returns the key that a typed character stands for, or "".
func (l *keyboardLayout) keyFor(character rune) fyne.KeyName {
	key := l.waiting
	l.forget()
	isLetter := unicode.In(character, unicode.Letter, unicode.Mark) // Thai and Hindi keys also type marks
	switch {
	case key == nil:
		return ""
	case unicode.IsPunct(character), unicode.IsSymbol(character):
		return fyne.KeyName(character)
	case isLetter && !unicode.Is(unicode.Latin, character):
		return l.app.USKey(key.ScanCode) // such keyboards have the US letters printed beside their own
	}
	return ""
}
