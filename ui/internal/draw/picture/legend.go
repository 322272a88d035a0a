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

// entries names each sign by the key of its label.
func (l Legend) entries() (keys []text.Key) {
	switch {
	case l.Shows.Has(search.ShowsArcs):
		return []text.Key{"legend.removed", "legend.lost", "legend.unsupported", "legend.circle", "legend.size"}
	case l.Shows.Has(search.ShowsDomains):
		return []text.Key{"legend.removed", "legend.lost", "legend.circle", "legend.size"}
	case l.Shows.Has(search.ShowsCosts):
		return []text.Key{"legend.cost", "legend.best"}
	case l.Shows.Has(search.ShowsTemperature | search.ShowsPopulation):
		return nil
	}
	if l.Used {
		keys = append(keys, "legend.cross", "legend.circle")
	}
	if l.Dots {
		keys = append(keys, "legend.dot")
	}
	return keys
}

// Draw centres the line, and shrinks it to fit.
func (l Legend) Draw(c style.Canvas) {
	const sign, beforeLabel, between, typeSize = 10, 6, 18, 12.5
	entries, width := l.entries(), -between*c.Unit
	for _, key := range entries {
		width += (sign+beforeLabel+between)*c.Unit + c.Type(typeSize, c.Colors.Muted).Width(l.Words.Get(key))
	}
	shrink := min(1, c.Area.W/(width+2))
	c.Unit *= shrink
	at, t := c.Area.Center(), c.Type(typeSize, c.Colors.Muted)
	at.X -= shrink * width / 2
	for _, key := range entries {
		drawLegendSign(c, key, paint.Around(at, sign*c.Unit/2).Moved(sign*c.Unit/2, 0))
		at.X += (sign + beforeLabel) * c.Unit
		c.Text(at, l.Words.Get(key), t)
		at.X += t.Width(l.Words.Get(key)) + between*c.Unit
	}
}

func drawLegendSign(c style.Canvas, key text.Key, box paint.Box) {
	switch key {
	case "legend.cross", "legend.removed":
		paint.Cross.Draw(c, box.Center(), box.W/2-c.Unit, 1.7*c.Unit, c.Colors.Danger)
	case "legend.unsupported":
		diamond.Draw(c, box.Center(), box.W*0.6, 1.5*c.Unit, c.Colors.Muted)
	case "legend.circle":
		c.Outline(box.Inset(-c.Unit), box.W, 1.7*c.Unit, c.Colors.Muted)
	case "legend.dot", "legend.lost":
		c.Fill(box.Inset(2*c.Unit), box.W, paint.Fade(c.Colors.Muted, 0.7))
	case "legend.best":
		c.Fill(box.Inset(-c.Unit), box.W, c.Colors.Accent)
	case "legend.size", "legend.cost":
		t := paint.Type{Size: 14 * c.Unit, Color: c.Colors.Accent, Bold: true, Anchor: paint.Middle}
		c.Text(box.Center(), "3", t)
	}
}
