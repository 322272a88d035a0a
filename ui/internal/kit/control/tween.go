package control

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/ui/internal/kit/style"
)

// A Tween runs from 0 to 1, repainting a widget for each frame. It costs
// nothing at rest, and its zero value is at rest.
type Tween struct {
	// Left is the share still to run.
	Left      float64
	animation *fyne.Animation
}

// Start begins anew, unless motion is off.
func (t *Tween) Start(length time.Duration, repaint func()) {
	t.Stop()
	if style.Current().Still {
		return
	}
	// The frame of the gesture would repeat the picture before it. Starting a
	// frame in spares each click of the wheel a stutter.
	const frame = time.Second / 60
	rest := length - frame
	share := float64(rest) / float64(length)
	t.Left = share
	t.animation = &fyne.Animation{Duration: rest, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		t.Left = float64(1-done) * share
		repaint()
	}}
	t.animation.Start()
}

// Stop ends it at once.
func (t *Tween) Stop() {
	if t.animation != nil {
		t.animation.Stop()
	}
	*t = Tween{}
}

// Running reports whether it is under way.
func (t *Tween) Running() bool { return t.Left > 0 }

// Done returns the share that has run, which is 1 at rest.
func (t *Tween) Done() float64 { return 1 - t.Left }

// EaseOut starts fast and settles, so that the answer to a gesture is immediate.
func EaseOut(done float64) float64 { return 1 - (1-done)*(1-done)*(1-done) }

// EaseInOut starts and ends gently.
func EaseInOut(done float64) float64 { return done * done * (3 - 2*done) }
