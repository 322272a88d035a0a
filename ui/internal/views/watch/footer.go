package watch

import (
	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

func (p *searchPage) describeFooter(footer control.Area) {
	words := p.host.Words()
	footer.Top(1).Rule()
	footer = footer.Padded(view.Margin, 0)
	row := footer.Middle(footer.W, control.Height)
	button := func(key text.Key, c *command.Command) {
		label := words.Get(key)
		row.Left(control.ButtonWidth(label)).Button(label, c, control.Ordinary)
		row.Left(control.Gap)
	}
	button("button.reset", p.commands.restart)
	button("button.back", p.commands.back)
	button("button.step", p.commands.step)
	p.commands.stepping.describe(&row)

	frame, shown := &p.model.Playback.Snapshot.Frame, p.model.Playback.Readable
	p.timeline.Showing(shown.Counters.Steps, shown.Length, shown.Ticks...)
	if p.model.IsLocal() && p.model.Playback.AtStart() {
		frame = p.model.Local.Frame()
	}
	figures := row.Right(min(290, row.W*0.52))
	row.Put(p.timeline)
	cells := figures.Middle(figures.W, 44).Columns(3)
	for i, counter := range countersOf(frame, words) {
		cells[i].Figure(words.Get(counter.label), counter.value)
	}
}

// A counter is one of the three figures in the footer.
type counter struct {
	label text.Key
	value string
}

func countersOf(frame *search.Frame, words text.Catalog) [3]counter {
	walk, counts := frame.State.Walk, frame.Counters
	if walk == nil {
		return [3]counter{
			{"counter.tried", words.Number(counts.Tried)},
			{"counter.placed", words.Number(counts.Placed)},
			{"counter.backtracks", words.Number(counts.Removed)},
		}
	}
	counters := [3]counter{
		{"counter.pairs", words.Number(int64(walk.Pairs))},
		{"counter.moves", words.Number(walk.Moves)},
		{"counter.boards", words.Number(counts.Tried)},
	}
	switch shows := frame.Algorithm.Traits().Shows; {
	case shows.Has(search.ShowsRestarts):
		counters[2] = counter{"setting.restarts", words.Number(walk.Restarts)}
	case shows.Has(search.ShowsTemperature):
		counters[1].label = "counter.proposed"
		counters[2] = counter{"counter.temperature", narrate.Temperature(walk.Temperature)}
	case shows.Has(search.ShowsPopulation):
		counters[0] = counter{"counter.fitness", words.Number(int64(frame.State.Generation.TopFitness - walk.Pairs))}
		counters[1].label = "counter.generation"
	}
	return counters
}
