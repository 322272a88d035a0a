package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/session"
)

// aliases are second keys for a command: + needs Shift on many keyboards, and
// a presenter's clicker sends the page keys.
var aliases = map[fyne.KeyName]fyne.KeyName{
	fyne.KeyEqual: fyne.KeyPlus, fyne.KeyF11: fyne.KeyF5,
	fyne.KeyPageDown: fyne.KeyPeriod, fyne.KeyPageUp: fyne.KeyComma,
}

// typedKey receives the keys that no focused widget has used.
func (w *window) typedKey(event *fyne.KeyEvent) {
	key, canvas := event.Name, w.native.Canvas()
	if alias, ok := aliases[key]; ok {
		key = alias
	}
	view := w.session.View()
	switch top := canvas.Overlays().Top(); {
	case top != nil:
		if popUp, ok := top.(*widget.PopUp); ok && key == fyne.KeyEscape {
			popUp.Hide()
		}
	case key == fyne.KeyEscape && w.presenting:
		w.togglePresenting()
	case key == fyne.KeyEscape:
		w.session.CancelTask()
	case key == fyne.KeySpace && (view == session.Searching || view == session.Racing):
		w.commands.solve.invoke()
	case control.IsArrow(key) && view == session.Listed && w.solutions.root.Visible() && w.session.ListLen() > 0:
		canvas.Focus(w.solutions.gallery)
		w.solutions.gallery.TypedKey(event)
	case w.stage.board.Uses(key) && view != session.Racing:
		canvas.Focus(w.stage.board)
		w.stage.board.TypedKey(event)
	default:
		for _, c := range w.commands.keyed {
			if c.key == key && !c.withControl {
				c.invoke()
			}
		}
	}
}

// shortcut returns the command's key as Fyne reports it, or nil.
func (c *command) shortcut() fyne.Shortcut {
	standard := map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyC: &fyne.ShortcutCopy{}, fyne.KeyV: &fyne.ShortcutPaste{},
	}
	switch {
	case c.withControl && standard[c.key] != nil:
		return standard[c.key]
	case c.withControl:
		return &desktop.CustomShortcut{KeyName: c.key, Modifier: fyne.KeyModifierShortcutDefault}
	case c.key == "" || runtime.GOOS == "darwin": // whose menus would take the letter from text fields
		return nil
	}
	return &desktop.CustomShortcut{KeyName: c.key}
}

func (c *command) keyName() string {
	switch {
	case !c.withControl:
		return string(c.key)
	case runtime.GOOS == "darwin":
		return "Cmd+" + string(c.key)
	}
	return "Ctrl+" + string(c.key)
}

// addShortcuts keeps the Ctrl keys working while presenting, when there is no menu.
func (w *window) addShortcuts() {
	for _, c := range w.commands.keyed {
		if c.withControl {
			w.native.Canvas().AddShortcut(c.shortcut(), func(fyne.Shortcut) { w.invokeOrForward(c) })
		}
	}
	redo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	w.native.Canvas().AddShortcut(redo, func(fyne.Shortcut) { w.invokeOrForward(w.commands.redo) })
}

// invokeOrForward runs a command, unless a dialog is open: Fyne gives the menu
// Ctrl+V before the dialog's text field, which is then owed it.
func (w *window) invokeOrForward(c *command) {
	canvas := w.native.Canvas()
	if canvas.Overlays().Top() == nil || c == w.commands.quit {
		c.invoke()
		return
	}
	shortcut := c.shortcut()
	switch standard := shortcut.(type) {
	case *fyne.ShortcutCopy:
		standard.Clipboard = w.app.Clipboard()
	case *fyne.ShortcutPaste:
		standard.Clipboard = w.app.Clipboard()
	}
	if field, ok := canvas.Focused().(fyne.Shortcutable); ok && shortcut != nil {
		field.TypedShortcut(shortcut)
	}
}
