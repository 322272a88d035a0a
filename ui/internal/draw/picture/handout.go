package picture

import (
	"context"
	"image/png"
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

func (h Handout) size() (width, height int) {
	across, down := h.Width+2*handoutMargin, h.Height+handoutTitle+2*handoutMargin
	return int(across * handoutUnit), int(down * handoutUnit)
}

func (h Handout) draw(surface paint.Surface) {
	width, height := h.size()
	whole := paint.Box{W: float64(width), H: float64(height)}
	surface.Fill(whole, 0, paper)
	area := whole.Inset(handoutMargin * handoutUnit)
	title := paint.Box{X: area.X, Y: area.Y, W: area.W, H: handoutTitle * handoutUnit}
	Caption(surface, title, h.Title, paint.Type{Size: 18 * handoutUnit, Bold: true})
	area.Y += title.H
	area.H -= title.H
	h.Draw(style.Canvas{Surface: surface, Area: area, Unit: handoutUnit, Colors: style.Light})
}

// WritePNG writes the handout as pixels.
func (h Handout) WritePNG(ctx context.Context, w io.Writer) error {
	raster := paint.NewRaster(h.size())
	h.draw(raster)
	return png.Encode(cancellable{ctx, w}, raster.RGBA)
}

// WriteSVG writes the handout in vector form.
func (h Handout) WriteSVG(w io.Writer) error {
	width, height := h.size()
	svg := paint.NewSVG(w, width, height)
	h.draw(svg)
	return svg.Close()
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
