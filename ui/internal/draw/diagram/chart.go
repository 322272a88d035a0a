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

// A Chart is a picture of costs against N on a logarithmic axis, with the
// curves of N^N and N! to compare them with.
type Chart struct {
	// Across and Up label the axes.
	Across, Up string
	Largest    int
	Series     []Series
}

// A Series is one algorithm's costs, from N=1 on.
type Series struct {
	Name string
	// Hue tells the series apart, as their labels also do.
	Hue   int
	Costs []int64
}

var hues = []uint32{
	0xc98a0b, 0x1c8a80, 0x5c9a2a, 0x9a6a45, 0xd1492f, 0xc2478f, 0x2f7fd1, 0x8a68dd,
	0x4aa3b8, 0x80858a, 0x5468c9, 0xb05cc4, 0x2f9e5b, 0xdb7222, 0xd65170, 0x94942a,
}

// NoCost leaves a gap in a Series.
const NoCost = -1

// decades is the height of the axis. A run of seconds takes under 10⁹ steps.
const decades = 12

type plot struct {
	style.Canvas
	box     paint.Box
	largest int
}

func (p plot) at(size, log float64) paint.Point {
	return paint.Point{X: p.box.X + p.box.W*(size-1)/float64(p.largest-1), Y: p.box.Y + p.box.H*(1-log/decades)}
}

// Draw paints the chart.
func (chart Chart) Draw(c style.Canvas) {
	left, top, right, bottom := 48*c.Unit, 46*c.Unit, 150*c.Unit, 46*c.Unit
	box := paint.Box{X: c.Area.X + left, Y: c.Area.Y + top, W: c.Area.W - left - right, H: c.Area.H - top - bottom}
	p := plot{c, box, chart.Largest}
	p.drawAxes(chart.Across, chart.Up)
	p.drawCurve("N", "N", func(n float64) float64 { return n * math.Log10(n) })
	p.drawCurve("N!", "", func(n float64) float64 {
		log, _ := math.Lgamma(n + 1)
		return log / math.Ln10
	})
	var labels []label
	for _, series := range chart.Series {
		if len(series.Costs) > 0 && slices.Max(series.Costs) != NoCost {
			labels = append(labels, p.drawSeries(series))
		}
	}
	p.drawLabels(labels)
}

func (p plot) drawAxes(across, up string) {
	small := p.Type(12, p.Colors.Muted)
	p.Text(paint.Point{X: p.Area.X, Y: p.Area.Y + 10*p.Unit}, up, p.Type(13, p.Colors.Text))
	small.Anchor = paint.End
	for power := 0; power <= decades; power += 1 + int(20*p.Unit*decades/p.box.H) {
		y := math.Round(p.at(1, float64(power)).Y)
		p.Fill(paint.Box{X: p.box.X, Y: y, W: p.box.W, H: 1}, 0, p.Colors.Rule)
		p.Text(paint.Point{X: p.box.X - 10*p.Unit, Y: y}, text.PowerOfTen(power), small)
	}
	small.Anchor = paint.Middle
	floor := p.box.Y + p.box.H
	for size := 1; size <= p.largest; size++ {
		p.Text(paint.Point{X: p.at(float64(size), 0).X, Y: floor + 15*p.Unit}, strconv.Itoa(size), small)
	}
	below := paint.Box{X: p.box.X, Y: floor + 26*p.Unit, W: p.box.W, H: 20 * p.Unit}
	p.Centered(below, across, p.Type(13, p.Colors.Text))
}

// drawCurve dashes a function, given as its logarithm, up to the top of the axis.
func (p plot) drawCurve(name, exponent string, log func(n float64) float64) {
	dash, n := float64(p.largest)/200, 1.0
	for ; n+dash <= float64(p.largest) && log(n+dash) <= decades; n += 2 * dash {
		p.Line(p.at(n, log(n)), p.at(n+dash, log(n+dash)), 1.3*p.Unit, p.Colors.Muted)
	}
	end, t := p.at(n, log(n)), p.Type(14, p.Colors.Muted)
	end.Y -= 10 * p.Unit
	p.Text(end, name, t)
	p.Text(paint.Point{X: end.X + t.Width(name), Y: end.Y - 5*p.Unit}, exponent, p.Type(10, p.Colors.Muted))
}

// A label names a series at its last point.
type label struct {
	name  string
	at    paint.Point
	color paint.Color
}

func (p plot) drawSeries(series Series) label {
	color := paint.RGB(hues[series.Hue%len(hues)])
	var last paint.Point
	for i, cost := range series.Costs {
		if cost == NoCost {
			continue
		}
		point := p.at(float64(i+1), math.Log10(float64(max(cost, 1))))
		if i > 0 && series.Costs[i-1] != NoCost {
			p.Line(last, point, 2.2*p.Unit, color)
		}
		p.Fill(paint.Around(point, 3.5*p.Unit), 4*p.Unit, color)
		last = point
	}
	return label{series.Name, last, color}
}

// drawLabels moves a label down until it is clear of those above.
func (p plot) drawLabels(labels []label) {
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.at.Y, b.at.Y) })
	t, height := paint.Type{Size: 13 * p.Unit, Bold: true}, 17*p.Unit
	for i := range labels {
		l := &labels[i]
		for _, above := range labels[:i] {
			if l.at.X < above.at.X+t.Width(above.name) && above.at.X < l.at.X+t.Width(l.name) {
				l.at.Y = max(l.at.Y, above.at.Y+height)
			}
		}
		t.Color = l.color
		p.Text(paint.Point{X: l.at.X + 10*p.Unit, Y: l.at.Y}, l.name, t.Fitted(l.name, 138*p.Unit))
	}
}
