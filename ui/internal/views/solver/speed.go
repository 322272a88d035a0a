package solver

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/playback"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
)

// speeds are the notches of the slider: five to a factor of ten, so that it is
// logarithmic and every notch is a round number. The last is flat out.
var speeds = func() (notches []playback.Speed) {
	for decade := playback.Speed(1); decade < 1_000_000; decade *= 10 {
		notches = append(notches, decade, 2*decade, 3*decade, 5*decade, 8*decade)
	}
	return append(notches, 1_000_000, playback.FlatOut)
}()

// notch is where the knob stands. Under Auto it follows the search.
func (c *Controls) notch() int {
	speed := c.host.Speed
	if speed == playback.Auto {
		speed = c.AutoSpeed()
	}
	notch, _ := slices.BinarySearch(speeds, speed)
	return notch
}

func (c *Controls) setSpeed(speed playback.Speed) {
	c.host.Speed = speed
	c.host.Acted()
}

func (c *Controls) moveTo(notch int) { c.setSpeed(speeds[notch]) }

// DescribeSpeed fills an area with the slider and, at its right, the speed and the way back to Auto.
func (c *Controls) DescribeSpeed(a control.Area) {
	words, speed := c.host.Words(), c.host.Speed
	figure, auto := a.Right(56).Middle(56, control.Height), words.Get("speed.auto")
	a.Put(c.slider.Showing(int64(c.notch()), int64(len(speeds)-1)))
	value := words.Get("speed.value", int(speed))
	switch {
	case speed == playback.Auto:
		figure.Padded(4, 0).Text(auto, control.Label)
		return
	case speed == playback.FlatOut:
		value = words.Get("speed.flat-out")
	case speed >= 10_000:
		value = words.Get("speed.thousands", int(speed/1000))
	}
	figure.Top(figure.H/2).Text(value, control.Label.At(paint.Middle))
	figure.Button(auto, c.auto, control.Link)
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
	return command.Group{
		{
			// + needs Shift on many keyboards.
			Label: "command.faster", Keys: command.Plain(fyne.KeyPlus, fyne.KeyEqual),
			Run: func() { c.moveTo(c.notch() + 1) }, Enabled: func() bool { return c.notch() < len(speeds)-1 },
		},
		{
			Label: "command.slower", Keys: command.Plain(fyne.KeyMinus),
			Run: func() { c.moveTo(c.notch() - 1) }, Enabled: func() bool { return c.notch() > 0 },
		},
	}
}
