// Package control holds the window's widgets. Each is told what to show and
// reports gestures; none knows the session.
package control

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// A Drawing is a widget that paints its own pixels, at the screen's resolution
// and at most once per frame however often it is refreshed. One texture is far
// cheaper than an object per square, and changing numbers leave nothing behind
// in Fyne's cache of texts.
type Drawing struct {
	widget.BaseWidget
	paint  func(style.Canvas)
	buffer paint.Raster
	// density is the number of pixels per Fyne unit at the last painting.
	density float64
}

// NewDrawing returns a drawing that calls the function to paint itself.
func NewDrawing(paint func(style.Canvas)) *Drawing {
	d := &Drawing{}
	d.extend(d, paint)
	return d
}

func (d *Drawing) extend(outer fyne.Widget, paint func(style.Canvas)) {
	d.paint, d.density = paint, 1
	d.ExtendBaseWidget(outer)
}

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(d.generate)
	raster.ScaleMode = canvas.ImageScalePixels
	return widget.NewSimpleRenderer(raster)
}

func (d *Drawing) generate(width, height int) image.Image {
	width, height = max(width, 1), max(height, 1)
	if d.buffer.RGBA == nil || d.buffer.Rect.Size() != image.Pt(width, height) {
		d.buffer = paint.NewRaster(width, height)
	}
	if size := d.Size(); size.Width >= 1 && size.Height >= 1 {
		d.density = float64(width) / float64(size.Width)
		colors, _ := style.Current()
		clear(d.buffer.Pix)
		d.paint(style.Canvas{Surface: d.buffer, Area: d.Area(), Unit: d.Unit(), Colors: colors})
	}
	return d.buffer.RGBA
}

// Area returns the widget's extent in pixels.
func (d *Drawing) Area() paint.Box {
	corner := d.Pixel(fyne.NewPos(d.Size().Width, d.Size().Height))
	return paint.Box{W: math.Round(corner.X), H: math.Round(corner.Y)}
}

// Unit returns the pixels per unit of design.
func (d *Drawing) Unit() float64 {
	_, zoom := style.Current()
	return d.density * float64(zoom)
}

// Pixel converts the position of a pointer event.
func (d *Drawing) Pixel(at fyne.Position) paint.Point {
	return paint.Point{X: float64(at.X) * d.density, Y: float64(at.Y) * d.density}
}

// A Figure shows a short text of digits that may change every frame.
type Figure struct {
	Drawing
	text string
}

// NewFigure returns an empty figure. Its text shrinks if it does not fit.
func NewFigure(size float64, bold bool) *Figure {
	f := &Figure{}
	f.extend(f, func(c style.Canvas) {
		t := paint.Type{Size: size * c.Unit, Color: c.Colors.Muted, Bold: bold, Anchor: paint.End}
		if bold {
			t.Color = c.Colors.Text
		}
		c.Text(paint.Point{X: c.Area.W, Y: c.Area.H / 2}, f.text, t.Fitted(f.text, c.Area.W))
	})
	return f
}

// Text returns what the figure shows.
func (f *Figure) Text() string { return f.text }

// SetText changes what the figure shows.
func (f *Figure) SetText(text string) {
	if text != f.text {
		f.text = text
		f.Refresh()
	}
}

// focusable is a Drawing that takes the keyboard focus. The focus shows only
// while the keyboard is in use.
type focusable struct {
	Drawing
	focused, byPointer bool
}

// FocusGained implements fyne.Focusable.
func (f *focusable) FocusGained() { f.focused = true; f.Refresh() }

// FocusLost implements fyne.Focusable.
func (f *focusable) FocusLost() { f.focused, f.byPointer = false, false; f.Refresh() }

// TypedRune implements fyne.Focusable.
func (f *focusable) TypedRune(rune) {}

func (f *focusable) showsFocus() bool { return f.focused && !f.byPointer }

func (f *focusable) focusByPointer(outer interface {
	fyne.Focusable
	fyne.CanvasObject
},
) {
	if c := canvasOf(outer); c != nil {
		c.Focus(outer)
	}
	f.byPointer = true
}
