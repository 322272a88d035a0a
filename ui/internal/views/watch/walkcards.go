package watch

import (
	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A plotCard takes the tree's place in a local search. A click on the plot goes to that moment.
type plotCard struct {
	control.Drawing
	host     *view.Host
	model    *model.Model
	commands *commands
	course   diagram.Course
}

func newPlotCard(host *view.Host, m *model.Model, commands *commands) *plotCard {
	p := &plotCard{host: host, model: m, commands: commands}
	p.Extend(p, func(c style.Canvas) { p.course.Draw(c) })
	return p
}

func (p *plotCard) update() { control.Set(p, &p.course, p.model.Local.Course()) }

// Tapped implements fyne.Tappable.
func (p *plotCard) Tapped(e *fyne.PointEvent) {
	if step, ok := p.course.StepAt(p.Canvas(), control.Pixel(e.Position)); ok {
		p.model.Playback.GoToStep(step)
	}
}

func (p *plotCard) describe(card control.Area, isLarge bool) {
	words := p.host.Words()
	title := enlargeableTitle(&card, words, p.commands, isLarge)
	title.Text(p.model.Local.PlotTitle(), control.Title)
	if card.H > 200 {
		card.Bottom(20).Text(words.Get("plot.click"), control.Note)
	}
	card.Put(p)
}

// describeRuns takes the found list's place in a local search.
func describeRuns(card control.Area, words text.Catalog, batch *runs.Batch, commands *commands) {
	title, more := card.Top(26), words.Get("runs.more")
	title.Right(control.LinkWidth(more)).Button(more, commands.compare, control.Link)
	title.Text(batch.Title(words), control.Title)
	if len(batch.Runs) == 0 {
		return
	}
	card.Top(26).Text(batch.Verdict(words), control.Font{Size: 17, Bold: true})
	if climbs := batch.Climbs(words); climbs != "" {
		card.Top(20).Text(climbs, control.Font{Size: 14, Bold: true, Ink: control.Accent})
	}
	details := batch.Details(words)
	if batch.Task.Setup.Start.Len() > 0 {
		details = words.Sentences(details, words.Get("runs.yours"))
	}
	card.Paragraph(details, control.Note)
	card.Top(4)
	if card.H >= 52 {
		card.Draw(batch.Histogram(words))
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
