package paint

import (
	"hash/maphash"
	"image"
	"math"
)

// A recorder is the Screen of a Sheet. It notes each shape down: the pixels that
// it may touch, a hash of all that decides its look, and how to paint it.
type recorder struct {
	sheet *Sheet
	clip  image.Rectangle
}

func (r recorder) note(bounds image.Rectangle, hash uint64, paint func(Raster)) {
	r.sheet.note(shapeNote{bounds.Intersect(r.clip), paint}, hash)
}

func (r recorder) Within(box Box) Screen { return recorder{r.sheet, r.clip.Intersect(snap(box))} }

func (r recorder) Fill(box Box, radius float64, c Color) {
	hash := hashOf("fill", c, box.X, box.Y, box.W, box.H, radius)
	r.note(snap(box), hash, func(on Raster) { on.Fill(box, radius, c) })
}

func (r recorder) Outline(box Box, radius, width float64, c Color) {
	hash := hashOf("outline", c, box.X, box.Y, box.W, box.H, radius, width)
	r.note(snap(box), hash, func(on Raster) { on.Outline(box, radius, width, c) })
}

// Line notes a piece for each row of cells, or a diagonal would touch every cell around it.
func (r recorder) Line(from, to Point, width float64, c Color) {
	hash := hashOf("line", c, from.X, from.Y, to.X, to.Y, width)
	paint := func(on Raster) { on.Line(from, to, width, c) }
	upper, lower := downwards(from, to)
	reach := width/2 + 2
	top, bottom := max(int(upper.Y-reach), r.clip.Min.Y), min(int(lower.Y+reach)+1, r.clip.Max.Y)
	for y := top; y < bottom; {
		end := min((y/cellHeight+1)*cellHeight, bottom)
		left, right := spanOf(upper, lower, float64(y)-reach, float64(end)+reach)
		r.note(image.Rect(int(left-reach), y, int(right+reach)+1, end), hash, paint)
		y = end
	}
}

func (r recorder) Quad(corners [4]Point, c Color) {
	r.note(boundsOf(corners), hashOf(corners, c), func(on Raster) { on.Quad(corners, c) })
}

func (r recorder) Queen(box Box, piece Piece, opacity float64) {
	hash := hashOf(piece, Color{}, box.X, box.Y, box.W, opacity)
	r.note(snap(box).Inset(-1), hash, func(on Raster) { on.Queen(box, piece, opacity) })
}

func (r recorder) Repeat(box Box, motif Motif) {
	hash := hashOf(motif, Color{}, box.X, box.Y, box.W, box.H)
	r.note(snap(box), hash, func(on Raster) { on.Repeat(box, motif) })
}

// Text allows for accents, tails and letters that lean out of their room.
func (r recorder) Text(at Point, text string, t Type) {
	width, overhang := t.Width(text), math.Ceil(t.Size/3)+1
	box := Box{at.X - float64(t.Anchor)*width - overhang, at.Y - t.Size - 1, width + 2*overhang, 2*t.Size + 2}
	hash := hashOf(t.line(text), t.Color, at.X, at.Y, t.Size, float64(t.Anchor))
	r.note(snap(box), hash, func(on Raster) { on.Text(at, text, t) })
}

var seed = maphash.MakeSeed()

// hashOf sums up a shape: what it is, its colour and its measures.
func hashOf[T comparable](what T, c Color, measures ...float64) uint64 {
	hash := mix(maphash.Comparable(seed, what), uint64(packed(c.R, c.G, c.B, c.A)))
	for _, measure := range measures {
		hash = mix(hash, math.Float64bits(measure))
	}
	return hash
}
