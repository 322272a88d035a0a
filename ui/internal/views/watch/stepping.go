package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/text"
)

// stepping holds the commands that run the search to somewhere. In the footer
// they are one button, which repeats the last one picked from the menu beside it.
type stepping struct {
	host              *view.Host
	forward, backward command.Group
	overflow, guess   *command.Command
	latest, repeat    *command.Command
	picker            *control.Picker
}

// A definer makes a command of the search's page.
type definer func(label text.Key, run func(), enabled func() bool, keys ...fyne.KeyName) *command.Command

func newStepping(host *view.Host, m *model.Model, define definer) *stepping {
	s := &stepping{host: host}
	hasPast := func() bool { return !m.AtStart() }
	hasFuture := func() bool { return !m.AtEnd() }
	backtracks := func(can func() bool) func() bool {
		return func() bool { return m.Shows(search.ShowsTree) && can() }
	}
	move := func(label text.Key, key fyne.KeyName, run func(), enabled func() bool) *command.Command {
		c := define(label, nil, enabled, key)
		c.Run = func() {
			s.latest = c
			run()
		}
		return c
	}
	const placements = search.ActPlace | search.ActScatter
	s.forward = command.Group{
		move("command.next-backtrack", fyne.KeyK, func() { m.RunTo(search.ActDeadEnd) }, backtracks(hasFuture)),
		move("command.next-placement", fyne.KeyI, func() { m.RunTo(placements) }, hasFuture),
		move("command.next", fyne.KeyN, m.NextSolution, hasFuture),
		move("command.step-over", fyne.KeyO, m.StepOver, backtracks(hasFuture)),
	}
	s.backward = command.Group{
		move("command.previous-backtrack", fyne.KeyJ, func() { m.RunBackTo(search.ActDeadEnd) }, backtracks(hasPast)),
		move("command.previous-placement", fyne.KeyU, func() { m.RunBackTo(placements) }, hasPast),
		move("command.previous", fyne.KeyB, m.PreviousSolution, hasPast),
	}
	s.guess = define("command.guess", m.ToggleGuessing, m.CanGuess, fyne.KeyG)
	s.guess.Checked = func() bool { return m.Mode() == model.Guessing }
	s.overflow = define("command.overflow", m.GoToAlarm, func() bool { return m.Overflow > 0 }, fyne.KeyX)

	s.latest = s.forward[0]
	s.repeat = &command.Command{Run: func() { s.latest.Run() }, Enabled: func() bool { return s.latest.IsEnabled() }}
	s.picker = control.NewPicker(s.items)
	return s
}

func (s *stepping) moves() command.Group {
	return append(slices.Concat(s.forward, s.backward), s.overflow)
}

func (s *stepping) items() (items []*fyne.MenuItem) {
	for _, group := range []command.Group{s.forward, s.backward, {s.overflow, s.guess}} {
		for _, c := range group {
			item := fyne.NewMenuItem(s.host.Words().Get(c.Label), c.Invoke)
			item.Disabled, item.Checked = !c.IsEnabled(), c.IsChecked()
			items = append(items, item)
		}
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return items[:len(items)-1]
}

// describe cuts its room off the left of the row. That is the same for every label.
func (s *stepping) describe(row *control.Area) {
	words, width := s.host.Words(), 0.0
	for _, c := range slices.Concat(s.forward, s.backward) {
		width = max(width, control.ButtonWidth(words.Get(c.Label)))
	}
	row.Left(width).Button(words.Get(s.latest.Label), s.repeat, control.Ordinary)
	row.Left(2)
	row.Left(control.Height).Put(s.picker)
	row.Left(control.Gap)
}
