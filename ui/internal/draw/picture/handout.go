package picture

import (
	"context"
	"io"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// A Handout is a drawing on white paper, under a title.
type Handout struct {
	Title string
	// Width and Height are those of the drawing, in units of design.
	Width, Height float64
	Draw          func(style.Canvas)
}

const (
	// handoutUnit is the number of pixels in a unit: enough for print.
	handoutUnit = 2
	// In units of design.
	handoutMargin, handoutTitle = 16, 52
)

// WritePNG writes the handout as pixels.
func (h Handout) WritePNG(ctx context.Context, w io.Writer) error {
	return h.write(cancellable{ctx, w}, encodePNG)
}

// WriteSVG writes the handout in vector form.
func (h Handout) WriteSVG(w io.Writer) error { return h.write(w, paint.WriteSVG) }

func (h Handout) write(w io.Writer, encode encoder) error {
	width := int((h.Width + 2*handoutMargin) * handoutUnit)
	height := int((h.Height + handoutTitle + 2*handoutMargin) * handoutUnit)
	return encode(w, width, height, func(surface paint.Surface) {
		whole := paint.Box{W: float64(width), H: float64(height)}
		surface.Fill(whole, 0, paper)
		area := whole.Inset(handoutMargin * handoutUnit)
		title := paint.Box{X: area.X, Y: area.Y, W: area.W, H: handoutTitle * handoutUnit}
		Caption(surface, title, h.Title, paint.Type{Size: 18 * handoutUnit, Bold: true})
		area.Y += title.H
		area.H -= title.H
		h.Draw(style.Canvas{Surface: surface, Area: area, Unit: handoutUnit, Colors: style.Light})
	})
}

// Caption centres words in a box on paper. They wrap, and shrink until they fit.
func Caption(surface paint.Surface, box paint.Box, words string, t paint.Type) {
	const spacing = 1.3
	t.Color, t.Anchor = style.Light.Text, paint.Middle
	lines := t.Wrap(words, box.W)
	for float64(len(lines))*t.Size*spacing > box.H && t.Size > 4 {
		t.Size *= 0.95
		lines = t.Wrap(words, box.W)
	}
	at := box.Center()
	at.Y -= float64(len(lines)-1) * t.Size * spacing / 2
	for _, line := range lines {
		surface.Text(at, line, t)
		at.Y += t.Size * spacing
	}
}
