package control

import (
	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// Tabs are a row of alternatives in a groove, with the chosen one raised.
type Tabs struct {
	Interactive
	Face   TabsFace
	font   Font
	choose func(int)
}

// A TabsFace is what tabs show.
type TabsFace struct {
	Labels []string
	Chosen int
}

// NewTabs returns tabs with labels of the given size.
func NewTabs(size float64, choose func(int)) *Tabs {
	t := &Tabs{font: Font{Size: size, Bold: true}, choose: choose}
	t.Extend(t, t.draw)
	t.PartAt = t.indexAt
	return t
}

// Showing sets the labels and the chosen one.
func (t *Tabs) Showing(chosen int, labels ...string) *Tabs {
	Set(t, &t.Face, TabsFace{labels, chosen})
	return t
}

// Width returns the least comfortable width.
func (t *Tabs) Width() float64 {
	widest := 0.0
	for _, label := range t.Face.Labels {
		widest = max(widest, t.font.Width(label))
	}
	return (widest + 22) * float64(len(t.Face.Labels))
}

func (t *Tabs) indexAt(p paint.Point) int {
	count := len(t.Face.Labels)
	return min(max(int(p.X/t.Canvas().Area.W*float64(count)), 0), count-1)
}

func (t *Tabs) draw(c style.Canvas) {
	radius := (controlRadius + 2) * c.Unit
	groove, raised := c.Colors.Control, c.Colors.Raised
	if c.Colors == style.Dark { // where what is raised is lighter than a control
		groove, raised = paint.Mix(groove, c.Colors.Background, 0.45), paint.Mix(groove, c.Colors.Text, 0.06)
	}
	c.Fill(c.Area, radius, groove)
	inner := c.Area.Inset(3 * c.Unit)
	inner.W /= float64(len(t.Face.Labels))
	for i, label := range t.Face.Labels {
		box, font := inner.Moved(float64(i)*inner.W, 0), t.font.In(Muted)
		switch {
		case i == t.Face.Chosen:
			c.Fill(box, radius-2*c.Unit, raised)
			t.DrawFocus(c, box, radius-2*c.Unit)
			font.Ink = Accent
		case t.hovered && i == t.indexAt(t.pointer):
			font.Ink = Plain
		}
		c.Centered(box.Inset(4*c.Unit), label, font.On(c))
	}
}

// Tapped implements fyne.Tappable.
func (t *Tabs) Tapped(e *fyne.PointEvent) {
	t.dropFocus()
	t.choose(t.indexAt(Pixel(e.Position)))
}

// TypedKey implements fyne.Focusable.
func (t *Tabs) TypedKey(key *fyne.KeyEvent) {
	right, _, _ := Arrow(key.Name)
	if right == 0 {
		t.Interactive.TypedKey(key)
		return
	}
	t.choose(min(max(t.Face.Chosen+right, 0), len(t.Face.Labels)-1))
}
