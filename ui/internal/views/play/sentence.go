package play

import (
	"queens/engine"
	"queens/engine/advice"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// sentence says how the player stands, and what to do next.
func (m *model) sentence() view.Sentence {
	words, position, settings := m.host.Words(), m.position(), m.host.Settings()
	conflicts := position.Conflicts()
	switch outlook := m.advice.outlook; {
	case position.IsSolved():
		return m.solvedSentence()
	case m.hint.stage != unasked:
		return m.hint.sentence(words, position.Size)
	case m.hint.thinking.Running():
		return view.Sentence{Text: words.Get("outlook.thinking")}
	case len(conflicts) > 0 && settings.ConflictHints:
		return view.Sentence{Text: clashSentence(words, conflicts), Tone: view.Bad}
	case len(conflicts) > 0 || !settings.WaysToFinish || outlook == nil:
		return view.Sentence{Text: m.progressSentence()}
	case outlook.Ways == 0 && position.Queens.Len() == 0:
		return view.Sentence{Text: words.Get("outlook.none"), Tone: view.Bad}
	case m.advice.deadEnd != nil:
		return view.Sentence{Text: deadEndSentence(words, m.advice.deadEnd, position.Size), Tone: view.Bad}
	case outlook.Ways == 0:
		return view.Sentence{Text: words.Get("outlook.dead"), Tone: view.Bad}
	case position.Queens == position.Locked:
		return view.Sentence{Text: m.progressSentence()} // the goal, which stands alone
	default:
		return view.Sentence{Text: words.Sentences(m.progressSentence(), waysSentence(words, outlook))}
	}
}

func (m *model) progressSentence() string {
	words, position := m.host.Words(), m.position()
	switch left := position.Size - position.Queens.Len(); {
	case position.Queens == position.Locked && position.InPuzzle():
		return words.Plural("play.puzzle", int64(left))
	case left == position.Size:
		return words.Plural("play.goal", int64(position.Size))
	case left > 0:
		return words.Plural("play.to-go", int64(left))
	}
	return words.Get("play.not-yet")
}

func waysSentence(words text.Catalog, outlook *advice.Outlook) string {
	switch {
	case outlook.Exact:
		return words.Plural("outlook.ways", int64(outlook.Ways))
	case outlook.Ways == 1:
		return words.Get("outlook.possible")
	}
	return words.Get("outlook.least", outlook.Ways)
}

func clashSentence(words text.Catalog, conflicts []engine.Conflict) string {
	switch first, second := conflicts[0].First, conflicts[0].Second; {
	case len(conflicts) > 1:
		return words.Get("clash.many", len(conflicts))
	case first.Row == second.Row:
		return words.Get("clash.row")
	case first.Col == second.Col:
		return words.Get("clash.column")
	}
	return words.Get("clash.diagonal")
}

// time returns the time spent on the puzzle, or "" if none is to be shown.
func (m *model) time() string {
	if position := m.position(); position.InPuzzle() && m.host.Settings().Timer {
		return text.Clock(m.effort.Seconds)
	}
	return ""
}
