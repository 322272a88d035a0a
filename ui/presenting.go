package ui

import "math"

// togglePresenting switches to a full screen with only the board, the code and
// the controls, or back.
func (w *window) togglePresenting() {
	if w.presenting = !w.presenting; w.presenting {
		w.windowed = w.native.Canvas().Size()
	}
	w.render()
	w.native.SetFullScreen(w.presenting)
	if !w.presenting {
		w.native.Resize(w.windowed)
	}
}

// presentingZoom is the largest, in tenths, at which the controls fit the screen.
func (w *window) presentingZoom() float32 {
	const neededWidth, neededHeight = 785, 590
	screen := w.native.Canvas().Size()
	fit := float64(min(screen.Width/neededWidth, screen.Height/neededHeight))
	return float32(max(1, math.Floor(10*fit)/10))
}
