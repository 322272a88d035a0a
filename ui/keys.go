package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/ui/internal/kit/command"
	"queens/ui/internal/views/view"
)

// connectKeys also gives the canvas the Ctrl keys, for presenting, when there is no menu.
func (f *frame) connectKeys() {
	canvas := f.native.Canvas()
	layout := keyboardLayout{app: f.app}
	if keyboard, isReal := canvas.(desktop.Canvas); isReal {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) { layout.pressed(event, false) })
		keyboard.SetOnKeyUp(func(*fyne.KeyEvent) { layout.forget() })
	}
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		layout.pressed(event, f.menus.find(command.Key{Name: event.Name}) != nil)
		f.typedKey(event)
	})
	canvas.SetOnTypedRune(func(character rune) {
		f.host.Dialogs.TypedRune(character)
		f.press(command.Key{Name: layout.keyFor(character)})
	})
	connect := func(shortcut fyne.Shortcut, key command.Key) {
		canvas.AddShortcut(shortcut, func(fyne.Shortcut) { f.press(key) })
	}
	commands := f.menus.everywhere()
	for _, v := range f.views {
		commands = append(commands, v.Menus().All()...)
	}
	for _, c := range commands {
		if len(c.Keys) > 0 && c.Keys[0].WithControl {
			connect(shortcutOf(c.Keys[0]), c.Keys[0])
		}
	}
	const withShift = fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
	shiftedZ := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: withShift}
	connect(shiftedZ, command.Key{Name: fyne.KeyY, WithControl: true})
}

// typedKey receives the keys that no focused widget has used.
func (f *frame) typedKey(event *fyne.KeyEvent) {
	keyUser, usesKeys := f.view().(view.KeyUser)
	isEscape := event.Name == fyne.KeyEscape
	switch {
	case f.host.Dialogs.TypedKey(event.Name):
	case f.native.Canvas().Overlays().Top() != nil:
	case isEscape && f.header.cancel.IsEnabled():
		f.header.cancel.Run()
	case usesKeys && keyUser.UseKey(event):
	case isEscape && f.appearance.presenting:
		f.appearance.togglePresenting()
	default:
		f.press(command.Key{Name: event.Name})
	}
}

func (f *frame) press(key command.Key) {
	if c := f.menus.find(key); c != nil {
		f.invoke(c)
	}
}

// invoke runs a command, unless a dialog is open. Fyne gives the menu a key such
// as Ctrl+V before the focused text field, which is then owed it.
func (f *frame) invoke(c *command.Command) {
	canvas := f.native.Canvas()
	field, isField := canvas.Focused().(interface{ Edit(fyne.Shortcut) bool })
	if isField && len(c.Keys) > 0 && c.Keys[0].WithControl && field.Edit(shortcutOf(c.Keys[0])) {
		return
	}
	if canvas.Overlays().Top() != nil && c != f.menus.quit {
		return
	}
	if _, holdsText := field.(interface{ Text() string }); holdsText {
		canvas.Unfocus() // which enters what was typed
	}
	c.Invoke()
}

// shortcutOf returns a key as Fyne reports it, or nil.
func shortcutOf(key command.Key) fyne.Shortcut {
	if !key.WithControl {
		if command.OnMac { // whose menus would take the letter from text fields
			return nil
		}
		return &desktop.CustomShortcut{KeyName: key.Name}
	}
	switch key.Name {
	case fyne.KeyZ:
		return &fyne.ShortcutUndo{}
	case fyne.KeyY:
		return &fyne.ShortcutRedo{}
	case fyne.KeyC:
		return &fyne.ShortcutCopy{}
	case fyne.KeyV:
		return &fyne.ShortcutPaste{}
	}
	return &desktop.CustomShortcut{KeyName: key.Name, Modifier: fyne.KeyModifierShortcutDefault}
}
