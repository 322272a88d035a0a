package control

import (
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// Figure sets a large number under its label, both at the right.
func (a Area) Figure(label, digits string) {
	a.Top(19).Text(label, Note.At(paint.End))
	a.Draw(figure{digits})
}

// A figure is a picture of a large number, which shrinks but never wraps.
type figure struct{ Digits string }

func (f figure) Draw(c style.Canvas) {
	t := Font{Size: 18, Bold: true, Anchor: paint.End}.On(c)
	c.Text(paint.Point{X: c.Area.W, Y: c.Area.H / 2}, f.Digits, t.Fitted(f.Digits, c.Area.W))
}
