package compare

import (
	"math"
	"strconv"

	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// This file paints those rows of a runTable that are in sight.

// In units of design. A row has its name, its settings and its links at the left, and a line for each size.
const (
	runHeadings, nameIndent, aboveLinks = 36, 26, 52
	lowestRunRow, lowestLine            = 76, 22
)

// runColumns are the right edges of the columns, in pixels. The means follow the share, each as wide as the next.
type runColumns struct{ name, size, share, meanWidth float64 }

func (t *runTable) drawFigures(c style.Canvas) {
	words, width := t.host.Words(), c.Area.W-control.ScrollBar*c.Unit
	at := runColumns{name: max(186*c.Unit, width*0.3), meanWidth: width * 0.108}
	at.size, at.share = at.name+28*c.Unit, width-4*at.meanWidth
	heading := func(label string, left, right float64, anchor paint.Anchor) {
		box := paint.Box{X: left, W: right - left, H: runHeadings * c.Unit}
		write(c, box, label, control.Note.At(anchor))
	}
	heading("N", at.name, at.size, paint.End)
	heading(words.Get("runs.share"), at.size+14*c.Unit, at.share, paint.Start)
	for i, key := range []text.Key{"runs.when-solved", "runs.when-not", "setting.restarts", "runs.boards"} {
		left := at.share + float64(i)*at.meanWidth
		heading(words.Get(key), left+4*c.Unit, left+at.meanWidth, paint.End)
	}
	box := paint.Box{Y: runHeadings * c.Unit, W: width, H: t.rowHeight * c.Unit}
	for i, row := range t.inSight {
		t.drawRow(c, box.Moved(0, float64(i)*box.H), at, row, t.first+i)
	}
}

// write sets words in a box, where they wrap and shrink to fit.
func write(c style.Canvas, box paint.Box, words string, font control.Font) {
	c.Area = box
	control.Text{Words: words, Font: font}.Draw(c)
}

func (t *runTable) drawRow(c style.Canvas, box paint.Box, at runColumns, row store.Row, index int) {
	words, sizes := t.host.Words(), t.plan().Sizes
	c.Fill(paint.Box{Y: float64(int(box.Y)), W: box.W, H: 1}, 0, c.Colors.Rule)
	name := paint.Box{X: nameIndent * c.Unit, Y: box.Y + 4*c.Unit, W: at.name - nameIndent*c.Unit, H: 20 * c.Unit}
	diagram.DrawBadge(c, paint.Point{X: 10 * c.Unit, Y: name.Center().Y}, index)
	write(c, name, narrate.AlgorithmName(words, row.Algorithm), control.Font{Size: 14, Bold: true})
	name.Y, name.H = name.Y+name.H, 30*c.Unit
	write(c, name, narrate.Settings(words, tasksOf(row, sizes)...), control.Note)
	box = paint.Box{X: at.name, Y: box.Y, W: box.W - at.name, H: box.H / float64(len(sizes))}
	for i, size := range sizes {
		t.drawLine(c, box.Moved(0, float64(i)*box.H), at, cell{row, size}, diagram.TrendColor(index))
	}
}

// drawLine pales figures that may still change. There are none until the first run has ended.
func (t *runTable) drawLine(c style.Canvas, box paint.Box, at runColumns, line cell, color paint.Color) {
	if line == t.chosen {
		lit := paint.Box{X: box.X + 4*c.Unit, Y: box.Y + 2*c.Unit, W: box.W, H: box.H - 3*c.Unit}
		c.Fill(lit, 6*c.Unit, c.Colors.Control)
	}
	font, middle := control.Font{Size: 13.5, Anchor: paint.End}, box.Center().Y
	c.Text(paint.Point{X: at.size, Y: middle}, strconv.Itoa(line.size), font.On(c))
	bar := paint.Box{X: at.size + 14*c.Unit, Y: middle - 3*c.Unit, W: at.share - at.size - 88*c.Unit, H: 6 * c.Unit}
	c.Fill(bar, bar.H/2, c.Colors.Rule)
	s := t.summary(line)
	if s.Runs() == 0 {
		return
	}
	if !t.isFinished(line) {
		font.Ink, color = control.Muted, paint.Fade(color, 0.4)
	}
	restarts := s.MeanRestarts()
	if s.Restarts == 0 {
		restarts = math.NaN() // which is written as a dash
	}
	for i, mean := range []float64{s.Solved.Mean(), s.Failed.Mean(), restarts, s.MeanBoards()} {
		right, figure := at.share+float64(i+1)*at.meanWidth, runs.Mean(t.host.Words(), mean)
		c.Text(paint.Point{X: right, Y: middle}, figure, font.On(c).Fitted(figure, at.meanWidth-6*c.Unit))
	}
	font.Bold = true
	share, margin := runs.Share(s.Solved.Runs, s.Runs())
	c.Text(paint.Point{X: at.share - 26*c.Unit, Y: middle}, share, font.On(c))
	c.Text(paint.Point{X: at.share - 22*c.Unit, Y: middle}, margin, c.Type(11.5, c.Colors.Muted))
	bar.W *= float64(s.Solved.Runs) / float64(s.Runs())
	c.Fill(bar, min(bar.W, bar.H)/2, color)
}
