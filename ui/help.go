package ui

import (
	"slices"

	"fyne.io/fyne/v2/canvas"

	"queens/ui/internal/ask"
	"queens/ui/internal/command"
	"queens/ui/internal/control"
	"queens/ui/internal/paint"
	"queens/ui/internal/text"
)

// showHelp puts the rules beside the keys, which come from the commands themselves.
func (f *frame) showHelp() {
	words := f.host.Words()
	everywhere := slices.Concat(f.menus.first.All(), f.menus.last.All())
	f.host.Dialogs.Show(ask.Question{
		Title: words.Get("command.help"), Width: 880, Height: 440,
		Body: func(body control.Area) {
			describeRules(body.Left(400), words)
			body.Left(32)
			columns := body.Columns(2)
			describeKeys(columns[0], words, words.Get("help.keys.view", words.Get(views[f.open].title)), f.view().Menus().All())
			describeKeys(columns[1], words, words.Get("help.keys.all"), everywhere)
		},
	})
}

func describeRules(column control.Area, words text.Catalog) {
	section := func(title, body text.Key) {
		column.Heading(words.Get(title), "")
		column.Paragraph(words.Get(body), control.Font{Size: 13.5})
		column.Top(control.Gap)
	}
	section("help.puzzle.title", "help.puzzle")
	section("view.play", "help.play")
	section("view.watch", "help.watch")
	section("view.solutions", "help.solutions")
}

func describeKeys(column control.Area, words text.Catalog, title string, commands []*command.Command) {
	column.Heading(title, "")
	keyed := slices.DeleteFunc(slices.Clone(commands), func(c *command.Command) bool { return len(c.Keys) == 0 })
	height := min(24, column.H/float64(len(keyed)))
	for _, c := range keyed {
		row := column.Top(height)
		row.Left(48).Text(c.Keys[0].String(), control.Font{Size: 12.5, Bold: true, Ink: control.Accent, Anchor: paint.End})
		row.Left(10)
		row.Text(words.Get(c.Label), control.Font{Size: 12.5})
	}
}

func (f *frame) showAbout() {
	words, about := f.host.Words(), f.app.Metadata()
	icon := canvas.NewImageFromResource(about.Icon)
	icon.FillMode = canvas.ImageFillContain
	f.host.Dialogs.Show(ask.Question{
		Title: words.Get("command.about"), Width: 460, Height: 110,
		Body: func(body control.Area) {
			body.Left(96).Put(icon)
			body.Left(16)
			body.Text(words.Get("about.text", about.Version), control.Body)
		},
	})
}
