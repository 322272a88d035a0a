package picture

import (
	"math"
	"strconv"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

// Costs say that a scene's Numbers are the attacking pairs after each move.
type Costs struct{ Now, Least int }

// A Move is a queen's way along her row.
type Move struct {
	From, To engine.Square
	// IsRefused says that she was not let go.
	IsRefused bool
}

// showWalk adds what a local search has weighed or moved.
func (s *Scene) showWalk(frame *search.Frame) {
	walk, step := frame.State.Walk, frame.Step
	s.Conflicts, s.IsWalk = s.Board.Conflicts(), true
	if step.Op&(search.OpWeigh|search.OpEnd) != 0 && s.Numbers != nil {
		s.Costs = &Costs{Now: walk.Pairs, Least: walk.Pairs + walk.Rise}
		for at, cost := range s.Numbers {
			square := engine.Square{Row: at / s.Board.Size, Col: at % s.Board.Size}
			s.Attacked.Set(square, cost == search.Blank || cost >= walk.Pairs)
		}
	}
	switch step.Outcome {
	case search.Proposed, search.Moved, search.Steered, search.Gambled, search.Rejected, search.Mutated:
		s.Move = &Move{From: walk.From, To: step.Square, IsRefused: step.Outcome == search.Rejected}
		s.Lines = nil
	}
}

// drawCost sets a better move in bold, and the best on a disc. That is hollow
// if even the best is no better, or if it would pass for a queen.
func (p Painter) drawCost(s engine.Square, cost int) {
	colors, box := &p.Colors.Board, p.Box(s)
	t := paint.Type{Size: max(9, min(p.cell*0.3, p.Bounds().W/20)), Color: colors.Ink, Anchor: paint.Middle}
	disc := box.Inset(p.cell * 0.19)
	if p.cell < 2*smallestQueen {
		disc = box
	}
	switch {
	case cost == p.Costs.Least && cost < p.Costs.Now && !p.isFine():
		p.Fill(disc, disc.W/2, colors.Accent)
		t.Color, t.Bold = colors.Queen.Outline, true
	case cost == p.Costs.Least:
		p.Outline(disc, disc.W/2, p.Pen(0.035), colors.Accent)
		t.Bold = true
	case cost < p.Costs.Now:
		t.Bold = true
	default:
		t.Color = paint.Fade(t.Color, 0.72)
	}
	digits := strconv.Itoa(cost)
	if t = t.Fitted(digits, p.cell*0.9); p.cell >= smallestNumber && t.Size >= 7 {
		p.Text(box.Center(), digits, t)
	}
}

// drawMove is an arrow, which starts from a small ring once she has left.
func (p Painter) drawMove() {
	colors, move := &p.Colors.Board, p.Move
	color, way := colors.Accent, math.Copysign(1, float64(move.To.Col-move.From.Col))
	if move.IsRefused {
		color = paint.Fade(colors.Ink, 0.45)
		p.Cross(move.To, 0.2, colors.Danger)
	}
	from, tip, arm := p.Box(move.From).Center(), p.Box(move.To).Center(), p.cell*0.13
	if !p.Board.Queens.Has(move.From) {
		p.Outline(paint.Around(from, arm), p.cell, p.Pen(0.04), color)
	}
	from.X += way * arm
	tip.X -= way * p.cell * 0.38
	barbs := tip.X - way*arm
	for _, end := range []paint.Point{from, {X: barbs, Y: tip.Y - arm}, {X: barbs, Y: tip.Y + arm}} {
		p.Line(tip, end, p.Pen(0.05), color)
	}
}
