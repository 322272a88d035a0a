package paint

import (
	"image"
	"math"
)

// A recorder is the Screen of a Sheet. It notes each shape down, with the pixels that it may touch.
type recorder struct {
	sheet *Sheet
	clip  image.Rectangle
}

func (r recorder) note(kind shapeKind, bounds image.Rectangle, c Color, numbers [8]float64) {
	r.sheet.note(&shapeNote{kind: kind, colors: [2]Color{c}, numbers: numbers, bounds: bounds.Intersect(r.clip)})
}

func (r recorder) Within(box Box) Screen { return recorder{r.sheet, r.clip.Intersect(snap(box))} }

func (r recorder) Fill(box Box, radius float64, c Color) {
	r.note(fillShape, snap(box), c, [8]float64{box.X, box.Y, box.W, box.H, radius})
}

func (r recorder) Outline(box Box, radius, width float64, c Color) {
	r.note(outlineShape, snap(box), c, [8]float64{box.X, box.Y, box.W, box.H, radius, width})
}

// Line notes a piece for each row of cells, or a diagonal would touch every cell around it.
func (r recorder) Line(from, to Point, width float64, c Color) {
	if from.Y > to.Y {
		from, to = to, from
	}
	reach := width/2 + 2
	top, bottom := max(int(from.Y-reach), r.clip.Min.Y), min(int(to.Y+reach)+1, r.clip.Max.Y)
	for y := top; y < bottom; {
		end := min((y/cellHeight+1)*cellHeight, bottom)
		left, right := spanOf(from, to, float64(y)-reach, float64(end)+reach)
		bounds := image.Rect(int(left-reach), y, int(right+reach)+1, end)
		r.note(lineShape, bounds, c, [8]float64{from.X, from.Y, to.X, to.Y, width})
		y = end
	}
}

func (r recorder) Quad(corners [4]Point, c Color) {
	var numbers [8]float64
	for i, corner := range corners {
		numbers[2*i], numbers[2*i+1] = corner.X, corner.Y
	}
	r.note(quadShape, boundsOf(corners), c, numbers)
}

func (r recorder) Queen(box Box, piece Piece, opacity float64) {
	r.sheet.note(&shapeNote{
		kind: queenShape, colors: [2]Color{piece.Body, piece.Outline},
		numbers: [8]float64{box.X, box.Y, box.W, box.H, opacity}, bounds: snap(box).Inset(-1).Intersect(r.clip),
	})
}

func (r recorder) Repeat(box Box, motif Motif) {
	r.sheet.note(&shapeNote{
		kind: motifShape, motif: motif,
		numbers: [8]float64{box.X, box.Y, box.W, box.H}, bounds: snap(box).Intersect(r.clip),
	})
}

// Text allows for accents, tails and letters that lean out of their room.
func (r recorder) Text(at Point, text string, t Type) {
	width, overhang := t.Width(text), math.Ceil(t.Size/3)+1
	box := Box{at.X - float64(t.Anchor)*width - overhang, at.Y - t.Size - 1, width + 2*overhang, 2*t.Size + 2}
	r.sheet.note(&shapeNote{
		kind: textShape, colors: [2]Color{t.Color}, bold: t.Bold, mono: t.Mono, text: text,
		numbers: [8]float64{at.X, at.Y, t.Size, float64(t.Anchor)}, bounds: snap(box).Intersect(r.clip),
	})
}
