package watch

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
)

// stepping holds the commands that run the search to somewhere. In the footer
// they are one button, which repeats the last one picked from the menu beside it.
type stepping struct {
	host *view.Host
	// The menu has the moves each way, and then the other commands.
	forward, backward, others command.Group
	guess                     *command.Command
	latest, repeat            *command.Command
	picker                    *control.Picker
}

// A definer makes a command of the search's page.
type definer func(c command.Command, keys ...fyne.KeyName) *command.Command

func newStepping(host *view.Host, m *model.Model, define definer) *stepping {
	const placements = search.ActPlace | search.ActScatter
	s := &stepping{host: host}
	on := func(acts search.Act) func() { return func() { m.RunTo(acts) } }
	back := func(acts search.Act) func() { return func() { m.RunBackTo(acts) } }
	backtrack := command.Command{Label: "command.next-backtrack", Run: on(search.ActDeadEnd), Applies: m.HasTree}
	s.forward = s.moves(func() bool { return !m.AtEnd() },
		define(backtrack, fyne.KeyK),
		define(command.Command{Label: "command.next-placement", Run: on(placements)}),
		define(command.Command{Label: "command.next", Run: m.NextSolution}, fyne.KeyN),
		define(command.Command{Label: "command.step-over", Run: m.StepOver, Applies: m.HasTree}))
	s.backward = s.moves(m.HasPast,
		define(command.Command{Label: "command.previous-backtrack", Run: back(search.ActDeadEnd), Applies: m.HasTree}),
		define(command.Command{Label: "command.previous-placement", Run: back(placements)}),
		define(command.Command{Label: "command.previous", Run: m.PreviousSolution}, fyne.KeyB))

	isGuessing := func() bool { return m.Mode() == model.Guessing }
	guess := command.Command{Label: "command.guess", Run: m.ToggleGuessing, Applies: m.CanGuess, Checked: isGuessing}
	overflows := func() bool { return m.Overflow > 0 }
	hasGivens := func() bool { return !m.Problem.IsBare() }
	s.guess = define(guess, fyne.KeyG)
	s.others = command.Group{
		s.guess,
		define(command.Command{Label: "command.overflow", Run: m.GoToAlarm, Applies: overflows}),
		define(command.Command{Label: "ending.empty", Run: m.SolveEmpty, Applies: hasGivens}),
	}
	s.repeat = &command.Command{Run: func() { s.shown().Run() }, Enabled: func() bool { return s.shown().IsEnabled() }}
	s.picker = control.NewPicker(s.items)
	return s
}

// moves makes each of the commands put itself on the button when it is run.
func (s *stepping) moves(enabled func() bool, group ...*command.Command) command.Group {
	for _, c := range group {
		run := c.Run
		c.Enabled = enabled
		c.Run = func() {
			s.latest = c
			run()
		}
	}
	return group
}

// shown returns the latest move or, if this algorithm has no such thing, its first.
func (s *stepping) shown() *command.Command {
	if s.latest != nil && s.latest.IsPresent() {
		return s.latest
	}
	return s.forward[max(0, slices.IndexFunc(s.forward, (*command.Command).IsPresent))]
}

func (s *stepping) keyed() command.Group {
	all := slices.Concat(s.forward, s.backward)
	return slices.DeleteFunc(all, func(c *command.Command) bool { return len(c.Keys) == 0 })
}

func (s *stepping) items() (items []*fyne.MenuItem) {
	for _, group := range []command.Group{s.forward, s.backward, s.others} {
		group = slices.DeleteFunc(slices.Clone(group), func(c *command.Command) bool { return !c.IsPresent() })
		if len(group) > 0 && len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		for _, c := range group {
			item := fyne.NewMenuItem(s.host.Words().Get(c.Label), c.Invoke)
			item.Disabled, item.Checked = !c.IsEnabled(), c.IsChecked()
			if len(c.Keys) > 0 {
				item.Shortcut = &desktop.CustomShortcut{KeyName: c.Keys[0].Name}
			}
			items = append(items, item)
		}
	}
	return items
}

// describe cuts its room off the left of the row. That is the same for every label.
func (s *stepping) describe(row *control.Area) {
	words, width := s.host.Words(), 0.0
	for _, c := range slices.Concat(s.forward, s.backward) {
		width = max(width, control.ButtonWidth(words.Get(c.Label)))
	}
	row.Left(width).Button(words.Get(s.shown().Label), s.repeat, control.Ordinary)
	row.Left(2)
	row.Left(control.Height).Put(s.picker)
	row.Left(control.Gap)
}
