package picture

import (
	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// smallestThumbnailQueen is the width of square from which a queen reads better than a disc.
const smallestThumbnailQueen = 20

// Thumbnail paints a small board that fills a square box: a quiet chequer, on
// which the pattern of the queens stands out.
func Thumbnail(c style.Canvas, box paint.Box, scene *Scene) {
	colors, size := &c.Colors.Board, scene.Board.Size
	l := Layout{size: size, origin: paint.Point{X: box.X, Y: box.Y}, cell: box.W / float64(size)}
	c.Outline(box.Inset(-1), l.radius()+1, 3, colors.Edge)
	c.Fill(box, l.radius(), colors.Small.Light)
	for row := 0; row < size && l.cell >= smallestCheck; row++ {
		for col := 1 - row%2; col < size; col += 2 {
			l.fillSquare(c.Surface, engine.Square{Row: row, Col: col}, colors.Small.Dark)
		}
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
