package diagram

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// Trends are a picture of shares from 0 to 1, or of counts, against a few sizes.
// Each line ends in its number.
type Trends struct {
	// Sizes are in ascending order, and each of the Lines has a value or NoCost for each.
	Sizes         []int
	Lines         [][]float64
	IsLogarithmic bool
	// Key, if set, names the lines below the chart.
	Key []string
}

// KeyLine is the height of each name in a key, in units of design.
const KeyLine = 24

// badgeRadius is in units of design.
const badgeRadius = 9

// trendHues picks from hues so that neighbours differ most.
var trendHues = []int{1, 0, 7, 4, 6, 2, 5, 3, 9, 13, 10, 15}

// TrendColor returns that of a line.
func TrendColor(index int) paint.Color { return paint.RGB(hues[trendHues[index%len(trendHues)]]) }

// DrawBadge draws a line's number on its colour.
func DrawBadge(c style.Canvas, at paint.Point, index int) {
	disc := paint.Around(at, badgeRadius*c.Unit)
	c.Fill(disc, disc.W/2, TrendColor(index))
	c.Centered(disc, strconv.Itoa(index+1), paint.Type{Size: 11.5 * c.Unit, Color: paint.RGB(0xffffff), Bold: true})
}

// A trendPlot is trends laid out in an area. A logarithmic axis runs from 1 over some decades.
type trendPlot struct {
	Trends
	style.Canvas
	box     paint.Box
	decades int
}

// Draw paints them.
func (t Trends) Draw(c style.Canvas) {
	left, top, right, bottom := 44*c.Unit, 14*c.Unit, 32*c.Unit, (28+KeyLine*float64(len(t.Key)))*c.Unit
	box := paint.Box{X: c.Area.X + left, Y: c.Area.Y + top, W: c.Area.W - left - right, H: c.Area.H - top - bottom}
	largest := slices.Max(append(slices.Concat(t.Lines...), 10))
	p := trendPlot{t, c, box, int(math.Ceil(math.Log10(largest)))}
	p.drawAxes()
	var badges []badge
	for i := range t.Lines {
		end, isWhole := p.drawLine(i), t.Lines[i][len(t.Sizes)-1] != NoCost
		if isWhole {
			badges = append(badges, badge{i, end.Y})
		} else if end != (paint.Point{}) {
			DrawBadge(c, end, i)
		}
	}
	p.drawBadges(badges)
	for i, name := range t.Key {
		at := paint.Point{X: box.X, Y: box.Y + box.H + (40+KeyLine*float64(i))*c.Unit}
		DrawBadge(c, at, i)
		c.Text(paint.Point{X: at.X + 18*c.Unit, Y: at.Y}, name, c.Type(13, c.Colors.Text))
	}
}

func (p trendPlot) x(size int) float64 {
	first, last := p.Sizes[0], p.Sizes[len(p.Sizes)-1]
	if first == last {
		return p.box.Center().X
	}
	return p.box.X + p.box.W*float64(size-first)/float64(last-first)
}

func (p trendPlot) y(value float64) float64 {
	if p.IsLogarithmic {
		value = math.Log10(max(value, 1)) / float64(p.decades)
	}
	return p.box.Y + p.box.H*(1-value)
}

func (p trendPlot) drawAxes() {
	small := p.Type(12, p.Colors.Muted)
	small.Anchor = paint.End
	rule := func(value float64, label string) {
		y := math.Round(p.y(value))
		p.Fill(paint.Box{X: p.box.X, Y: y, W: p.box.W, H: 1}, 0, p.Colors.Rule)
		p.Text(paint.Point{X: p.box.X - 10*p.Unit, Y: y}, label, small)
	}
	if p.IsLogarithmic {
		for power := range p.decades + 1 {
			rule(math.Pow10(power), text.PowerOfTen(power))
		}
	} else {
		for quarters := range int64(5) {
			rule(float64(quarters)/4, text.Share(quarters, 4))
		}
	}
	below, labelled := p.box.Y+p.box.H+17*p.Unit, math.Inf(-1)
	p.Text(paint.Point{X: p.box.X - 22*p.Unit, Y: below}, "N", small)
	small.Anchor = paint.Middle
	for _, size := range p.Sizes {
		if p.x(size) >= labelled+18*p.Unit {
			labelled = p.x(size)
			p.Text(paint.Point{X: labelled, Y: below}, strconv.Itoa(size), small)
		}
	}
}

// drawLine returns the line's last point, which is zero if it has none.
func (p trendPlot) drawLine(index int) (last paint.Point) {
	values, color := p.Lines[index], TrendColor(index)
	for i, value := range values {
		if value == NoCost {
			continue
		}
		point := paint.Point{X: p.x(p.Sizes[i]), Y: p.y(value)}
		if i > 0 && values[i-1] != NoCost {
			p.Line(last, point, 2.2*p.Unit, color)
		}
		radius := 4 * p.Unit
		for _, later := range p.Lines[index+1:] {
			if later[i] == value { // it will cover this point, of which a ring should show
				radius = min(radius+2*p.Unit, 10*p.Unit)
			}
		}
		p.Fill(paint.Around(point, radius), radius, color)
		last = point
	}
	return last
}

// A badge numbers a line, at the height of its last point.
type badge struct {
	index int
	y     float64
}

// drawBadges keeps the badges apart and in their order, as many lines end at 100% or at 0%.
func (p trendPlot) drawBadges(badges []badge) {
	slices.SortStableFunc(badges, func(a, b badge) int { return cmp.Compare(a.y, b.y) })
	diameter := 2 * badgeRadius * p.Unit
	at := paint.Point{X: p.x(p.Sizes[len(p.Sizes)-1]) + diameter + 2*p.Unit, Y: math.Inf(-1)}
	for i, b := range badges {
		lowest := p.box.Y + p.box.H - float64(len(badges)-1-i)*diameter
		at.Y = min(max(b.y, at.Y+diameter), lowest)
		p.Line(paint.Point{X: at.X - diameter - 2*p.Unit, Y: b.y}, at, p.Unit, TrendColor(b.index))
		DrawBadge(p.Canvas, at, b.index)
	}
}
