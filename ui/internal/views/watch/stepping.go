package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// stepping holds the commands that run the search to somewhere. In the footer
// they are one button, which repeats the last one picked from the menu beside it.
type stepping struct {
	*View
	forward, backward command.Group
	overflow, guess   *command.Command
	latest, repeat    *command.Command
	picker            *control.Picker
}

func newStepping(v *View) *stepping {
	r, s := v.run, &stepping{View: v}
	hasPast := func() bool { return !r.atStart() }
	hasFuture := func() bool { return !r.atEnd() }
	backtracks := func(can func() bool) func() bool { return func() bool { return r.algorithm.Exhaustive() && can() } }
	move := func(label text.Key, key fyne.KeyName, run func(), enabled func() bool) *command.Command {
		c := v.onSearch(label, command.Plain(key), nil, enabled)
		c.Run = func() {
			s.latest = c
			run()
		}
		return c
	}
	const placements = search.ActPlace | search.ActScatter
	s.forward = command.Group{
		move("command.next-backtrack", fyne.KeyK, func() { r.runTo(search.ActDeadEnd) }, backtracks(hasFuture)),
		move("command.next-placement", fyne.KeyI, func() { r.runTo(placements) }, hasFuture),
		move("command.next", fyne.KeyN, r.nextSolution, hasFuture),
		move("command.step-over", fyne.KeyO, r.stepOver, backtracks(hasFuture)),
	}
	s.backward = command.Group{
		move("command.previous-backtrack", fyne.KeyJ, func() { r.runBackTo(search.ActDeadEnd) }, backtracks(hasPast)),
		move("command.previous-placement", fyne.KeyU, func() { r.runBackTo(placements) }, hasPast),
		move("command.previous", fyne.KeyB, r.previousSolution, hasPast),
	}
	s.guess = v.onSearch("command.guess", command.Plain(fyne.KeyG), r.toggleGuessing, r.canGuess)
	s.guess.Checked = r.guessing
	s.overflow = v.onSearch("command.overflow", command.Plain(fyne.KeyX), func() { r.goToStep(r.overflow) }, func() bool { return r.overflow > 0 })

	s.latest = s.forward[0]
	s.repeat = &command.Command{Run: func() { s.latest.Run() }, Enabled: func() bool { return s.latest.IsEnabled() }}
	s.picker = control.NewPicker(s.items)
	return s
}

func (s *stepping) items() (items []*fyne.MenuItem) {
	for _, group := range []command.Group{s.forward, s.backward, {s.overflow, s.guess}} {
		for _, c := range group {
			items = append(items, &fyne.MenuItem{Label: s.host.Words().Get(c.Label), Disabled: !c.IsEnabled(), Checked: c.IsChecked(), Action: c.Invoke})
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
