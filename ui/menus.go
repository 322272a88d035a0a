package ui

import (
	"runtime"

	"fyne.io/fyne/v2"

	"queens/ui/internal/session"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

type menuBar struct {
	w     *window
	root  *fyne.MainMenu
	items map[*fyne.MenuItem]*command
}

func newMenuBar(w *window) *menuBar {
	m := &menuBar{w: w, items: map[*fyne.MenuItem]*command{}}
	c, s, item, line := w.commands, w.session, m.item, fyne.NewMenuItemSeparator
	quit := item(c.quit)
	quit.IsQuit = true
	m.root = fyne.NewMainMenu(
		m.menu("menu.file", item(c.open), item(c.save),
			m.formats("menu.save-as", w.saveBoard, c.save.enabled, ""), line(),
			m.formats("menu.export-list", w.saveList, func() bool { return c.save.enabled() && s.ListLen() > 0 }, ""),
			item(c.film), line(), quit),
		m.menu("menu.edit", item(c.undo), item(c.redo), line(), item(c.copy),
			m.formats("menu.copy-as", func(f session.Format) { w.copyAs(f) }, nil, session.PNG), item(c.paste), line(),
			item(c.mark), item(c.block), item(c.clear), line(), item(c.larger), item(c.smaller)),
		m.menu("menu.view", item(c.ownBoard), line(), item(c.conflicts), item(c.ways), item(c.overlay), item(c.chessNames), line(),
			item(c.code), item(c.tree), item(c.compare), item(c.lessonPanel), item(c.solutionsPanel), item(c.present), line(),
			m.themes(), m.languages()),
		m.menu("menu.search", item(c.solve), item(c.solveEmpty), item(c.reset), line(),
			item(c.step), item(c.back), item(c.next), item(c.previous), line(),
			item(c.faster), item(c.slower), item(c.pauseAtSolutions)),
		m.menu("menu.solutions", item(c.showAll), item(c.distinct), item(c.goTo), item(c.random), item(c.count), line(),
			item(c.rotate), item(c.mirror), item(c.how)),
		m.menu("menu.puzzle", item(c.newPuzzle), item(c.nauck), line(), item(c.hint), item(c.timer)),
		m.menu("menu.help", item(c.help), item(c.about)),
	)
	return m
}

func (m *menuBar) menu(label text.Key, items ...*fyne.MenuItem) *fyne.Menu {
	return fyne.NewMenu(m.w.words().Get(label), items...)
}

func (m *menuBar) item(c *command) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: m.w.words().Get(c.label), Shortcut: c.shortcut(), Action: func() { m.w.invokeOrForward(c) }}
	m.items[item] = c
	return item
}

func (m *menuBar) submenu(label text.Key, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: m.w.words().Get(label), ChildMenu: fyne.NewMenu("", items...)}
}

func (m *menuBar) formats(label text.Key, use func(session.Format), enabled func() bool, except session.Format) *fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, format := range session.Formats() {
		if format != except {
			item := m.item(&command{run: func() { use(format) }, enabled: enabled})
			item.Label = m.w.words().Format(string(format))
			items = append(items, item)
		}
	}
	return m.submenu(label, items...)
}

func (m *menuBar) themes() *fyne.MenuItem {
	s := m.w.session
	choice := func(label text.Key, theme store.Theme) *fyne.MenuItem {
		return m.item(&command{
			label: label, run: func() { s.Adjust(func(all *store.Settings) { all.Theme = theme }) },
			checked: func() bool { return s.Settings().Theme == theme },
		})
	}
	return m.submenu("menu.theme", choice("choice.system", store.SystemTheme), choice("theme.light", store.Light), choice("theme.dark", store.Dark))
}

func (m *menuBar) languages() *fyne.MenuItem {
	choice := func(label text.Key, language store.Language) *fyne.MenuItem {
		return m.item(&command{
			label: label, run: func() { m.w.chooseLanguage(language, true) },
			checked: func() bool { return m.w.language.choice == language },
		})
	}
	chinese := choice("language.chinese", store.Chinese)
	if !hasChineseFont() {
		chinese.Label = m.w.words().Get("language.chinese.latin")
	}
	return m.submenu("menu.language", choice("choice.system", store.SystemLanguage), choice("language.english", store.English), chinese)
}

// render only sets fields: Fyne reads them when a menu opens, and refreshing
// the bar would close a menu that is open. macOS draws its own and must be told.
func (m *menuBar) render() {
	changed := false
	for item, c := range m.items {
		disabled, checked := !c.isEnabled(), c.checked != nil && c.checked()
		changed = changed || disabled != item.Disabled || checked != item.Checked
		item.Disabled, item.Checked = disabled, checked
	}
	if changed && runtime.GOOS == "darwin" {
		m.root.Refresh()
	}
}
