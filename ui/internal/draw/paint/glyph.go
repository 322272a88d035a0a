package paint

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// phases is the number of places within one pixel at which a glyph can start.
const phases = 3

// A glyph is one shape of a font: a letter, a part of one, or several joined.
type glyph struct {
	face *font.Face
	id   font.GID
	bold bool
}

type maskKey struct {
	glyph
	quarterPixels, phase int
}

// mask returns the pixels of a glyph that starts a fraction of a pixel
// right of the mask's origin, which is on the baseline.
func (g glyph) mask(size, fraction float64) *image.Alpha {
	return masks(maskKey{g, round(4 * size), int(fraction * phases)})
}

var masks = cached(4096, func(k maskKey) *image.Alpha {
	fontLock.Lock()
	defer fontLock.Unlock()
	size, shift := float64(k.quarterPixels)/4, float64(k.phase)/phases
	mask := k.rasterize(size, shift)
	if lacksBold := k.bold && k.face.Describe().Aspect.Weight < font.WeightSemibold; lacksBold {
		return overlaid(mask, k.rasterize(size, shift+size/36))
	}
	return mask
})

func overlaid(first, second *image.Alpha) *image.Alpha {
	both := image.NewAlpha(first.Rect.Union(second.Rect))
	draw.Draw(both, first.Rect, first, first.Rect.Min, draw.Src)
	draw.Draw(both, second.Rect, second, second.Rect.Min, draw.Over)
	return both
}

func (g glyph) rasterize(size, shift float64) *image.Alpha {
	outline, _ := g.face.GlyphData(g.id).(font.GlyphOutline) // a coloured emoji has none
	scale := size / float64(g.face.Upem())
	inPixels := func(p font.SegmentPoint) (x, y float64) { return float64(p.X)*scale + shift, -float64(p.Y) * scale }
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x, y := inPixels(p)
			corner := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
			bounds = bounds.Union(image.Rectangle{corner, corner.Add(image.Pt(1, 1))})
		}
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.ArgsSlice() {
			px, py := inPixels(p)
			x[i], y[i] = float32(px)-float32(bounds.Min.X), float32(py)-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
