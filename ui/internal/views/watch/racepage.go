package watch

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A racePage has a board for each of two rivals.
type racePage struct {
	*View
	race   race
	boards [2]*boardview.Board
	back   *command.Command
}

func newRacePage(v *View) *racePage {
	p := &racePage{View: v, race: race{host: v.host}, boards: [2]*boardview.Board{boardview.NewBoard(nil), boardview.NewBoard(nil)}}
	p.back = &command.Command{Run: func() { v.turnTo(v.comparePage) }}
	return p
}

func (p *racePage) update() {
	p.race.setPace()
	for i, board := range p.boards {
		scene := picture.Scene{Board: engine.Board{Size: p.race.Size}}
		if p.race.standing != nil {
			scene = picture.OfSearch(&p.race.standing.Frames[i])
		}
		scene.ChessNames = p.host.Settings().ChessNames
		board.Jump(scene)
	}
}

func (p *racePage) leave() {
	p.race.paused = true
	p.race.setPace()
}

func (p *racePage) playOrPause() { p.race.playOrPause() }

func (p *racePage) resize(size int) {
	p.race.start(size, p.race.Goal)
	p.host.Acted()
}

func (p *racePage) playLabel() text.Key {
	switch {
	case !p.race.racing.Running():
		return "button.race-again"
	case p.race.paused:
		return "button.resume"
	}
	return "button.pause"
}

func (p *racePage) describe(tools, body control.Area) {
	words := p.host.Words()
	tools.Left(116).Button(words.Get(p.playLabel()), p.commands.play, control.Prominent)
	tools.Left(control.Gap)
	step := words.Get("button.step")
	tools.Left(control.ButtonWidth(step)).Button(step, p.commands.step, control.Ordinary)
	tools.Left(control.Gutter)
	label := words.Get("race.leave")
	back := tools.Right(control.ButtonWidth(label))
	p.describeSpeed(tools)
	back.Button(label, p.back, control.Ordinary)

	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	p.host.Say(&body, view.Sentence{Text: p.race.sentence()}, control.Headline.At(paint.Middle))
	for i, lane := range body.Columns(2) {
		const headingHeight = 52
		side := min(lane.W, lane.H-headingHeight)
		lane = lane.Middle(side, side+headingHeight)
		p.describeRival(lane.Top(headingHeight).Padded(22, 4), i)
		lane.Put(p.boards[i])
	}
}

func (p *racePage) describeRival(heading control.Area, i int) {
	words := p.host.Words()
	name := words.AlgorithmName(p.race.Rivals[i])
	var counters search.Counters
	if standing := p.race.standing; standing != nil {
		counters = standing.Frames[i].Counters
		if standing.Done[i] {
			name = words.Get("race.done", name)
		}
	}
	describeFigure(heading.Right(84), words, "counter.solutions", counters.Solutions)
	describeFigure(heading.Right(120), words, "compare.work", counters.Work)
	heading.Text(name, control.Font{Size: 17, Bold: true})
}
