package control

import (
	"slices"

	"queens/engine"
	"queens/ui/internal/paint"
	"queens/ui/internal/picture"
	"queens/ui/internal/style"
)

// draw paints the scene, and over it the gesture in progress.
func (b *Board) draw(c style.Canvas) {
	scene := b.scene
	lifted := b.carrying() && b.cursor != b.drag.from && !scene.Given.Has(b.drag.from)
	if lifted {
		scene.Board.Queens.Set(b.drag.from, false)
		scene.Conflicts = slices.DeleteFunc(slices.Clone(scene.Conflicts), func(pair engine.Conflict) bool {
			return pair.First == b.drag.from || pair.Second == b.drag.from
		})
	}
	p := picture.Painter{Surface: c.Surface, Layout: b.layout(), Scene: &scene, Colors: c.Colors}
	p.DrawSquares()

	pointing := b.hovering || b.showsFocus()
	vacant := !scene.Board.Queens.Has(b.cursor) && !scene.Board.Blocked.Has(b.cursor)
	if pointing && vacant && b.previews && !scene.Solved {
		reach := scene.Board.Reach(b.cursor)
		for s := range reach.All() {
			if box := p.Box(s); scene.Numbers != nil || scene.Board.Queens.Has(s) {
				c.Outline(box.Inset(box.W*0.04), box.W/2, p.Pen(0.035), c.Colors.Accent)
			} else if !scene.Board.Blocked.Has(s) {
				c.Fill(paint.Around(box.Center(), max(1.5, box.W*0.085)), box.W, c.Colors.Accent)
			}
		}
	}
	p.DrawPieces()

	switch cell := p.Box(b.cursor); {
	case lifted:
		p.Figure(p.Box(b.drag.from), c.Colors.Queen, 0.25)
		p.Figure(paint.Around(b.drag.at, cell.W/2), c.Colors.Queen, 1)
	case pointing && vacant && b.playing && !scene.Solved:
		p.Figure(cell, c.Colors.Queen, 0.3)
	}
	if b.showsFocus() {
		c.Outline(p.Box(b.cursor), 0, p.Pen(0.085), c.Colors.Text)
		c.Outline(p.Box(b.cursor), 0, p.Pen(0.055), c.Colors.Gold)
	}
	if scene.Solved && b.celebrated < 1 {
		b.drawCelebration(p)
	}
}

// drawCelebration sends a ripple out from each queen, row after row.
func (b *Board) drawCelebration(p picture.Painter) {
	for queen := range p.Board.Queens.All() {
		age := 2*b.celebrated - float64(queen.Row)/float64(p.Board.Size)
		if box := p.Box(queen); age > 0 && age < 1 {
			radius := box.W * (0.4 + 0.8*age)
			p.Outline(paint.Around(box.Center(), radius), radius, p.Pen(0.1), paint.Fade(p.Colors.Gold, 1-age))
		}
	}
}
