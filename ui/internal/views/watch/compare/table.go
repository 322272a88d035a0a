package compare

import (
	"context"
	"slices"
	"time"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// budget is the time that each run gets.
const budget = 2 * time.Second

// A table is the sheet of what each algorithm costs at one size, and the start of a race.
type table struct {
	host *view.Host
	goal search.Op
	// size is 0 until measuring has started.
	size      int
	measuring jobs.Job
	results   []measure.Result

	rivals      [2]search.Algorithm
	pickers     [2]*control.Picker
	again, race *command.Command
}

func newTable(host *view.Host, startRace func()) *table {
	// The first race is between two that prune alike, of which one never tries an attacked square.
	quicker := search.First(func(t search.Traits) bool {
		return t.Order == search.RowOrder && t.Prunes == search.PrunesAttacked
	})
	t := &table{host: host, rivals: [2]search.Algorithm{search.Default, quicker}}
	for i := range t.pickers {
		t.pickers[i] = solver.NewPicker(host, func() search.Algorithm { return t.rivals[i] }, func(a search.Algorithm) {
			t.rivals[i] = a
			host.Acted()
		})
	}
	t.again = &command.Command{Run: t.toggle}
	t.race = &command.Command{Run: startRace}
	return t
}

func (t *table) follow(size int, goal search.Op) {
	if size != t.size || goal != t.goal {
		t.size, t.goal = size, goal
		t.measure()
	}
}

func (t *table) measure() {
	size, goal := t.size, t.goal
	t.results = nil
	// Brute force may use up its budget, so it goes last and keeps no other row waiting.
	slowest := search.First(buildsEveryBoard)
	order := append(slices.DeleteFunc(tabled(), func(a search.Algorithm) bool { return a == slowest }), slowest)
	t.host.Jobs.Start(&t.measuring, func(ctx context.Context, deliver jobs.Deliver) {
		var results []measure.Result
		measure.Costs(ctx, order, goal, size, budget, func(result measure.Result) {
			results = append(results, result)
			soFar := slices.Clip(results)
			deliver(func() { t.results = soFar })
		})
	})
}

// toggle cancels the measuring, or starts it again.
func (t *table) toggle() {
	if t.measuring.Running() {
		t.measuring.Stop()
	} else {
		t.measure()
	}
	t.host.Acted()
}

func (t *table) abandon() {
	if t.measuring.Running() {
		t.measuring.Stop()
		t.size = 0
	}
}

func (t *table) headline(words text.Catalog) string { return words.Get("compare.headline", t.size) }

func (t *table) describe(body, row control.Area) {
	words, card := t.host.Words(), body.Card()
	figures, note := newCostTable(words, t), words.Get("compare.note")
	if figures.Calculated {
		note = words.Sentences(note, words.Get("compare.calculated-note"))
	}
	card.Bottom(36).Text(note, control.Note)
	card.Draw(figures)

	against := words.Get("compare.against")
	row.Left(170).Put(t.pickers[0].Showing(narrate.AlgorithmName(words, t.rivals[0])))
	row.Left(control.Label.Width(against)+24).Text(against, control.Label.At(paint.Middle))
	row.Left(170).Put(t.pickers[1].Showing(narrate.AlgorithmName(words, t.rivals[1])))
	row.Left(control.Gutter)
	row.Left(104).Button(words.Get("compare.race"), t.race, control.Prominent)
	label := words.Get("compare.again")
	if t.measuring.Running() {
		label = words.Get("compare.stop")
	}
	row.Right(150).Button(label, t.again, control.Ordinary)
}
