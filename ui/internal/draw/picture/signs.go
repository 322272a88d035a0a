package picture

import (
	"math"
	"strconv"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

// DrawSigns paints what lies between the squares and the queens.
func (p Painter) DrawSigns() {
	colors := &p.Colors.Board
	if p.Step.Op == search.OpPlace {
		p.FillSquare(p.Step.Square, paint.Mix(p.ColorOf(p.Step.Square), colors.Accent, 0.45))
	}
	p.drawDots()
	for s := range p.Marks.All() {
		p.Cross(s, 0.14, paint.Fade(colors.Ink, 0.85))
	}
	p.drawUsed()
	for _, line := range p.Lines {
		p.Outline(p.LineBox(line), p.radius()/2, p.Pen(0.04), colors.Accent)
	}
	for _, link := range p.Links {
		p.join(link[0], link[1], 0.05, paint.Fade(colors.Accent, 0.75))
	}
	p.drawConflicts()
	p.drawNumbers()
	if p.Domains != nil {
		p.drawDomains()
	}
	if p.Move != nil {
		p.drawMove()
	}
	for s := range p.Ringed.All() {
		p.Ring(s, colors.Accent)
	}
	p.drawStep()
	p.drawTrial()
}

func (p Painter) drawConflicts() {
	pen, color := 0.06, p.Colors.Board.Danger
	if p.IsWalk {
		pen, color = 0.035, paint.Fade(color, 0.5)
	}
	for _, conflict := range p.Conflicts {
		p.join(conflict.First, conflict.Second, pen, color)
	}
}

func (p Painter) join(from, to engine.Square, pen float64, c paint.Color) {
	p.Line(p.Box(from).Center(), p.Box(to).Center(), p.Pen(pen), c)
}

// Ring circles a square.
func (p Painter) Ring(s engine.Square, c paint.Color) {
	p.Outline(p.Box(s).Inset(p.cell*0.01), p.cell/2, p.Pen(0.05), c)
}

// Cross crosses a square out, with arms that are a share of its side.
func (p Painter) Cross(s engine.Square, share float64, c paint.Color) {
	paint.Cross.Draw(p, p.Box(s).Center(), p.cell*share, p.Pen(0.045), c)
}

// Dot paints a disc in the middle of a square, with a radius that is a share of its side.
func (p Painter) Dot(s engine.Square, share float64, c paint.Color) {
	radius := max(1, math.Round(p.Pen(share)))
	p.Fill(paint.Around(p.Box(s).Center(), radius), radius, c)
}

func (p Painter) isEmpty(s engine.Square) bool {
	return !p.Board.Queens.Has(s) && !p.Board.Blocked.Has(s)
}

func (p Painter) hasStep(s engine.Square) bool {
	return p.Step.Op&(search.OpTry|search.OpRemove) != 0 && s == p.Step.Square
}

func (p Painter) hasMark(s engine.Square) bool {
	isRemoved := p.Domains != nil && (p.Domains.Removed.Has(s) || p.Domains.Unsupported.Has(s))
	return isRemoved || p.Marks.Has(s) || p.Used.Crossed.Has(s) || p.Used.Searched.Has(s)
}

// drawUsed crosses the squares that were attacked, and circles those where a
// queen has stood. At a dead end it joins each cross to its attacker.
func (p Painter) drawUsed() {
	colors := &p.Colors.Board
	if p.cell < smallestQueen {
		return
	}
	for _, blame := range p.Used.Blame {
		p.join(blame.First, blame.Second, 0.03, paint.Fade(colors.Danger, 0.7))
	}
	for s := range p.Used.Crossed.All() {
		share, color := 0.09, paint.Fade(colors.Danger, 0.5)
		if p.Board.Queens[s.Row] == 0 { // the row being tried
			share, color = 0.14, colors.Danger
		}
		if !p.hasStep(s) {
			p.Cross(s, share, color)
		}
	}
	for s := range p.Used.Searched.All() {
		if !p.hasStep(s) {
			p.drawSearched(s)
		}
	}
}

func (p Painter) drawSearched(s engine.Square) {
	p.Outline(paint.Around(p.Box(s).Center(), p.cell*0.14), p.cell, p.Pen(0.04), paint.Fade(p.Colors.Board.Ink, 0.7))
}

func (p Painter) drawDots() {
	if p.Costs != nil || p.cell < smallestDot || p.isFine() && p.cell < smallestQueen {
		return
	}
	for s := range p.Attacked.All() {
		hasSign := p.hasStep(s) || p.hasMark(s) || p.numberOn(s) != search.Blank
		if !hasSign && p.isEmpty(s) {
			p.Dot(s, 0.06, paint.Fade(p.Colors.Board.Ink, 0.36))
		}
	}
}

// drawStep gives each kind of step a shape of its own, as well as a colour.
func (p Painter) drawStep() {
	colors, s := &p.Colors.Board, p.Step.Square
	tried := p.Box(s).Inset(math.Round(p.cell * 0.08))
	switch {
	case p.Step.Outcome == search.Attacked:
		p.Ring(p.Attacker, colors.Danger)
		p.join(p.Attacker, s, 0.055, colors.Danger)
		if !p.Board.Queens.Has(s) {
			p.Figure(tried, colors.ClashingQueen, 0.9)
		}
	case p.Step.Outcome == search.Blocked:
		p.Cross(s, 0.2, colors.ClashingQueen.Outline)
	case p.Step.Outcome == search.Scored:
		p.Ring(s, colors.Accent)
	case p.Step.Op == search.OpTry:
		p.Figure(tried, colors.Queen, 0.45)
	case p.Step.Op == search.OpRemove:
		arrowUp := paint.Icon{{-1, -0.2, 0, -1.2, 1, -0.2}, {0, -1.2, 0, 1.3}}
		arrowUp.Draw(p, p.Box(s).Center(), p.cell*0.18, p.Pen(0.06), colors.Ink)
	}
}

func (p Painter) numberOn(s engine.Square) int {
	if p.Numbers == nil || p.cell < smallestNumber {
		return search.Blank
	}
	return p.Numbers[s.Row*p.size+s.Col]
}

func (p Painter) drawNumbers() {
	for at, number := range p.Numbers {
		s := engine.Square{Row: at / p.size, Col: at % p.size}
		if p.Costs != nil && number != search.Blank {
			p.drawCost(s, number)
		} else if p.numberOn(s) != search.Blank && p.isEmpty(s) {
			p.drawNumber(s)
		}
	}
}

func (p Painter) drawNumber(s engine.Square) {
	number, where := p.numberOn(s), p.Box(s).Center()
	size := max(9, min(p.cell*0.3, p.Bounds().W/20))
	t := paint.Type{Size: size, Color: p.Colors.Board.Ink, Bold: number > 0, Anchor: paint.Middle}
	if number == 0 {
		t.Color = paint.Fade(t.Color, 0.6)
	}
	// The sign of a step, or a mark, takes the middle of its square.
	if p.hasStep(s) && p.Step.Outcome != search.Scored || p.hasMark(s) {
		where.X -= p.cell * 0.34
		where.Y += p.cell * 0.08
		t.Size *= 0.85
	}
	digits := strconv.Itoa(number)
	if t = t.Fitted(digits, p.cell*0.9); t.Size >= 7 {
		p.Text(where, digits, t)
	}
}

// DrawReach paints the lines along which a queen on an empty square would attack,
// in red where she would meet another. It reports whether she would.
func (p Painter) DrawReach(from engine.Square) (clashes bool) {
	colors := &p.Colors.Board
	for _, way := range [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		end := from
		for !p.Board.Queens.Has(end) {
			next := engine.Square{Row: end.Row + way[0], Col: end.Col + way[1]}
			if !p.Board.Contains(next) {
				break
			}
			end = next
		}
		if p.Board.Queens.Has(end) {
			p.join(from, end, 0.045, paint.Fade(colors.Danger, 0.75))
			clashes = true
		} else if end != from {
			p.join(from, end, 0.025, paint.Fade(colors.Ink, 0.3))
		}
	}
	return clashes
}
