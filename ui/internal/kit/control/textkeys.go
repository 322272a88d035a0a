package control

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// longestText is in letters, and holds any path that a person would type.
const longestText = 1024

// change makes an edit that can be undone.
func (f *TextField) change(next textLine, typed bool) {
	if slices.Equal(next.letters, f.line.letters) {
		f.show(next)
		return
	}
	if !typed || !f.typing {
		f.done = append(f.done, f.line)
	}
	f.undone = nil
	f.show(next)
	f.typing = typed
	f.Edited()
}

// retrace undoes or redoes: it takes a line from one pile, and leaves the present one on the other.
func (f *TextField) retrace(from, to *[]textLine) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, f.line)
		f.show((*from)[last])
		*from = (*from)[:last]
		f.Edited()
	}
}

// TypedRune implements fyne.Focusable.
func (f *TextField) TypedRune(letter rune) {
	if from, _ := f.line.selection(); from == 0 && letter == ' ' {
		return // such as that of the Space which has just opened the field's dialog
	}
	if next := f.line.replaced(string(letter)); len(next.letters) <= longestText {
		f.change(next, true)
	}
}

// TypedKey implements fyne.Focusable.
func (f *TextField) TypedKey(key *fyne.KeyEvent) { f.useKey(key.Name, 0) }

// ways has the keys that move or erase, with -1 for left and 1 for right.
var ways = map[fyne.KeyName]int{
	fyne.KeyLeft: -1, fyne.KeyHome: -1, fyne.KeyBackspace: -1,
	fyne.KeyRight: 1, fyne.KeyEnd: 1, fyne.KeyDelete: 1,
}

// useKey moves or erases by a letter, by a word with Ctrl or Alt, and to the
// end with a Mac's Cmd. It reports whether the key is one of those.
func (f *TextField) useKey(key fyne.KeyName, held fyne.KeyModifier) bool {
	l, way, extending := f.line, ways[key], f.shifted || held&fyne.KeyModifierShift != 0
	place := l.beside(way, extending)
	switch {
	case way == 0:
		return false
	case key == fyne.KeyHome, key == fyne.KeyEnd, held&fyne.KeyModifierSuper != 0:
		place = way * len(l.letters)
	case held&^fyne.KeyModifierShift != 0:
		place = l.pastWord(way)
	}
	if key == fyne.KeyBackspace || key == fyne.KeyDelete {
		f.change(l.erasedTo(place), false)
	} else {
		f.show(l.movedTo(place, extending))
	}
	return true
}

func isShift(key fyne.KeyName) bool {
	return key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
}

// KeyDown implements desktop.Keyable, the only way to learn of Shift and Tab.
func (f *TextField) KeyDown(key *fyne.KeyEvent) {
	f.shifted = f.shifted || isShift(key.Name)
	// Tab comes back to a selected text. Coming back from another window, the caret has stayed.
	if key.Name == fyne.KeyTab {
		f.selectAll()
	}
}

// KeyUp implements desktop.Keyable.
func (f *TextField) KeyUp(key *fyne.KeyEvent) { f.shifted = f.shifted && !isShift(key.Name) }

// FocusLost implements fyne.Focusable.
func (f *TextField) FocusLost() {
	f.shifted = false
	f.Interactive.FocusLost()
}

// TypedShortcut implements fyne.Shortcutable, and hands on what is not for editing.
func (f *TextField) TypedShortcut(shortcut fyne.Shortcut) {
	if f.Edit(shortcut) {
		return
	}
	if window, ok := canvasOf(f.self).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// Edit does what a shortcut means in a text, and reports whether it means anything.
func (f *TextField) Edit(shortcut fyne.Shortcut) bool {
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		f.selectAll()
	case *fyne.ShortcutCopy:
		f.copySelection()
	case *fyne.ShortcutCut:
		f.copySelection()
		f.change(f.line.replaced(""), false)
	case *fyne.ShortcutPaste:
		f.paste(fyne.CurrentApp().Clipboard().Content())
	case *fyne.ShortcutUndo:
		f.retrace(&f.done, &f.undone)
	case *fyne.ShortcutRedo:
		f.retrace(&f.undone, &f.done)
	case *desktop.CustomShortcut:
		withShift := fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
		if shortcut.KeyName != fyne.KeyZ || shortcut.Modifier != withShift {
			return f.useKey(shortcut.KeyName, shortcut.Modifier)
		}
		f.retrace(&f.undone, &f.done)
	default:
		return false
	}
	return true
}

func (f *TextField) copySelection() {
	if selected := f.line.selected(); selected != "" {
		fyne.CurrentApp().Clipboard().SetContent(selected)
	}
}

func (f *TextField) paste(pasted string) {
	pasted = strings.Trim(pasted, "\r\n")
	kept := len(f.line.replaced("").letters)
	if kept+utf8.RuneCountInString(pasted) > longestText {
		f.TooLong(pasted)
		return
	}
	oneLine := strings.Join(strings.FieldsFunc(pasted, unicode.IsControl), " ")
	if oneLine != "" {
		f.change(f.line.replaced(oneLine), false)
	}
}
