package play

import (
	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/text"
)

// A win is a solution that the player has just found.
type win struct {
	progress.Discovery
	// isBest says that it beats an earlier best of its size and level.
	isBest bool
	// isAgain says that the puzzle had been solved before.
	isAgain bool
}

// recordWin adds the solution on the board to the collection and the records, if
// it is the player's own, and returns the win.
func (m *model) recordWin() *win {
	position, before := m.position(), m.app.State()
	if m.puzzle.record().Outcome == progress.GaveUp || !m.puzzle.isOpen() && !progress.OwnWork(m.free) {
		return nil
	}
	solution, _ := position.Placement()
	w := &win{Discovery: before.Collection.Judge(solution), isAgain: m.puzzle.record().Outcome == progress.Solved}
	find := progress.Find{Solution: solution, Hints: m.hints()}
	m.app.Remember(func(state *store.State) { state.Collection = state.Collection.With(find) })
	m.album.forget()
	if m.puzzle.isOpen() {
		best, hadBest := before.Records.Best(position.Size, position.Puzzle.Level)
		m.puzzle.end(progress.Solved)
		w.isBest = hadBest && m.puzzle.record().Beats(best)
	}
	return w
}

// solvedSentence says what a solved free board means to the player.
func (m *model) solvedSentence() core.Sentence {
	words, position := m.app.Words(), m.position()
	solution, _ := position.Placement()
	switch {
	case m.win != nil:
		return core.Sentence{Text: words.Sentences(m.congratulation(), m.noveltySentence()), Tone: core.Good}
	case m.app.State().Collection.Has(solution) && progress.OwnWork(m.free):
		return core.Sentence{Text: words.Sentences(m.congratulation(), m.numberSentence()), Tone: core.Good}
	}
	return core.Sentence{Text: words.Sentences(m.numberSentence(), words.Get("win.borrowed"))}
}

func (m *model) congratulation() string {
	if m.hints() > 0 && m.win != nil {
		return m.app.Words().Plural("win.hinted", int64(m.hints()))
	}
	return m.app.Words().Get("win.solved")
}

// resultSentence is for a puzzle that is over, and speaks of that puzzle alone.
func (m *model) resultSentence() core.Sentence {
	words, record := m.app.Words(), m.puzzle.record()
	result := words.Get("win.time", text.Clock(record.Seconds))
	switch {
	case record.Outcome != progress.Solved:
		return m.app.Sentence(core.Neutral, "win.answer")
	case m.win != nil && m.win.isAgain:
		return m.app.Sentence(core.Good, "win.again")
	case !m.app.Settings().Timer:
		result = words.Get("win.solved")
	case m.win != nil && m.win.isBest:
		result = words.Get("win.best", text.Clock(record.Seconds))
	}
	return core.Sentence{Text: words.Sentences(result, m.newsOfTheDay()), Tone: core.Good}
}

// newsOfTheDay is "" unless the puzzle is a daily one with something to add.
func (m *model) newsOfTheDay() string {
	words, run := m.app.Words(), m.app.State().Records.Run(m.puzzle.today())
	switch day, isDaily := progress.DayOf(m.puzzle.spec()); {
	case !isDaily:
	case m.puzzle.record().IsLate && m.win != nil:
		return words.Get("win.late")
	case m.win != nil && run > 1:
		return words.Get("win.run", run)
	case day == m.puzzle.today():
		return words.Get("win.tomorrow")
	}
	return ""
}

// noveltySentence says how new the win is to the collection.
func (m *model) noveltySentence() string {
	switch words := m.app.Words(); {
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

func (m *model) numberSentence() string {
	if m.advice.number == 0 {
		return m.app.Words().Get("win.unnumbered")
	}
	return m.app.Words().Plural("win.number", int64(m.advice.total), m.advice.number)
}

// nextSize is the one to go on to if the player has every solution of this one, or 0.
func (m *model) nextSize() int {
	if !m.album.isFull(m.app.State().Collection) {
		return 0
	}
	next := m.size() + 1
	for count.HasNoSolution(next) {
		next++
	}
	return next
}

// findAnother takes off the queens and crosses, or goes on to a size that has more to find.
func (m *model) findAnother() {
	if size := m.nextSize(); size != 0 {
		m.resize(size)
		m.app.Acted()
		return
	}
	m.clear()
}

func hintCount(words text.Catalog, hints int) string {
	if hints == 0 {
		return words.Get("win.no-hints")
	}
	return words.Plural("win.hints", int64(hints))
}
