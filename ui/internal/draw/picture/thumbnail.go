package picture

import (
	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// smallestThumbnailQueen is the width of square from which a queen reads better than a disc.
const smallestThumbnailQueen = 20

// An emptyThumbnail is the paint.Motif of a chequer with an edge of one pixel.
type emptyThumbnail struct {
	size    int
	squares style.Chequer
	edge    paint.Color
}

func (t emptyThumbnail) Paint(s paint.Surface, box paint.Box) {
	l := filling(box.Inset(1), t.size)
	s.Fill(box, l.radius()+1, t.edge)
	s.Fill(box.Inset(1), l.radius(), t.squares.Light)
	for row := 0; row < t.size && l.cell >= smallestCheck; row++ {
		for col := 1 - row%2; col < t.size; col += 2 {
			l.fillSquare(s, engine.Square{Row: row, Col: col}, t.squares.Dark)
		}
	}
}

func filling(box paint.Box, size int) Layout {
	return Layout{size: size, origin: paint.Point{X: box.X, Y: box.Y}, cell: box.W / float64(size)}
}

// Thumbnail paints a small board that fills a square box: a quiet chequer, on
// which the pattern of the queens stands out.
func Thumbnail(c style.Canvas, box paint.Box, scene *Scene) {
	colors, size := &c.Colors.Board, scene.Board.Size
	l := filling(box, size)
	chequer := emptyThumbnail{size, colors.Small, colors.Edge}
	if screen, ok := c.Surface.(paint.Screen); ok {
		screen.Repeat(box.Inset(-1), chequer)
	} else {
		chequer.Paint(c.Surface, box.Inset(-1))
	}
	for s := range scene.Board.Blocked.All() {
		l.fillSquare(c.Surface, s, colors.Edge)
	}
	for _, conflict := range scene.Conflicts {
		c.Line(l.Box(conflict.First).Center(), l.Box(conflict.Second).Center(), 1.5*c.Unit, colors.Danger)
	}
	for s := range scene.Board.Queens.All() {
		piece := colors.Queen
		if scene.Given.Has(s) {
			l.fillSquare(c.Surface, s, colors.Gold)
		}
		switch {
		case l.cell >= 2*smallestOutlined:
			c.Queen(l.Box(s), piece, 1)
		case l.cell >= smallestThumbnailQueen:
			c.Queen(l.Box(s), solid(piece), 1)
		default:
			drawDisc(c.Surface, l.Box(s), piece.Body)
		}
	}
}
