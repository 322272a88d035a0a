package control

import (
	"math"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// A Grid says where tiles lie, in pixels. They fill lines, which are rows that
// scroll down or, if Sideways, columns that scroll right.
type Grid struct {
	Count, PerLine int
	Sideways       bool
	// Viewport is where tiles show, and Pitch the room of each.
	Viewport paint.Box
	Pitch    paint.Point
	// PerNotch is the lines that a notch of the wheel scrolls, if more than one.
	PerNotch int
	// BarInset keeps the scroll bar from the canvas's edge, in units of design.
	BarInset float64

	offset float64 // in lines
}

// Reflowed fills an area with rows of square tiles of about the given side,
// each with a caption of the given height.
func Reflowed(c style.Canvas, count int, side, caption float64) Grid {
	viewport := c.Area
	viewport.W -= ScrollBar * c.Unit
	perLine := max(1, math.Round(viewport.W/(side*c.Unit)))
	width := max(1, math.Floor(viewport.W/perLine))
	pitch := paint.Point{X: width, Y: width + math.Round(caption*c.Unit)}
	return Grid{Count: count, PerLine: int(perLine), Viewport: viewport, Pitch: pitch}
}

// Filling centres rows of the largest square tiles that all fit an area.
func Filling(c style.Canvas, count int, caption float64) Grid {
	best := Grid{Count: count, PerLine: 1, Viewport: c.Area, Pitch: paint.Point{X: 1, Y: 1}}
	caption = math.Round(caption * c.Unit)
	for perLine := 1; perLine <= count && c.Area.W/float64(perLine) > best.Pitch.X; perLine++ {
		lines := float64((count + perLine - 1) / perLine)
		if side := math.Floor(min(c.Area.W/float64(perLine), c.Area.H/lines-caption)); side > best.Pitch.X {
			best.PerLine, best.Pitch = perLine, paint.Point{X: side, Y: side + caption}
			best.Viewport.W = side * float64(perLine)
			best.Viewport.X = c.Area.X + math.Floor((c.Area.W-best.Viewport.W)/2)
		}
	}
	return best
}

func (g Grid) lines() int { return (g.Count + g.PerLine - 1) / g.PerLine }

func (g Grid) linesInSight() float64 {
	if g.Sideways {
		return g.Viewport.W / g.Pitch.X
	}
	return g.Viewport.H / g.Pitch.Y
}

func (g Grid) lastOffset() float64 { return max(0, float64(g.lines())-g.linesInSight()) }

// Fits reports whether all the tiles show without scrolling.
func (g Grid) Fits() bool { return g.lastOffset() == 0 }

// InSight returns the range of the tiles that show.
func (g Grid) InSight() (first, end int) {
	lastLine := int(math.Ceil(g.offset + g.linesInSight()))
	return int(g.offset) * g.PerLine, min(g.Count, lastLine*g.PerLine)
}

// Box returns the room of a tile.
func (g Grid) Box(i int) paint.Box {
	col, row := float64(i%g.PerLine), float64(i/g.PerLine)-g.offset
	if g.Sideways {
		col, row = row, col
	}
	x, y := g.Viewport.X+col*g.Pitch.X, g.Viewport.Y+row*g.Pitch.Y
	return paint.Box{X: math.Round(x), Y: math.Round(y), W: g.Pitch.X, H: g.Pitch.Y}
}

// indexAt returns the tile under a point, or -1.
func (g Grid) indexAt(p paint.Point) int {
	for i, end := g.InSight(); i < end && g.Viewport.Contains(p); i++ {
		if g.Box(i).Contains(p) {
			return i
		}
	}
	return -1
}

// stride returns how far through the list a key goes.
func (g Grid) stride(key fyne.KeyName) (int, bool) {
	page := g.PerLine * max(1, int(g.linesInSight()))
	right, down, isArrow := Arrow(key)
	switch {
	case g.Count == 0:
		return 0, false
	case isArrow && g.Sideways:
		return right*g.PerLine + down, true
	case isArrow:
		return down*g.PerLine + right, true
	}
	stride, ok := map[fyne.KeyName]int{
		fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -g.Count, fyne.KeyEnd: g.Count,
	}[key]
	return stride, ok
}

// track returns the scroll bar, which lies along the canvas's right or lower edge.
func (g Grid) track(c style.Canvas) Track {
	width, fromEdge := ScrollBar*c.Unit, (ScrollBar+g.BarInset)*c.Unit
	box := paint.Box{X: c.Area.W - fromEdge, Y: g.Viewport.Y, W: width, H: g.Viewport.H}
	if g.Sideways {
		box = paint.Box{X: g.Viewport.X, Y: c.Area.H - fromEdge, W: g.Viewport.W, H: width}
	}
	return Track{Box: box, Sideways: g.Sideways, Lines: float64(g.lines()), InSight: g.linesInSight(), Offset: g.offset}
}
