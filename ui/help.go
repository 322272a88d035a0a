package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"queens/engine"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// showHelp opens at the first steps. The keys come from the commands themselves.
func (f *frame) showHelp() {
	words, page := f.host.Words(), 0
	tabs := control.NewTabs(14, func(chosen int) {
		page = chosen
		f.host.Redraw()
	})
	f.host.Dialogs.Show(ask.Question{
		Title: words.Get("command.help"), Width: 760, Height: 430,
		Body: func(body control.Area) {
			row := body.Top(control.Height)
			row.Left(280).Put(tabs.Showing(page, words.Get("help.steps"), words.Get("help.keys")))
			body.Top(16)
			if page == 0 {
				describeFirstSteps(body, words)
			} else {
				f.describeControls(body, words)
			}
		},
	})
}

func describeFirstSteps(body control.Area, words text.Catalog) {
	const size = 5
	lone := picture.Scene{Board: engine.Board{Size: size}}
	queen := engine.Square{Row: 2, Col: 2}
	lone.Board.Queens.Set(queen, true)
	lone.Attacked = lone.Board.Attacked()
	for s := range lone.Attacked.All() {
		if min(s.Row, s.Col) == 0 || max(s.Row, s.Col) == size-1 {
			lone.Links = append(lone.Links, [2]engine.Square{queen, s})
		}
	}
	clash := picture.Plain(engine.Placement{engine.NoQueen, 1, engine.NoQueen, 3, engine.NoQueen}.Board())
	solved := picture.Scene{Board: engine.Placement{1, 3, 0, 2, 4}.Board(), Solved: true}

	captions := []text.Key{"help.rule.attacks", "help.rule.clash", "help.rule.solved"}
	scenes := []picture.Scene{lone, clash, solved}
	for i, column := range body.Top(246).Columns(len(scenes)) {
		column.Top(186).Draw(boardview.Diagram{Scene: &scenes[i]})
		column.Padded(14, 0).Text(words.Get(captions[i]), control.Body.At(paint.Middle))
	}
	body.Top(16).Rule()
	for _, line := range [][2]text.Key{
		{"view.play", "help.line.play"},
		{"view.watch", "help.line.watch"},
		{"view.solutions", "help.line.solutions"},
	} {
		row := body.Top(36)
		row.Left(100).Text(words.Get(line[0]), control.Title.In(control.Accent))
		row.Text(words.Get(line[1]), control.Body)
	}
}

// describeControls gives the open view's gestures and keys, and then those that work everywhere.
func (f *frame) describeControls(body control.Area, words text.Catalog) {
	entry := views[f.open]
	title := words.Get("help.keys.view", words.Get(entry.title))
	gestures := map[string]text.Key{"play": "help.play", "watch": "help.watch", "solutions": "help.solutions"}
	if key, described := gestures[entry.name]; described {
		body.Bottom(42).Text(words.Get(key), control.Label)
	}
	columns := body.Columns(2)
	describeKeys(columns[0], words, title, f.view().Menus().All())
	describeKeys(columns[1], words, words.Get("help.keys.all"), f.menus.everywhere())
}

var keyFont = control.Font{Size: 13, Bold: true, Ink: control.Accent}

// keyNames gives every key of a command, as it is printed on a keyboard.
func keyNames(c *command.Command) string {
	printed := map[fyne.KeyName]string{fyne.KeyPageDown: "PgDn", fyne.KeyPageUp: "PgUp"}
	names := make([]string, len(c.Keys))
	for i, key := range c.Keys {
		names[i] = cmp.Or(printed[key.Name], key.String())
	}
	return strings.Join(names, "   ")
}

func describeKeys(column control.Area, words text.Catalog, title string, commands []*command.Command) {
	keyed := slices.DeleteFunc(commands, func(c *command.Command) bool { return len(c.Keys) == 0 || isAbsent(c) })
	column.Heading(title, "")
	height := min(24, column.H/float64(len(keyed)))
	for _, c := range keyed {
		row := column.Top(height)
		row.Left(130).Text(keyNames(c), keyFont)
		row.Left(10)
		row.Text(words.Get(c.Label), control.Font{Size: 13})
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
