package ui

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// comparePage is the table of what each algorithm costs, and the start of a race.
type comparePage struct {
	w    *window
	root *fyne.Container

	goal   search.Op
	rivals [2]search.Algorithm

	toFirst, toEnd, measure, race *control.Button
	pickers                       [2]*control.Button
	table                         *fyne.Container
	note                          *widget.Label

	// What the table was made from.
	results   []compare.Result
	tableGoal search.Op
}

// A measure is one column of the table.
type measure struct {
	label text.Key
	value func(compare.Cost) int64
	write func(words text.Catalog, value int64, partial bool) string
}

var measures = []measure{
	{"compare.tried", func(c compare.Cost) int64 { return c.Tried }, writeCount},
	{"compare.placed", func(c compare.Cost) int64 { return c.Placed }, writeCount},
	{"compare.work", func(c compare.Cost) int64 { return c.Work }, writeCount},
	{"compare.memory", func(c compare.Cost) int64 { return int64(c.Memory) }, func(words text.Catalog, value int64, partial bool) string {
		if partial { // it may well have peaked already
			return words.Get("compare.at-least", value)
		}
		return text.Number(value)
	}},
	{"compare.time", func(c compare.Cost) int64 { return int64(c.Time) }, func(words text.Catalog, value int64, partial bool) string {
		if took := time.Duration(value); partial {
			return words.Get("compare.more-than", text.Measured(took.Truncate(time.Second)))
		}
		return text.Measured(time.Duration(value))
	}},
}

func writeCount(words text.Catalog, value int64, partial bool) string {
	switch {
	case partial && value >= 1e6:
		return words.Get("compare.more-than", words.Get("compare.millions", value/1e6))
	case partial:
		return words.Get("compare.more-than", value)
	}
	return text.Number(value)
}

func newComparePage(w *window) *comparePage {
	words := w.words()
	p := &comparePage{w: w, goal: search.OpSolution, rivals: [2]search.Algorithm{search.Default, "bitmask"}, table: control.Stack(), note: control.Note("")}
	aim := func(label text.Key, goal search.Op) *control.Button {
		return control.NewButton(words.Get(label), nil, func() { p.goal = goal; p.render() })
	}
	p.toFirst, p.toEnd = aim("compare.to-first", search.OpSolution), aim("compare.to-end", search.OpEnd)
	p.measure = control.NewButton("", nil, w.session.ToggleComparison)
	for i := range p.pickers {
		p.pickers[i] = w.algorithmPicker(func() search.Algorithm { return p.rivals[i] }, func(a search.Algorithm) { p.rivals[i] = a; p.render() })
	}
	p.race = control.NewButton(words.Get("compare.race"), theme.MediaPlayIcon(), func() { w.session.StartRace(p.rivals, p.goal) })
	top := container.NewHBox(p.toFirst, p.toEnd, layout.NewSpacer(), control.Fixed(120, 0, p.measure))
	bottom := container.NewHBox(control.Fixed(148, 0, p.pickers[0]), widget.NewLabel(words.Get("compare.against")), control.Fixed(148, 0, p.pickers[1]), p.race)
	p.root = container.NewBorder(control.Stack(control.Gap(2), control.Rule(), control.Gap(6), top), bottom, nil, nil,
		container.NewVScroll(control.Stack(control.Pad(0, 6, p.table), p.note)))
	return p
}

func (p *comparePage) render() {
	words := p.w.words()
	results, measuring := p.w.session.Comparison()
	p.toFirst.SetChosen(p.goal == search.OpSolution)
	p.toEnd.SetChosen(p.goal == search.OpEnd)
	if measuring {
		p.measure.SetFace(words.Get("button.cancel"), nil)
	} else {
		p.measure.SetFace(words.Get("compare.again"), nil)
	}
	for i, picker := range p.pickers {
		picker.SetFace(words.AlgorithmName(p.rivals[i]), picker.Icon)
	}
	control.SetText(p.note, words.Get("compare.note", p.w.session.Size()))
	if p.goal != p.tableGoal || !slices.Equal(results, p.results) {
		p.results, p.tableGoal = results, p.goal
		p.fillTable()
	}
}

func (p *comparePage) cost(r compare.Result) compare.Cost {
	if p.goal == search.OpEnd {
		return r.ToEnd
	}
	return r.ToFirst
}

func (p *comparePage) fillTable() {
	words := p.w.words()
	colors, _ := style.Current()
	row := func(name string, cells []fyne.CanvasObject) fyne.CanvasObject {
		label := control.Fixed(108, 30, control.Text(name, theme.CaptionTextSize()+1, colors.Text))
		return container.NewBorder(nil, nil, label, nil, container.NewGridWithColumns(len(measures), cells...))
	}
	var header []fyne.CanvasObject
	for _, m := range measures {
		header = append(header, control.Caption(words.Get(m.label)))
	}
	p.table.Objects = []fyne.CanvasObject{row("", header)}
	for i, a := range search.Algorithms() {
		name := words.AlgorithmName(a)
		if !a.Exhaustive() {
			name += " *"
		}
		var cells []fyne.CanvasObject
		for _, m := range measures {
			if i < len(p.results) {
				cells = append(cells, p.cell(m, p.cost(p.results[i])))
			} else {
				cells = append(cells, control.Caption("…"))
			}
		}
		p.table.Objects = append(p.table.Objects, control.Pad(2, 0, row(name, cells)))
	}
	p.root.Refresh()
}

// cell draws a figure over its bar. Costs differ a millionfold, so the bars are
// logarithmic, from a tenth of the column's least to its greatest.
func (p *comparePage) cell(m measure, cost compare.Cost) fyne.CanvasObject {
	least, greatest := math.Inf(1), 1.0
	for _, r := range p.results {
		value := max(1, float64(m.value(p.cost(r))))
		least, greatest = min(least, value), max(greatest, value)
	}
	bar := control.NewBar()
	bar.SetShare(math.Log(max(1, float64(m.value(cost)))/least*10) / math.Log(greatest/least*10))
	colors, _ := style.Current()
	figure := control.Text(m.write(p.w.words(), m.value(cost), cost.Partial), theme.CaptionTextSize()-0.5, colors.Text)
	return control.Stack(control.Gap(2), figure, control.Gap(1), container.NewBorder(nil, nil, nil, control.Gap(5), control.Fixed(0, 5, bar)))
}
