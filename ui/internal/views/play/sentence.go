package play

import (
	"queens/engine"
	"queens/engine/count"
	"queens/engine/puzzle"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/text"
)

// sentence says how the player stands, and what to do next.
func (m *model) sentence() core.Sentence {
	words, position := m.app.Words(), m.position()
	switch {
	case m.puzzle.isOver():
		return m.resultSentence()
	case position.IsSolved():
		return m.solvedSentence()
	case m.hint.onShow().stage != unasked:
		return m.hint.sentence()
	case m.hint.finding.Running():
		return m.app.Sentence(core.Neutral, "outlook.thinking")
	case m.hasClash() && m.app.Settings().ConflictHints:
		return core.Sentence{Text: clashSentence(words, &position.Board), Tone: core.Bad}
	case count.HasNoSolution(position.Size):
		return m.app.Sentence(core.Neutral, "impasse.sentence", position.Size)
	}
	return m.outlookSentence()
}

// outlookSentence adds whether the board can be finished, if that is known and wanted.
func (m *model) outlookSentence() core.Sentence {
	words, position := m.app.Words(), m.position()
	switch outlook := m.advice.outlook; {
	case m.hasClash() || !m.app.Settings().WaysToFinish || outlook == nil:
		return core.Sentence{Text: m.progressSentence()}
	case outlook.Ways == 0 && position.Queens.Len() == 0:
		return m.app.Sentence(core.Bad, "outlook.none")
	case outlook.Ways == 0:
		return core.Sentence{Text: deadEndSentence(words, m.advice.deadEnd, position.Size), Tone: core.Bad}
	case position.Queens == position.Locked:
		return core.Sentence{Text: m.progressSentence()} // before the first move, only the goal is told
	default:
		return core.Sentence{Text: words.Sentences(m.progressSentence(), waysSentence(words, outlook))}
	}
}

func (m *model) progressSentence() string {
	words, position := m.app.Words(), m.position()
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

func waysSentence(words text.Catalog, outlook *puzzle.Outlook) string {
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
