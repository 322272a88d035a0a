package model

import (
	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

// slowestAnswer is the least speed at which the search plays from a guess to its answer.
const slowestAnswer playback.Speed = 12

// A Guesser asks where the next queen goes.
type Guesser struct {
	live
	playback *Playback
	// cursor is the square chosen with the keys, or nil.
	cursor *engine.Square
	// guess is the latest, until the user moves the search elsewhere.
	guess *guess
}

type guess struct {
	square engine.Square
	before *search.Frame
	// verdict is nil while the search plays to the answer.
	verdict *search.GuessVerdict
}

func (*Guesser) kind() Mode   { return Guessing }
func (g *Guesser) interrupt() { g.guess = nil }

func (g *Guesser) awaitsAnswer() bool { return g.guess != nil && g.guess.verdict == nil }

func (g *Guesser) pace(usual playback.Pace) playback.Pace {
	if g.awaitsAnswer() {
		return playback.Pace{Speed: max(usual.Speed, slowestAnswer)}
	}
	return usual
}

// follow gives the verdict once the search has reached the answer.
func (g *Guesser) follow(m *Model) {
	now := m.Playback.Snapshot
	if g.awaitsAnswer() && (now.Counters.Placed > g.guess.before.Counters.Placed || m.Playback.AtEnd()) {
		g.guess.verdict = new(search.JudgeGuess(g.guess.square, g.guess.before, &now.Frame))
	}
}

// mark shows the guess as a ghost, and hides the attacks, which would give the answer away.
func (g *Guesser) mark(_ *Model, scene *picture.Scene) {
	scene.Attacked, scene.Numbers = engine.Squares{}, nil
	at := g.cursor
	if at == nil && g.guess != nil && !scene.Board.Queens.Has(g.guess.square) {
		at = &g.guess.square
	}
	if at != nil {
		scene.Trial.Ghosts = []picture.Ghost{{Square: *at, Badge: "?"}}
	}
}

func (g *Guesser) sentence(m *Model) core.Sentence {
	switch {
	case g.awaitsAnswer():
		return m.app.Sentence(core.Neutral, "guess.ask")
	case m.Playback.Running() || g.guess == nil && (m.Playback.AtEnd() || g.showsAnswer()):
		return m.narration()
	case g.guess == nil && m.Playback.Snapshot.Step.Op == search.OpSolution:
		return m.app.Sentence(core.Neutral, "guess.ask-after")
	case g.guess == nil:
		return m.app.Sentence(core.Neutral, "guess.ask")
	}
	words := m.app.Words()
	sentence := core.Sentence{Text: narrate.Guess(words, *g.guess.verdict, &m.Playback.Snapshot.Frame), Tone: core.Bad}
	if !m.Playback.AtEnd() {
		sentence.Text = words.Sentences(sentence.Text, words.Get("guess.again"))
	}
	if g.guess.verdict.IsRight() {
		sentence.Tone = core.Good
	}
	return sentence
}

// showsAnswer reports whether a square has passed its test, so that the next
// queen already stands there, pale. No question is asked until she is placed.
func (g *Guesser) showsAnswer() bool { return g.playback.Snapshot.Step.Outcome == search.Safe }

// answer takes the user's square, and plays to the search's own.
func (g *Guesser) answer(square engine.Square) {
	switch p := g.playback; {
	case p.Running() || g.awaitsAnswer() || p.AtEnd():
	case g.showsAnswer():
		p.Step()
	default:
		p.runCommand(func() {
			g.guess = &guess{square: square, before: &p.Snapshot.Frame}
			p.playTo(search.ActPlace)
		})
	}
}

// GuessAt takes a click on a square.
func (g *Guesser) GuessAt(square engine.Square) {
	g.cursor = nil
	g.answer(square)
}

// GuessAtCursor takes the square chosen with the keys, if there is one.
func (g *Guesser) GuessAtCursor() {
	if g.cursor != nil {
		g.answer(*g.cursor)
	}
}

// MoveCursor shows or moves that square.
func (g *Guesser) MoveCursor(right, down int) {
	g.cursor = MovedCursor(g.cursor, right, down, g.playback.Snapshot.Problem.Size)
	g.playback.app.Acted()
}

// MovedCursor returns the square that an arrow key leads to. Without a cursor, that is the first.
func MovedCursor(cursor *engine.Square, right, down, size int) *engine.Square {
	if cursor == nil {
		return &engine.Square{}
	}
	return &engine.Square{Row: min(max(cursor.Row+down, 0), size-1), Col: min(max(cursor.Col+right, 0), size-1)}
}

// Guesser returns nil unless the user is guessing.
func (m *Model) Guesser() *Guesser {
	g, _ := m.mode.(*Guesser)
	return g
}

// ToggleGuessing starts or ends the guessing.
func (m *Model) ToggleGuessing() {
	wasGuessing := m.Mode() == Guessing
	m.Playback.runCommand(func() {
		m.Pause()
		if wasGuessing {
			m.mode = &live{}
			return
		}
		m.mode = &Guesser{playback: &m.Playback}
		if m.Guesser().showsAnswer() {
			m.Playback.player.NextBeat()
		}
	})
}
