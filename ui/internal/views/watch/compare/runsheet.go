package compare

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A runSheet shows an experiment, as a table and a chart, and lets the user change it.
type runSheet struct {
	*experiment
	watch Watch
	// chartsMoves charts the moves to a solution, instead of the share solved.
	chartsMoves bool

	table                    *runTable
	sizes, count             *control.NumberField
	adder                    *control.Picker
	stop, flip, copy, export *command.Command
}

func newRunSheet(host *view.Host, watch Watch) *runSheet {
	s := &runSheet{experiment: newExperiment(host), watch: watch}
	s.table = newRunTable(s.experiment, s.edit, s.watchRow)
	s.sizes = control.NewNumberField(host.Words, s.sizesEntered)
	s.count = control.NewNumberField(host.Words, s.countEntered)
	s.adder = control.NewPicker(s.additions)
	s.stop = &command.Command{Run: s.stopOrResume}
	s.flip = &command.Command{Run: s.flipChart}
	s.copy = &command.Command{Run: s.copyTable, Enabled: s.canExport}
	s.export = &command.Command{Run: func() { host.Save(s.document(s.chartsMoves)) }, Enabled: s.canExport}
	return s
}

func (s *runSheet) follow(int, search.Op)            { s.fill() }
func (*runSheet) headline(words text.Catalog) string { return words.Get("runs.headline") }

func (s *runSheet) flipChart() {
	s.chartsMoves = !s.chartsMoves
	s.host.Acted()
}

// sizesEntered takes numbers with any commas or spaces between them.
func (s *runSheet) sizesEntered(typed string) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、", r) }
	var sizes []int
	for _, digits := range strings.FieldsFunc(typed, isGap) {
		size, _ := ask.ParseNumber(digits) // 0, which is no size, if it is no number
		sizes = append(sizes, int(size))
	}
	slices.Sort(sizes)
	if sizes = slices.Compact(sizes); !store.AreSizes(sizes) {
		s.host.Complain(s.host.Words().Get("runs.bad-sizes", store.MostSizes, engine.MaxSize))
		return
	}
	s.change(func(plan *store.Table) { plan.Sizes = sizes })
}

func (s *runSheet) countEntered(typed string) {
	count, ok := ask.ParseNumber(typed)
	if !ok || count < 1 || count > store.MostRuns {
		s.host.Complain(s.host.Words().Get("runs.bad-count", store.MostRuns))
		return
	}
	s.change(func(plan *store.Table) { plan.Runs = count })
}

// additions are the local searches, each of which asks for its settings and becomes a row.
func (s *runSheet) additions() (items []*fyne.MenuItem) {
	for _, a := range slices.DeleteFunc(solver.Algorithms(), search.Algorithm.Exhaustive) {
		name := narrate.AlgorithmName(s.host.Words(), a)
		items = append(items, fyne.NewMenuItem(name, func() { askForRow(s.host, store.Row{Algorithm: a}, s.add) }))
	}
	return items
}

// include gives the algorithm a row, if it has none.
func (s *runSheet) include(task search.Task) {
	isIt := func(row store.Row) bool { return row.Algorithm == task.Algorithm }
	if !slices.ContainsFunc(s.plan().Rows, isIt) {
		s.add(store.RowOf(task))
	}
}

// add brings a row into sight, whether it is new or not.
func (s *runSheet) add(row store.Row) {
	plan := s.plan().With(row)
	at := slices.Index(plan.Rows, row)
	if at < 0 {
		s.host.Complain(s.host.Words().Get("runs.full", store.MostRows))
		return
	}
	s.table.choose(cell{row, nearest(plan.Sizes, s.watch.Size())}, at)
	s.change(func(old *store.Table) { *old = plan })
}

// nearest returns the first of the sizes that is no less than the one wanted, or else the last.
func nearest(sizes []int, wanted int) int {
	at, _ := slices.BinarySearch(sizes, wanted)
	return sizes[min(at, len(sizes)-1)]
}

func (s *runSheet) edit(row store.Row) {
	askForRow(s.host, row, func(edited store.Row) { s.replace(row, edited) })
}

// watchRow makes a row's settings those of Watch, and plays it at the size of its chosen cell, if it has that.
func (s *runSheet) watchRow(row store.Row) {
	task := row.On(s.watch.Size())
	if s.table.chosen.row == row {
		task = row.On(s.table.chosen.size)
	}
	s.host.Remember(func(state *store.State) {
		task.Setup.Seed = state.Tuning.Setup(row.Algorithm).Seed
		state.Settings.Algorithm, state.Tuning = row.Algorithm, state.Tuning.With(row.Algorithm, task.Setup)
	})
	s.watch.Solve(task.Problem)
}

func (s *runSheet) describe(body, footer control.Area) {
	var side control.Area
	isTall := body.H > 0.8*body.W
	if isTall {
		side = body.Bottom(body.H * 0.38)
		body.Bottom(control.Gutter)
	} else {
		side = body.Right(max(body.W*0.3, body.W-840))
		body.Right(control.Gutter)
	}
	card := body.Card()
	s.describeTools(card.Top(32))
	card.Top(4)
	s.table.describe(card)
	s.describeHistogram(&side, isTall)
	s.describeChart(side.Card())
	s.describeFooter(footer)
}

func (s *runSheet) describeTools(row control.Area) {
	words, plan := s.host.Words(), s.plan()
	field := func(key text.Key, width float64, f *control.NumberField) {
		row.Left(control.Label.Width(words.Get(key))+control.Gap).Text(words.Get(key), control.Label)
		row.Left(width).Put(f)
		row.Left(control.Gutter)
	}
	var sizes []string
	for _, size := range plan.Sizes {
		sizes = append(sizes, strconv.Itoa(size))
	}
	field("runs.sizes", row.W*0.22, s.sizes.ShowingText(strings.Join(sizes, ", ")))
	field("runs.count", 88, s.count.ShowingText(words.Number(plan.Runs)))
	row.Right(144).Put(s.adder.Showing(words.Get("runs.add")))
}

// describeHistogram cuts a card off the chart's area, if a cell is chosen.
func (s *runSheet) describeHistogram(side *control.Area, isBeside bool) {
	words, chosen := s.host.Words(), s.table.chosen
	batch := s.batches[chosen]
	if !slices.Contains(s.cells(), chosen) || batch == nil || !batch.HasHistogram() {
		return
	}
	var card control.Area
	if isBeside {
		card = side.Right(side.W * 0.42).Card()
		side.Right(control.Gutter)
	} else {
		card = side.Bottom(side.H * 0.4).Card()
		side.Bottom(control.Gutter)
	}
	number := slices.Index(s.plan().Rows, chosen.row) + 1
	card.Heading(words.Get("runs.cell", number, chosen.size), words.Plural("runs.title", batch.Runs()))
	card.Draw(batch.Histogram(words))
}

func (s *runSheet) describeChart(card control.Area) {
	words, title := s.host.Words(), card.Top(32)
	other := words.Get("runs.chart-moves")
	if s.chartsMoves {
		other = words.Get("runs.chart-share")
	}
	title.Right(control.LinkWidth(other)).Button(other, s.flip, control.Link)
	title.Text(chartTitle(words, s.chartsMoves), control.Title)
	card.Draw(s.chart(s.chartsMoves))
}

func (s *runSheet) describeFooter(footer control.Area) {
	words := s.host.Words()
	buttons := footer.Right(3*140 + 2*control.Gap).Columns(3)
	if _, ok := s.unfinished(); ok && s.isStopped {
		buttons[0].Button(words.Get("button.resume"), s.stop, control.Ordinary)
	} else if ok {
		buttons[0].Button(words.Get("compare.stop"), s.stop, control.Ordinary)
	}
	buttons[1].Button(words.Get("runs.copy"), s.copy, control.Ordinary)
	buttons[2].Button(words.Get("growth.export"), s.export, control.Ordinary)
	footer.Right(control.Gutter)
	footer.Text(words.Get("runs.note"), control.Note)
}
