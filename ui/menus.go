package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/words/text"
)

// A menuBar shows the frame's commands together with those of the open view.
type menuBar struct {
	frame *frame
	// first and last are the frame's groups that come before and after the view's.
	first, last command.Menus
	quit        *command.Command

	built menuState
	// present are the view's commands that belonged to its mode when the bar was built.
	present []*command.Command
	root    *fyne.MainMenu
	items   map[*fyne.MenuItem]*command.Command
}

// A menuState is what the menus must be built anew for.
type menuState struct {
	view       int
	language   text.Language
	presenting bool
}

func newMenuBar(f *frame) *menuBar {
	host, files := f.host, f.files
	m := &menuBar{frame: f}
	m.quit = &command.Command{Label: "command.quit", Keys: command.Control(fyne.KeyQ), Run: f.quit}
	m.first = command.Menus{File: []command.Group{files.fileCommands()}, View: []command.Group{viewCommands(f)}}
	motion := &command.Command{
		Label:   "command.motion",
		Run:     func() { host.Adjust(func(s *store.Settings) { s.Still = !s.Still }) },
		Checked: func() bool { return !host.Settings().Still },
	}
	chessNames := host.Toggle("command.chess-names", nil, func(s *store.Settings) *bool { return &s.ChessNames })
	m.last = command.Menus{
		File:  []command.Group{{m.quit}},
		Edit:  []command.Group{files.clipboardCommands()},
		Keyed: command.Group{f.header.larger, f.header.smaller},
		View: []command.Group{{
			f.header.present, chessNames, motion, f.appearance.themeCommand(), f.language.command(),
		}},
		Help: []command.Group{{
			{Label: "command.help", Keys: command.Function(fyne.KeyF1, fyne.KeySlash), Run: f.showHelp},
			{Label: "lessons.open", Run: func() { f.teach(0) }},
			{Label: "command.about", Run: f.showAbout},
		}},
	}
	return m
}

func viewCommands(f *frame) (group command.Group) {
	for i, entry := range views {
		group = append(group, &command.Command{
			Label: entry.title, Keys: command.Control(fyne.KeyName(strconv.Itoa(i + 1))),
			Run:     func() { f.show(i) },
			Checked: func() bool { return f.open == i },
		})
	}
	return group
}

// everywhere returns the frame's commands, which work in every view.
func (m *menuBar) everywhere() []*command.Command { return slices.Concat(m.first.All(), m.last.All()) }

// find returns the command that a key runs now, or nil. The view's keys come first.
func (m *menuBar) find(key command.Key) *command.Command {
	for _, menus := range []command.Menus{m.frame.view().Menus(), m.first, m.last} {
		if c := menus.Find(key); c != nil {
			return c
		}
	}
	return nil
}

// update mostly sets fields: Fyne and macOS read them when a menu opens, and
// rebuilding the bar would close a menu that is open.
func (m *menuBar) update(restyled bool) {
	f := m.frame
	wanted := menuState{f.open, f.host.Language, f.appearance.presenting}
	present := slices.DeleteFunc(f.view().Menus().All(), isAbsent)
	if wanted != m.built || !slices.Equal(present, m.present) || restyled || !command.OnMac && m.hasStaleTick() {
		m.built, m.present = wanted, present
		m.build()
	}
	for item, c := range m.items {
		item.Disabled, item.Checked = !c.IsEnabled(), c.IsChecked()
	}
}

func isAbsent(c *command.Command) bool { return !c.IsPresent() }

// hasStaleTick calls for a new bar, since Fyne's own menus leave room for ticks only in a
// menu that had one when it was built.
func (m *menuBar) hasStaleTick() bool {
	for item, c := range m.items {
		if item.Checked != c.IsChecked() {
			return true
		}
	}
	return false
}

func (m *menuBar) build() {
	f, own := m.frame, m.frame.view().Menus()
	m.items = map[*fyne.MenuItem]*command.Command{}
	m.root = fyne.NewMainMenu(
		m.menu("menu.file", m.first.File, own.File, m.last.File),
		m.menu("menu.edit", own.Edit, m.last.Edit),
		m.menu("menu.view", m.first.View, own.View, m.last.View),
		m.menu(views[f.open].menu, own.Own),
		m.menu("menu.help", own.Help, m.last.Help),
	)
	f.native.SetTitle(f.host.Words().Get("app.name"))
	// macOS hides its bar by itself. Given none, it would keep the last, and that one's Cmd keys.
	if f.appearance.presenting && !command.OnMac {
		f.native.SetMainMenu(nil)
	} else {
		f.native.SetMainMenu(m.root)
	}
}

func (m *menuBar) menu(label text.Key, parts ...[]command.Group) *fyne.Menu {
	menu := fyne.NewMenu(m.frame.host.Words().Get(label))
	for _, group := range slices.Concat(parts...) {
		group = slices.DeleteFunc(slices.Clone(group), isAbsent)
		if len(group) > 0 && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		for _, c := range group {
			menu.Items = append(menu.Items, m.item(c))
		}
	}
	return menu
}

func (m *menuBar) item(c *command.Command) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: m.frame.host.Words().Get(c.Label), Checked: c.IsChecked(), IsQuit: c == m.quit}
	if c.Name != nil {
		item.Label = c.Name()
	}
	if c.Choices != nil {
		item.ChildMenu = m.menu(c.Label, []command.Group{c.Choices})
		return item
	}
	item.Action = func() { m.frame.invoke(c) }
	if len(c.Keys) > 0 {
		item.Shortcut = shortcutOf(c.Keys[0])
	}
	m.items[item] = c
	return item
}
