package compare

import (
	"strconv"

	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// In units of design. A row has its name, its settings and its links at the left, and a line for each size.
const (
	runHeadings, nameIndent, aboveLinks = 36, 26, 52
	lowestRunRow, lowestLine            = 76, 22
)

var runHeadingKeys = []text.Key{"runs.share", "runs.when-solved", "runs.when-not", "setting.restarts", "runs.boards"}

// runFigures are a picture of those rows of an experiment that are in sight.
type runFigures struct {
	// Headings are those of the share solved, and of each mean.
	Headings     []string
	Rows         []runRow
	First, Total int
	RowHeight    float64
}

type runRow struct {
	Name, Settings string
	Lines          []runLine
}

// A runLine has only its Size until its first run has ended.
type runLine struct {
	Size                 int
	Solved               float64
	Share, Margin        string
	Means                []string
	IsChosen, IsFinished bool
}

// newRunFigures has as many rows as fit a height, from top on or as near as can be.
func newRunFigures(e *experiment, chosen cell, top int, height float64) runFigures {
	words, plan := e.host.Words(), e.plan()
	lowest := float64(max(lowestRunRow, lowestLine*len(plan.Sizes)))
	inSight := min(len(plan.Rows), max(1, int((height-runHeadings)/lowest)))
	f := runFigures{Total: len(plan.Rows), First: max(0, min(top, len(plan.Rows)-inSight))}
	f.RowHeight = min(1.7*lowest, (height-runHeadings)/float64(inSight))
	for _, key := range runHeadingKeys {
		f.Headings = append(f.Headings, words.Get(key))
	}
	for _, row := range plan.Rows[f.First:][:inSight] {
		shown := runRow{Name: narrate.AlgorithmName(words, row.Algorithm)}
		shown.Settings = narrate.Settings(words, tasksOf(row, plan.Sizes)...)
		for _, size := range plan.Sizes {
			line := newRunLine(e, cell{row, size})
			line.IsChosen = chosen == cell{row, size}
			shown.Lines = append(shown.Lines, line)
		}
		f.Rows = append(f.Rows, shown)
	}
	return f
}

func newRunLine(e *experiment, c cell) runLine {
	line, s := runLine{Size: c.size, IsFinished: e.isFinished(c)}, e.summary(c)
	if s.Runs() == 0 {
		return line
	}
	line.Solved = float64(s.Solved.Runs) / float64(s.Runs())
	line.Share, line.Margin = runs.Share(s.Solved.Runs, s.Runs())
	for _, mean := range []float64{s.Solved.Mean(), s.Failed.Mean(), s.MeanRestarts(), s.MeanBoards()} {
		line.Means = append(line.Means, runs.Mean(e.host.Words(), mean))
	}
	if s.Restarts == 0 {
		line.Means[2] = "–"
	}
	return line
}

// lineAt returns the line at a height in units of design, counted from the top of the whole table, or -1.
func (f *runFigures) lineAt(y float64) int {
	rows, sizes := (y-runHeadings)/f.RowHeight, len(f.Rows[0].Lines)
	if rows < 0 || int(rows) >= len(f.Rows) {
		return -1
	}
	return f.First*sizes + int(rows*float64(sizes))
}

// runColumns are the right edges of the columns, in pixels. The means follow the share, each as wide as the next.
type runColumns struct{ name, size, share, meanWidth float64 }

func (f *runFigures) Draw(c style.Canvas) {
	width := c.Area.W - control.ScrollBar*c.Unit
	at := runColumns{name: max(186*c.Unit, width*0.3), meanWidth: width * 0.108}
	at.size, at.share = at.name+28*c.Unit, width-4*at.meanWidth
	heading := func(words string, left, right float64, anchor paint.Anchor) {
		box := paint.Box{X: left, W: right - left, H: runHeadings * c.Unit}
		write(c, box, words, control.Note.At(anchor))
	}
	heading("N", at.name, at.size, paint.End)
	heading(f.Headings[0], at.size+14*c.Unit, at.share, paint.Start)
	for i, words := range f.Headings[1:] {
		left := at.share + float64(i)*at.meanWidth
		heading(words, left+4*c.Unit, left+at.meanWidth, paint.End)
	}
	box := paint.Box{Y: runHeadings * c.Unit, W: width, H: f.RowHeight * c.Unit}
	for i, row := range f.Rows {
		row.draw(c, box.Moved(0, float64(i)*box.H), at, f.First+i)
	}
}

// write sets words in a box, where they wrap and shrink to fit.
func write(c style.Canvas, box paint.Box, words string, font control.Font) {
	c.Area = box
	control.Text{Words: words, Font: font}.Draw(c)
}

func (r runRow) draw(c style.Canvas, box paint.Box, at runColumns, index int) {
	c.Fill(paint.Box{Y: float64(int(box.Y)), W: box.W, H: 1}, 0, c.Colors.Rule)
	name := paint.Box{X: nameIndent * c.Unit, Y: box.Y + 4*c.Unit, W: at.name - nameIndent*c.Unit, H: 20 * c.Unit}
	diagram.DrawBadge(c, paint.Point{X: 10 * c.Unit, Y: name.Center().Y}, index)
	write(c, name, r.Name, control.Font{Size: 14, Bold: true})
	name.Y, name.H = name.Y+name.H, 30*c.Unit
	write(c, name, r.Settings, control.Note)
	box = paint.Box{X: at.name, Y: box.Y, W: box.W - at.name, H: box.H / float64(len(r.Lines))}
	for i, line := range r.Lines {
		line.draw(c, box.Moved(0, float64(i)*box.H), at, diagram.TrendColor(index))
	}
}

// draw pales figures that may still change.
func (l runLine) draw(c style.Canvas, box paint.Box, at runColumns, color paint.Color) {
	if l.IsChosen {
		lit := paint.Box{X: box.X + 4*c.Unit, Y: box.Y + 2*c.Unit, W: box.W, H: box.H - 3*c.Unit}
		c.Fill(lit, 6*c.Unit, c.Colors.Control)
	}
	font, middle := control.Font{Size: 13.5, Anchor: paint.End}, box.Center().Y
	c.Text(paint.Point{X: at.size, Y: middle}, strconv.Itoa(l.Size), font.On(c))
	if !l.IsFinished {
		font.Ink, color = control.Muted, paint.Fade(color, 0.4)
	}
	for i, mean := range l.Means {
		right := at.share + float64(i+1)*at.meanWidth
		c.Text(paint.Point{X: right, Y: middle}, mean, font.On(c).Fitted(mean, at.meanWidth-6*c.Unit))
	}
	font.Bold = true
	c.Text(paint.Point{X: at.share - 26*c.Unit, Y: middle}, l.Share, font.On(c))
	c.Text(paint.Point{X: at.share - 22*c.Unit, Y: middle}, l.Margin, c.Type(11.5, c.Colors.Muted))
	bar := paint.Box{X: at.size + 14*c.Unit, Y: middle - 3*c.Unit, W: at.share - at.size - 88*c.Unit, H: 6 * c.Unit}
	c.Fill(bar, bar.H/2, c.Colors.Rule)
	bar.W *= l.Solved
	c.Fill(bar, min(bar.W, bar.H)/2, color)
}
