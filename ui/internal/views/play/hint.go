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

// A stage is how much of a lesson is on show.
type stage int

const (
	unasked stage = iota
	// nudged points at the place, and explained draws the reason.
	nudged
	explained
	// approved is Check finding nothing wrong. The lesson stays hidden.
	approved
)

// A hint is the next lesson for one position, which is given in stages.
type hint struct {
	advice.Lesson
	stage    stage
	thinking jobs.Job
}

func (h *hint) forget() {
	h.thinking.Stop()
	*h = hint{}
}

func (h *hint) isMistake() bool { return h.Kind == advice.WrongQueens || h.Kind == advice.WrongMarks }

// hintOnShow is the one asked for or, at a dead end, the one that says which
// queens to lift. So the rings on the board and the Hint button cannot disagree.
func (m *model) hintOnShow() *hint {
	if remedy := m.advice.remedy; remedy.Kind == advice.WrongQueens && m.host.Settings().WaysToFinish {
		return &hint{Lesson: remedy, stage: explained}
	}
	return &m.hint
}

// askHint gives a nudge; asked again, the reason; and then it makes the move.
func (m *model) askHint() {
	switch shown := m.hintOnShow(); shown.stage {
	case nudged:
		m.hint.stage = explained
	case explained:
		m.effort.countHint(m.position())
		m.move(follow(m.position(), shown.Lesson), nil)
		return
	default:
		m.think(func() stage { return nudged })
	}
	m.host.Acted()
}

// check says whether all is right so far, and shows what is not.
func (m *model) check() {
	m.think(func() stage {
		if m.hint.isMistake() {
			return explained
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
				m.hint.Lesson = lesson
				m.hint.stage = opening()
				m.effort.countHint(position)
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

// label is what the Hint button would do next.
func (h *hint) label() text.Key {
	switch h.stage {
	case nudged:
		return "hint.button.why"
	case explained:
		return "hint.button.move"
	}
	return "command.hint"
}

// draw adds the hint to a scene.
func (h *hint) draw(scene *picture.Scene) {
	if h.stage != nudged && h.stage != explained {
		return
	}
	// A reason speaks of free squares, so they show whatever the settings.
	scene.Conflicts, scene.Attacked = scene.Board.Conflicts(), scene.Board.Attacked()
	scene.Numbers, scene.Trial = nil, picture.Trial{}
	switch {
	case h.stage == nudged:
		scene.Lanes = []search.Lane{search.Lane(h.place())}
	case h.isMistake():
		scene.Ringed, scene.Trial.DeadEnd = setOf(h.Squares), h.DeadEnd
	case h.DeadEnd == nil:
		scene.Lanes, scene.Trial.Tried = []search.Lane{search.Lane(h.Line)}, &h.Squares[0]
	default:
		scene.Trial = picture.Trial{Tried: &h.Squares[0], DeadEnd: h.DeadEnd}
	}
}

// place is the line that the nudge points at.
func (h *hint) place() advice.Line {
	if h.isMistake() {
		return advice.Line{Index: h.Squares[0].Row}
	}
	return h.Line
}

var nudges = map[advice.LessonKind]text.Key{
	advice.WrongQueens: "hint.nudge.queens",
	advice.WrongMarks:  "hint.nudge.marks",
	advice.ForcedMove:  "hint.nudge.forced",
	advice.LookAhead:   "hint.nudge.ahead",
	advice.ShortTrial:  "hint.nudge.trial",
	advice.Choice:      "hint.nudge.choice",
}

func (h *hint) sentence(words text.Catalog, size int) view.Sentence {
	switch h.stage {
	case approved:
		return view.Sentence{Text: words.Get("hint.right"), Tone: view.Good}
	case nudged:
		return view.Sentence{Text: words.Get(nudges[h.Kind], words.Line(h.place(), size))}
	}
	if h.Kind == advice.WrongQueens {
		return view.Sentence{Text: h.reason(words, size), Tone: view.Bad}
	}
	return view.Sentence{Text: h.reason(words, size)}
}

func (h *hint) reason(words text.Catalog, size int) string {
	count, line := int64(len(h.Squares)), words.Line(h.Line, size)
	switch h.Kind {
	case advice.WrongQueens:
		return words.Sentences(deadEndSentence(words, h.DeadEnd, size), words.Plural("hint.lift", count))
	case advice.WrongMarks:
		return words.Plural("hint.marks", count)
	case advice.ForcedMove:
		return words.Get("hint.forced", line)
	case advice.LookAhead:
		return words.Get("hint.ahead", line)
	case advice.ShortTrial:
		return words.Plural("hint.trial", int64(len(h.DeadEnd.Moves)), words.Line(h.DeadEnd.Line, size))
	}
	return words.Get("hint.choice")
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
