package picture

import (
	"math"
	"slices"

	"queens/engine"
	"queens/ui/internal/draw/paint"
)

// DrawQueen paints the queen of a square in a box, which is elsewhere while she moves.
func (p Painter) DrawQueen(s engine.Square, box paint.Box, opacity float64) {
	colors := &p.Colors.Board
	clashes := slices.ContainsFunc(p.Conflicts, func(c engine.Conflict) bool { return c.First == s || c.Second == s })
	piece := colors.Queen
	switch {
	case p.Given.Has(s):
		piece = colors.GivenQueen
		p.Outline(box.Inset(math.Floor(p.cell*0.04)), p.cell*0.1, p.Pen(0.025), paint.Fade(colors.Ink, 0.7*opacity))
	case clashes:
		piece = colors.ClashingQueen
	}
	if p.cell >= 2*smallestQueen {
		shadow := paint.Box{X: box.X + box.W*0.19, Y: box.Y + box.H*0.855, W: box.W * 0.62, H: box.H * 0.07}
		p.Fill(shadow, shadow.H, paint.Fade(colors.Ink, 0.16*opacity))
	}
	p.Figure(box, piece, opacity)
	if clashes && p.cell >= 2*smallestQueen {
		p.drawWarning(box)
	}
}

func (p Painter) drawWarning(box paint.Box) {
	piece := p.Colors.Board.ClashingQueen
	radius := p.Pen(0.13)
	badge := paint.Around(paint.Point{X: box.X + box.W - radius*1.3, Y: box.Y + box.H - radius*1.3}, radius)
	p.Fill(badge, radius, piece.Body)
	p.Text(badge.Center(), "!", paint.Type{Size: radius * 1.6, Color: piece.Outline, Bold: true, Anchor: paint.Middle})
}

// Figure paints a queen, or a disc where the box is too small to show her.
func (p Painter) Figure(box paint.Box, piece paint.Piece, opacity float64) {
	switch {
	case p.isFine():
		p.drawToken(box, piece, opacity)
	case box.W < smallestQueen:
		drawDisc(p.Surface, box, paint.Fade(piece.Body, opacity))
	case box.W < smallestOutlined && piece != p.Colors.Board.GivenQueen:
		p.Queen(box, solid(piece), opacity)
	default:
		p.Queen(box, piece, opacity)
	}
}

// drawToken paints a queen of a fine board as a disc a little larger than her
// square, with her figure cut out of it if there is room.
func (p Painter) drawToken(box paint.Box, piece paint.Piece, opacity float64) {
	disc := box.Inset(-math.Round(box.W * 0.1))
	rim := disc.Inset(-max(1, math.Round(box.W*0.06)))
	p.Fill(rim, rim.W/2, paint.Fade(piece.Outline, opacity))
	p.Fill(disc, disc.W/2, paint.Fade(piece.Body, opacity))
	if box.W >= smallestQueen {
		p.Queen(box.Inset(box.W*0.08), solid(paint.Piece{Body: piece.Outline}), opacity)
	}
}

// solid is for a small queen, whose crown a pale outline would eat away.
func solid(piece paint.Piece) paint.Piece { return paint.Piece{Body: piece.Body, Outline: piece.Body} }

func drawDisc(surface paint.Surface, box paint.Box, c paint.Color) {
	side := max(2, math.Round(box.W*0.8))
	disc := paint.Box{X: math.Round(box.X + (box.W-side)/2), Y: math.Round(box.Y + (box.H-side)/2), W: side, H: side}
	surface.Fill(disc, side/2, c)
}
