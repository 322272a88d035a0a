package control

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/ui/internal/style"
)

// A tween runs from 0 to 1, repainting a widget for each frame. It costs
// nothing at rest, and its zero value is at rest.
type tween struct {
	left      float64
	animation *fyne.Animation
}

// start begins anew, unless motion is off.
func (t *tween) start(length time.Duration, repaint func()) {
	t.stop()
	if style.Current().Still {
		return
	}
	// The frame of the gesture would repeat the picture before it. Starting a
	// frame in spares each click of the wheel a stutter.
	const frame = time.Second / 60
	rest := length - frame
	share := float64(rest) / float64(length)
	t.left = share
	t.animation = &fyne.Animation{Duration: rest, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		t.left = float64(1-done) * share
		repaint()
	}}
	t.animation.Start()
}

func (t *tween) stop() {
	if t.animation != nil {
		t.animation.Stop()
	}
	*t = tween{}
}

func (t *tween) running() bool { return t.left > 0 }

func (t *tween) done() float64 { return 1 - t.left }

// easeOut starts fast and settles, so that the answer to a gesture is immediate.
func easeOut(done float64) float64 { return 1 - (1-done)*(1-done)*(1-done) }

func easeInOut(done float64) float64 { return done * done * (3 - 2*done) }
