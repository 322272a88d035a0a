package picture

import (
	"queens/engine"
	"queens/ui/internal/draw/paint"
)

// A Trial is a line of thought: queens that are only imagined, and where they lead.
type Trial struct {
	Ghosts []Ghost
	// Empty is the row or column that they leave no square, or nil.
	Empty *engine.Line
	// Taken are its squares that were free, each with the badge of the ghost who attacks it.
	Taken []Ghost
}

// A Ghost is an imagined queen. Her badge, if any, ties her to a line of the story.
type Ghost struct {
	engine.Square
	Badge string
}

func (p Painter) drawTrial() {
	if line := p.Trial.Empty; line != nil {
		p.drawEmptyLine(*line)
	}
	for _, taken := range p.Trial.Taken {
		p.drawBadge(p.Box(taken.Square).Center(), taken.Badge, p.Colors.Board.Danger)
	}
	for _, ghost := range p.Trial.Ghosts {
		p.drawGhost(ghost)
	}
}

func (p Painter) drawEmptyLine(line engine.Line) {
	box, danger := p.LineBox(line), p.Colors.Board.Danger
	p.Fill(box, p.radius()/2, paint.Fade(danger, 0.15))
	p.Outline(box, p.radius()/2, p.Pen(0.045), danger)
}

func (p Painter) drawGhost(ghost Ghost) {
	colors, box := &p.Colors.Board, p.Box(ghost.Square)
	p.Figure(box.Inset(p.cell*0.06), colors.Queen, 0.55)
	if inset := p.badgeRadius(); ghost.Badge != "" {
		p.drawBadge(paint.Point{X: box.X + box.W - inset, Y: box.Y + box.H - inset}, ghost.Badge, colors.Accent)
	}
}

func (p Painter) badgeRadius() float64 { return min(p.cell/2, max(7, p.Pen(0.19))) }

func (p Painter) drawBadge(center paint.Point, badge string, fill paint.Color) {
	disc := paint.Around(center, p.badgeRadius())
	p.Fill(disc, disc.W/2, fill)
	t := paint.Type{Size: disc.W * 0.72, Color: p.Colors.Board.Queen.Outline, Bold: true, Anchor: paint.Middle}
	p.Text(center, badge, t)
}
