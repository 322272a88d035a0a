package picture

import (
	"slices"
	"strconv"

	"queens/engine"
	"queens/engine/advice"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

// A Trial is a line of thought: queens that are only imagined, and where they lead.
type Trial struct {
	// Tried is the queen that it starts from, or nil for the board as it is.
	Tried *engine.Square
	// DeadEnd has the moves that follow, and the line that runs out. It may be nil.
	DeadEnd *advice.DeadEnd
}

// Ghosts returns the imagined queens, in order.
func (t Trial) Ghosts() (ghosts []engine.Square) {
	if t.Tried != nil {
		ghosts = append(ghosts, *t.Tried)
	}
	if t.DeadEnd != nil {
		for _, move := range t.DeadEnd.Moves {
			ghosts = append(ghosts, move.Square)
		}
	}
	return ghosts
}

// drawTrial draws only the attacks that the argument needs: all the lines of
// four queens would hide the board.
func (p Painter) drawTrial() {
	colors, end := &p.Colors.Board, p.Trial.DeadEnd
	if end != nil {
		for _, move := range end.Moves {
			p.Outline(p.LaneBox(search.Lane(move.Line)).Inset(p.cell*0.06), p.cell*0.1, p.Pen(0.025), colors.Accent)
		}
		empty := p.LaneBox(search.Lane(end.Line))
		p.Fill(empty, p.radius()/2, paint.Fade(colors.Danger, 0.16))
		p.Outline(empty, p.radius()/2, p.Pen(0.045), colors.Danger)
		for _, move := range end.Moves {
			p.drawLosses(move.Lost, colors.Accent)
		}
		p.drawLosses(end.Lost, colors.Danger)
		for i, move := range end.Moves {
			p.drawGhost(move.Square, strconv.Itoa(i+1))
		}
	}
	if tried := p.Trial.Tried; tried != nil {
		badge := ""
		if end != nil {
			badge = "?"
		}
		p.Ring(*tried, colors.Ink)
		p.drawGhost(*tried, badge)
	}
}

// drawLosses shows which ghost is the first to attack each square: the tried
// queen by a line, and a forced one by her number.
func (p Painter) drawLosses(lost []engine.Square, c paint.Color) {
	for _, s := range lost {
		if tried := p.Trial.Tried; tried != nil && tried.Attacks(s) {
			p.join(*tried, s, 0.035, paint.Fade(c, 0.8))
			p.Dot(s, 0.11, c)
			continue
		}
		first := slices.IndexFunc(p.Trial.DeadEnd.Moves, func(move advice.Move) bool { return move.Square.Attacks(s) })
		radius := p.badgeRadius() * 0.85
		disc := paint.Around(p.Box(s).Center(), radius)
		p.Fill(disc, radius, p.Colors.Board.Queen.Outline)
		p.Outline(disc, radius, p.Pen(0.025), c)
		p.drawBadgeText(disc, strconv.Itoa(first+1), c)
	}
}

func (p Painter) drawGhost(s engine.Square, badge string) {
	colors, box := &p.Colors.Board, p.Box(s)
	// A round backing would pass for a ring, which says that a queen must go.
	p.Fill(box.Inset(p.cell*0.1), p.cell*0.06, paint.Fade(colors.Free.Light, 0.9))
	p.Figure(box.Inset(p.cell*0.12), colors.Queen, 0.5)
	if badge == "" {
		return
	}
	radius := p.badgeRadius()
	disc := paint.Around(paint.Point{X: box.X + box.W - radius, Y: box.Y + box.H - radius}, radius)
	p.Fill(disc, radius, colors.Accent)
	p.drawBadgeText(disc, badge, colors.Queen.Outline)
}

func (p Painter) badgeRadius() float64 { return min(p.cell/2, max(7, p.Pen(0.19))) }

func (p Painter) drawBadgeText(disc paint.Box, text string, c paint.Color) {
	p.Text(disc.Center(), text, paint.Type{Size: disc.W * 0.72, Color: c, Bold: true, Anchor: paint.Middle})
}
