package paint

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// A Raster is a Surface of pixels. Boxes snap to whole pixels, so their edges
// are sharp; curves and slopes are smoothed by their distance to each pixel.
// Every shape costs in proportion to the pixels it paints.
type Raster struct{ *image.RGBA }

// NewRaster returns a transparent raster.
func NewRaster(width, height int) Raster {
	return Raster{image.NewRGBA(image.Rect(0, 0, width, height))}
}

// Area returns the whole raster as a box.
func (r Raster) Area() Box { return Box{W: float64(r.Rect.Dx()), H: float64(r.Rect.Dy())} }

// Within returns the part of the raster inside a box. It shares the pixels and
// their coordinates, so drawing on it is drawing clipped.
func (r Raster) Within(box Box) Raster { return Raster{r.SubImage(snap(box)).(*image.RGBA)} }

func round(v float64) int { return int(math.Floor(v + 0.5)) }

func snap(b Box) image.Rectangle {
	return image.Rectangle{image.Pt(round(b.X), round(b.Y)), image.Pt(round(b.X+b.W), round(b.Y+b.H))}
}

// Fill implements Surface.
func (r Raster) Fill(box Box, radius float64, c Color) {
	if radius == 0 {
		r.fillRect(snap(box), c)
		return
	}
	r.Outline(box, radius, math.Inf(1), c)
}

// Outline implements Surface.
func (r Raster) Outline(box Box, radius, width float64, c Color) {
	rect := snap(box)
	half := min(rect.Dx(), rect.Dy()) / 2
	if rect.Empty() {
		return
	}
	radius = min(radius, float64(min(rect.Dx(), rect.Dy()))/2)
	if width >= float64(half) {
		width = math.Inf(1)
	}
	// Four smoothed corner squares, with plain rectangles between them.
	corner := int(math.Ceil(radius))
	band := half + 1
	if !math.IsInf(width, 1) {
		band = max(1, round(width))
		corner, width = max(corner, band), float64(band)
	}
	corner = min(corner, half)
	inner := image.Rectangle{rect.Min.Add(image.Pt(corner, corner)), rect.Max.Sub(image.Pt(corner, corner))}
	if math.IsInf(width, 1) {
		r.fillRect(image.Rect(rect.Min.X, inner.Min.Y, rect.Max.X, inner.Max.Y), c)
		band = corner
	} else {
		r.fillRect(image.Rect(rect.Min.X, inner.Min.Y, rect.Min.X+band, inner.Max.Y), c)
		r.fillRect(image.Rect(rect.Max.X-band, inner.Min.Y, rect.Max.X, inner.Max.Y), c)
	}
	r.fillRect(image.Rect(inner.Min.X, rect.Min.Y, inner.Max.X, rect.Min.Y+band), c)
	r.fillRect(image.Rect(inner.Min.X, rect.Max.Y-band, inner.Max.X, rect.Max.Y), c)
	for y := range corner {
		for x := range corner {
			dx, dy := radius-float64(x)-0.5, radius-float64(y)-0.5
			depth := radius - length(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			cover := min(depth+0.5, width-depth+0.5)
			r.blend(rect.Min.X+x, rect.Min.Y+y, c, cover)
			r.blend(rect.Max.X-1-x, rect.Min.Y+y, c, cover)
			r.blend(rect.Min.X+x, rect.Max.Y-1-y, c, cover)
			r.blend(rect.Max.X-1-x, rect.Max.Y-1-y, c, cover)
		}
	}
}

// Line implements Surface.
func (r Raster) Line(from, to Point, width float64, c Color) {
	if from.Y > to.Y {
		from, to = to, from
	}
	dx, dy, reach := to.X-from.X, to.Y-from.Y, width/2+0.5
	squared := max(dx*dx+dy*dy, 1e-9)
	for y := max(int(from.Y-reach), r.Rect.Min.Y); y <= min(int(to.Y+reach), r.Rect.Max.Y); y++ {
		py := float64(y) + 0.5 - from.Y
		// Only the part of the line within reach of this scan line matters.
		left, right := 0.0, dx
		if dy > 0 {
			left, right = dx*clamp((py-reach)/dy), dx*clamp((py+reach)/dy)
		}
		for x := int(from.X + min(left, right) - reach); x <= int(from.X+max(left, right)+reach); x++ {
			px := float64(x) + 0.5 - from.X
			along := clamp((px*dx + py*dy) / squared)
			r.blend(x, y, c, reach-length(px-along*dx, py-along*dy))
		}
	}
}

// Queen implements Surface.
func (r Raster) Queen(box Box, piece Piece, opacity float64) {
	side := round(box.W)
	if side < 1 {
		return
	}
	target := image.Rect(0, 0, side, side).Add(image.Pt(round(box.X), round(box.Y)))
	var mask image.Image
	if opacity < 1 {
		mask = image.NewUniform(Fade(RGB(0), opacity))
	}
	draw.DrawMask(r.RGBA, target, queenSprite(side, piece), image.Point{}, mask, image.Point{}, draw.Over)
}

// Text implements Surface.
func (r Raster) Text(at Point, text string, t Type) {
	x := math.Round(at.X - float64(t.Anchor)*t.Width(text))
	baseline := round(at.Y + digitHeight*t.Size/2)
	ink := image.NewUniform(t.Color)
	for _, letter := range text {
		pixel, fraction := math.Modf(x)
		mask := glyphMask(letter, t, fraction)
		where := mask.Rect.Add(image.Pt(int(pixel), baseline))
		draw.DrawMask(r.RGBA, where, ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
		x += t.Size * shapeOf(letter, t).advance
	}
}

// Warp paints another raster on this one, moved by an affine map.
func (r Raster) Warp(source Raster, move f64.Aff3) {
	draw.ApproxBiLinear.Transform(r.RGBA, move, source.RGBA, source.Rect, draw.Over, nil)
}

func (r Raster) fillRect(rect image.Rectangle, c Color) {
	rect = rect.Intersect(r.Rect)
	if rect.Empty() {
		return
	}
	if c.A < 255 {
		draw.Draw(r.RGBA, rect, image.NewUniform(c), image.Point{}, draw.Over)
		return
	}
	// Solutions fills ten thousand squares a frame, too many for image/draw's overhead.
	row := func(y int) []byte { return r.Pix[r.PixOffset(rect.Min.X, y):][:4*rect.Dx()] }
	first := row(rect.Min.Y)
	for filled := copy(first, []byte{c.R, c.G, c.B, 255}); filled < len(first); {
		filled += copy(first[filled:], first[:filled])
	}
	for y := rect.Min.Y + 1; y < rect.Max.Y; y++ {
		copy(row(y), first)
	}
}

// blend lays c over a share of one pixel.
func (r Raster) blend(x, y int, c Color, cover float64) {
	if cover <= 0 || !image.Pt(x, y).In(r.Rect) {
		return
	}
	alpha := uint32(float64(c.A) * min(cover, 1))
	pixel := r.Pix[r.PixOffset(x, y):][:4]
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha)) / 255)
	}
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
