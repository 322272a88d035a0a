package model

import (
	"queens/engine"
	"queens/engine/count"
	"queens/engine/search"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// An Ending is how one of our searches has ended.
type Ending int

// The endings.
const (
	NotEnded   Ending = iota
	FoundAll          // the solutions are shown in place of the board
	FoundOne          // a local search ends on its solution
	Impossible        // the empty board has none, and the tree is the proof
	NoneFits          // the given queens or blocked squares allow none
	GaveUp            // which proves nothing
)

// smallestSolvable is the first size after the two that have no solution.
const smallestSolvable = 4

// Ending returns the ending on show.
func (m *Model) Ending() Ending {
	if !m.Playback.AtEnd() || m.Mode() == Opened || m.Trace() != nil {
		return NotEnded
	}
	switch found := m.Playback.Snapshot.Counters.Solutions; {
	case m.Playback.Snapshot.Step.Outcome == search.GaveUp:
		return GaveUp
	case !m.Algorithm.Exhaustive():
		return FoundOne
	case found > 0:
		return FoundAll
	case m.Problem.IsBare():
		return Impossible
	}
	return NoneFits
}

// NextAction returns the next thing to do after an ending, and its label.
func (m *Model) NextAction() (label string, run func()) {
	words := m.app.Words()
	switch m.Ending() {
	case Impossible:
		return words.Get("ending.larger", smallestSolvable), func() { m.Solve(engine.Board{Size: smallestSolvable}) }
	case GaveUp:
		if m.Problem.IsBare() && !count.HasNoSolution(m.Problem.Size) { // there is nothing to make sure of
			return words.Get("ending.again"), func() {
				m.Local.NewStart()
				m.Playback.PlayOrPause()
			}
		}
		return words.Get("ending.settle", narrate.AlgorithmName(words, search.Default)), func() {
			m.Choose(search.Default)
			m.Playback.PlayOrPause()
		}
	}
	if !m.Problem.IsBare() {
		return words.Get("ending.empty"), m.SolveEmpty
	}
	return words.Get("ending.browse"), func() { m.app.Browser().Browse(m.Problem) }
}

// conclusion says what a search that walks the whole tree has found, and what that cost.
func conclusion(m *Model) core.Sentence {
	words, now := m.app.Words(), m.Playback.Snapshot
	tries := text.Key("ending.squares")
	if now.Algorithm.Traits().Prunes == search.PrunesNothing {
		tries = "ending.boards"
	}
	tried, placed := words.Plural(tries, now.Counters.Tried), words.Plural("ending.queens", now.Counters.Placed)
	result, tone := words.Plural("ending.found", now.Counters.Solutions), core.Good
	switch given := int64(m.Problem.Queens.Len()); {
	case m.Ending() == Impossible:
		result, tone = words.Get("ending.impossible"), core.Neutral
	case m.Ending() == NoneFits:
		result, tone = words.Get("ending.none-fits"), core.Neutral
	case given > 0:
		result = words.Plural("ending.kept", now.Counters.Solutions, words.Plural("ending.queens", given))
	case !m.Problem.IsBare():
		result = words.Plural("ending.unblocked", now.Counters.Solutions)
	}
	cost := words.Get("ending.cost", tried, placed)
	switch {
	case m.Overflow > 0:
		cost, tone = words.Get("overflow.survived", now.State.Depth), core.Neutral
	case overflows(now.Algorithm.Traits()):
		cost = words.Sentences(cost, words.Get("overflow.unwound", now.State.Depth))
	}
	return core.Sentence{Text: words.Sentences(result, cost), Tone: tone}
}
