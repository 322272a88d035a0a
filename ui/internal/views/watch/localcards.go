package watch

import (
	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// This file has the cards that only a local search shows.

// setupRow is the height of each row of a setupCard, in units of design.
const setupRow = 34

// A setupCard has a local search's settings, its seed, and its ways to start.
type setupCard struct {
	host  *view.Host
	model *model.Model

	// adjusters has the commands that lower and raise each setting.
	adjusters      map[search.Setting][2]*command.Command
	fields         map[search.Setting]*control.NumberField
	seed           *control.NumberField
	newStart, mine *command.Command
}

func newSetupCard(host *view.Host, m *model.Model) *setupCard {
	s := &setupCard{host: host, model: m, adjusters: map[search.Setting][2]*command.Command{}}
	s.fields = map[search.Setting]*control.NumberField{}
	s.seed = control.NewNumberField(host.Words, s.seedEntered)
	s.newStart, s.mine = &command.Command{Run: m.Local.NewStart}, &command.Command{Run: m.Local.StartFromPlay}
	for _, a := range search.Algorithms() {
		for _, setting := range a.Settings() {
			s.adjusters[setting] = [2]*command.Command{s.adjuster(setting, -1), s.adjuster(setting, +1)}
			s.fields[setting] = control.NewNumberField(host.Words, func(typed string) { s.entered(setting, typed) })
		}
	}
	return s
}

func (s *setupCard) adjuster(setting search.Setting, direction int) *command.Command {
	return &command.Command{
		Run:     func() { s.model.Local.Adjust(setting, direction) },
		Enabled: func() bool { return s.model.Local.CanAdjust(setting, direction) },
	}
}

func (s *setupCard) entered(setting search.Setting, typed string) {
	words := s.host.Words()
	value, problem := solver.ReadSetting(words, setting, typed)
	if problem != "" {
		s.host.Complain(words.Get("setting.value", narrate.Setting(words, setting), problem))
		return
	}
	s.model.Local.Set(setting, value)
}

func (s *setupCard) seedEntered(typed string) {
	seed, ok := ask.ParseNumber(typed)
	if !ok || seed < 0 || seed > store.LargestSeed {
		s.host.Complain(s.host.Words().Get("walk.bad-seed", store.LargestSeed))
		return
	}
	s.model.Local.SetSeed(uint64(seed))
}

func (s *setupCard) height() float64 {
	return control.CardHeight(float64(len(s.model.Algorithm.Settings())+1)*setupRow - 4)
}

func (s *setupCard) describe(card control.Area) {
	words, setup := s.host.Words(), &s.model.Setup
	for _, setting := range s.model.Algorithm.Settings() {
		row := card.Top(setupRow - 4)
		card.Top(4)
		controls, value := row.Right(2*row.H+80), narrate.SettingValue(s.model.Value(setting))
		controls.Left(row.H).Button("−", s.adjusters[setting][0], control.Ordinary)
		controls.Left(80).Padded(4, 0).Put(s.fields[setting].ShowingText(value))
		controls.Button("+", s.adjusters[setting][1], control.Ordinary)
		row.Text(narrate.Setting(words, setting), control.Label)
	}
	label := words.Get("walk.seed")
	card.Left(control.Label.Width(label)+4).Text(label, control.Label)
	card.Left(62).Put(s.seed.Showing(int(setup.Seed)))
	card.Left(control.Gap)
	card.Left((card.W-4)*0.42).Button(words.Get("walk.new-start"), s.newStart, control.Ordinary)
	card.Left(4)
	card.Button(words.Get("walk.from-mine"), s.mine, control.Ordinary)
}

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
	title.Text(model.PlotTitle(words, p.model.Algorithm), control.Title)
	if card.H > 200 {
		card.Bottom(20).Text(words.Get("plot.click"), control.Note)
	}
	card.Put(p)
}

// describeRuns takes the found list's place in a local search.
func describeRuns(card control.Area, words text.Catalog, batch *runs.Batch, commands *commands) {
	title, more := card.Top(26), words.Get("runs.more")
	title.Right(control.LinkWidth(more)).Button(more, commands.moreRuns, control.Link)
	title.Text(batch.Title(words), control.Title)
	if batch.Runs() == 0 {
		return
	}
	card.Top(26).Text(batch.Verdict(words), control.Font{Size: 17, Bold: true})
	if firstTries := batch.FirstTries(words); firstTries != "" {
		card.Top(20).Text(firstTries, control.Font{Size: 14, Bold: true, Ink: control.Accent})
	}
	card.Paragraph(words.Sentences(batch.Details(words), batch.Start(words)), control.Note)
	card.Top(4)
	if card.H >= 52 && batch.HasHistogram() {
		card.Draw(batch.Histogram(words))
	}
}
