package diagram

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A Course is a picture of a local search's cost over time or, for a
// population, of its fitness.
type Course struct {
	// Past ends at the moment on show. Future is what has been seen beyond it.
	Past, Future []search.Point
	Shows        search.Exhibits
	TopFitness   int
	// IsStuck says that the past ends in a climb that is.
	IsStuck bool
	Words   text.Catalog
}

// CourseOf returns the course up to one frame, and on to a later one.
func CourseOf(frame, furthest *search.Frame, words text.Catalog) Course {
	course := Course{Past: pointsOf(frame), Shows: frame.Algorithm.Traits().Shows, Words: words}
	course.IsStuck = frame.Act&(search.ActSpent|search.ActGiveUp) != 0
	if generation := frame.State.Generation; generation != nil {
		course.TopFitness = generation.TopFitness
	}
	for _, point := range pointsOf(furthest) {
		if point.Step > frame.Counters.Steps {
			course.Future = append(course.Future, point)
		}
	}
	return course
}

// pointsOf adds the latest turn, which a thinned course may have left out.
func pointsOf(frame *search.Frame) []search.Point {
	walk := frame.State.Walk
	points, now := walk.Course, walk.Point(frame.Counters.Steps)
	isFull := !slices.Contains(frame.Queens, engine.NoQueen)
	if len(points) > 0 && points[len(points)-1].Turn < now.Turn && isFull {
		return append(slices.Clip(points), now)
	}
	return points
}

// A coursePlot is a course laid out in an area.
type coursePlot struct {
	Course
	style.Canvas
	points []search.Point
	box    paint.Box
	// The axes run from 0 to turns, and from low to high in steps of tick.
	turns, low, high, tick float64
}

func (course Course) layOut(c style.Canvas) coursePlot {
	p := coursePlot{Course: course, Canvas: c, points: slices.Concat(course.Past, course.Future), turns: 10}
	left, top, right, bottom := 32*c.Unit, 22*c.Unit, 8*c.Unit, 22*c.Unit
	if course.Shows.Has(search.ShowsTemperature) {
		right = 30 * c.Unit // for its scale
	}
	p.box = paint.Box{X: c.Area.X + left, Y: c.Area.Y + top, W: c.Area.W - left - right, H: c.Area.H - top - bottom}
	worst := 4.0
	for _, point := range p.points {
		worst = max(worst, float64(point.Pairs), float64(point.MeanPairs))
		if turn := float64(point.Turn); turn > p.turns {
			p.turns = roundUp(turn/5) * 5 // in leaps, so that the line does not tremble
		}
	}
	p.tick = roundUp(worst / max(2, p.box.H/(34*c.Unit)))
	p.high = math.Ceil(worst/p.tick) * p.tick
	if course.isFitness() {
		p.high = float64(course.TopFitness)
		p.low = max(0, min(p.high-1, p.high-math.Ceil(worst/p.tick)*p.tick))
		p.high = max(p.high, 1)
	}
	return p
}

// roundUp returns the least of 1, 2, 5, 10, 20 … that is no less than the value.
func roundUp(value float64) float64 {
	for decade := 1.0; ; decade *= 10 {
		for _, digit := range [3]float64{1, 2, 5} {
			if digit*decade >= value {
				return digit * decade
			}
		}
	}
}

func (course Course) isFitness() bool { return course.Shows.Has(search.ShowsPopulation) }

func (p coursePlot) y(value float64) float64 {
	return p.box.Y + p.box.H*(p.high-value)/(p.high-p.low)
}

func (p coursePlot) at(turn int64, pairs float64) paint.Point {
	if p.isFitness() {
		pairs = float64(p.TopFitness) - pairs
	}
	return paint.Point{X: p.box.X + p.box.W*float64(turn)/p.turns, Y: p.y(pairs)}
}

func (p coursePlot) cost(point search.Point) paint.Point {
	return p.at(point.Turn, float64(point.Pairs))
}

// StepAt returns the step of the point that is nearest in time to a place on the picture.
func (course Course) StepAt(c style.Canvas, at paint.Point) (step int64, ok bool) {
	p, nearest := course.layOut(c), reach*c.Unit
	for _, point := range p.points {
		if distance := math.Abs(p.cost(point).X - at.X); distance <= nearest {
			step, nearest, ok = point.Step, distance, true
		}
	}
	return step, ok
}

// Draw paints it.
func (course Course) Draw(c style.Canvas) {
	p := course.layOut(c)
	p.drawAxes()
	if len(p.Past) == 0 {
		return
	}
	switch {
	case p.isFitness():
		c.Fill(paint.Box{X: p.box.X, Y: math.Round(p.y(p.high)) - c.Unit, W: p.box.W, H: 2 * c.Unit}, 0, c.Colors.Gold)
		mean := func(point search.Point) paint.Point { return p.at(point.Turn, float64(point.MeanPairs)) }
		p.drawLine(mean, 1.3, c.Colors.Muted)
		p.drawKey(p.drawKey(p.box.X, "plot.best", 2, c.Colors.Accent), "plot.mean", 1.3, c.Colors.Muted)
	case course.Shows.Has(search.ShowsTemperature):
		p.drawTemperature()
	}
	p.drawLine(p.cost, 1.8, c.Colors.Accent)
	if course.Shows.Has(search.ShowsRestarts) {
		p.drawClimbs()
	}
	now := p.cost(p.Past[len(p.Past)-1])
	c.Fill(paint.Around(now, 6*c.Unit), 6*c.Unit, c.Colors.Raised)
	if course.IsStuck && course.Shows.Has(search.ShowsRestarts) {
		drawCross(c, now, 4.5*c.Unit)
	} else {
		c.Fill(paint.Around(now, 4.5*c.Unit), 5*c.Unit, c.Colors.Accent)
	}
}

func (p coursePlot) drawAxes() {
	small := p.Type(11, p.Colors.Muted)
	small.Anchor = paint.End
	for value := p.high; value >= p.low; value -= p.tick {
		y, label := math.Round(p.y(value)), p.Words.Number(int64(value))
		p.Fill(paint.Box{X: p.box.X, Y: y, W: p.box.W, H: 1}, 0, p.Colors.Rule)
		p.Text(paint.Point{X: p.box.X - 8*p.Unit, Y: y}, label, small.Fitted(label, 24*p.Unit))
	}
	below, end := p.box.Y+p.box.H+14*p.Unit, narrate.Moves(p.Words, p.Shows, int64(p.turns))
	if p.Shows.Has(search.ShowsRestarts) {
		end = p.Words.Get("plot.turns", int64(p.turns))
	}
	end = p.Words.Get("plot.range", end) // alone, it would pass for the length of the run
	p.Text(paint.Point{X: p.box.X + p.box.W, Y: below}, end, small)
	small.Anchor = paint.Middle
	// The label at the end names the unit, and the ticks stop short of it.
	room, step := p.box.W-small.Width(end)-24*p.Unit, roundUp(p.turns*56*p.Unit/max(p.box.W, 1))
	for turn := 0.0; turn == 0 || p.box.W*turn/p.turns < room; turn += step {
		x := math.Round(p.box.X + p.box.W*turn/p.turns)
		p.Fill(paint.Box{X: x, Y: p.box.Y + p.box.H, W: 1, H: 4 * p.Unit}, 0, p.Colors.Muted)
		p.Text(paint.Point{X: x, Y: below}, p.Words.Number(int64(turn)), small)
	}
	p.Fill(paint.Box{X: math.Round(p.box.X + p.box.W), Y: p.box.Y + p.box.H, W: 1, H: 4 * p.Unit}, 0, p.Colors.Muted)
}

// drawLine pales the future, and breaks off at each restart.
func (p coursePlot) drawLine(at func(search.Point) paint.Point, width float64, color paint.Color) {
	pale := paint.Mix(p.Colors.Raised, color, 0.3)
	if len(p.points) > int(p.box.W/(2*p.Unit)) {
		width = 1.1
	}
	for i := len(p.points) - 1; i > 0; i-- {
		from, to, ink := p.points[i-1], p.points[i], color
		if i >= len(p.Past) {
			ink = pale
		}
		if from.Restarts != to.Restarts {
			from = to // a dot, which is all that a thinned course may have of a climb
		}
		p.Line(at(from), at(to), width*p.Unit, ink)
	}
}

// drawKey names a line above the plot, and returns where the next name goes.
func (p coursePlot) drawKey(x float64, key text.Key, width float64, color paint.Color) float64 {
	y, label, t := p.Area.Y+8*p.Unit, p.Words.Get(key), p.Type(11, p.Colors.Muted)
	if width == 0 {
		drawCross(p.Canvas, paint.Point{X: x + 8*p.Unit, Y: y}, 3*p.Unit)
	} else {
		p.Line(paint.Point{X: x, Y: y}, paint.Point{X: x + 12*p.Unit, Y: y}, width*p.Unit, color)
	}
	p.Text(paint.Point{X: x + 17*p.Unit, Y: y}, label, t)
	return x + 29*p.Unit + t.Width(label)
}

// drawTemperature has a scale of its own at the right, from 0 to that of the start.
func (p coursePlot) drawTemperature() {
	hottest, label := float64(p.points[0].Temperature), p.Type(11, paint.Mix(p.Colors.Gold, p.Colors.Text, 0.4))
	for _, share := range []float64{0, 0.5, 1} {
		at := paint.Point{X: p.box.X + p.box.W + 7*p.Unit, Y: p.y(p.high * share)}
		p.Text(at, narrate.Temperature(hottest*share), label)
	}
	p.drawLine(func(point search.Point) paint.Point {
		return paint.Point{X: p.cost(point).X, Y: p.y(p.high * float64(point.Temperature) / hottest)}
	}, 2.6, p.Colors.Gold)
	p.drawKey(p.drawKey(p.box.X, "plot.pairs", 1.5, p.Colors.Accent), "plot.temperature", 3, p.Colors.Gold)
}

// drawClimbs dots the moves while there is room, and crosses where a climb got stuck.
func (p coursePlot) drawClimbs() {
	p.drawKey(p.box.X, "plot.stuck", 0, p.Colors.Danger)
	for i, point := range p.Past {
		next := p.points[min(i+1, len(p.points)-1)]
		switch {
		case next.Restarts > point.Restarts && next.Turn == point.Turn+1:
			drawCross(p.Canvas, p.cost(point), 3*p.Unit)
		case p.box.W/p.turns >= 5*p.Unit:
			p.Fill(paint.Around(p.cost(point), 2.5*p.Unit), 3*p.Unit, p.Colors.Accent)
		}
	}
}

// Figures yields a header, and a record for each of some points.
func (course Course) Figures(points iter.Seq[search.Point]) iter.Seq[[]string] {
	header, isAnnealing := []string{"moves", "restarts", "pairs"}, course.Shows.Has(search.ShowsTemperature)
	if course.isFitness() {
		header = []string{"generation", "best", "mean"}
	} else if isAnnealing {
		header[1] = "temperature"
	}
	return func(yield func([]string) bool) {
		if !yield(header) {
			return
		}
		points(func(p search.Point) bool {
			record := []string{fmt.Sprint(p.Turn - int64(p.Restarts)), fmt.Sprint(p.Restarts), fmt.Sprint(p.Pairs)}
			if top := course.TopFitness; course.isFitness() {
				record[1], record[2] = fmt.Sprint(top-int(p.Pairs)), fmt.Sprint(float32(top)-p.MeanPairs)
			} else if isAnnealing {
				record[1] = fmt.Sprint(p.Temperature)
			}
			return yield(record)
		})
	}
}
