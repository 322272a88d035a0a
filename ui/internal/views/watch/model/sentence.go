package model

import (
	"queens/engine/search"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

func (m *Model) say(tone view.Tone, key text.Key, values ...any) view.Sentence {
	return view.Sentence{Text: m.host.Words().Get(key, values...), Tone: tone}
}

// narration says what one of our searches has just done.
func (m *Model) narration() view.Sentence {
	words, now := m.host.Words(), m.Snapshot
	switch {
	case m.IsBlur():
		return m.say(view.Neutral, "watch.fast")
	case m.AtStart() && m.Setup.Start.Len() > 0:
		return m.say(view.Neutral, "watch.start.yours")
	case m.AtStart() && m.Problem.Queens.Len() > 0:
		return m.say(view.Neutral, "watch.start.given")
	case m.AtStart():
		return m.say(view.Neutral, "watch.start")
	case now.Act.Follows():
		return view.Sentence{Text: words.NarrateBeat(&now.Frame, m.Listing.Language)}
	case now.Counters.Steps == m.Overflow:
		return m.say(view.Bad, "overflow.here", now.State.Depth)
	case m.AtEnd() && m.Algorithm.Exhaustive():
		return m.conclusion()
	case m.Ending() == FoundOne:
		return view.Sentence{Text: words.Narrate(&now.Frame), Tone: view.Good}
	case now.Step.Outcome == search.Found:
		return m.say(view.Good, "watch.solution", m.solutionName(m.LastFound()))
	case now.Step.Outcome == search.Reflected:
		return m.say(view.Good, "watch.reflected", m.solutionName(m.LastFound()))
	}
	return view.Sentence{Text: words.Narrate(&now.Frame)}
}

// LastFound returns the index in the found list of the latest solution up to this step, or None.
func (m *Model) LastFound() int {
	if m.Snapshot == nil {
		return None
	}
	return int(m.Snapshot.Counters.Solutions) - 1
}

func (m *Model) solutionName(index int) string {
	words := m.host.Words()
	if index < m.Found.Len() {
		if number := m.Found.entry(index).Number; number > 0 {
			return words.Get("solution.numbered", number)
		}
	}
	return words.Get("solution.unnumbered")
}
