package compare

import (
	"cmp"
	"context"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A race is the screen of two algorithms running side by side.
type race struct {
	playback.Race
	host *view.Host

	racing jobs.Job
	speeds chan playback.Speed
	speed  playback.Speed // the last one sent
	steps  chan struct{}
	paused bool
	// standing is nil until the first report.
	standing *playback.Standing

	boards           [2]*boardview.Board
	play, step, back *command.Command
}

func newRace(host *view.Host, goBack func()) *race {
	r := &race{host: host, boards: [2]*boardview.Board{boardview.NewBoard(nil), boardview.NewBoard(nil)}}
	r.play = &command.Command{Run: r.playOrPause}
	r.step = &command.Command{Run: r.stepOnce, Enabled: r.racing.Running}
	r.back = &command.Command{Run: goBack}
	return r
}

func (r *race) start(rules playback.Race) {
	speeds, steps := make(chan playback.Speed, 1), make(chan struct{}, 1)
	r.Race, r.steps = rules, steps
	r.speeds, r.speed, r.paused, r.standing = speeds, 0, false, nil
	r.host.Jobs.Start(&r.racing, func(ctx context.Context, deliver jobs.Deliver) {
		// It fails only by being cancelled: no algorithm refuses an empty board.
		_ = rules.Run(ctx, speeds, steps, func(standing playback.Standing) {
			deliver(func() { r.standing = &standing })
		})
	})
}

// setPace replaces any speed that the race has not read yet, so it never blocks.
func (r *race) setPace() {
	speed := r.host.Speed
	if r.paused {
		speed = 0
	}
	if speed == r.speed || !r.racing.Running() {
		return
	}
	select {
	case <-r.speeds:
	default:
	}
	r.speed = speed
	r.speeds <- speed
}

func (r *race) playOrPause() {
	if r.racing.Running() {
		r.paused = !r.paused
	} else {
		r.start(r.Race)
	}
	r.host.Acted()
}

func (r *race) stepOnce() {
	r.pause()
	select {
	case r.steps <- struct{}{}:
	default: // one is waiting already
	}
	r.host.Acted()
}

func (r *race) abandon() { r.pause() }

func (r *race) pause() {
	r.paused = true
	r.setPace()
}

func (r *race) sentence() string {
	words := r.host.Words()
	if r.standing == nil || r.standing.Done != [2]bool{true, true} {
		return words.Get("race.running")
	}
	winner, loser := &r.standing.Frames[0], &r.standing.Frames[1]
	if loser.Counters.Work < winner.Counters.Work {
		winner, loser = loser, winner
	}
	name := narrate.AlgorithmName(words, winner.Algorithm)
	verdict := words.Plural("race.won", winner.Counters.Work, name, loser.Counters.Work)
	if winner.Counters.Work == loser.Counters.Work {
		verdict = words.Plural("race.tie", winner.Counters.Work)
	}
	if winner.Algorithm.Exhaustive() && loser.Algorithm.Exhaustive() {
		return verdict
	}
	return cmp.Or(r.foul(winner, loser), words.Sentences(verdict, words.Get("race.one-run")))
}

// foul says why a race with a local search in it has no winner, or is "".
func (r *race) foul(first, second *search.Frame) string {
	words := r.host.Words()
	if second.Step.Outcome == search.GaveUp || first.Algorithm.Exhaustive() {
		first, second = second, first
	}
	switch {
	case second.Step.Outcome == search.GaveUp:
		return words.Get("race.both-gave-up")
	case first.Step.Outcome == search.GaveUp:
		return words.Get("race.gave-up", narrate.AlgorithmName(words, first.Algorithm))
	case r.Goal == search.OpEnd && second.Algorithm.Exhaustive():
		return words.Get("race.unlike", narrate.AlgorithmName(words, first.Algorithm))
	}
	return ""
}

func (r *race) follow(size int, _ search.Op) {
	if size != r.Size {
		r.Size = size
		r.start(r.Race)
	}
	r.setPace()
	for i, board := range r.boards {
		scene := picture.Scene{Board: engine.Board{Size: r.Size}}
		if r.standing != nil {
			scene = picture.OfSearch(&r.standing.Frames[i])
		}
		scene.ChessNames = r.host.Settings().ChessNames
		board.Jump(scene)
	}
}

func (r *race) playLabel() text.Key {
	switch {
	case !r.racing.Running():
		return "button.race-again"
	case r.paused:
		return "button.resume"
	}
	return "button.pause"
}

func (r *race) describe(tools, body control.Area, describeSpeed func(control.Area)) {
	words := r.host.Words()
	tools.Left(116).Button(words.Get(r.playLabel()), r.play, control.Prominent)
	tools.Left(control.Gap)
	step := words.Get("button.step")
	tools.Left(control.ButtonWidth(step)).Button(step, r.step, control.Ordinary)
	tools.Left(control.Gutter)
	label := words.Get("race.leave")
	back := tools.Right(control.ButtonWidth(label))
	describeSpeed(tools)
	back.Button(label, r.back, control.Ordinary)

	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	r.host.Say(&body, core.Sentence{Text: r.sentence()}, control.Headline.At(paint.Middle))
	for i, column := range body.Columns(2) {
		const headingHeight = 52
		side := min(column.W, column.H-headingHeight)
		column = column.Middle(side, side+headingHeight)
		r.describeRival(column.Top(headingHeight).Padded(22, 4), i)
		column.Put(r.boards[i])
	}
}

func (r *race) describeRival(heading control.Area, i int) {
	words := r.host.Words()
	name := narrate.AlgorithmName(words, r.Rivals[i])
	var counters search.Counters
	if standing := r.standing; standing != nil {
		counters = standing.Frames[i].Counters
		if standing.Done[i] {
			name = words.Get("race.done", name)
		}
	}
	heading.Right(84).Figure(words.Get("counter.solutions"), words.Number(counters.Solutions))
	heading.Right(120).Figure(words.Get("compare.work"), words.Number(counters.Work))
	heading.Text(name, control.Font{Size: 17, Bold: true})
}
