package model

import (
	"queens/engine"
	"queens/engine/lesson"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
)

// slowestAnswer keeps the answer to a guess from dragging.
const slowestAnswer playback.Speed = 8

// guessing asks where the next queen goes.
type guessing struct {
	live
	// cursor is the square chosen with the keys, or nil.
	cursor *engine.Square
	// guess is the latest, until the user steers the search elsewhere.
	guess *guess
}

type guess struct {
	square engine.Square
	before *search.Frame
	// verdict is nil while the search plays to the answer.
	verdict *lesson.Verdict
}

func (*guessing) kind() Mode   { return Guessing }
func (g *guessing) interrupt() { g.guess = nil }

func (g *guessing) awaitsAnswer() bool { return g.guess != nil && g.guess.verdict == nil }

func (g *guessing) pace(usual pace) pace {
	if g.awaitsAnswer() {
		return pace{speed: max(usual.speed, slowestAnswer)}
	}
	return usual
}

// follow gives the verdict once the search has reached the answer.
func (g *guessing) follow(m *Model) {
	if g.awaitsAnswer() && (m.Snapshot.Counters.Placed > g.guess.before.Counters.Placed || m.AtEnd()) {
		g.guess.verdict = new(lesson.Judge(g.guess.square, g.guess.before, &m.Snapshot.Frame))
	}
}

// mark rings the guess, and hides the attacks, which would give the answer away.
func (g *guessing) mark(_ *Model, scene *picture.Scene) {
	scene.Attacked, scene.Numbers = engine.Squares{}, nil
	switch {
	case g.cursor != nil:
		scene.Ringed.Set(*g.cursor, true)
	case g.guess != nil:
		scene.Ringed.Set(g.guess.square, true)
	}
}

func (g *guessing) sentence(m *Model) view.Sentence {
	switch {
	case m.Running() || g.awaitsAnswer() || g.guess == nil && (m.AtEnd() || m.showsAnswer()):
		return m.narration()
	case g.guess == nil && m.Snapshot != nil && m.Snapshot.Step.Op == search.OpSolution:
		return m.say(view.Neutral, "guess.ask-after")
	case g.guess == nil:
		return m.say(view.Neutral, "guess.ask")
	}
	words := m.host.Words()
	sentence := view.Sentence{Text: words.Guess(*g.guess.verdict, &m.Snapshot.Frame), Tone: view.Bad}
	if !m.AtEnd() {
		sentence.Text = words.Sentences(sentence.Text, words.Get("guess.again"))
	}
	if g.guess.verdict.IsRight() {
		sentence.Tone = view.Good
	}
	return sentence
}

// showsAnswer reports whether a square has passed its test, so that the next
// queen already stands there, pale. No question is asked until she is placed.
func (m *Model) showsAnswer() bool {
	return m.Snapshot != nil && m.Snapshot.Step.Outcome == search.Safe
}

// answer takes the user's square, and plays to the search's own.
func (g *guessing) answer(m *Model, square engine.Square) {
	if m.Snapshot == nil || m.Snapshot.Running || g.awaitsAnswer() || m.AtEnd() {
		return
	}
	if m.showsAnswer() {
		m.Step()
		return
	}
	m.steer(func() {
		g.guess = &guess{square: square, before: &m.Snapshot.Frame}
		m.setPace()
		m.player.PlayTo(search.ActPlace)
	})
}

// CanGuess reports whether the algorithm's next queen can be worked out by eye.
func (m *Model) CanGuess() bool { return lesson.Prunes(m.Algorithm) }

// ToggleGuessing starts or ends the guessing.
func (m *Model) ToggleGuessing() {
	var next mode = &guessing{}
	if m.Mode() == Guessing {
		next = &live{}
	}
	m.steer(func() {
		m.Pause()
		m.mode = next
		if m.Mode() == Guessing && m.showsAnswer() {
			m.player.NextBeat()
		}
	})
}

// GuessAt takes a click on a square as a guess, and reports whether one was asked for.
func (m *Model) GuessAt(square engine.Square) bool {
	g, ok := m.mode.(*guessing)
	if ok {
		g.cursor = nil
		g.answer(m, square)
	}
	return ok
}

// GuessAtCursor is GuessAt for the square chosen with the keys, if there is one.
func (m *Model) GuessAtCursor() bool {
	g, ok := m.mode.(*guessing)
	if !ok || g.cursor == nil {
		return false
	}
	g.answer(m, *g.cursor)
	return true
}

// MoveCursor shows or moves that square, and reports whether a guess was asked for.
func (m *Model) MoveCursor(right, down int) bool {
	g, ok := m.mode.(*guessing)
	if !ok {
		return false
	}
	if g.cursor == nil {
		g.cursor = &engine.Square{}
	} else if next := (engine.Square{Row: g.cursor.Row + down, Col: g.cursor.Col + right}); m.Problem.Contains(next) {
		g.cursor = &next
	}
	m.host.Acted()
	return true
}
