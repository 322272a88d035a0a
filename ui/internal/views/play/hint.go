package play

import (
	"context"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A stage is how much of a hint is on show.
type stage int

const (
	unasked stage = iota
	// applied says what move the hint has just made.
	applied
	// telling goes through its story, a step at a time, on the board as it was.
	telling
	// summarized gives a mistake in one sentence, before any story.
	summarized
	// confirmed is Check finding nothing wrong. The hint stays hidden.
	confirmed
)

// A hint is a puzzle.Hint, and how much of it has been shown.
type hint struct {
	puzzle.Hint
	stage stage
	// at is the step that is being told.
	at int
	// position is the one that it was worked out for.
	position game.Position
}

// A hinter finds hints for the model's position, and tells them.
type hinter struct {
	app     *core.App
	model   *model
	asked   hint
	finding jobs.Job
}

func (h *hinter) forget() {
	h.finding.Stop()
	h.asked = hint{}
}

// hasReasons reports whether there is more to a mistake than one picture can show.
func (h *hint) hasReasons() bool { return h.DeadEnd != nil && len(h.DeadEnd.Moves) > 0 }

// onShow is the hint asked for or, at a dead end, the one that says which
// queens to lift. So the rings on the board and the Hint button cannot disagree.
func (h *hinter) onShow() *hint {
	lift := h.model.advice.deadEndHint
	if h.asked.stage != telling && lift.Kind == puzzle.WrongQueens && h.model.showsWays() {
		return &hint{Hint: lift, stage: summarized, position: h.model.position()}
	}
	return &h.asked
}

func (h *hinter) story() []storyStep { return storyOf(h.onShow().Hint, h.app.Words(), h.model.size()) }

// ask is the Hint button. It makes a move, or goes on with a story that was asked for.
func (h *hinter) ask() {
	switch shown := *h.onShow(); {
	case shown.stage == telling && shown.at < len(h.story())-1:
		h.asked.at++
	case shown.stage == telling && shown.position != h.model.position():
		h.asked.stage = applied
	case shown.stage == telling || shown.stage == summarized:
		h.apply(shown)
	default:
		h.find(applied)
	}
	h.app.Acted()
}

func (h *hinter) apply(shown hint) {
	h.model.countHint()
	h.model.play(applyHint(shown.position, shown.Hint))
	if !isMistake(shown.Hint) && !h.model.isSolved() {
		h.asked, h.asked.stage = shown, applied
	}
}

func (h *hinter) canExplain() bool {
	shown := h.onShow()
	return shown.stage == applied || shown.stage == summarized && shown.hasReasons() || h.isTelling() && shown.at > 0
}

// explain begins the story of the hint on show, or goes one step back in it.
func (h *hinter) explain() {
	if h.isTelling() {
		h.asked.at--
	} else {
		h.asked = *h.onShow()
		h.asked.stage, h.asked.at = telling, 0
	}
	h.app.Acted()
}

// explainLabel is what explain would do.
func (h *hinter) explainLabel() text.Key {
	if h.isTelling() {
		return "button.back"
	}
	return "hint.button.why"
}

func (h *hinter) isTelling() bool { return h.asked.stage == telling }

// close hides the hint that was asked for, and reports whether there was one.
func (h *hinter) close() bool {
	if h.asked.stage == unasked {
		return false
	}
	h.forget()
	h.app.Acted()
	return true
}

// check says whether all is right so far, and shows what is not.
func (h *hinter) check() {
	h.find(confirmed)
	h.app.Acted()
}

// find works out the hint in the background, and opens it at a stage. A mistake
// is only summarized, so that none of the player's work goes without a word.
func (h *hinter) find(opening stage) {
	if h.finding.Running() {
		return
	}
	position := h.model.position()
	h.app.Jobs.Start(&h.finding, func(ctx context.Context, deliver jobs.Deliver) {
		found, err := puzzle.NextHint(ctx, position.Board, position.Locked, position.Marks)
		deliver(func() {
			switch {
			case err != nil:
				h.app.Complain(narrate.Error(h.app.Words(), err))
			case found.Kind == puzzle.NoHint:
				h.app.Complain(h.app.Words().Get("outlook.none"))
			case isMistake(found):
				h.asked = hint{Hint: found, stage: summarized, position: position}
				h.model.countHint()
			case opening == applied:
				h.apply(hint{Hint: found, position: position})
			default:
				h.asked = hint{Hint: found, stage: opening, position: position}
				h.model.countHint()
			}
		})
	})
}

// applyHint returns the position after the move that a hint leads to.
func applyHint(position game.Position, hint puzzle.Hint) game.Position {
	switch hint.Kind {
	case puzzle.WrongQueens:
		return position.Lifted(hint.Squares)
	case puzzle.WrongMarks:
		return position.Marked(setOf(hint.Squares), false)
	case puzzle.LookAhead, puzzle.ShortTrial:
		return position.Marked(setOf(hint.Squares), true)
	}
	next, _ := position.ToggleQueen(hint.Squares[0]) // a free square is never refused
	return next
}

func setOf(squares []engine.Square) (set engine.Squares) {
	for _, s := range squares {
		set.Set(s, true)
	}
	return set
}

// label is what the Hint button would do next.
func (h *hinter) label() text.Key {
	switch shown := h.onShow(); {
	case shown.stage == telling && shown.at < len(h.story())-1:
		return "hint.button.then"
	case shown.stage == telling || shown.stage == summarized:
		return "hint.button.move"
	}
	return "command.hint"
}

func (h *hinter) draw(scene *picture.Scene) {
	switch shown := h.onShow(); shown.stage {
	case telling:
		h.story()[shown.at].draw(scene, shown.Hint)
	case applied:
		scene.Ringed = setOf(shown.Squares)
	case summarized:
		summary := storyStep{isRinged: true}
		if shown.DeadEnd != nil && !shown.hasReasons() {
			summary.trial.Empty = new(shown.DeadEnd.Line)
		}
		summary.draw(scene, shown.Hint)
	}
}

// sentence is for a hint that is on show.
func (h *hinter) sentence() core.Sentence {
	words, shown, story := h.app.Words(), h.onShow(), h.story()
	last := story[len(story)-1]
	switch {
	case shown.stage == confirmed:
		return h.app.Sentence(core.Good, "hint.right")
	case shown.stage == applied:
		return core.Sentence{Text: h.moveSentence()}
	case shown.stage == telling:
		return core.Sentence{Text: story[shown.at].sentence}
	case shown.Kind == puzzle.WrongQueens:
		why := deadEndSentence(words, shown.DeadEnd, h.model.size())
		return core.Sentence{Text: words.Sentences(why, last.brief), Tone: core.Bad}
	}
	return core.Sentence{Text: last.sentence}
}

// moveSentence says what the hint has done and, on the free board, how many ways are left.
func (h *hinter) moveSentence() string {
	words := h.app.Words()
	done := words.Get("hint.crossed")
	switch h.asked.Kind {
	case puzzle.ForcedMove:
		done = words.Get("hint.placed.forced", narrate.Line(words, h.asked.Line, h.model.size()))
	case puzzle.Choice:
		done = words.Get("hint.placed")
	}
	if outlook := h.model.advice.outlook; outlook != nil {
		return words.Sentences(done, waysSentence(words, outlook))
	}
	return done
}

func deadEndSentence(words text.Catalog, end *puzzle.DeadEnd, size int) string {
	if end == nil {
		return words.Get("outlook.dead")
	}
	line := narrate.Line(words, end.Line, size)
	if len(end.Moves) == 0 {
		return words.Get("hint.dead", line)
	}
	return words.Plural("hint.dead.after", int64(len(end.Moves)), line)
}
