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
	"queens/ui/internal/words/text"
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

// A landmark is a kind of moment to run to, in the algorithms that show one
// thing and not another. The first that applies is on the button.
type landmark struct {
	next, previous text.Key
	acts           search.Act
	shows, unless  search.Exhibits
}

func (l landmark) applies(shows search.Exhibits) bool {
	return shows.Has(l.shows) && !shows.Has(l.unless)
}

var landmarks = []landmark{
	{"command.next-backtrack", "command.previous-backtrack", search.ActDeadEnd, search.ShowsTree, 0},
	{"command.next-placement", "command.previous-placement", search.ActPlace, search.ShowsTree, 0},
	{"command.next-stuck", "command.previous-stuck", search.ActSpent, search.ShowsRestarts, 0},
	{"command.next-uphill", "command.previous-uphill", search.ActGamble, search.ShowsTemperature, 0},
	{"command.next-generation", "command.previous-generation", search.ActReplace, search.ShowsPopulation, 0},
	{"command.next-move", "command.previous-move", search.ActPlace, search.ShowsCourse, search.ShowsPopulation},
}

func newStepping(host *view.Host, m *model.Model, define definer) *stepping {
	s := &stepping{host: host}
	for _, mark := range landmarks {
		applies := func() bool { return mark.applies(m.Algorithm.Traits().Shows) }
		on := command.Command{Label: mark.next, Run: func() { m.Playback.RunTo(mark.acts) }, Applies: applies}
		back := command.Command{Label: mark.previous, Run: func() { m.Playback.RunBackTo(mark.acts) }, Applies: applies}
		s.forward, s.backward = append(s.forward, define(on)), append(s.backward, define(back))
	}
	s.forward[0].Keys = command.Plain(fyne.KeyK)
	s.forward = s.moves(func() bool { return !m.Playback.AtEnd() }, append(s.forward,
		define(command.Command{Label: "command.next", Run: m.Playback.NextSolution}, fyne.KeyN),
		define(command.Command{Label: "command.step-over", Run: m.Playback.StepOver, Applies: m.HasTree}))...)
	s.backward = s.moves(m.Playback.HasPast, append(s.backward,
		define(command.Command{Label: "command.previous", Run: m.Playback.PreviousSolution}, fyne.KeyB))...)

	canGuess := func() bool { return m.Algorithm.TestsEachQueen() }
	isGuessing := func() bool { return m.Mode() == model.Guessing }
	guess := command.Command{Label: "command.guess", Run: m.ToggleGuessing, Applies: canGuess, Checked: isGuessing}
	overflows := func() bool { return m.Overflow > 0 }
	goToOverflow := func() { m.Playback.GoToStep(m.Overflow) }
	hasGivens := func() bool { return !m.Problem.IsBare() }
	s.guess = define(guess, fyne.KeyG)
	s.others = command.Group{
		s.guess,
		define(command.Command{Label: "command.overflow", Run: goToOverflow, Applies: overflows}),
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

// describe cuts its room off the left of the row. That is the same for each of an algorithm's labels.
func (s *stepping) describe(row *control.Area) {
	words, width := s.host.Words(), 0.0
	for _, c := range slices.Concat(s.forward, s.backward) {
		if c.IsPresent() {
			width = max(width, control.ButtonWidth(words.Get(c.Label)))
		}
	}
	row.Left(width).Button(words.Get(s.shown().Label), s.repeat, control.Ordinary)
	row.Left(2)
	row.Left(control.Height).Put(s.picker)
	row.Left(control.Gap)
}
