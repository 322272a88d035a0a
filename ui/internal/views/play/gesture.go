package play

import (
	"math"

	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
)

// A gesture lasts from the press of a button to its release. Until then it is
// only drawn, so cancelling it has nothing to take back.
type gesture interface {
	button() desktop.MouseButton
	// reach follows the pointer.
	reach(layout picture.Layout, at paint.Point)
	// draw paints the board with the gesture on it. It may change the painter's scene.
	draw(b *board, p picture.Painter)
	finish(b *board)
}

// A press of the left button is a click if it ends on its own square, and
// otherwise carries the queen from there.
type press struct {
	from   engine.Square
	at     paint.Point
	blocks bool
	// leftSquare says that the pointer has left the square.
	leftSquare bool
}

func (*press) button() desktop.MouseButton { return desktop.MouseButtonPrimary }

func (g *press) reach(layout picture.Layout, at paint.Point) {
	g.at = at
	g.leftSquare = g.leftSquare || !layout.Box(g.from).Contains(at)
}

func (g *press) draw(b *board, p picture.Painter) {
	if !g.leftSquare || !p.Board.Queens.Has(g.from) || p.Given.Has(g.from) {
		b.drawWithGhost(p)
		return
	}
	p.Board.Queens.Set(g.from, false)
	p.Solved, p.Trial = false, picture.Trial{}
	if b.model.showsAttacks() {
		p.Conflicts, p.Attacked = p.Board.Conflicts(), p.Board.Attacked()
	}
	b.drawWithGhost(p)
	p.Figure(paint.Around(g.at, p.Box(g.from).W/2), p.Colors.Board.Queen, 1)
}

func (g *press) finish(b *board) {
	to, onBoard := b.layout().SquareAt(g.at)
	isClick, carried := onBoard && to == g.from, b.Scene.Board.Queens.Has(g.from)
	switch {
	case isClick && g.blocks:
		b.model.toggleBlock(to)
	case isClick && !g.leftSquare:
		b.model.toggleQueen(to)
	case isClick || !carried:
	case onBoard:
		b.model.moveQueen(g.from, to)
		b.Settle() // she was dragged there, so she does not glide
	default:
		b.model.toggleQueen(g.from)
		b.Settle()
	}
}

// A stroke of the right button marks the squares that it crosses or, if it
// began on a mark, unmarks them.
type stroke struct {
	squares engine.Squares
	marks   bool
	at      paint.Point
}

func newStroke(from engine.Square, at paint.Point, marks bool) *stroke {
	g := &stroke{marks: marks, at: at}
	g.squares.Set(from, true)
	return g
}

func (*stroke) button() desktop.MouseButton { return desktop.MouseButtonSecondary }

// reach walks from the last point, since a fast pointer skips squares. Only the
// middle of a square counts, so that a diagonal stroke spares its neighbours.
func (g *stroke) reach(layout picture.Layout, to paint.Point) {
	from := g.at
	steps := math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y) / 2)
	for step := 1.0; step <= steps; step++ {
		at := paint.Point{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps}
		s, onBoard := layout.SquareAt(at)
		if box := layout.Box(s); onBoard && math.Hypot(at.X-box.Center().X, at.Y-box.Center().Y) <= box.W/2 {
			g.squares.Set(s, true)
		}
	}
	g.at = to
}

func (g *stroke) draw(b *board, p picture.Painter) {
	p.Marks = b.model.position().Marked(g.squares, g.marks).Marks
	b.Draw(p, nil)
}

func (g *stroke) finish(b *board) { b.model.mark(g.squares, g.marks) }
