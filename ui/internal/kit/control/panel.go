package control

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/style"
)

// A Panel shows whatever its description puts in it, in that order, which is
// also the order of the Tab key.
type Panel struct {
	widget.BaseWidget
	// Smallest is the panel's minimum size.
	Smallest fyne.Size

	describe func(Area)
	objects  []fyne.CanvasObject

	// The widgets that the description does not keep itself are reused.
	stills  pool[*Still]
	fills   pool[*canvas.Rectangle]
	lines   pool[*canvas.Line]
	buttons map[*command.Command]*Button
}

// A pool hands out the same widgets in the same order on each pass.
type pool[T any] struct {
	widgets []T
	used    int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.widgets) {
		p.widgets = append(p.widgets, create())
	}
	p.used++
	return p.widgets[p.used-1]
}

// NewPanel returns a panel. Like any layout, describe must change no state.
func NewPanel(describe func(Area)) *Panel {
	p := &Panel{describe: describe, buttons: map[*command.Command]*Button{}}
	p.ExtendBaseWidget(p)
	return p
}

// Update describes the panel anew. It is cheap enough for every frame.
func (p *Panel) Update() {
	size, zoom := p.Size(), style.Current().Zoom
	if size.Width < 1 || size.Height < 1 {
		return
	}
	before := p.objects
	p.objects = nil
	p.stills.used, p.fills.used, p.lines.used = 0, 0, 0
	p.describe(Area{paint.Box{W: float64(size.Width) / zoom, H: float64(size.Height) / zoom}, p})
	if slices.Equal(before, p.objects) {
		return
	}
	for _, o := range p.objects {
		if !slices.Contains(before, o) {
			o.Refresh() // the look may have changed while it was away
		}
	}
	for _, o := range before {
		if !slices.Contains(p.objects, o) {
			release(o)
		}
	}
	if c := canvasOf(p); c != nil {
		focused, _ := c.Focused().(fyne.CanvasObject)
		if slices.Contains(before, focused) && !slices.Contains(p.objects, focused) {
			defer c.Unfocus()
		}
		// Refreshing the panel itself would make Fyne upload every texture in it again.
		c.Refresh(&canvas.Rectangle{})
	}
}

// Release frees what a panel that has left the screen has drawn.
func (p *Panel) Release() {
	for _, o := range p.objects {
		release(o)
	}
}

// release frees the pixels of an object that has left, and its texture, which Fyne would keep for a minute.
func release(o fyne.CanvasObject) {
	if drawing, ok := o.(interface{ dropPixels() }); ok {
		drawing.dropPixels()
	}
	o.Refresh()
}

// place puts an object on whole pixels, so that its texture is not resampled.
func (p *Panel) place(o fyne.CanvasObject, box paint.Box) {
	look := style.Current()
	snap := func(units float64) float32 { return float32(math.Round(units*look.Zoom*look.Scale) / look.Scale) }
	corner := fyne.NewPos(snap(box.X), snap(box.Y))
	size := fyne.NewSize(snap(box.X+box.W)-corner.X, snap(box.Y+box.H)-corner.Y)
	if size.Width <= 0 || size.Height <= 0 {
		return
	}
	if o.Position() != corner {
		o.Move(corner)
	}
	if o.Size() != size {
		o.Resize(size)
	}
	p.objects = append(p.objects, o)
}

// MouseDown implements desktop.Mouseable, for the reason that Interactive does.
func (p *Panel) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (p *Panel) MouseUp(*desktop.MouseEvent) {}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return panelRenderer{p} }

type panelRenderer struct{ panel *Panel }

func (r panelRenderer) Destroy()                     {}
func (r panelRenderer) Layout(fyne.Size)             { r.panel.Update() }
func (r panelRenderer) MinSize() fyne.Size           { return r.panel.Smallest }
func (r panelRenderer) Objects() []fyne.CanvasObject { return r.panel.objects }

func (r panelRenderer) Refresh() {
	r.panel.Update()
	for _, o := range r.panel.objects {
		o.Refresh()
	}
}
