package play

import (
	"queens/engine"
	"queens/engine/count"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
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
	case m.hasClash() && m.showsAttacks():
		return core.Sentence{Text: clashSentence(words, &position.Board), Tone: core.Bad}
	case count.HasNoSolution(position.Size):
		return m.app.Sentence(core.Neutral, "impasse.sentence", position.Size)
	}
	return m.outlookSentence()
}

// outlookSentence adds whether the board can be finished, if that is known and wanted.
func (m *model) outlookSentence() core.Sentence {
	words, position := m.app.Words(), m.position()
	line, isStuck := m.lineWithoutRoom()
	switch outlook := m.advice.outlook; {
	case isStuck:
		return core.Sentence{Text: words.Capital(words.Get("play.no-room", narrate.Line(words, line, position.Size)))}
	case m.hasClash() || !m.showsWays() || outlook == nil:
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
		return puzzleGoal(words, &position)
	case left == position.Size:
		return words.Plural("play.goal", int64(position.Size))
	case left > 0:
		return words.Plural("play.to-go", int64(left))
	}
	return words.Get("play.not-yet")
}

func puzzleGoal(words text.Catalog, position *game.Position) string {
	goal := words.Plural("play.puzzle", int64(position.Size-position.Locked.Len()))
	if position.Locked.Len() > 0 {
		goal = words.Sentences(goal, words.Get("play.puzzle.given"))
	}
	if position.Blocked.Len() > 0 {
		goal = words.Sentences(goal, words.Get("play.puzzle.blocked"))
	}
	return goal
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
