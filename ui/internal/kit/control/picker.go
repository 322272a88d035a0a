package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// A Picker shows a choice, and drops down a menu of the others.
type Picker struct {
	Interactive
	Label string
	items func() []*fyne.MenuItem
}

// NewPicker returns a picker. It asks for the items each time that it opens.
func NewPicker(items func() []*fyne.MenuItem) *Picker {
	p := &Picker{items: items}
	p.Extend(p, p.draw)
	return p
}

// Showing sets the label.
func (p *Picker) Showing(label string) *Picker {
	Set(p, &p.Label, label)
	return p
}

func drawField(c style.Canvas, lit bool) {
	edge := c.Colors.Rule
	if lit {
		edge = paint.Mix(edge, c.Colors.Muted, 0.4) // far from the ring of the focus
	}
	c.Fill(c.Area, controlRadius*c.Unit, c.Colors.Raised)
	c.Outline(c.Area, controlRadius*c.Unit, c.Unit, edge)
}

func (p *Picker) draw(c style.Canvas) {
	drawField(c, p.hovered)
	middle := c.Area.Center().Y
	c.Text(paint.Point{X: 12 * c.Unit, Y: middle}, p.Label, Body.On(c).Fitted(p.Label, c.Area.W-44*c.Unit))
	chevron, tip := paint.Icon{{-1, -1, 0, 0, 1, -1}}, paint.Point{X: c.Area.W - 19*c.Unit, Y: middle + 2.5*c.Unit}
	chevron.Draw(c, tip, 4.5*c.Unit, 1.8*c.Unit, c.Colors.Muted)
	p.DrawFocus(c, c.Area, controlRadius*c.Unit)
}

func (p *Picker) open() {
	menu := widget.NewPopUpMenu(fyne.NewMenu("", p.items()...), canvasOf(p))
	menu.ShowAtRelativePosition(fyne.NewPos(0, p.Size().Height+2), p)
	menu.Resize(menu.MinSize().Max(fyne.NewSize(p.Size().Width, 0)))
}

// Tapped implements fyne.Tappable.
func (p *Picker) Tapped(*fyne.PointEvent) {
	p.dropFocus()
	p.open()
}

// TypedKey implements fyne.Focusable.
func (p *Picker) TypedKey(key *fyne.KeyEvent) {
	if IsPress(key) || key.Name == fyne.KeyDown {
		p.open()
	} else {
		p.Interactive.TypedKey(key)
	}
}
