// Package boardview puts boards on the screen: as a widget whose queens move,
// as a tile in a list, and as a diagram of a rule.
package boardview

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A Board shows a scene that cannot be edited.
type Board struct {
	control.Drawing
	Motion
	tapped func()
	// SquareTapped, if set, takes the clicks on squares.
	SquareTapped func(engine.Square)
	control.Stepper
}

// NewBoard returns a board that reports clicks, if tapped is not nil.
func NewBoard(tapped func()) *Board {
	b := &Board{tapped: tapped}
	b.Extend(b, func(c style.Canvas) { b.Draw(PainterOf(c, &b.Scene), nil) })
	b.Repaint = b.Refresh
	return b
}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(e *fyne.PointEvent) {
	square, onBoard := PainterOf(b.Canvas(), &b.Scene).SquareAt(control.Pixel(e.Position))
	if onBoard && b.SquareTapped != nil {
		b.SquareTapped(square)
	} else if b.tapped != nil {
		b.tapped()
	}
}

// PainterOf returns a painter whose board fills the canvas.
func PainterOf(c style.Canvas, scene *picture.Scene) picture.Painter {
	layout := scene.Fit(c.Area, c.Unit)
	return picture.Painter{Surface: c.Surface, Layout: layout, Scene: scene, Colors: c.Colors}
}

// A Diagram is a picture of a board without labels, to illustrate a rule.
type Diagram struct{ Scene *picture.Scene }

// Draw implements control.Picture.
func (d Diagram) Draw(c style.Canvas) {
	layout := picture.FitBare(c.Area.Inset(4*c.Unit), d.Scene.Board.Size)
	picture.Painter{Surface: c.Surface, Layout: layout, Scene: d.Scene, Colors: c.Colors}.Draw()
}
