package compare

import (
	"math"
	"math/big"
	"slices"
	"time"

	costs "queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// A measure is one column of the table.
type measure struct {
	label text.Key
	value func(costs.Cost) int64
	// write puts a value into words. It is partial if the budget ran out first.
	write func(words text.Catalog, value int64, partial bool) string
	// bruteForce, if set, calculates the value for a whole run of brute force.
	bruteForce func(size int) *big.Int
}

var measures = []measure{
	{"compare.tried", func(c costs.Cost) int64 { return c.Tried }, writeCount, boardsTried},
	{"compare.placed", func(c costs.Cost) int64 { return c.Placed }, writeCount, queensPlaced},
	{"compare.work", func(c costs.Cost) int64 { return c.Work }, writeCount, nil},
	{"compare.memory", func(c costs.Cost) int64 { return int64(c.Memory) }, writeMemory, nil},
	{"compare.time", func(c costs.Cost) int64 { return int64(c.Time) }, writeTime, nil},
}

// counts are the measures that can be charted.
var counts = measures[:3]

func buildsEveryBoard(t search.Traits) bool {
	return t.Family == search.Backtracking && t.Prunes == search.PrunesNothing
}

func boardsTried(size int) *big.Int {
	tried, _ := costs.BruteForceTotals(size)
	return tried
}

func queensPlaced(size int) *big.Int {
	_, placed := costs.BruteForceTotals(size)
	return placed
}

// footnotedName stars the algorithm that stops at one solution.
func footnotedName(words text.Catalog, a search.Algorithm) string {
	if a.Exhaustive() {
		return words.AlgorithmName(a)
	}
	return words.AlgorithmName(a) + " *"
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
	// Calculated says that some figures come from a formula.
	Calculated bool
}

type costColumn struct {
	Heading string
	Figures []string
	Shares  []float64
}

func newCostTable(words text.Catalog, c *table) costTable {
	var drawn costTable
	for _, a := range search.Algorithms() {
		drawn.Names = append(drawn.Names, footnotedName(words, a))
	}
	for _, m := range measures {
		column := costColumn{Heading: words.Get(m.label)}
		var values []float64
		for _, result := range c.results {
			cost := c.cost(result)
			figure, value := m.write(words, m.value(cost), cost.Partial), float64(m.value(cost))
			hasFormula := m.bruteForce != nil && buildsEveryBoard(result.Algorithm.Traits())
			if cost.Partial && hasFormula && c.goal == search.OpEnd {
				total := m.bruteForce(c.size)
				figure, drawn.Calculated = words.Get("compare.calculated", words.Large(total)), true
				value, _ = total.Float64()
			}
			column.Figures = append(column.Figures, figure)
			values = append(values, max(1, value))
		}
		// Costs differ a millionfold, so the bars are logarithmic, from a tenth of the least.
		for _, value := range values {
			floor := slices.Min(values) / 10
			column.Shares = append(column.Shares, math.Log(value/floor)/math.Log(slices.Max(values)/floor))
		}
		drawn.Columns = append(drawn.Columns, column)
	}
	return drawn
}

func (t costTable) Draw(c style.Canvas) {
	nameWidth, headingHeight := 150*c.Unit, 28*c.Unit
	pitch := paint.Point{
		X: (c.Area.W - nameWidth) / float64(len(t.Columns)),
		Y: (c.Area.H - headingHeight) / float64(len(t.Names)),
	}
	for row, name := range t.Names {
		top := headingHeight + float64(row)*pitch.Y
		c.Fill(paint.Box{Y: top, W: c.Area.W, H: 1}, 0, c.Colors.Rule)
		font := control.Font{Size: 14, Bold: true}.On(c).Fitted(name, nameWidth-8*c.Unit)
		c.Text(paint.Point{Y: top + pitch.Y/2}, name, font)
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
