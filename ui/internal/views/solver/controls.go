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
	"queens/ui/internal/views/view"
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

// Algorithms lists the algorithms as the window does: those that take the classics' steps come first.
func Algorithms() []search.Algorithm {
	var classics, others []search.Algorithm
	for _, a := range search.Algorithms() {
		if a.ClassicSteps() {
			classics = append(classics, a)
		} else {
			others = append(others, a)
		}
	}
	return append(classics, others...)
}

// First returns the first algorithm that has some traits. There must be one.
func First(has func(search.Traits) bool) search.Algorithm {
	all := search.Algorithms()
	return all[slices.IndexFunc(all, func(a search.Algorithm) bool { return has(a.Traits()) })]
}

// NewPicker returns a picker of algorithms, with a line below the classics.
func NewPicker(host *view.Host, chosen func() search.Algorithm, choose func(search.Algorithm)) *control.Picker {
	return control.NewPicker(func() (items []*fyne.MenuItem) {
		algorithms := Algorithms()
		for i, a := range algorithms {
			if i > 0 && algorithms[i-1].ClassicSteps() && !a.ClassicSteps() {
				items = append(items, fyne.NewMenuItemSeparator())
			}
			item := fyne.NewMenuItem(host.Words().AlgorithmName(a), func() { choose(a) })
			item.Checked = a == chosen()
			items = append(items, item)
		}
		return items
	})
}

func (c *Controls) speed() playback.Speed { return Speed(c.host.Settings(), c.size()) }

func (c *Controls) moveTo(notch int) {
	c.host.Adjust(func(s *store.Settings) { setNotch(s, notch) })
}

// Picker returns the algorithm picker.
func (c *Controls) Picker() *control.Picker {
	return c.picker.Showing(c.host.Words().AlgorithmName(c.host.Settings().Algorithm))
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
	a.Put(c.slider.Showing(int64(notchOf(speed)), int64(len(speeds))))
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
			Run: func() { c.moveTo(notch() + 1) }, Enabled: func() bool { return notch() < len(speeds) },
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
