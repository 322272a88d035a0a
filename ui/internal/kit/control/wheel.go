package control

import (
	"math"
	"runtime"

	"fyne.io/fyne/v2"
)

// notchOn returns what Fyne reports for one click of the wheel on a system.
func notchOn(system string) float64 {
	if system == "darwin" {
		return 10
	}
	return 25
}

// turned returns how far the wheel has turned, in notches down or to the right.
// A touchpad sends fractions, along both axes at once; the larger one counts.
func turned(e *fyne.ScrollEvent) float64 {
	along, across := float64(e.Scrolled.DY), float64(e.Scrolled.DX)
	if math.Abs(across) > math.Abs(along) {
		along = across
	}
	return -along / notchOn(runtime.GOOS)
}

// A Wheel adds up fractions of a notch, for what moves in whole steps. Its zero value is ready.
type Wheel struct{ rest float64 }

// Notches returns the whole notches that an event completes, positive for down.
func (w *Wheel) Notches(e *fyne.ScrollEvent) int {
	const rounding = 1e-4 // ten tenths in float32 fall short of one
	turn := turned(e)
	if turn*w.rest < 0 { // a turn back need not first undo the rest
		w.rest = 0
	}
	w.rest += turn
	whole := math.Trunc(w.rest + math.Copysign(rounding, w.rest))
	w.rest -= whole
	return int(whole)
}

// A Stepper lets the wheel over a widget step through something.
type Stepper struct {
	// Wheeled, if set, takes whole notches, positive for down.
	Wheeled func(notches int)
	wheel   Wheel
}

// Scrolled implements fyne.Scrollable.
func (s *Stepper) Scrolled(e *fyne.ScrollEvent) {
	if notches := s.wheel.Notches(e); notches != 0 && s.Wheeled != nil {
		s.Wheeled(notches)
	}
}
