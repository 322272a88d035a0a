package picture

import (
	"math"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// Below these widths of a square, in pixels, detail is only noise.
const (
	smallestOutlined = 44
	smallestQueen    = 13
	smallestNumber   = 11
	smallestDot      = 8
	smallestCheck    = 3
)

// largestCoarse is the last size at which a queen stands out by herself.
const largestCoarse = 20

// A Painter draws one scene. Draw does it in full; the window calls the parts
// itself, to move the queens and to show the pointer's feedback between them.
type Painter struct {
	paint.Surface
	Layout
	*Scene
	Colors *style.Palette
}

// Draw paints the whole scene.
func (p Painter) Draw() {
	p.DrawLabels()
	p.DrawSquares()
	p.DrawSigns()
	for queen := range p.Board.Queens.All() {
		p.DrawQueen(queen, p.Box(queen), 1)
	}
}

// DrawSquares paints the chequer, and all that tints a square.
func (p Painter) DrawSquares() {
	colors := &p.Colors.Board
	edge, width := colors.Edge, max(1, math.Round(p.Bounds().W/700))
	if p.Solved {
		edge, width = p.Colors.Gold, 2*width+1
	}
	p.Outline(p.Bounds().Inset(-width), p.radius()+width, width+1, edge)
	for row := range p.size {
		for col := range p.size {
			s := engine.Square{Row: row, Col: col}
			p.FillSquare(s, p.ColorOf(s))
		}
	}
	for s := range p.Board.Blocked.All() {
		p.hatch(s)
	}
}

// ColorOf returns the colour of a square.
func (p Painter) ColorOf(s engine.Square) paint.Color {
	colors := &p.Colors.Board
	hasQueen := p.Board.Queens.Has(s)
	switch {
	case p.Board.Blocked.Has(s):
		return colors.Blocked
	case hasQueen && p.Solved:
		return colors.Gold
	case !hasQueen && p.Attacked.Has(s):
		return p.shade(colors.Attacked, 0, s)
	}
	return p.shade(colors.Free, 0.4, s)
}

// isFine reports whether the squares are so many and so small that a queen would be lost among them.
func (l Layout) isFine() bool { return l.size > largestCoarse && l.cell < smallestOutlined }

// shade calms the chequer of a fine board, which would otherwise glare: its
// colours close up, from the share calm of the way from light to dark.
func (l Layout) shade(chequer style.Chequer, calm float64, s engine.Square) paint.Color {
	if l.isFine() {
		light, dark := chequer.Light, chequer.Dark
		chequer.Light, chequer.Dark = paint.Mix(light, dark, calm), paint.Mix(light, dark, calm+0.3)
	}
	if (s.Row+s.Col)%2 == 0 {
		return chequer.Light
	}
	return chequer.Dark
}

// FillSquare paints a square in an opaque colour, keeping the board's corners round.
func (p Painter) FillSquare(s engine.Square, c paint.Color) { p.fillSquare(p.Surface, s, c) }

func (l Layout) fillSquare(surface paint.Surface, s engine.Square, c paint.Color) {
	box, last, radius := l.Box(s), l.size-1, l.radius()
	if isCorner := (s.Row == 0 || s.Row == last) && (s.Col == 0 || s.Col == last); !isCorner {
		surface.Fill(box, 0, c)
		return
	}
	// Round all four corners, then square off the two sides that face inwards.
	surface.Fill(box, radius, c)
	if last == 0 {
		return
	}
	inwardRows, inwardColumns := box, box
	inwardRows.H -= radius
	inwardColumns.W -= radius
	if s.Row == 0 {
		inwardRows.Y += radius
	}
	if s.Col == 0 {
		inwardColumns.X += radius
	}
	surface.Fill(inwardRows, 0, c)
	surface.Fill(inwardColumns, 0, c)
}

func (p Painter) hatch(s engine.Square) {
	if p.cell < 2*smallestQueen {
		return
	}
	inner := p.Box(s).Inset(p.cell * 0.26)
	hatching := paint.Icon{{0, 0.5, 0.5, 0}, {0, 1, 1, 0}, {0.5, 1, 1, 0.5}}
	ink := paint.Fade(p.Colors.Board.Free.Light, 0.4)
	hatching.Draw(p, paint.Point{X: inner.X, Y: inner.Y}, inner.W, p.Pen(0.03), ink)
}

// DrawLabels numbers the rows and columns; on a fine board, every second or fifth.
func (p Painter) DrawLabels() {
	if p.gutter == 0 {
		return
	}
	words := text.Catalog{ChessNames: p.ChessNames}
	t := paint.Type{Size: p.gutter * 0.58, Color: p.Colors.Muted, Anchor: paint.Middle}
	every := 1
	switch room := t.Width(narrate.ColumnLabel(words, p.size-1, p.size)) * 1.25; {
	case p.cell < room/2:
		every = 5
	case p.cell < room:
		every = 2
	}
	for i := every - 1; i < p.size; i += every {
		middle := p.Box(engine.Square{Row: i, Col: i}).Center()
		p.Text(paint.Point{X: middle.X, Y: p.origin.Y - p.gutter*0.58}, narrate.ColumnLabel(words, i, p.size), t)
		p.Text(paint.Point{X: p.origin.X - p.gutter*0.6, Y: middle.Y}, narrate.RowLabel(words, i, p.size), t)
	}
}
