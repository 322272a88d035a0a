package filedialog

import (
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// An icon is drawn on a square of 16 units.
type icon paint.Icon

var (
	homeIcon    = icon{{1, 8, 8, 1.5, 15, 8}, {3, 6.5, 3, 14, 6.5, 14, 6.5, 10, 9.5, 10, 9.5, 14, 13, 14, 13, 6.5}}
	screenIcon  = icon{{1.5, 2.5, 14.5, 2.5, 14.5, 11, 1.5, 11, 1.5, 2.5}, {8, 11, 8, 14}, {5, 14, 11, 14}}
	pageIcon    = icon{{3, 1.5, 9.5, 1.5, 13, 5, 13, 14.5, 3, 14.5, 3, 1.5}, {9, 1.5, 9, 5.5, 13, 5.5}}
	arrowIcon   = icon{{8, 1.5, 8, 10.5}, {4, 6.5, 8, 10.5, 12, 6.5}, {2.5, 14, 13.5, 14}}
	pictureIcon = icon{
		{1.5, 2.5, 14.5, 2.5, 14.5, 13.5, 1.5, 13.5, 1.5, 2.5},
		{1.5, 12, 6, 7, 9, 10.5, 11, 8.5, 14.5, 12},
	}
	folderIcon = icon{{1.5, 2.5, 6, 2.5, 8, 5, 14.5, 5, 14.5, 13.5, 1.5, 13.5, 1.5, 2.5}}
	driveIcon  = icon{{1.5, 9, 4, 3, 12, 3, 14.5, 9, 14.5, 13.5, 1.5, 13.5, 1.5, 9, 14.5, 9}, {11, 11.3, 12, 11.3}}
	upIcon     = icon{{8, 13.5, 8, 2.5}, {3.5, 7, 8, 2.5, 12.5, 7}}
	onwardIcon = icon{{6.5, 4.5, 10, 8, 6.5, 11.5}}
)

func (i icon) draw(c style.Canvas, middle paint.Point, color paint.Color) {
	corner := paint.Point{X: middle.X - 8*c.Unit, Y: middle.Y - 8*c.Unit}
	paint.Icon(i).Draw(c, corner, c.Unit, 1.4*c.Unit, color)
}

// drawFolder paints a solid folder, which stands out from the outlines of files.
func drawFolder(c style.Canvas, middle paint.Point, color paint.Color) {
	box, u := paint.Around(middle, 9*c.Unit), c.Unit
	c.Fill(paint.Box{X: box.X, Y: box.Y + 2*u, W: 8 * u, H: 7 * u}, 2*u, color)
	c.Fill(paint.Box{X: box.X, Y: box.Y + 4*u, W: 18 * u, H: 12 * u}, 2*u, color)
}
