package watch

import (
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"time"

	"queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// growthBudget is the time that one run gets.
const growthBudget = 2 * time.Second

// A growth is the model of the chart of cost against N.
type growth struct {
	host    *view.Host
	chosen  []search.Algorithm
	measure measure

	measuring jobs.Job
	// goal and measured say what the samples are of, or are being taken of.
	goal     search.Op
	measured []search.Algorithm
	samples  []compare.Sample
}

func newGrowth(host *view.Host) *growth {
	return &growth{host: host, chosen: []search.Algorithm{search.Default, "brute-force", "fewest-choices"}, measure: measures[0]}
}

// largest is the last size on the chart. A first solution is in reach for longer.
func (g *growth) largest() int {
	if g.goal == search.OpEnd {
		return 16
	}
	return 24
}

// follow measures whatever has been chosen and not yet measured.
func (g *growth) follow(goal search.Op) {
	if goal != g.goal {
		g.forget()
		g.goal = goal
	}
	missing := slices.DeleteFunc(slices.Clone(g.chosen), func(a search.Algorithm) bool { return slices.Contains(g.measured, a) })
	if len(missing) == 0 || g.measuring.Running() {
		return
	}
	g.measured = append(g.measured, missing...)
	samples, largest := slices.Clone(g.samples), g.largest()
	g.host.Jobs.Start(&g.measuring, func(ctx context.Context, deliver jobs.Deliver) {
		compare.Growth(ctx, missing, goal, largest, growthBudget, func(sample compare.Sample) {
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

// abandon stops runs that nobody is looking at. They start again when followed.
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

func (g *growth) samplesOf(a search.Algorithm) []compare.Sample {
	return slices.DeleteFunc(slices.Clone(g.samples), func(s compare.Sample) bool { return s.Algorithm != a })
}

func (g *growth) chart(words text.Catalog) diagram.Chart {
	chart := diagram.Chart{Across: words.Get("growth.across"), Up: words.Get("growth.up", words.Get(g.measure.label)), Largest: g.largest()}
	for _, a := range g.chosen {
		series := diagram.Series{Name: footnotedName(words, a), Hue: slices.Index(search.Algorithms(), a)}
		for _, sample := range g.samplesOf(a) {
			series.Costs = append(series.Costs, g.measure.value(sample.Cost))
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
	note := words.Get("growth.note", int(growthBudget.Seconds()))
	if slices.ContainsFunc(g.chosen, func(a search.Algorithm) bool { return !a.Exhaustive() }) {
		return words.Sentences(note, words.Get("growth.one-only"))
	}
	return note
}

// csv returns a function that writes the chart's figures as they are now.
func (g *growth) csv() func(io.Writer) error {
	records := [][]string{{"algorithm", "n", "tried", "placed", "operations"}}
	for _, a := range g.chosen {
		for _, s := range g.samplesOf(a) {
			number := func(n int64) string { return strconv.FormatInt(n, 10) }
			records = append(records, []string{string(a), strconv.Itoa(s.Size), number(s.Cost.Tried), number(s.Cost.Placed), number(s.Cost.Work)})
		}
	}
	return func(w io.Writer) error { return csv.NewWriter(w).WriteAll(records) }
}
