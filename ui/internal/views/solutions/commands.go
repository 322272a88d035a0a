package solutions

import (
	"fmt"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// commands are those that have a button, and so need no menu item.
type commands struct {
	turn, mirror, watch, play *command.Command
	previous, next, enlarge   *command.Command
	goTo, showAll, count      *command.Command
	evidence, passedOver      *command.Command
	proof                     *command.Command
	menus                     command.Menus
}

func newCommands(v *View) commands {
	m := v.model
	transform := func(sym engine.Symmetry) *command.Command {
		return &command.Command{Run: func() { v.transform(sym) }, Enabled: func() bool { return m.canTransform(sym) }}
	}
	skip := func(label text.Key, key fyne.KeyName, direction int) *command.Command {
		return &command.Command{
			Label: label, Keys: command.Plain(key),
			Run: func() { m.skip(direction) }, Enabled: func() bool { return m.canSkip(direction) },
		}
	}
	c := commands{
		next:     skip("command.next", fyne.KeyN, 1),
		previous: skip("command.previous", fyne.KeyB, -1),
		enlarge:  &command.Command{Run: v.toggleLarge},
		turn:     transform(engine.QuarterTurn),
		mirror:   transform(engine.Reflection),
		watch:    &command.Command{Run: v.watchChosen, Enabled: m.chosen.isListed},
		play: &command.Command{
			Label: "command.play-from-here", Keys: command.Control(fyne.KeyP),
			Run: v.playChosen, Enabled: func() bool { return m.chosen.kind != absent },
		},
		goTo:       &command.Command{Run: v.askNumber, Enabled: func() bool { return m.source.lastNumber() > 0 }},
		proof:      &command.Command{Run: func() { v.host.WatchProof(m.size()) }},
		showAll:    &command.Command{Run: m.showAll},
		evidence:   &command.Command{Run: m.showEvidence},
		passedOver: &command.Command{Run: v.showPassedOver},
	}
	// Only an unlisted source shows the button that counts.
	c.count = &command.Command{
		Run:     func() { m.source.(*unlisted).count() },
		Enabled: func() bool { return m.source.(*unlisted).canCount() },
	}
	hasItems := func() bool { return m.length() > 0 }
	c.menus.File = []command.Group{{
		{Label: "command.export-list", Run: func() { v.export("list", m.list.boards()) }, Enabled: hasItems},
		{Label: "command.export-patterns", Run: v.exportPatterns, Enabled: m.knowsPatterns},
	}}
	c.menus.Own = []command.Group{{c.next, c.previous}, {c.play}}
	return c
}

func (v *View) transform(sym engine.Symmetry) {
	v.model.transform(sym)
	v.board.Spin(sym)
}

// watchChosen is not for boards too large to list, where the wait could be years.
func (v *View) watchChosen() {
	queens, _ := v.model.chosen.solution()
	v.host.Watcher().Find(queens)
}

func (v *View) playChosen() { v.host.Player().Play(v.model.chosen.board) }

func (v *View) export(name string, boards export.Boards) {
	v.host.Save(export.OfBoards(v.host.Words(), fmt.Sprintf("queens-%d-%s", v.model.filter.Size, name), boards))
}

// knowsPatterns reports whether there are solutions on show, and all their patterns are known.
func (m *model) knowsPatterns() bool {
	s := m.selection()
	return m.length() > 0 && s != nil && s.listsEveryPattern()
}

func (v *View) exportPatterns() { v.export("patterns", v.model.selection().oneOfEach(v.host.Words())) }

func (v *View) askNumber() {
	m, words := v.model, v.host.Words()
	last := m.source.lastNumber()
	number := ask.NewNumberField(words, int64(max(1, min(m.chosen.number, last))), 1, int64(last))
	goTo := ask.Answer{Label: words.Get("dialog.go"), Act: func() { m.goTo(int(number.Value())) }}
	v.host.Dialogs.Show(ask.Question{
		Title: words.Get("dialog.go-to"), Width: 340, Height: ask.RowHeight,
		Fields: []*ask.Field{number.Field},
		Body: func(body control.Area) {
			number.Row(&body, words.Get("dialog.number"), words.Get("dialog.range", 1, last)).Put(number.Field)
		},
		Answers: []ask.Answer{{Label: words.Get("dialog.random"), Act: m.chooseRandom, Unchecked: true}, goTo},
	})
}
