package diagram

import (
	"math"
	"slices"

	"queens/engine/measure"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// A Histogram is a picture of how often each value came up.
type Histogram struct {
	// Counts[i] is that of the values from i×Width on. The last bar also has all greater ones.
	Counts []int
	Width  int64
	// Across says what the values are. IsZeroSolved gilds the first bar.
	Across       string
	IsZeroSolved bool
	Words        text.Catalog
}

// mostBars leaves room for their figures in a narrow card.
const mostBars = 9

// HistogramOf sorts a tally's values into bars. A few very large ones share the
// last, so that they do not squeeze the rest.
func HistogramOf(tally measure.Tally) Histogram {
	width := int64(roundUp(float64(tally.Quantile(0.9)+1) / mostBars))
	h := Histogram{Width: width, Counts: make([]int, min(max(tally.Quantile(1)/width+2, 5), mostBars))}
	for value, runs := range tally.All() {
		h.Counts[min(int(value/width), len(h.Counts)-1)] += int(runs)
	}
	return h
}

// Draw paints it.
func (h Histogram) Draw(c style.Canvas) {
	small := c.Type(10.5, c.Colors.Muted)
	line, tallest := 14*c.Unit, float64(slices.Max(h.Counts))
	floor, pitch := c.Area.Y+c.Area.H-2*line, c.Area.W/float64(len(h.Counts))
	every := 1
	if small.Width(h.label(len(h.Counts)-1)) > pitch-3*c.Unit {
		every = 2
	}
	// A label stands under a bar of one value, and at the left edge of one of many.
	labelShift := 0.0
	if h.Width == 1 {
		labelShift = pitch / 2
	}
	for i, count := range h.Counts {
		height := max(1, math.Round((floor-c.Area.Y-line)*float64(count)/tallest))
		slot := paint.Box{X: c.Area.X + float64(i)*pitch, Y: floor - height - line, W: pitch, H: line}
		color := paint.Mix(c.Colors.Raised, c.Colors.Accent, 0.4)
		if i == 0 && h.IsZeroSolved {
			color = c.Colors.Gold
		}
		bar := paint.Box{X: slot.X + pitch*0.08, Y: floor - height, W: pitch * 0.84, H: height}
		c.Fill(bar, min(3*c.Unit, height/2), color)
		if count > 0 {
			c.Centered(slot, h.Words.Number(int64(count)), c.Type(10.5, c.Colors.Text))
		}
		if (len(h.Counts)-1-i)%every == 0 {
			width := small.Width(h.label(i))
			left := min(max(slot.X+labelShift-width/2, c.Area.X), c.Area.X+c.Area.W-width)
			c.Text(paint.Point{X: left, Y: floor + line*0.6}, h.label(i), small)
		}
	}
	c.Centered(paint.Box{X: c.Area.X, Y: floor + line, W: c.Area.W, H: line}, h.Across, c.Type(11, c.Colors.Muted))
}

func (h Histogram) label(i int) string {
	label := h.Words.Number(int64(i) * h.Width)
	if i == len(h.Counts)-1 && h.Counts[i] > 0 {
		return label + "+"
	}
	return label
}
