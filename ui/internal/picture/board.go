package picture

import (
	"math"
	"strconv"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// Below these widths of a square, in pixels, detail is only noise.
const (
	smallestQueen  = 13
	smallestNumber = 11
	smallestCheck  = 3
)

// A Painter draws one scene. Draw does it in full; the window calls the two
// halves itself, to put the pointer's feedback between them.
type Painter struct {
	paint.Surface
	Layout
	*Scene
	Colors *style.Palette
}

// Draw paints the whole scene.
func (p Painter) Draw() {
	p.DrawSquares()
	p.DrawPieces()
}

// DrawSquares paints the board, its labels, and all that tints a square.
func (p Painter) DrawSquares() {
	frame, width := p.Colors.Frame, max(1, math.Round(p.Bounds().W/400))
	if p.Solved {
		frame, width = p.Colors.Gold, 2*width+1
	}
	p.Outline(p.Bounds().Inset(-width), width, width, frame)
	p.Fill(p.Bounds(), 0, p.Colors.LightSquare)
	for row := 0; row < p.size && p.cell >= smallestCheck; row++ {
		for col := 1 - row%2; col < p.size; col += 2 {
			p.Fill(p.Box(engine.Square{Row: row, Col: col}), 0, p.Colors.DarkSquare)
		}
	}
	for s := range p.Shaded.All() {
		if !p.Board.Queens.Has(s) {
			p.Fill(p.Box(s), 0, p.Colors.Shade)
		}
	}
	for _, lane := range p.Lanes {
		p.drawLane(lane)
	}
	for s := range p.Board.Blocked.All() {
		p.drawBlock(s)
	}
	if p.Solved {
		for s := range p.Board.Queens.All() {
			p.Fill(p.Box(s), 0, paint.Fade(p.Colors.Gold, 0.55))
		}
	}
	if p.gutter > 0 {
		p.drawLabels()
	}
}

// DrawPieces paints what stands on the squares.
func (p Painter) DrawPieces() {
	for s := range p.Marks.All() {
		p.cross(p.Box(s), 0.14, p.Pen(0.035), paint.Fade(p.Colors.Ink, 0.8))
	}
	p.drawNumbers()
	var clashing engine.Squares
	for _, c := range p.Conflicts {
		clashing.Set(c.First, true)
		clashing.Set(c.Second, true)
		p.Line(p.Box(c.First).Center(), p.Box(c.Second).Center(), p.Pen(0.06), p.Colors.Danger)
	}
	p.drawStep()
	for s := range p.Board.Queens.All() {
		p.drawQueen(s, clashing.Has(s))
	}
	for s := range p.Ringed.All() {
		p.Outline(p.Box(s).Inset(p.cell*0.02), p.cell/2, p.Pen(0.07), p.Colors.Accent)
	}
}

func (p Painter) drawQueen(s engine.Square, clashes bool) {
	box, piece := p.Box(s), p.Colors.Queen
	if clashes {
		piece = p.Colors.ClashingQueen
	}
	if p.Given.Has(s) {
		piece = p.Colors.GivenQueen
		p.Outline(box.Inset(math.Floor(p.cell*0.04)), p.cell*0.1, p.Pen(0.025), paint.Fade(p.Colors.Ink, 0.7))
	}
	p.Figure(box, piece, 1)
	if clashes && p.cell >= 2*smallestQueen {
		radius := min(p.cell, p.Bounds().W/6) * 0.14
		badge := paint.Around(paint.Point{X: box.X + box.W - radius*1.2, Y: box.Y + box.H - radius*1.2}, radius)
		p.Fill(badge, radius, p.Colors.Danger)
		p.Text(badge.Center(), "!", paint.Type{Size: radius * 1.7, Color: p.Colors.Background, Bold: true, Anchor: paint.Middle})
	}
}

// Figure paints a queen, or a disc where the box is too small to show her.
func (p Painter) Figure(box paint.Box, piece paint.Piece, opacity float64) {
	if box.W >= smallestQueen {
		p.Queen(box, piece, opacity)
		return
	}
	side := max(2, math.Round(box.W*0.78))
	disc := paint.Box{X: math.Round(box.X + (box.W-side)/2), Y: math.Round(box.Y + (box.H-side)/2), W: side, H: side}
	p.Fill(disc, side/2, paint.Fade(piece.Body, opacity))
}

// drawStep gives each kind of step a shape of its own, as well as a colour.
func (p Painter) drawStep() {
	box := p.Box(p.Step.Square)
	frame := func(c paint.Color) {
		p.Fill(box, 0, paint.Fade(c, 0.2))
		p.Outline(box, 0, p.Pen(0.045), c)
	}
	switch {
	case p.Step.Outcome == search.Attacked:
		p.Outline(p.Box(p.Attacker).Inset(p.cell*0.02), p.cell/2, p.Pen(0.045), p.Colors.Danger)
		p.Line(p.Box(p.Attacker).Center(), box.Center(), p.Pen(0.05), paint.Fade(p.Colors.Danger, 0.85))
		fallthrough
	case p.Step.Outcome == search.Blocked:
		frame(p.Colors.Danger)
		p.cross(box, 0.2, p.Pen(0.075), p.Colors.Danger)
	case p.Step.Outcome == search.Scored:
		frame(p.Colors.Accent)
	case p.Step.Op == search.OpTry:
		frame(p.Colors.Accent)
		p.Figure(box.Inset(math.Round(p.cell*0.14)), p.Colors.Queen, 0.45)
	case p.Step.Op == search.OpPlace:
		p.Fill(box, 0, paint.Fade(p.Colors.Accent, 0.5))
	case p.Step.Op == search.OpRemove:
		p.Fill(box, 0, paint.Fade(p.Colors.Ink, 0.12))
		p.Outline(box, 0, p.Pen(0.03), p.Colors.Ink)
		c, arm := box.Center(), p.cell*0.2
		tip := paint.Point{X: c.X, Y: c.Y - arm*1.2}
		for _, end := range []paint.Point{{X: c.X - arm, Y: c.Y - arm*0.2}, {X: c.X + arm, Y: c.Y - arm*0.2}, {X: c.X, Y: c.Y + arm*1.3}} {
			p.Line(tip, end, p.Pen(0.07), p.Colors.Ink)
		}
	}
}

func (p Painter) cross(box paint.Box, share, width float64, c paint.Color) {
	m, arm := box.Center(), box.W*share
	p.Line(paint.Point{X: m.X - arm, Y: m.Y - arm}, paint.Point{X: m.X + arm, Y: m.Y + arm}, width, c)
	p.Line(paint.Point{X: m.X - arm, Y: m.Y + arm}, paint.Point{X: m.X + arm, Y: m.Y - arm}, width, c)
}

func (p Painter) drawLane(lane search.Lane) {
	box := p.Box(engine.Square{Row: lane.Index})
	box.W = p.Bounds().W
	if lane.IsColumn {
		box = p.Box(engine.Square{Col: lane.Index})
		box.H = p.Bounds().H
	}
	p.Fill(box, 0, paint.Fade(p.Colors.Accent, 0.08))
	p.Outline(box, 0, p.Pen(0.03), paint.Fade(p.Colors.Accent, 0.85))
}

// drawBlock paints a blocked square as a hatched tile.
func (p Painter) drawBlock(s engine.Square) {
	box, tile := p.Box(s), paint.RGB(0x323b41)
	if p.Colors == style.Dark {
		tile = p.Colors.Background
	}
	p.Fill(box, 0, tile)
	if p.cell < 2*smallestQueen {
		return
	}
	in := box.Inset(p.cell * 0.22)
	for _, stripe := range [][4]float64{{0, 0.5, 0.5, 0}, {0, 1, 1, 0}, {0.5, 1, 1, 0.5}} {
		from := paint.Point{X: in.X + stripe[0]*in.W, Y: in.Y + stripe[1]*in.H}
		p.Line(from, paint.Point{X: in.X + stripe[2]*in.W, Y: in.Y + stripe[3]*in.H}, p.Pen(0.03), paint.Fade(p.Colors.Frame, 0.7))
	}
}

func (p Painter) drawNumbers() {
	if p.cell < smallestNumber {
		return
	}
	for at, number := range p.Numbers {
		s := engine.Square{Row: at / p.size, Col: at % p.size}
		if number == search.Blank || p.Board.Queens.Has(s) || p.Board.Blocked.Has(s) {
			continue
		}
		digits, where := strconv.Itoa(number), p.Box(s).Center()
		t := paint.Type{Size: max(9, min(p.cell*0.3, p.Bounds().W/20)), Color: p.Colors.Ink, Bold: number > 0, Anchor: paint.Middle}
		if number == 0 {
			t.Color = paint.Fade(t.Color, 0.55)
		}
		// The mark of the step takes the middle of its square.
		if s == p.Step.Square && p.Step.Op&(search.OpTry|search.OpRemove) != 0 && p.Step.Outcome != search.Scored || p.Marks.Has(s) {
			where, t.Size = paint.Point{X: where.X - p.cell*0.33, Y: where.Y + p.cell*0.01}, t.Size*0.85
		}
		if t = t.Fitted(digits, p.cell*0.92); t.Size >= 7 {
			p.Text(where, digits, t)
		}
	}
}

// drawLabels numbers the rows and columns; on a fine board, every second or fifth.
func (p Painter) drawLabels() {
	words := text.Catalog{ChessNames: p.ChessNames}
	t := paint.Type{Size: p.gutter * 0.56, Color: p.Colors.Muted, Anchor: paint.Middle}
	every := 1
	if room := t.Width(words.ColumnLabel(p.size-1, p.size)) * 1.25; p.cell < room/2 {
		every = 5
	} else if p.cell < room {
		every = 2
	}
	for i := every - 1; i < p.size; i += every {
		middle := p.Box(engine.Square{Row: i, Col: i}).Center()
		p.Text(paint.Point{X: middle.X, Y: p.origin.Y - p.gutter*0.58}, words.ColumnLabel(i, p.size), t)
		p.Text(paint.Point{X: p.origin.X - p.gutter*0.6, Y: middle.Y}, words.RowLabel(i, p.size), t)
	}
}
