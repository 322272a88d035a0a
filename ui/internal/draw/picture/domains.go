package picture

import (
	"math/bits"
	"strconv"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

// sizesWidth is the room for the sizes of the domains at the right of a board, in units of design.
const sizesWidth = 26

// Domains are the free squares of the open rows, as an algorithm that looks ahead keeps them.
type Domains struct {
	search.Domains
	// Tried are the free squares of the row being filled that have had their turn.
	Tried engine.Squares
	// Unsupported are the squares that were lost though no queen attacks them.
	Unsupported engine.Squares
}

// showDomains fades what the algorithm knows to be lost, which is not what the
// queens attack: it is less just after a placement, and more after an inference.
func (s *Scene) showDomains(frame *search.Frame) {
	s.Domains = &Domains{Domains: *frame.State.Domains}
	attacked := s.Board.Attacked()
	for row, col := range frame.Queens {
		s.Attacked[row] = 0
		if col == engine.NoQueen {
			s.Attacked[row] = engine.FullRow(s.Board.Size) &^ s.Domains.Free[row]
			s.Domains.Unsupported[row] = s.Attacked[row] &^ attacked[row] &^ s.Board.Blocked[row]
		}
	}
	if at := frame.Step.Square; frame.Act&(search.ActTry|search.ActLift) != 0 {
		s.Domains.Tried[at.Row] = s.Domains.Free[at.Row] & (1<<at.Col - 1)
	}
	if against := s.Domains.Against; against != search.Blank {
		s.Lines = []engine.Line{frame.State.Line, {Index: against}}
	}
}

func (p Painter) drawDomains() {
	colors, d := &p.Colors.Board, p.Domains
	if d.Empty != search.Blank {
		p.drawEmptyLine(engine.Line{Index: d.Empty})
	}
	if d.Against != search.Blank {
		p.drawNoSupport()
	}
	growth := 0.0
	if p.isFine() { // the signs must fill their squares to be seen
		growth = 0.16
	}
	for s := range d.Removed.All() {
		if !d.Unsupported.Has(s) {
			p.Cross(s, 0.14+growth, colors.Danger)
		}
	}
	for s := range d.Unsupported.All() {
		color := paint.Fade(colors.Ink, 0.7)
		if d.Removed.Has(s) {
			color = colors.Danger
		}
		diamond.Draw(p, p.Box(s).Center(), p.cell*(0.16+growth), p.Pen(0.04), color)
	}
	for s := range d.Tried.All() {
		p.drawSearched(s)
	}
	for row := range p.size {
		if p.Board.Queens[row] == 0 && p.gutter > 0 {
			p.drawDomainSize(row)
		}
	}
}

// diamond is the sign of a square without support.
var diamond = paint.Icon{{0, -1, -1, 0, 0, 1}, {0, -1, 1, 0, 0, 1}}

// drawNoSupport joins the square removed to each free square of the other row.
func (p Painter) drawNoSupport() {
	colors, from := &p.Colors.Board, p.Step.Square
	p.Figure(p.Box(from).Inset(p.cell*0.08), colors.Queen, 0.25)
	for s := range p.Domains.Free.All() {
		if s.Row == p.Domains.Against {
			p.join(from, s, 0.04, paint.Fade(colors.Danger, 0.8))
			p.Dot(s, 0.1, colors.Danger)
		}
	}
}

// drawDomainSize is a bar where there is no room for digits.
func (p Painter) drawDomainSize(row int) {
	size, box := bits.OnesCount64(p.Domains.Free[row]), p.LineBox(engine.Line{Index: row})
	room := paint.Box{X: box.X + box.W + p.gutter*0.25, Y: box.Y, W: p.gutter, H: box.H}
	color := p.Colors.Accent
	if size == 0 {
		color = p.Colors.Danger
	}
	if p.cell < smallestNumber {
		room.W *= max(0.1, float64(size)/float64(p.size))
		room.H--
		p.Fill(room, 0, color)
		return
	}
	t := paint.Type{Size: min(p.gutter*0.8, p.cell*0.85), Color: color, Bold: true, Anchor: paint.Middle}
	p.Text(room.Center(), strconv.Itoa(size), t)
}
