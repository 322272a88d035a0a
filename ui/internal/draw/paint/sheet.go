package paint

import (
	"image"
)

// A cell is the least that a Sheet repaints. A row of cells fits the processor's
// cache, so that painting one shape over another costs no trip to memory.
const cellWidth, cellHeight = 64, 32

// A Sheet keeps the pixels of a picture that is drawn again and again, and
// repaints only where it has changed. It notes down the shapes, sums up those
// that touch each cell in a hash, and paints the cells whose hash is new.
// Its zero value is ready. All sheets must be used from one goroutine.
type Sheet struct {
	pixels  Raster
	columns int
	// hashes are those of the cells being noted down, and painted of the pixels.
	hashes, painted []uint64
}

// A shapeNote is one call of a Surface. Its bounds hold all its pixels that show.
type shapeNote struct {
	bounds image.Rectangle
	paint  func(Raster)
}

// noted holds the shapes of the sheet being drawn, and inRow the indexes of
// those that touch each row of cells. All sheets share them, to save memory.
var (
	noted []shapeNote
	inRow [][]int32
)

// Draw returns the pixels of a picture, which are valid until the next call.
func (s *Sheet) Draw(width, height int, draw func(Screen)) *image.RGBA {
	rows := (height + cellHeight - 1) / cellHeight
	if s.pixels.RGBA == nil || s.pixels.Rect != image.Rect(0, 0, width, height) {
		s.pixels, s.columns = NewRaster(width, height), (width+cellWidth-1)/cellWidth
		s.hashes, s.painted = make([]uint64, rows*s.columns), make([]uint64, rows*s.columns)
	}
	clear(s.hashes)
	noted = noted[:0]
	inRow = append(inRow, make([][]int32, max(0, rows-len(inRow)))...)
	for row := range rows {
		inRow[row] = inRow[row][:0]
	}
	draw(recorder{s, s.pixels.Rect})
	for row := range rows {
		s.paintRow(row)
	}
	s.hashes, s.painted = s.painted, s.hashes
	return s.pixels.RGBA
}

// paintRow repaints each run of changed cells.
func (s *Sheet) paintRow(row int) {
	hasChanged := func(col int) bool {
		return col < s.columns && s.hashes[row*s.columns+col] != s.painted[row*s.columns+col]
	}
	for col := 0; col < s.columns; col++ {
		first := col
		for hasChanged(col) {
			col++
		}
		if col == first {
			continue
		}
		run := image.Rect(first*cellWidth, row*cellHeight, col*cellWidth, (row+1)*cellHeight)
		s.paint(run.Intersect(s.pixels.Rect), inRow[row])
	}
}

func (s *Sheet) paint(area image.Rectangle, shapes []int32) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(s.pixels.row(area, y))
	}
	part := Raster{&image.RGBA{Stride: s.pixels.Stride}}
	for _, i := range shapes {
		if part.Rect = noted[i].bounds.Intersect(area); !part.Rect.Empty() {
			part.Pix = s.pixels.Pix[s.pixels.PixOffset(part.Rect.Min.X, part.Rect.Min.Y):]
			noted[i].paint(part)
		}
	}
}

// note adds a shape to the cells that it touches.
func (s *Sheet) note(shape shapeNote, hash uint64) {
	bounds := shape.bounds
	if bounds.Empty() {
		return
	}
	for _, corner := range [2]image.Point{bounds.Min, bounds.Max} {
		hash = mix(hash, uint64(corner.X)<<32|uint64(corner.Y))
	}
	for row := bounds.Min.Y / cellHeight; row <= (bounds.Max.Y-1)/cellHeight; row++ {
		inRow[row] = append(inRow[row], int32(len(noted)))
		cells := s.hashes[row*s.columns:]
		for col := bounds.Min.X / cellWidth; col <= (bounds.Max.X-1)/cellWidth; col++ {
			cells[col] = mix(cells[col], hash)
		}
	}
	noted = append(noted, shape)
}

// mix adds a value to a hash, so that the order of the values matters.
func mix(hash, value uint64) uint64 {
	const oddAndRandom = 0x9e3779b97f4a7c15
	hash = (hash ^ value ^ 1) * oddAndRandom
	return hash ^ hash>>29
}
