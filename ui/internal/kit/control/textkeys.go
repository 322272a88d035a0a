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
func (f *TextField) TypedKey(key *fyne.KeyEvent) {
	switch l := f.line; key.Name {
	case fyne.KeyLeft, fyne.KeyRight:
		way, _, _ := Arrow(key.Name)
		f.show(l.movedTo(l.beside(way, f.shifted), f.shifted))
	case fyne.KeyHome:
		f.show(l.movedTo(0, f.shifted))
	case fyne.KeyEnd:
		f.show(l.movedTo(len(l.letters), f.shifted))
	case fyne.KeyBackspace:
		f.change(l.erasedTo(l.caret-1), false)
	case fyne.KeyDelete:
		f.change(l.erasedTo(l.caret+1), false)
	}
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
		return f.leap(shortcut)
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

// leap moves or erases by a word with Ctrl or Alt, and to the end with a Mac's Cmd.
func (f *TextField) leap(shortcut *desktop.CustomShortcut) bool {
	l, shifted := f.line, shortcut.Modifier&fyne.KeyModifierShift != 0
	reach := func(way int) int {
		isEnd := shortcut.KeyName == fyne.KeyHome || shortcut.KeyName == fyne.KeyEnd
		if isEnd || shortcut.Modifier&fyne.KeyModifierSuper != 0 {
			return way * len(l.letters)
		}
		return l.pastWord(way)
	}
	switch shortcut.KeyName {
	case fyne.KeyLeft, fyne.KeyHome:
		f.show(l.movedTo(reach(-1), shifted))
	case fyne.KeyRight, fyne.KeyEnd:
		f.show(l.movedTo(reach(1), shifted))
	case fyne.KeyBackspace:
		f.change(l.erasedTo(reach(-1)), false)
	case fyne.KeyDelete:
		f.change(l.erasedTo(reach(1)), false)
	case fyne.KeyZ:
		if shortcut.Modifier != fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift {
			return false
		}
		f.retrace(&f.undone, &f.done)
	default:
		return false
	}
	return true
}
