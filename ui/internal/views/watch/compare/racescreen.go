package compare

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A raceScreen has a board for each of two rivals.
type raceScreen struct {
	race
	watch            Watch
	boards           [2]*boardview.Board
	play, step, back *command.Command
}

func newRaceScreen(host *view.Host, watch Watch, goBack func()) *raceScreen {
	p := &raceScreen{race: race{host: host}, watch: watch}
	p.boards = [2]*boardview.Board{boardview.NewBoard(nil), boardview.NewBoard(nil)}
	p.play = &command.Command{Run: p.PlayOrPause}
	p.step = &command.Command{Run: p.Step, Enabled: p.CanStep}
	p.back = &command.Command{Run: goBack}
	return p
}

func (p *raceScreen) GoBack() { p.back.Run() }

func (p *raceScreen) Update() {
	if size := p.watch.Size(); size != p.Size {
		p.Size = size
		p.start(p.Race)
	}
	p.setPace()
	for i, board := range p.boards {
		scene := picture.Scene{Board: engine.Board{Size: p.Size}}
		if p.standing != nil {
			scene = picture.OfSearch(&p.standing.Frames[i])
		}
		scene.ChessNames = p.host.Settings().ChessNames
		board.Jump(scene)
	}
}

func (p *raceScreen) playLabel() text.Key {
	switch {
	case !p.racing.Running():
		return "button.race-again"
	case p.paused:
		return "button.resume"
	}
	return "button.pause"
}

func (p *raceScreen) Describe(tools, body control.Area) {
	words := p.host.Words()
	tools.Left(116).Button(words.Get(p.playLabel()), p.play, control.Prominent)
	tools.Left(control.Gap)
	step := words.Get("button.step")
	tools.Left(control.ButtonWidth(step)).Button(step, p.step, control.Ordinary)
	tools.Left(control.Gutter)
	label := words.Get("race.leave")
	back := tools.Right(control.ButtonWidth(label))
	p.watch.DescribeSpeed(tools)
	back.Button(label, p.back, control.Ordinary)

	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	p.host.Say(&body, core.Sentence{Text: p.sentence()}, control.Headline.At(paint.Middle))
	for i, column := range body.Columns(2) {
		const headingHeight = 52
		side := min(column.W, column.H-headingHeight)
		column = column.Middle(side, side+headingHeight)
		p.describeRival(column.Top(headingHeight).Padded(22, 4), i)
		column.Put(p.boards[i])
	}
}

func (p *raceScreen) describeRival(heading control.Area, i int) {
	words := p.host.Words()
	name := narrate.AlgorithmName(words, p.Rivals[i])
	var counters search.Counters
	if standing := p.standing; standing != nil {
		counters = standing.Frames[i].Counters
		if standing.Done[i] {
			name = words.Get("race.done", name)
		}
	}
	heading.Right(84).Figure(words.Get("counter.solutions"), words.Number(counters.Solutions))
	heading.Right(120).Figure(words.Get("compare.work"), words.Number(counters.Work))
	heading.Text(name, control.Font{Size: 17, Bold: true})
}
