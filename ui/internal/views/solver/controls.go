// Package solver has the choice of algorithm and of speed, which Play and Watch both offer.
package solver

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// Controls are one view's algorithm picker and speed slider.
type Controls struct {
	// Choose takes the user's choice. At first it only changes the setting.
	Choose func(search.Algorithm)
	// AutoSpeed is what Auto has chosen just now. At first it is the speed of the start.
	AutoSpeed func() playback.Speed

	host   *view.Host
	auto   *command.Command
	picker *control.Picker
	slider *control.Slider
}

// NewControls returns the controls of one view.
func NewControls(host *view.Host) *Controls {
	c := &Controls{host: host, AutoSpeed: func() playback.Speed { return playback.StartingSpeed }}
	c.auto = &command.Command{Run: func() { c.setSpeed(playback.Auto) }}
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

// Items returns a menu of the algorithms, each with a few words on what it is. The
// four classics lie open, and the rest are in submenus, as all would not fit a small window.
func Items(words text.Catalog, isChosen func(search.Algorithm) bool, choose func(search.Algorithm)) []*fyne.MenuItem {
	items := []*fyne.MenuItem{{Label: words.Get("family.classics"), Disabled: true}}
	var families []*fyne.MenuItem // in the order of search.Family
	for _, name := range []text.Key{"family.backtracking", "family.ahead", "family.local"} {
		families = append(families, &fyne.MenuItem{Label: words.Get(name), ChildMenu: fyne.NewMenu("")})
	}
	for _, a := range Algorithms() {
		item := fyne.NewMenuItem(narrate.AlgorithmLabel(words, a), func() { choose(a) })
		item.Checked = isChosen(a)
		if a.ClassicSteps() && a.Traits().Keeps != search.ByEndlessCalls {
			items = append(items, item)
			continue
		}
		family := families[a.Traits().Family]
		family.Checked = family.Checked || item.Checked
		family.ChildMenu.Items = append(family.ChildMenu.Items, item)
	}
	return slices.Concat(items, []*fyne.MenuItem{fyne.NewMenuItemSeparator()}, families)
}

// NewPicker returns a picker of one algorithm.
func NewPicker(host *view.Host, chosen func() search.Algorithm, choose func(search.Algorithm)) *control.Picker {
	isChosen := func(a search.Algorithm) bool { return a == chosen() }
	return control.NewPicker(func() []*fyne.MenuItem { return Items(host.Words(), isChosen, choose) })
}

// Picker returns the algorithm picker.
func (c *Controls) Picker() *control.Picker {
	return c.picker.Showing(narrate.AlgorithmName(c.host.Words(), c.host.Settings().Algorithm))
}
