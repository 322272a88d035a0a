package compare

import (
	"math"
	"math/big"
	"slices"
	"time"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A quantity is one column of the table.
type quantity struct {
	label text.Key
	value func(measure.Cost) int64
	// write puts a value into words. It is partial if the budget ran out first.
	write func(words text.Catalog, value int64, partial bool) string
}

var quantities = []quantity{
	{"compare.tried", func(c measure.Cost) int64 { return c.Tried }, writeCount},
	{"compare.placed", func(c measure.Cost) int64 { return c.Placed }, writeCount},
	{"compare.work", func(c measure.Cost) int64 { return c.Work }, writeCount},
	{"compare.memory", func(c measure.Cost) int64 { return int64(c.Memory) }, writeMemory},
	{"compare.time", func(c measure.Cost) int64 { return int64(c.Time) }, writeTime},
}

// counts are the quantities that can be charted.
var counts = quantities[:3]

// stepColumns is how many of the first quantities count steps. Algorithms that take the
// same steps share one cell there, and for brute force there is a formula.
const stepColumns = 2

func buildsEveryBoard(t search.Traits) bool {
	return t.Family == search.Backtracking && t.Prunes == search.PrunesNothing
}

// tabled lists the algorithms that have a row. One run of a local search says
// little, so those have a sheet of their own.
func tabled() []search.Algorithm {
	return slices.DeleteFunc(solver.Algorithms(), func(a search.Algorithm) bool { return !a.Exhaustive() })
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
	// Alike is how many of the first rows take the same steps, and AlikeNote says so.
	Alike     int
	AlikeNote string
	// Calculated says that some figures come from a formula.
	Calculated bool
}

type costColumn struct {
	Heading string
	// Cells has one for each row; a row that is not measured yet has no figure.
	Cells []costCell
}

type costCell struct {
	Figure string
	Value  float64
}

func newCostTable(words text.Catalog, t *table) costTable {
	drawn := costTable{AlikeNote: words.Get("compare.alike")}
	rows := tabled()
	for _, a := range rows {
		drawn.Names = append(drawn.Names, narrate.AlgorithmName(words, a))
		if a.ClassicSteps() {
			drawn.Alike++
		}
	}
	for i, m := range quantities {
		column := costColumn{Heading: words.Get(m.label), Cells: make([]costCell, len(rows))}
		for _, result := range t.results {
			cell, isCalculated := t.cell(words, i, result)
			drawn.Calculated = drawn.Calculated || isCalculated
			row := slices.Index(rows, result.Algorithm)
			if i < stepColumns && row < drawn.Alike {
				row = 0 // where time ran out, the one that came furthest speaks for them all
			}
			if cell.Value >= column.Cells[row].Value {
				column.Cells[row] = cell
			}
		}
		drawn.Columns = append(drawn.Columns, column)
	}
	return drawn
}

func (t *table) cell(words text.Catalog, column int, result measure.Result) (cell costCell, isCalculated bool) {
	m, cost := quantities[column], result.Cost
	hasFormula := column < stepColumns && buildsEveryBoard(result.Algorithm.Traits())
	if cost.Partial && hasFormula && t.goal == search.OpEnd {
		tried, placed := measure.BruteForceTotals(t.size)
		total := [stepColumns]*big.Int{tried, placed}[column]
		value, _ := total.Float64()
		return costCell{Figure: words.Get("compare.calculated", words.Large(total)), Value: value}, true
	}
	value := m.value(cost)
	return costCell{Figure: m.write(words, value, cost.Partial), Value: max(1, float64(value))}, false
}

func (t costTable) Draw(c style.Canvas) {
	nameWidth, headingHeight := 150*c.Unit, 28*c.Unit
	cell := paint.Box{
		X: nameWidth, Y: headingHeight,
		W: (c.Area.W - nameWidth) / float64(len(t.Columns)), H: (c.Area.H - headingHeight) / float64(len(t.Names)),
	}
	for row, name := range t.Names {
		box := cell.Moved(-nameWidth, float64(row)*cell.H)
		c.Fill(paint.Box{Y: box.Y, W: c.Area.W, H: 1}, 0, c.Colors.Rule)
		font := control.Font{Size: 14, Bold: true}.On(c).Fitted(name, nameWidth-16*c.Unit)
		c.Text(paint.Point{Y: box.Center().Y}, name, font)
	}
	t.drawAlike(c, cell)
	for i, column := range t.Columns {
		c.Text(paint.Point{X: cell.X, Y: headingHeight / 2}, column.Heading, control.Label.On(c))
		for row, figure := range column.Cells {
			box := cell.Moved(0, float64(row)*cell.H)
			if i < stepColumns && row == 0 {
				box.H *= float64(t.Alike)
			}
			if figure.Figure != "" {
				drawCost(c, box, figure.Figure, column.share(figure.Value))
			}
		}
		cell.X += cell.W
	}
}

// share makes the bars logarithmic, from a tenth of the least, as costs differ a millionfold.
func (column costColumn) share(value float64) float64 {
	least, most := value, value
	for _, cell := range column.Cells {
		if cell.Figure != "" {
			least, most = min(least, cell.Value), max(most, cell.Value)
		}
	}
	return math.Log(10*value/least) / math.Log(10*most/least)
}

func drawCost(c style.Canvas, box paint.Box, figure string, share float64) {
	middle := box.Center().Y
	c.Text(paint.Point{X: box.X, Y: middle - 5*c.Unit}, figure, control.Body.On(c))
	c.Area = paint.Box{X: box.X, Y: middle + 6*c.Unit, W: box.W - 28*c.Unit, H: 5 * c.Unit}
	control.Bar{Share: share}.Draw(c)
}

// drawAlike joins the cells that the rows which are alike have in common, given the first cell.
func (t costTable) drawAlike(c style.Canvas, first paint.Box) {
	block := first.Moved(-12*c.Unit, 0)
	block.W, block.H = stepColumns*first.W, float64(t.Alike)*first.H
	c.Fill(paint.Box{X: block.X, Y: block.Y + 1, W: block.W, H: block.H - 1}, 0, c.Colors.Raised)
	block = block.Inset(4 * c.Unit)
	c.Fill(block, 8*c.Unit, paint.Mix(c.Colors.Raised, c.Colors.Accent, 0.07))
	note := control.Note.On(c).Fitted(t.AlikeNote, block.W-16*c.Unit)
	c.Text(paint.Point{X: first.X, Y: block.Center().Y - 34*c.Unit}, t.AlikeNote, note)
}
