package play

import (
	"context"

	"queens/engine"
	"queens/engine/advice"
	"queens/engine/game"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A stage is how a lesson is on show.
type stage int

const (
	unasked stage = iota
	// telling goes through its story.
	telling
	// summed gives a mistake in one sentence, before any story.
	summed
	// approved is Check finding nothing wrong. The lesson stays hidden.
	approved
)

// firstReason is the step of a story that follows its nudge.
const firstReason = 1

// A hint is the next lesson for one position.
type hint struct {
	advice.Lesson
	stage stage
	// at is the step that is being told.
	at       int
	thinking jobs.Job
}

func (h *hint) forget() {
	h.thinking.Stop()
	*h = hint{}
}

// hasReasons reports whether there is more to a mistake than one picture can show.
func (h *hint) hasReasons() bool { return h.DeadEnd != nil && len(h.DeadEnd.Moves) > 0 }

// hintOnShow is the one asked for or, at a dead end, the one that says which
// queens to lift. So the rings on the board and the Hint button cannot disagree.
func (m *model) hintOnShow() *hint {
	remedy := m.advice.remedy
	if m.hint.stage != telling && remedy.Kind == advice.WrongQueens && m.host.Settings().WaysToFinish {
		return &hint{Lesson: remedy, stage: summed}
	}
	return &m.hint
}

func (m *model) story() []step { return storyOf(m.hintOnShow().Lesson, m.host.Words(), m.size()) }

// hintMoves reports whether the Hint button would now make the move.
func (m *model) hintMoves() bool {
	shown := m.hintOnShow()
	return shown.stage == summed && !shown.hasReasons() || shown.stage == telling && shown.at == len(m.story())-1
}

// askHint tells the next step of the story, and after the last makes the move.
func (m *model) askHint() {
	switch shown := m.hintOnShow(); {
	case m.hintMoves():
		m.countHint(m.position())
		m.move(follow(m.position(), shown.Lesson), nil)
		return
	case shown.stage == telling:
		m.hint.at++
	case shown.stage == summed:
		m.hint.Lesson, m.hint.stage, m.hint.at = shown.Lesson, telling, firstReason
	default:
		m.think(func() stage { return telling })
	}
	m.host.Acted()
}

func (m *model) isTelling() bool { return m.hint.stage == telling }

func (m *model) canTakeStepBack() bool { return m.isTelling() && m.hint.at > 0 }

func (m *model) takeStepBack() {
	m.hint.at--
	m.host.Acted()
}

// closeHint reports whether one had been asked for.
func (m *model) closeHint() bool {
	if m.hint.stage == unasked {
		return false
	}
	m.hint.forget()
	m.host.Acted()
	return true
}

// check says whether all is right so far, and shows what is not.
func (m *model) check() {
	m.think(func() stage {
		if isMistake(m.hint.Lesson) {
			return summed
		}
		return approved
	})
	m.host.Acted()
}

// think finds the lesson in the background, and opens it at the stage that opening returns.
func (m *model) think(opening func() stage) {
	if m.hint.thinking.Running() {
		return
	}
	position := m.position()
	m.host.Jobs.Start(&m.hint.thinking, func(ctx context.Context, deliver jobs.Deliver) {
		lesson, err := advice.Teach(ctx, position.Board, position.Locked, position.Marks)
		deliver(func() {
			switch {
			case err != nil:
				m.host.Complain(m.host.Words().Error(err))
			case lesson.Kind == advice.NoLesson:
				m.host.Complain(m.host.Words().Get("outlook.none"))
			default:
				m.hint.Lesson, m.hint.at = lesson, 0
				m.hint.stage = opening()
				m.countHint(position)
			}
		})
	})
}

// follow returns the position after the move that a lesson concludes.
func follow(position game.Position, lesson advice.Lesson) game.Position {
	switch lesson.Kind {
	case advice.WrongQueens:
		return position.Lifted(lesson.Squares)
	case advice.WrongMarks:
		return position.Marked(setOf(lesson.Squares), false)
	case advice.LookAhead, advice.ShortTrial:
		return position.Marked(setOf(lesson.Squares), true)
	}
	next, _ := position.ToggleQueen(lesson.Squares[0]) // a free square is never refused
	return next
}

func setOf(squares []engine.Square) (set engine.Squares) {
	for _, s := range squares {
		set.Set(s, true)
	}
	return set
}

// hintLabel is what the Hint button would do next.
func (m *model) hintLabel() text.Key {
	switch shown := m.hintOnShow(); {
	case m.hintMoves():
		return "hint.button.move"
	case shown.stage == summed:
		return "hint.button.why"
	case shown.stage == telling && shown.at == 0:
		return "hint.button.show"
	case shown.stage == telling:
		return "hint.button.then"
	}
	return "command.hint"
}

func (m *model) drawHint(scene *picture.Scene) {
	switch shown := m.hintOnShow(); shown.stage {
	case telling:
		m.story()[shown.at].draw(scene, shown.Lesson)
	case summed:
		summary := step{isRinged: true}
		if shown.DeadEnd != nil && !shown.hasReasons() {
			summary.trial.Empty = new(search.Lane(shown.DeadEnd.Line))
		}
		summary.draw(scene, shown.Lesson)
	}
}

// hintSentence is for a hint that is on show.
func (m *model) hintSentence() view.Sentence {
	words, shown, story := m.host.Words(), m.hintOnShow(), m.story()
	last := story[len(story)-1]
	switch {
	case shown.stage == approved:
		return view.Sentence{Text: words.Get("hint.right"), Tone: view.Good}
	case shown.stage == telling:
		return view.Sentence{Text: story[shown.at].sentence}
	case shown.Kind == advice.WrongQueens:
		why := deadEndSentence(words, shown.DeadEnd, m.size())
		return view.Sentence{Text: words.Sentences(why, last.line), Tone: view.Bad}
	}
	return view.Sentence{Text: last.sentence}
}

func deadEndSentence(words text.Catalog, end *advice.DeadEnd, size int) string {
	if end == nil {
		return words.Get("outlook.dead")
	}
	line := words.Line(end.Line, size)
	if len(end.Moves) == 0 {
		return words.Get("hint.dead", line)
	}
	return words.Plural("hint.dead.after", int64(len(end.Moves)), line)
}
