package solver

import (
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
	host   *view.Host
	size   func() int
	picker *control.Picker
	slider *control.Slider
}

// NewControls returns the controls for a view whose board has the given size.
func NewControls(host *view.Host, size func() int) *Controls {
	c := &Controls{host: host, size: size}
	c.picker = NewPicker(host, func() search.Algorithm { return host.Settings().Algorithm }, c.choose)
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

// NewPicker returns a picker of algorithms, with a line below the classics.
func NewPicker(host *view.Host, chosen func() search.Algorithm, choose func(search.Algorithm)) *control.Picker {
	return control.NewPicker(func() (items []*fyne.MenuItem) {
		algorithms := Algorithms()
		for i, a := range algorithms {
			if i > 0 && algorithms[i-1].ClassicSteps() && !a.ClassicSteps() {
				items = append(items, fyne.NewMenuItemSeparator())
			}
			items = append(items, &fyne.MenuItem{Label: host.Words().AlgorithmName(a), Checked: a == chosen(), Action: func() { choose(a) }})
		}
		return items
	})
}

func (c *Controls) choose(a search.Algorithm) {
	c.host.Adjust(func(s *store.Settings) { s.Algorithm = a })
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
	value := words.Get("speed.flat-out")
	if speed != playback.FlatOut {
		value = words.Get("speed.value", int(speed))
	}
	figure := a.Right(56)
	a.Put(c.slider.Showing(int64(notchOf(speed)), int64(len(speeds))))
	figure.Text(value, control.Label.At(paint.Start))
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
