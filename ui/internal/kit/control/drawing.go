// Package control holds the window's widgets. Each is told what to show and
// reports gestures; none knows a view, or a queen.
//
// A screen is described by a function that cuts an Area into parts and puts
// things there. The Panel runs it again after every change, and repaints only
// what differs.
package control

import (
	"image"
	"math"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// A Drawing is a widget that paints its own pixels, at the screen's resolution
// and at most once per frame however often it is refreshed. One texture is far
// cheaper than an object per square, and changing texts leave nothing behind
// in Fyne's cache.
type Drawing struct {
	widget.BaseWidget
	paint func(style.Canvas)
	sheet paint.Sheet
}

// Extend makes the drawing part of a widget that paints with the given function.
func (d *Drawing) Extend(outer fyne.Widget, paint func(style.Canvas)) {
	d.paint = paint
	d.ExtendBaseWidget(outer)
}

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(d.generate)
	raster.ScaleMode = canvas.ImageScalePixels
	return widget.NewSimpleRenderer(raster)
}

// generate ignores the size that Fyne asks for, which rounding may have made a pixel too large.
func (d *Drawing) generate(int, int) image.Image {
	c := d.Canvas()
	return d.sheet.Draw(max(1, int(c.Area.W)), max(1, int(c.Area.H)), func(screen paint.Screen) {
		if c.Surface = screen; c.Area.W >= 1 && c.Area.H >= 1 {
			d.paint(c)
		}
	})
}

// dropPixels is for a drawing that has left the screen.
func (d *Drawing) dropPixels() { d.sheet = paint.Sheet{} }

// Canvas returns the widget's extent in pixels and its unit, with no surface:
// enough to work out what a pointer is on.
func (d *Drawing) Canvas() style.Canvas {
	look := style.Current()
	corner := Pixel(fyne.NewPos(d.Size().Width, d.Size().Height))
	area := paint.Box{W: math.Round(corner.X), H: math.Round(corner.Y)}
	return style.Canvas{Area: area, Unit: look.Zoom * look.Scale, Colors: look.Colors}
}

// Pixel converts the position of a pointer event.
func Pixel(at fyne.Position) paint.Point {
	scale := style.Current().Scale
	return paint.Point{X: float64(at.X) * scale, Y: float64(at.Y) * scale}
}

// A Picture is a value that can paint itself. It holds data and no functions,
// so that it can be compared with the one shown before.
type Picture interface{ Draw(style.Canvas) }

// A Still is a widget that shows a picture.
type Still struct {
	Drawing
	Picture Picture
}

func newStill() *Still {
	s := &Still{}
	s.Extend(s, func(c style.Canvas) { s.Picture.Draw(c) })
	return s
}

// Set stores a widget's state, and repaints the widget if that has changed.
func Set[T any](w fyne.CanvasObject, state *T, value T) {
	if !reflect.DeepEqual(*state, value) {
		*state = value
		w.Refresh()
	}
}

// A Bar is a picture of a share from 0 to 1.
type Bar struct{ Share float64 }

// Draw implements Picture.
func (b Bar) Draw(c style.Canvas) {
	c.Fill(c.Area, c.Area.H/2, c.Colors.Control)
	filled := c.Area
	filled.W *= min(max(b.Share, 0), 1)
	c.Fill(filled, c.Area.H/2, c.Colors.Accent)
}
