package style

import (
	"math"

	"queens/ui/internal/draw/paint"
)

// A Look is how the window is drawn at present.
type Look struct {
	Colors *Palette
	// Zoom is the number of Fyne's units in one unit of design, and Scale the
	// number of pixels in one of Fyne's.
	Zoom, Scale float64
	// Still turns motion off.
	Still bool
}

// Like all of Fyne's state, this belongs to the UI goroutine.
var current = Look{Colors: Light, Zoom: 1, Scale: 1}

// Current returns the look in use.
func Current() Look { return current }

// Use changes the look. The caller must then refresh the window.
func Use(look Look) { current = look }

// Every view fits this many units of design.
const leastWidth, leastHeight = 960, 640

// ZoomFor returns the zoom for a window of the given size. It is 1 at the
// default size. A larger window gains both room and larger type; presenting
// spends all on type.
func ZoomFor(width, height float64, presenting bool) float64 {
	fit := func(w, h float64) float64 { return min(width/w, height/h) }
	zoom := min(1, fit(1100, 690))
	switch spare := fit(1280, 800) - 1; {
	case presenting:
		zoom = fit(leastWidth, leastHeight)
	case spare > 0:
		zoom = 1 + 0.75*spare
	}
	// Steps keep a resize from setting the type anew for every pixel.
	return max(0.5, math.Floor(zoom*20+1e-6)/20)
}

// A Canvas is what a widget paints on.
type Canvas struct {
	paint.Surface
	Area paint.Box
	// Unit is the number of pixels in one unit of design, given the screen's
	// scale and the zoom.
	Unit   float64
	Colors *Palette
}

// Type returns plain type of a size in units of design.
func (c Canvas) Type(size float64, color paint.Color) paint.Type {
	return paint.Type{Size: size * c.Unit, Color: color}
}

// Centered sets one line in the middle of a box, smaller if it would not fit.
func (c Canvas) Centered(box paint.Box, text string, t paint.Type) {
	t.Anchor = paint.Middle
	c.Text(box.Center(), text, t.Fitted(text, box.W))
}
