// Package command describes what the user can do. Menus, buttons, keys and the
// Help all come from the same commands, so they cannot disagree.
package command

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/words/text"
)

// A Command is one thing that the user can do.
type Command struct {
	Label text.Key
	// Name stands in a menu in place of a Label, if it is set.
	Name func() string
	// Keys are the keys that run it. Menus and the Help name the first.
	Keys []Key
	Run  func()
	// Enabled and Checked may be nil.
	Enabled, Checked func() bool
	// Applies may be nil. While it reports false, the command belongs to another
	// mode: it is in no menu, and its keys do nothing.
	Applies func() bool
	// Choices make it a submenu, which runs nothing itself.
	Choices []*Command
}

// IsEnabled reports whether the command can be used now.
func (c *Command) IsEnabled() bool { return c.IsPresent() && (c.Enabled == nil || c.Enabled()) }

// IsPresent reports whether the command belongs to the mode on show.
func (c *Command) IsPresent() bool { return c.Applies == nil || c.Applies() }

// IsChecked reports whether its menu item has a tick.
func (c *Command) IsChecked() bool { return c.Checked != nil && c.Checked() }

// Invoke runs the command if it is enabled.
func (c *Command) Invoke() {
	if c.IsEnabled() {
		c.Run()
	}
}

// A Key is pressed alone, or with Ctrl (Cmd on a Mac).
type Key struct {
	Name        fyne.KeyName
	WithControl bool
}

// Plain returns keys that are pressed alone.
func Plain(names ...fyne.KeyName) []Key {
	keys := make([]Key, len(names))
	for i, name := range names {
		keys[i].Name = name
	}
	return keys
}

// Control returns a key that is pressed with Ctrl, and any that do the same alone.
func Control(name fyne.KeyName, alone ...fyne.KeyName) []Key {
	return append([]Key{{name, true}}, Plain(alone...)...)
}

// OnMac says that keys and menus follow macOS. It is a variable for the tests' sake.
var OnMac = runtime.GOOS == "darwin"

// Function returns a function key. A Mac's need Fn, so there another key comes first, with Cmd.
func Function(name, onMac fyne.KeyName) []Key {
	if OnMac {
		return Control(onMac, name)
	}
	return Plain(name)
}

func (k Key) String() string {
	switch {
	case !k.WithControl:
		return string(k.Name)
	case OnMac:
		return "Cmd+" + string(k.Name)
	}
	return "Ctrl+" + string(k.Name)
}

// A Group is commands that stand together in a menu, between two lines.
type Group []*Command

// Menus sorts commands into the menus. Own is the one named after the view.
type Menus struct {
	File, Edit, View, Own, Help []Group
	// Keyed have a key and a line in the Help, but no menu item.
	Keyed Group
}

// All returns every command, in the order of the menus, with those of the submenus
// and those in none.
func (m Menus) All() []*Command {
	var all []*Command
	for _, c := range slices.Concat(slices.Concat(m.File, m.Edit, m.View, m.Own, m.Help)...) {
		all = append(append(all, c), c.Choices...)
	}
	return append(all, m.Keyed...)
}

// Find returns the command that a key runs, or nil.
func (m Menus) Find(key Key) *Command {
	for _, c := range m.All() {
		if slices.Contains(c.Keys, key) && c.IsPresent() {
			return c
		}
	}
	return nil
}
