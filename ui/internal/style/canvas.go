package style

import "queens/ui/internal/paint"

// A Canvas is what a widget paints on.
type Canvas struct {
	paint.Surface
	Area paint.Box
	// Unit is the number of pixels in one unit of design, given the screen's
	// scale and the theme's zoom.
	Unit   float64
	Colors *Palette
}
