package compare

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A growth is the sheet with the chart of cost against N.
type growth struct {
	host    *view.Host
	chosen  []search.Algorithm
	measure quantity

	measuring jobs.Job
	// goal and measured say what the samples are of, or are being taken of.
	goal     search.Op
	measured []search.Algorithm
	samples  []measure.Sample

	algorithms, quantities *control.Picker
	export                 *command.Command
}

// newGrowth starts with an algorithm for each kind of pruning.
func newGrowth(host *view.Host) *growth {
	looksAhead := search.First(func(t search.Traits) bool { return t.Prunes == search.PrunesAhead })
	g := &growth{host: host, measure: quantities[0]}
	g.chosen = []search.Algorithm{search.Default, search.First(buildsEveryBoard), looksAhead}
	g.algorithms, g.quantities = control.NewPicker(g.algorithmItems), control.NewPicker(g.measureItems)
	g.export = &command.Command{Run: func() { host.Save(g.document()) }}
	return g
}

func (g *growth) algorithmItems() []*fyne.MenuItem {
	isChosen := func(a search.Algorithm) bool { return slices.Contains(g.chosen, a) }
	return solver.Items(g.host.Words(), isChosen, g.toggle)
}

func (g *growth) measureItems() (items []*fyne.MenuItem) {
	for _, m := range counts {
		item := fyne.NewMenuItem(g.host.Words().Get(m.label), func() {
			g.measure = m
			g.host.Acted()
		})
		item.Checked = m.label == g.measure.label
		items = append(items, item)
	}
	return items
}

func (g *growth) describe(body, row control.Area) {
	words, card := g.host.Words(), body.Card()
	card.Bottom(36).Text(g.note(words), control.Note)
	card.Draw(g.chart(words))
	row.Left(170).Put(g.algorithms.Showing(words.Get("growth.algorithms")))
	row.Left(control.Gap)
	row.Left(170).Put(g.quantities.Showing(words.Get(g.measure.label)))
	row.Right(150).Button(words.Get("growth.export"), g.export, control.Ordinary)
}

// largest is the last size on the chart. A first solution is in reach for longer.
func (g *growth) largest() int {
	if g.goal == search.OpEnd {
		return 16
	}
	return 24
}

func (g *growth) follow(_ int, goal search.Op) {
	if goal != g.goal {
		g.forget()
		g.goal = goal
	}
	isMeasured := func(a search.Algorithm) bool { return slices.Contains(g.measured, a) }
	missing := slices.DeleteFunc(slices.Clone(g.chosen), isMeasured)
	if len(missing) == 0 || g.measuring.Running() {
		return
	}
	g.measured = append(g.measured, missing...)
	samples, largest := slices.Clone(g.samples), g.largest()
	g.host.Jobs.Start(&g.measuring, func(ctx context.Context, deliver jobs.Deliver) {
		measure.Growth(ctx, missing, goal, largest, budget, func(sample measure.Sample) {
			samples = append(samples, sample)
			soFar := slices.Clip(samples)
			deliver(func() { g.samples = soFar })
		})
	})
}

func (g *growth) forget() {
	g.measuring.Stop()
	g.measured, g.samples = nil, nil
}

func (g *growth) abandon() {
	if g.measuring.Running() {
		g.forget()
	}
}

func (g *growth) toggle(a search.Algorithm) {
	if at := slices.Index(g.chosen, a); at >= 0 {
		g.chosen = slices.Delete(g.chosen, at, at+1)
	} else {
		g.chosen = append(g.chosen, a)
	}
	g.host.Acted()
}

func (g *growth) samplesOf(a search.Algorithm) []measure.Sample {
	return slices.DeleteFunc(slices.Clone(g.samples), func(s measure.Sample) bool { return s.Algorithm != a })
}

// seriesName says of a local search that its line is a median, as an exported chart has no note.
func seriesName(words text.Catalog, a search.Algorithm) string {
	if a.Exhaustive() {
		return narrate.AlgorithmName(words, a)
	}
	return words.Get("growth.of-runs", narrate.AlgorithmName(words, a))
}

func (g *growth) chart(words text.Catalog) diagram.Chart {
	up := words.Get("growth.up", words.Get(g.measure.label))
	chart := diagram.Chart{Across: words.Get("growth.across"), Up: up, Largest: g.largest()}
	for _, a := range g.chosen {
		series := diagram.Series{Name: seriesName(words, a), Hue: slices.Index(search.Algorithms(), a)}
		for _, sample := range g.samplesOf(a) {
			cost := g.measure.value(sample.Cost)
			if sample.GaveUp {
				cost = diagram.NoCost
			}
			series.Costs = append(series.Costs, cost)
		}
		chart.Series = append(chart.Series, series)
	}
	return chart
}

func (g *growth) headline(words text.Catalog) string {
	if g.goal == search.OpEnd {
		return words.Get("growth.to-end")
	}
	return words.Get("growth.to-first")
}

func (g *growth) note(words text.Catalog) string {
	note := words.Get("growth.note", int(budget.Seconds()))
	isMedian := func(s measure.Sample) bool { return s.Runs > 1 && slices.Contains(g.chosen, s.Algorithm) }
	if at := slices.IndexFunc(g.samples, isMedian); at >= 0 {
		return words.Sentences(note, words.Get("growth.median", g.samples[at].Runs))
	}
	return note
}

func (g *growth) document() export.Document {
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	records := [][]string{{"algorithm", "n", "tried", "placed", "operations", "median_of"}}
	for _, a := range g.chosen {
		for _, s := range slices.DeleteFunc(g.samplesOf(a), func(s measure.Sample) bool { return s.GaveUp }) {
			tried, placed, work := number(s.Cost.Tried), number(s.Cost.Placed), number(s.Cost.Work)
			size, runs := strconv.Itoa(s.Size), strconv.Itoa(s.Runs)
			records = append(records, []string{string(a), size, tried, placed, work, runs})
		}
	}
	words := g.host.Words()
	handout := picture.Handout{Title: g.headline(words), Width: 1000, Height: 600, Draw: g.chart(words).Draw}
	figures := func(context.Context) iter.Seq[[]string] { return slices.Values(records) }
	document := export.WithFigures(export.OfDrawing("queens-growth", handout), figures)
	document.Note = words.Get("export.holds.points", len(records)-1)
	return document
}
