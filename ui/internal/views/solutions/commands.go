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

// commands are those that have a button as well as a place in the menus.
type commands struct {
	turn, mirror, watch, play *command.Command
	goTo, showAll, count      *command.Command
	evidence, passedOver      *command.Command
	menus                     command.Menus
}

func newCommands(v *View) commands {
	m := v.model
	hasItems := func() bool { return m.length() > 0 }
	transform := func(label text.Key, key fyne.KeyName, sym engine.Symmetry) *command.Command {
		return &command.Command{
			Label: label, Keys: command.Plain(key),
			Run: func() { v.transform(sym) }, Enabled: func() bool { return m.canTransform(sym) },
		}
	}
	skip := func(label text.Key, key fyne.KeyName, direction int) *command.Command {
		return &command.Command{
			Label: label, Keys: command.Plain(key),
			Run: func() { m.skip(direction) }, Enabled: func() bool { return m.canSkip(direction) },
		}
	}
	c := commands{
		turn:   transform("command.rotate", fyne.KeyT, engine.QuarterTurn),
		mirror: transform("command.mirror", fyne.KeyF, engine.Reflection),
		watch: &command.Command{
			Label: "command.how", Keys: command.Plain(fyne.KeyS),
			Run: v.watchChosen, Enabled: v.canWatchChosen,
		},
		play: &command.Command{
			Label: "command.play-from-here", Keys: command.Control(fyne.KeyP),
			Run: v.playChosen, Enabled: func() bool { return m.chosen.kind != absent },
		},
		goTo: &command.Command{
			Label: "command.go-to", Keys: command.Control(fyne.KeyG),
			Run: v.askNumber, Enabled: func() bool { return m.source != nil && m.source.lastNumber() > 0 },
		},
		showAll: &command.Command{
			Label: "command.show-all", Keys: command.Plain(fyne.KeyA, fyne.KeyR),
			Run: m.showAll, Enabled: func() bool { return !m.showsAll() },
		},
		evidence: &command.Command{
			Label: "cause.evidence", Keys: command.Plain(fyne.KeyE),
			Run: m.showEvidence, Enabled: func() bool { return m.cause() != nil },
		},
		passedOver: &command.Command{
			Label: "command.passed-over", Keys: command.Plain(fyne.KeyL),
			Run: v.showPassedOver, Enabled: v.hasPassedOver,
		},
		count: &command.Command{
			Label: "command.count", Keys: command.Control(fyne.KeyK),
			Run: func() { m.source.count() }, Enabled: func() bool { return m.source != nil && m.source.canCount() },
		},
	}
	rearrange := &command.Command{
		Label: "command.rearrange", Keys: command.Plain(fyne.KeyD),
		Run:     func() { m.arrange(1 - m.source.arrangement()) },
		Enabled: func() bool { return m.source != nil && m.source.arrangements() != nil },
	}
	random := &command.Command{
		Label: "command.random", Keys: command.Control(fyne.KeyR),
		Run: m.chooseRandom, Enabled: hasItems,
	}
	c.menus = command.Menus{
		File: []command.Group{{
			{Label: "command.export-list", Run: func() { v.export("list", m.list.boards()) }, Enabled: hasItems},
			{Label: "command.export-patterns", Run: v.exportPatterns, Enabled: v.hasPatterns},
		}},
		Own: []command.Group{
			{skip("command.next", fyne.KeyN, 1), skip("command.previous", fyne.KeyB, -1), c.goTo, random},
			{c.turn, c.mirror, c.watch, c.play},
			{rearrange, c.showAll, c.count},
			{c.evidence, c.passedOver},
		},
	}
	return c
}

func (v *View) transform(sym engine.Symmetry) {
	v.model.transform(sym)
	v.board.Spin(sym)
}

// canWatchChosen excludes boards too large to list, where the wait could be years.
func (v *View) canWatchChosen() bool {
	return v.model.chosen.isListed()
}

func (v *View) watchChosen() {
	queens, _ := v.model.chosen.solution()
	v.host.Watcher().Find(queens)
}

func (v *View) playChosen() { v.host.Player().Play(v.model.chosen.board) }

func (v *View) export(name string, boards export.Boards) {
	v.host.Save(export.OfBoards(fmt.Sprintf("queens-%d-%s", v.model.filter.Size, name), boards))
}

func (v *View) hasPatterns() bool {
	if v.model.length() == 0 {
		return false
	}
	_, areKnown := v.model.source.patterns(v.host.Words())
	return areKnown
}

func (v *View) exportPatterns() {
	boards, _ := v.model.source.patterns(v.host.Words())
	v.export("patterns", boards)
}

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
