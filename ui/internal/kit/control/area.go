package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// Measures that keep the views alike, in units of design.
const (
	// Height is that of a button and of the other controls.
	Height = 38
	// Gap lies between controls, and Gutter between cards.
	Gap    = 8
	Gutter = 12

	controlRadius = 8
	cardRadius    = 12
)

// An Area is a part of a panel, in units of design. Top, Bottom, Left and Right
// cut a strip off it and return the strip; ignoring the result leaves a gap.
type Area struct {
	paint.Box
	panel *Panel
}

// Top cuts a strip off the top.
func (a *Area) Top(height float64) Area {
	strip := *a
	strip.H = max(0, min(height, a.H))
	a.Y += strip.H
	a.H -= strip.H
	return strip
}

// Bottom cuts a strip off the bottom.
func (a *Area) Bottom(height float64) Area {
	strip := *a
	strip.Top(a.H - height)
	a.H -= strip.H
	return strip
}

// Left cuts a strip off the left.
func (a *Area) Left(width float64) Area {
	strip := *a
	strip.W = max(0, min(width, a.W))
	a.X += strip.W
	a.W -= strip.W
	return strip
}

// Right cuts a strip off the right.
func (a *Area) Right(width float64) Area {
	strip := *a
	strip.Left(a.W - width)
	a.W -= strip.W
	return strip
}

// Padded returns the area without margins at its sides, and above and below.
func (a Area) Padded(sides, ends float64) Area { return a.Middle(a.W-2*sides, a.H-2*ends) }

// Middle returns a part of the given size around the area's centre.
func (a Area) Middle(width, height float64) Area {
	a.Box = paint.Box{X: a.X + (a.W-width)/2, Y: a.Y + (a.H-height)/2, W: width, H: height}
	return a
}

// ForBoard returns the middle of the area, cut down to what a board can fill.
// Every pixel of a widget costs time in every frame, painted or not.
func (a Area) ForBoard() Area {
	const labels = 24
	return a.Middle(min(a.W, a.H+labels), min(a.H, a.W))
}

// Columns divides the area equally, with gaps.
func (a Area) Columns(count int) []Area {
	width := (a.W - Gap*float64(count-1)) / float64(count)
	columns := make([]Area, count)
	for i := range columns {
		columns[i] = a.Left(width)
		a.Left(Gap)
	}
	return columns
}

// Put fills the area with a widget.
func (a Area) Put(o fyne.CanvasObject) { a.panel.place(o, a.Box) }

// Draw fills the area with a picture.
func (a Area) Draw(picture Picture) {
	still := a.panel.stills.next(newStill)
	Set(still, &still.Picture, picture)
	a.Put(still)
}

// Fill colours the area.
func (a Area) Fill(c paint.Color) {
	fill := a.panel.fills.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	Set(fill, &fill.FillColor, color.Color(c))
	a.Put(fill)
}

// Card draws a card, and returns the area inside its margins.
func (a Area) Card() Area {
	colors, inside := style.Current().Colors, a.Padded(CardMargin, cardRadius)
	a.Padded(hairline(), cardRadius/2).fillByLine(colors.Raised)
	a.Top(cardRadius).Draw(cardEnd{IsTop: true})
	a.Bottom(cardRadius).Draw(cardEnd{})
	a.Left(hairline()).Fill(colors.Rule)
	a.Right(hairline()).Fill(colors.Rule)
	return inside
}

// fillByLine colours the area with one thick line, whose edges are a little
// soft. Without a graphics card, that costs half as much as a rectangle for
// each frame, and a quarter of a rounded one.
func (a Area) fillByLine(c paint.Color) {
	line := a.panel.lines.next(func() *canvas.Line { return &canvas.Line{} })
	zoom := style.Current().Zoom
	at := func(x float64) fyne.Position { return fyne.NewPos(float32(x*zoom), float32(a.Center().Y*zoom)) }
	from, to := at(a.X), at(a.X+a.W)
	Set(line, line, canvas.Line{Position1: from, Position2: to, StrokeColor: c, StrokeWidth: float32(a.H * zoom)})
	a.panel.objects = append(a.panel.objects, line)
}

// CardMargin is the room at each side of what a card holds.
const CardMargin = 16

// CardHeight returns the height of a card that holds the given height.
func CardHeight(inside float64) float64 { return inside + 2*cardRadius }

// Rule draws a line across the middle of the area.
func (a Area) Rule() { a.Middle(a.W, hairline()).Fill(style.Current().Colors.Rule) }

// hairline is one pixel in units of design.
func hairline() float64 { return 1 / (style.Current().Zoom * style.Current().Scale) }

type cardEnd struct{ IsTop bool }

func (e cardEnd) Draw(c style.Canvas) {
	whole := c.Area
	whole.H *= 3
	if !e.IsTop {
		whole.Y = c.Area.H - whole.H
	}
	c.Fill(whole, c.Area.H, c.Colors.Rule)
	c.Fill(whole.Inset(1), c.Area.H-1, c.Colors.Raised)
}
