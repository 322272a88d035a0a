package watch

import (
	"math"
	"slices"
	"time"

	"queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/command"
	"queens/ui/internal/control"
	"queens/ui/internal/paint"
	"queens/ui/internal/solver"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
	"queens/ui/internal/view"
)

// A comparePage is the table of what each algorithm costs, and the start of a race.
type comparePage struct {
	*View
	comparison comparison
	rivals     [2]search.Algorithm

	goals         *control.Tabs
	pickers       [2]*control.Picker
	measure, race *command.Command
}

var goals = []search.Op{search.OpSolution, search.OpEnd}

func newComparePage(v *View) *comparePage {
	p := &comparePage{View: v, comparison: comparison{host: v.host, goal: goals[0]}, rivals: [2]search.Algorithm{search.Default, "bitmask"}}
	p.goals = control.NewTabs(13, func(i int) {
		p.comparison.goal = goals[i]
		v.host.Acted()
	})
	for i := range p.pickers {
		p.pickers[i] = solver.NewPicker(v.host, func() search.Algorithm { return p.rivals[i] }, func(a search.Algorithm) {
			p.rivals[i] = a
			v.host.Acted()
		})
	}
	p.measure = &command.Command{Run: p.comparison.toggle}
	p.race = &command.Command{Run: p.playOrPause}
	return p
}

func (p *comparePage) update() { p.comparison.follow(p.run.problem.Size) }

func (p *comparePage) leave() { p.comparison.abandon() }

func (p *comparePage) playOrPause() { p.startRace(p.rivals, p.comparison.goal) }

func (p *comparePage) resize(int) {}

func (p *comparePage) describe(tools, body control.Area) {
	words, c := p.host.Words(), &p.comparison
	back := words.Get("compare.leave")
	leave := tools.Right(control.ButtonWidth(back))
	tools.Right(control.Gap)
	p.goals.Showing(slices.Index(goals, c.goal), words.Get("compare.to-first"), words.Get("compare.to-end"))
	tools.Left(p.goals.Width()).Put(p.goals)
	leave.Button(back, p.commands.compare, control.Ordinary)

	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Bottom(control.Gutter)
	p.host.Say(&body, view.Sentence{Text: words.Get("compare.headline", p.run.problem.Size)}, control.Headline)
	card := body.Card()
	card.Bottom(36).Text(words.Get("compare.note"), control.Note)
	card.Draw(newCostTable(words, c))
	p.describeFooter(footer)
}

func (p *comparePage) describeFooter(footer control.Area) {
	words := p.host.Words()
	footer.Top(1).Rule()
	row := footer.Middle(footer.W-2*view.Margin, control.Height)
	against := words.Get("compare.against")
	row.Left(170).Put(p.pickers[0].Showing(words.AlgorithmName(p.rivals[0])))
	row.Left(control.Label.Width(against)+24).Text(against, control.Label.At(paint.Middle))
	row.Left(170).Put(p.pickers[1].Showing(words.AlgorithmName(p.rivals[1])))
	row.Left(control.Gutter)
	row.Left(104).Button(words.Get("compare.race"), p.race, control.Prominent)
	label := words.Get("compare.again")
	if p.comparison.measuring.Running() {
		label = words.Get("compare.stop")
	}
	row.Right(150).Button(label, p.measure, control.Ordinary)
}

// A measure is one column of the table.
type measure struct {
	label text.Key
	value func(compare.Cost) int64
	// write puts a value into words. It is partial if the budget ran out first.
	write func(words text.Catalog, value int64, partial bool) string
}

var measures = []measure{
	{"compare.tried", func(c compare.Cost) int64 { return c.Tried }, writeCount},
	{"compare.placed", func(c compare.Cost) int64 { return c.Placed }, writeCount},
	{"compare.work", func(c compare.Cost) int64 { return c.Work }, writeCount},
	{"compare.memory", func(c compare.Cost) int64 { return int64(c.Memory) }, writeMemory},
	{"compare.time", func(c compare.Cost) int64 { return int64(c.Time) }, writeTime},
}

func writeCount(words text.Catalog, value int64, partial bool) string {
	switch {
	case partial && value >= 1e6:
		return words.Get("compare.more-than", words.Get("compare.millions", value/1e6))
	case partial:
		return words.Get("compare.more-than", value)
	}
	return words.Number(value)
}

func writeMemory(words text.Catalog, value int64, partial bool) string {
	if partial { // it may well have peaked already
		return words.Get("compare.at-least", value)
	}
	return words.Number(value)
}

func writeTime(words text.Catalog, value int64, partial bool) string {
	if partial {
		return words.Get("compare.more-than", text.Measured(time.Duration(value).Truncate(time.Second)))
	}
	return text.Measured(time.Duration(value))
}

// A costTable is a picture with a row for each algorithm, and a figure over a bar in each cell.
type costTable struct {
	Names   []string
	Columns []costColumn
}

type costColumn struct {
	Heading string
	Figures []string
	Shares  []float64
}

func newCostTable(words text.Catalog, c *comparison) costTable {
	var table costTable
	for _, a := range search.Algorithms() {
		name := words.AlgorithmName(a)
		if !a.Exhaustive() {
			name += " *"
		}
		table.Names = append(table.Names, name)
	}
	for _, m := range measures {
		column := costColumn{Heading: words.Get(m.label)}
		var values []float64
		for _, result := range c.results {
			cost := c.cost(result)
			column.Figures = append(column.Figures, m.write(words, m.value(cost), cost.Partial))
			values = append(values, max(1, float64(m.value(cost))))
		}
		// Costs differ a millionfold, so the bars are logarithmic, from a tenth of the least.
		for _, value := range values {
			floor := slices.Min(values) / 10
			column.Shares = append(column.Shares, math.Log(value/floor)/math.Log(slices.Max(values)/floor))
		}
		table.Columns = append(table.Columns, column)
	}
	return table
}

func (t costTable) Draw(c style.Canvas) {
	nameWidth, headingHeight := 150*c.Unit, 28*c.Unit
	pitch := paint.Point{X: (c.Area.W - nameWidth) / float64(len(t.Columns)), Y: (c.Area.H - headingHeight) / float64(len(t.Names))}
	for row, name := range t.Names {
		top := headingHeight + float64(row)*pitch.Y
		c.Fill(paint.Box{Y: top, W: c.Area.W, H: 1}, 0, c.Colors.Rule)
		c.Text(paint.Point{Y: top + pitch.Y/2}, name, control.Font{Size: 14, Bold: true}.On(c).Fitted(name, nameWidth-8*c.Unit))
	}
	for i, column := range t.Columns {
		left := nameWidth + float64(i)*pitch.X
		c.Text(paint.Point{X: left, Y: headingHeight / 2}, column.Heading, control.Label.On(c))
		for row, figure := range column.Figures {
			middle := headingHeight + (float64(row)+0.5)*pitch.Y
			c.Text(paint.Point{X: left, Y: middle - 5*c.Unit}, figure, control.Body.On(c))
			bar := c
			bar.Area = paint.Box{X: left, Y: middle + 6*c.Unit, W: pitch.X - 24*c.Unit, H: 5 * c.Unit}
			control.Bar{Share: column.Shares[row]}.Draw(bar)
		}
	}
}
