package paint

import (
	"image"
	"math"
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

// Within implements Screen. The part shares the pixels and their coordinates.
func (r Raster) Within(box Box) Screen { return Raster{r.SubImage(snap(box)).(*image.RGBA)} }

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
	r.roundCorners(inner, cornerKey{corner, radius, width}, c)
}

// A cornerKey gives the side of a corner's square, its radius, and the width of its band.
type cornerKey struct {
	side          int
	radius, width float64
}

var cornerMasks = cached(256, cornerKey.mask)

// roundCorners paints the four corners around a rectangle, each from its quarter of one mask.
func (r Raster) roundCorners(inner image.Rectangle, key cornerKey, c Color) {
	mask, side := cornerMasks(key), key.side
	for right, x := range [2]int{inner.Min.X - side, inner.Max.X} {
		for down, y := range [2]int{inner.Min.Y - side, inner.Max.Y} {
			r.stencil(image.Rect(x, y, x+side, y+side), mask, image.Pt(right*side, down*side), pixelOf(c))
		}
	}
}

func (k cornerKey) mask() *image.Alpha {
	mask, last := image.NewAlpha(image.Rect(0, 0, 2*k.side, 2*k.side)), 2*k.side-1
	for y := range k.side {
		for x := range k.side {
			dx, dy := k.radius-float64(x)-0.5, k.radius-float64(y)-0.5
			depth := k.radius - length(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			cover := uint8(255 * clamp(min(depth+0.5, k.width-depth+0.5)))
			for _, row := range [2]int{y, last - y} {
				mask.Pix[mask.PixOffset(x, row)], mask.Pix[mask.PixOffset(last-x, row)] = cover, cover
			}
		}
	}
	return mask
}

// Line implements Surface.
func (r Raster) Line(from, to Point, width float64, c Color) {
	from, to = downwards(from, to)
	dx, dy, reach, ink := to.X-from.X, to.Y-from.Y, width/2+0.5, pixelOf(c)
	perSquared := 1 / max(dx*dx+dy*dy, 1e-9)
	for y := max(int(from.Y-reach), r.Rect.Min.Y); y <= min(int(to.Y+reach), r.Rect.Max.Y-1); y++ {
		middle := float64(y) + 0.5
		left, right := spanOf(from, to, middle-reach, middle+reach)
		for x := max(int(left-reach), r.Rect.Min.X); x <= min(int(right+reach), r.Rect.Max.X-1); x++ {
			px, py := float64(x)+0.5-from.X, middle-from.Y
			along := clamp((px*dx + py*dy) * perSquared)
			r.blend(x, y, ink, reach-length(px-along*dx, py-along*dy))
		}
	}
}

func downwards(from, to Point) (upper, lower Point) {
	if from.Y > to.Y {
		return to, from
	}
	return from, to
}

// spanOf returns how far left and right a line that goes down lies between two heights.
func spanOf(from, to Point, top, bottom float64) (left, right float64) {
	first, last := from.X, to.X
	if dx, dy := to.X-from.X, to.Y-from.Y; dy > 0 {
		first, last = from.X+dx*clamp((top-from.Y)/dy), from.X+dx*clamp((bottom-from.Y)/dy)
	}
	return min(first, last), max(first, last)
}

// Quad implements Screen. It is smoothed along each row of pixels only, which is enough in motion.
func (r Raster) Quad(corners [4]Point, c Color) {
	bounds, ink := boundsOf(corners).Intersect(r.Rect), pixelOf(c)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		left, right, middle := math.Inf(1), math.Inf(-1), float64(y)+0.5
		for i, from := range corners {
			if to := corners[(i+1)%len(corners)]; (from.Y <= middle) != (to.Y <= middle) {
				x := from.X + (to.X-from.X)*(middle-from.Y)/(to.Y-from.Y)
				left, right = min(left, x), max(right, x)
			}
		}
		if first, end := math.Ceil(left), math.Floor(right); first <= end {
			r.blend(int(first)-1, y, ink, first-left)
			r.fillRect(image.Rect(int(first), y, int(end), y+1), c)
			r.blend(int(end), y, ink, right-end)
		}
	}
}

func boundsOf(corners [4]Point) (bounds image.Rectangle) {
	for _, corner := range corners {
		bounds = bounds.Union(snap(Around(corner, 2)))
	}
	return bounds
}

// Queen implements Surface.
func (r Raster) Queen(box Box, piece Piece, opacity float64) {
	if side := round(box.W); side >= 1 {
		r.stamp(image.Pt(round(box.X), round(box.Y)), queenSprites(queenKey{side, piece}), uint8(255*clamp(opacity)))
	}
}

// Repeat implements Screen.
func (r Raster) Repeat(box Box, motif Motif) {
	if rect := snap(box); !rect.Empty() {
		r.paste(rect.Min, motifSprites(motifKey{rect.Size(), motif}))
	}
}

// Text implements Surface.
func (r Raster) Text(at Point, text string, t Type) {
	line, ink := t.set(text), pixelOf(t.Color)
	left := math.Round(at.X - float64(t.Anchor)*line.width*t.Size)
	baseline := round(at.Y + digitHeight*t.Size/2)
	for _, placed := range line.glyphs {
		x := left + placed.at.X*t.Size
		whole := math.Floor(x)
		mask := placed.mask(t.Size, x-whole)
		origin := image.Pt(int(whole), baseline+round(placed.at.Y*t.Size))
		r.stencil(mask.Rect.Add(origin), mask, mask.Rect.Min, ink)
	}
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
