package play

import (
	"queens/engine"
	"queens/engine/advice"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// sentence says how the player stands, and what to do next.
func (m *model) sentence() view.Sentence {
	words, position := m.host.Words(), m.position()
	switch {
	case m.puzzleIsOver():
		return m.resultSentence()
	case position.IsSolved():
		return m.solvedSentence()
	case m.hintOnShow().stage != unasked:
		return m.hintSentence()
	case m.hint.thinking.Running():
		return view.Sentence{Text: words.Get("outlook.thinking")}
	case m.hasClash() && m.host.Settings().ConflictHints:
		return view.Sentence{Text: clashSentence(words, &position.Board), Tone: view.Bad}
	case view.HasNoSolution(position.Size):
		return view.Sentence{Text: words.Get("impasse.sentence", position.Size)}
	}
	return m.outlookSentence()
}

// outlookSentence adds whether the board can be finished, if that is known and wanted.
func (m *model) outlookSentence() view.Sentence {
	words, position := m.host.Words(), m.position()
	switch outlook := m.advice.outlook; {
	case m.hasClash() || !m.host.Settings().WaysToFinish || outlook == nil:
		return view.Sentence{Text: m.progressSentence()}
	case outlook.Ways == 0 && position.Queens.Len() == 0:
		return view.Sentence{Text: words.Get("outlook.none"), Tone: view.Bad}
	case outlook.Ways == 0:
		return view.Sentence{Text: deadEndSentence(words, m.advice.deadEnd, position.Size), Tone: view.Bad}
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

func clashSentence(words text.Catalog, board *engine.Board) string {
	clash := board.Conflicts()[0]
	switch first, second, pairs := clash.First, clash.Second, board.AttackingPairs(); {
	case pairs > 1:
		return words.Get("clash.many", pairs)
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
		return text.Clock(m.puzzle.Seconds)
	}
	return ""
}
