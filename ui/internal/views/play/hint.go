package play

import (
	"context"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A stage is how much of a hint is on show.
type stage int

const (
	unasked stage = iota
	// telling goes through its story, a step at a time.
	telling
	// summarized gives a mistake in one sentence, before any story.
	summarized
	// confirmed is Check finding nothing wrong. The hint stays hidden.
	confirmed
)

// firstReason is the step of a story after the one that says where to look.
const firstReason = 1

// A hint is a puzzle.Hint, and how much of it has been shown.
type hint struct {
	puzzle.Hint
	stage stage
	// at is the step that is being told.
	at int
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
	if h.asked.stage != telling && lift.Kind == puzzle.WrongQueens && h.app.Settings().WaysToFinish {
		return &hint{Hint: lift, stage: summarized}
	}
	return &h.asked
}

func (h *hinter) story() []storyStep { return storyOf(h.onShow().Hint, h.app.Words(), h.model.size()) }

// makesTheMove reports whether the Hint button would now make the move.
func (h *hinter) makesTheMove() bool {
	shown := h.onShow()
	return shown.stage == summarized && !shown.hasReasons() || shown.stage == telling && shown.at == len(h.story())-1
}

// ask tells the next step of the story, and after the last makes the move.
func (h *hinter) ask() {
	switch shown := h.onShow(); {
	case h.makesTheMove():
		h.model.countHint(h.model.position())
		h.model.move(applyHint(h.model.position(), shown.Hint), nil)
		return
	case shown.stage == telling:
		h.asked.at++
	case shown.stage == summarized:
		h.asked = hint{Hint: shown.Hint, stage: telling, at: firstReason}
	default:
		h.find(telling)
	}
	h.app.Acted()
}

func (h *hinter) isTelling() bool { return h.asked.stage == telling }

func (h *hinter) canStepBack() bool { return h.isTelling() && h.asked.at > 0 }

func (h *hinter) stepBack() {
	h.asked.at--
	h.app.Acted()
}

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

// find works out the hint in the background, and opens it at a stage. Only a
// board without a mistake is confirmed: a mistake is summarized instead.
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
			case opening == confirmed && isMistake(found):
				h.asked = hint{Hint: found, stage: summarized}
				h.model.countHint(position)
			default:
				h.asked = hint{Hint: found, stage: opening}
				h.model.countHint(position)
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
	case h.makesTheMove():
		return "hint.button.move"
	case shown.stage == summarized:
		return "hint.button.why"
	case shown.stage == telling && shown.at == 0:
		return "hint.button.show"
	case shown.stage == telling:
		return "hint.button.then"
	}
	return "command.hint"
}

func (h *hinter) draw(scene *picture.Scene) {
	switch shown := h.onShow(); shown.stage {
	case telling:
		h.story()[shown.at].draw(scene, shown.Hint)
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
	case shown.stage == telling:
		return core.Sentence{Text: story[shown.at].sentence}
	case shown.Kind == puzzle.WrongQueens:
		why := deadEndSentence(words, shown.DeadEnd, h.model.size())
		return core.Sentence{Text: words.Sentences(why, last.brief), Tone: core.Bad}
	}
	return core.Sentence{Text: last.sentence}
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

// hints is the number taken on the board on show.
func (m *model) hints() int {
	if m.puzzle.isOpen() {
		return m.puzzle.board.Hints
	}
	return m.freeHints[m.size()]
}

// countHint counts a hint or a check, once for each position.
func (m *model) countHint(position game.Position) {
	if position == m.hinted || m.puzzle.board.IsHinted {
		return
	}
	m.resetHintsIfEmpty(position)
	m.hinted = position
	if m.puzzle.isOpen() {
		m.puzzle.board.Hints++
		m.puzzle.board.IsHinted = true
		m.puzzle.save()
		return
	}
	m.freeHints[position.Size]++
	m.app.Remember(func(state *store.State) {
		if state.History.Position().Size == position.Size { // or it is another board that was saved
			state.Hints = m.hints()
		}
	})
}

// resetHintsIfEmpty is called before each move and hint. In free play, a board
// without queens or marks begins a new count.
func (m *model) resetHintsIfEmpty(position game.Position) {
	if !position.InPuzzle() && position.Queens.Len()+position.Marks.Len() == 0 && position != m.hinted {
		delete(m.freeHints, position.Size)
	}
}
