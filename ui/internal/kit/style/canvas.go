package style

import "queens/ui/internal/draw/paint"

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
