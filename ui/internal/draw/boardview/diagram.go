package boardview

import (
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/style"
)

// A Diagram is a picture of a board without labels, to illustrate a rule.
type Diagram struct{ Scene *picture.Scene }

// Draw implements control.Picture.
func (d Diagram) Draw(c style.Canvas) {
	layout := picture.FitBare(c.Area.Inset(4*c.Unit), d.Scene.Board.Size)
	picture.Painter{Surface: c.Surface, Layout: layout, Scene: d.Scene, Colors: c.Colors}.Draw()
}
