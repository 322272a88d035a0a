package play

import (
	"queens/engine"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A win is a solution that the player has just found.
type win struct {
	progress.Discovery
	// isBest says that it beats an earlier best of its size and level.
	isBest bool
}

// credit adds the solution on the board to the collection and the records, if
// it is the player's own, and returns the win.
func (m *model) credit() *win {
	position, before := m.position(), m.host.State()
	if !progress.OwnWork(m.history) || m.sawAnswer() {
		return nil
	}
	solution, _ := position.Placement()
	w := &win{Discovery: before.Collection.Judge(solution)}
	find := progress.Find{Solution: solution, Hints: m.effort.Hints}
	m.host.Remember(func(state *store.State) { state.Collection = state.Collection.With(find) })
	m.album.forget()
	if position.InPuzzle() {
		best, hadBest := before.Records.Best(position.Size, position.Puzzle.Level)
		w.isBest = hadBest && m.effort.ended() == progress.Unfinished && m.effort.Beats(best)
		m.effort.record(progress.Solved)
	}
	return w
}

// solvedSentence says what a solved board means to the player.
func (m *model) solvedSentence() view.Sentence {
	words, position := m.host.Words(), m.position()
	solution, _ := position.Placement()
	switch {
	case m.win != nil:
		return view.Sentence{Text: words.Sentences(m.cheer(), m.news()), Tone: view.Good}
	case m.sawAnswer():
		return view.Sentence{Text: words.Get("win.answer")}
	case m.host.State().Collection.Has(solution) && progress.OwnWork(m.history):
		return view.Sentence{Text: words.Sentences(m.cheer(), m.identity()), Tone: view.Good}
	}
	return view.Sentence{Text: words.Sentences(m.identity(), words.Get("win.borrowed"))}
}

func (m *model) cheer() string {
	switch words := m.host.Words(); {
	case m.time() != "" && m.win != nil && m.win.isBest:
		return words.Get("win.best", m.time())
	case m.time() != "":
		return words.Get("win.time", m.time())
	case m.effort.Hints > 0 && m.win != nil:
		return words.Plural("win.hinted", int64(m.effort.Hints))
	default:
		return words.Get("win.solved")
	}
}

// news says how new the win is to the collection.
func (m *model) news() string {
	switch words := m.host.Words(); {
	case m.win.Novelty == progress.Repeat:
		return words.Get("win.repeat")
	case m.win.Novelty == progress.NewForm && m.win.ToKnown < engine.Reflection:
		return words.Get("win.turned")
	case m.win.Novelty == progress.NewForm:
		return words.Get("win.mirrored")
	case len(m.album.found) == m.album.total:
		return words.Plural("win.complete", int64(m.album.total))
	default:
		return words.Get("win.new")
	}
}

func (m *model) identity() string {
	if m.advice.number == 0 {
		return m.host.Words().Get("win.unnumbered")
	}
	return m.host.Words().Plural("win.number", int64(m.advice.total), m.advice.number)
}

// isWon reports whether a free board is solved. A puzzle has a card for its ending.
func (m *model) isWon() bool {
	position := m.position()
	return position.IsSolved() && !position.InPuzzle()
}

// nextSize is the one to go on to if the player has every solution of this one, or 0.
func (m *model) nextSize() int {
	if !m.album.isFull(m.host.State().Collection) {
		return 0
	}
	next := m.size() + 1
	for view.HasNoSolution(next) {
		next++
	}
	return next
}

// findAnother takes off the queens and crosses, or goes on to a size that has more to find.
func (m *model) findAnother() {
	if size := m.nextSize(); size != 0 {
		m.resize(size)
		m.host.Acted()
		return
	}
	m.clear()
}

// hasResult reports whether the board shows a puzzle that the player has solved.
func (m *model) hasResult() bool {
	return !m.isPuzzling() && !m.sawAnswer() && m.effort.ended() == progress.Solved
}

// sawAnswer reports whether the player gave up, this time or the first.
func (m *model) sawAnswer() bool {
	return m.effort.Outcome == progress.GaveUp || m.effort.ended() == progress.GaveUp
}

// result is a line to share. It names the puzzle, and gives nothing of it away.
func (m *model) result() string {
	words, e := m.host.Words(), &m.effort
	return words.Get("win.result", m.title(), e.Puzzle.Size, text.Clock(e.Seconds), hintCount(words, e.Hints))
}

func hintCount(words text.Catalog, hints int) string {
	if hints == 0 {
		return words.Get("win.no-hints")
	}
	return words.Plural("win.hints", int64(hints))
}
