// Package solver has the choice of algorithm and of speed, which Play and Watch both offer.
package solver

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// Controls are one view's algorithm picker and speed slider.
type Controls struct {
	// Choose takes the user's choice. At first it only changes the setting.
	Choose func(search.Algorithm)

	host   *view.Host
	size   func() int
	picker *control.Picker
	slider *control.Slider
}

// NewControls returns the controls for a view whose board has the given size.
func NewControls(host *view.Host, size func() int) *Controls {
	c := &Controls{host: host, size: size}
	c.Choose = func(a search.Algorithm) { host.Adjust(func(s *store.Settings) { s.Algorithm = a }) }
	chosen := func() search.Algorithm { return host.Settings().Algorithm }
	c.picker = NewPicker(host, chosen, func(a search.Algorithm) { c.Choose(a) })
	c.slider = control.NewSlider(func(notch int64) { c.moveTo(int(notch)) })
	return c
}

// Algorithms lists the algorithms as the window does: by family, and first those that have ClassicSteps.
func Algorithms() []search.Algorithm {
	rank := func(a search.Algorithm) int {
		if a.ClassicSteps() {
			return -1
		}
		return int(a.Traits().Family)
	}
	all := search.Algorithms()
	slices.SortStableFunc(all, func(a, b search.Algorithm) int { return rank(a) - rank(b) })
	return all
}

// Items returns a menu of the algorithms by family. The first family lies open,
// and each of the others is a submenu, as all would not fit a small window.
func Items(words text.Catalog, isChosen func(search.Algorithm) bool, choose func(search.Algorithm)) []*fyne.MenuItem {
	family := func(of search.Family, name text.Key) *fyne.MenuItem {
		heading := &fyne.MenuItem{Label: words.Get(name), ChildMenu: fyne.NewMenu("")}
		for _, a := range Algorithms() {
			if a.Traits().Family == of {
				item := fyne.NewMenuItem(narrate.AlgorithmName(words, a), func() { choose(a) })
				item.Checked = isChosen(a)
				heading.Checked = heading.Checked || item.Checked
				heading.ChildMenu.Items = append(heading.ChildMenu.Items, item)
			}
		}
		return heading
	}
	open := family(search.Backtracking, "family.backtracking")
	items := append([]*fyne.MenuItem{{Label: open.Label, Disabled: true}}, open.ChildMenu.Items...)
	return append(items, fyne.NewMenuItemSeparator(),
		family(search.LookingAhead, "family.ahead"), family(search.LocalSearch, "family.local"))
}

// NewPicker returns a picker of one algorithm.
func NewPicker(host *view.Host, chosen func() search.Algorithm, choose func(search.Algorithm)) *control.Picker {
	isChosen := func(a search.Algorithm) bool { return a == chosen() }
	return control.NewPicker(func() []*fyne.MenuItem { return Items(host.Words(), isChosen, choose) })
}

func (c *Controls) speed() playback.Speed { return core.Speed(c.host.Settings(), c.size()) }

func (c *Controls) moveTo(notch int) {
	c.host.Adjust(func(s *store.Settings) {
		s.SpeedChosen, s.Speed = true, 0 // flat out
		if notch < len(core.Speeds) {
			s.Speed = core.Speeds[max(notch, 0)]
		}
	})
}

// Picker returns the algorithm picker.
func (c *Controls) Picker() *control.Picker {
	return c.picker.Showing(narrate.AlgorithmName(c.host.Words(), c.host.Settings().Algorithm))
}

// DescribeSpeed fills an area with the slider and, at its right, the speed.
func (c *Controls) DescribeSpeed(a control.Area) {
	words, speed := c.host.Words(), c.speed()
	value := words.Get("speed.value", int(speed))
	if speed == playback.FlatOut {
		value = words.Get("speed.flat-out")
	} else if speed >= 10_000 {
		value = words.Get("speed.thousands", int(speed/1000))
	}
	figure := a.Right(56)
	a.Put(c.slider.Showing(int64(notchOf(speed)), int64(len(core.Speeds))))
	figure.Text(value, control.Label.At(paint.Start))
}

// DescribeLabelledSpeed puts the slider in the header, with its label if there is room.
func (c *Controls) DescribeLabelledSpeed(tools control.Area) {
	tools = tools.Left(270)
	if label := c.host.Words().Get("header.speed"); tools.W >= 220 {
		tools.Left(control.Label.Width(label)).Text(label, control.Label)
	}
	c.DescribeSpeed(tools)
}

// Commands returns the commands that change the speed.
func (c *Controls) Commands() command.Group {
	notch := func() int { return notchOf(c.speed()) }
	return command.Group{
		{
			// + needs Shift on many keyboards.
			Label: "command.faster", Keys: command.Plain(fyne.KeyPlus, fyne.KeyEqual),
			Run: func() { c.moveTo(notch() + 1) }, Enabled: func() bool { return notch() < len(core.Speeds) },
		},
		{
			Label: "command.slower", Keys: command.Plain(fyne.KeyMinus),
			Run: func() { c.moveTo(notch() - 1) }, Enabled: func() bool { return notch() > 0 },
		},
		{
			Label:   "command.suiting-speed",
			Run:     func() { c.host.Adjust(func(s *store.Settings) { s.SpeedChosen = !s.SpeedChosen }) },
			Checked: func() bool { return !c.host.Settings().SpeedChosen },
		},
	}
}

func notchOf(speed playback.Speed) int {
	if speed == playback.FlatOut {
		return len(core.Speeds)
	}
	notch, _ := slices.BinarySearch(core.Speeds, int(speed))
	return notch
}
