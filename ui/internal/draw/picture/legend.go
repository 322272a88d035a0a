package picture

import (
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// A Legend says, in one line, what the signs on a search's board mean.
type Legend struct {
	Words text.Catalog
	// Used explains the cross and the circle, and Dots the dot.
	Used, Dots bool
	// Shows is what the algorithm has to show, which may have signs of its own.
	Shows search.Exhibits
}

// LegendOf explains the signs that an algorithm can put on the board.
func LegendOf(a search.Algorithm, words text.Catalog) Legend {
	return Legend{Words: words, Shows: a.Traits().Shows, Used: a.TestsEachQueen(), Dots: true}
}

// On leaves out the signs that are too small to be drawn on a board.
func (l Legend) On(board Layout) Legend {
	l.Used = l.Used && board.cell >= smallestQueen
	l.Dots = l.Dots && board.cell >= smallestDot
	if board.cell < smallestNumber {
		l.Shows &^= search.ShowsCosts
		l.Dots = l.Dots && !l.Shows.Has(search.ShowsCourse)
	}
	return l
}

type legendEntry struct {
	label string
	draw  func(c style.Canvas, sign paint.Box)
}

func (l Legend) entries() (entries []legendEntry) {
	add := func(key text.Key, draw func(style.Canvas, paint.Box)) {
		entries = append(entries, legendEntry{l.Words.Get(key), draw})
	}
	switch {
	case l.Shows.Has(search.ShowsDomains):
		add("legend.removed", drawLegendCross)
		add("legend.lost", drawLegendDot)
		if l.Shows.Has(search.ShowsArcs) {
			add("legend.unsupported", drawLegendDiamond)
		}
		add("legend.circle", drawLegendCircle)
		add("legend.size", drawLegendNumber)
	case l.Shows.Has(search.ShowsCosts):
		add("legend.cost", drawLegendNumber)
		add("legend.best", drawLegendDisc)
	case l.Shows.Has(search.ShowsTemperature | search.ShowsPopulation):
	default:
		if l.Used {
			add("legend.cross", drawLegendCross)
			add("legend.circle", drawLegendCircle)
		}
		if l.Dots {
			add("legend.dot", drawLegendDot)
		}
	}
	return entries
}

// Draw centres the line, and shrinks it to fit.
func (l Legend) Draw(c style.Canvas) {
	const sign, beforeLabel, between, typeSize = 10, 6, 18, 12.5
	entries, width := l.entries(), -between*c.Unit
	for _, entry := range entries {
		width += (sign+beforeLabel+between)*c.Unit + c.Type(typeSize, c.Colors.Muted).Width(entry.label)
	}
	shrink := min(1, c.Area.W/(width+2))
	c.Unit *= shrink
	at, t := c.Area.Center(), c.Type(typeSize, c.Colors.Muted)
	at.X -= shrink * width / 2
	for _, entry := range entries {
		entry.draw(c, paint.Around(at, sign*c.Unit/2).Moved(sign*c.Unit/2, 0))
		at.X += (sign + beforeLabel) * c.Unit
		c.Text(at, entry.label, t)
		at.X += t.Width(entry.label) + between*c.Unit
	}
}

func drawLegendCross(c style.Canvas, sign paint.Box) {
	sign = sign.Inset(c.Unit)
	left, top, right, bottom := sign.X, sign.Y, sign.X+sign.W, sign.Y+sign.H
	c.Line(paint.Point{X: left, Y: top}, paint.Point{X: right, Y: bottom}, 1.7*c.Unit, c.Colors.Danger)
	c.Line(paint.Point{X: left, Y: bottom}, paint.Point{X: right, Y: top}, 1.7*c.Unit, c.Colors.Danger)
}

func drawLegendDiamond(c style.Canvas, sign paint.Box) {
	drawDiamond(c, sign.Center(), sign.W*0.6, 1.5*c.Unit, c.Colors.Muted)
}

func drawLegendCircle(c style.Canvas, sign paint.Box) {
	c.Outline(sign.Inset(-c.Unit), sign.W, 1.7*c.Unit, c.Colors.Muted)
}

func drawLegendDot(c style.Canvas, sign paint.Box) {
	c.Fill(sign.Inset(2*c.Unit), sign.W, paint.Fade(c.Colors.Muted, 0.7))
}

func drawLegendDisc(c style.Canvas, sign paint.Box) {
	c.Fill(sign.Inset(-c.Unit), sign.W, c.Colors.Accent)
}

func drawLegendNumber(c style.Canvas, sign paint.Box) {
	c.Text(sign.Center(), "3", paint.Type{Size: 14 * c.Unit, Color: c.Colors.Accent, Bold: true, Anchor: paint.Middle})
}
