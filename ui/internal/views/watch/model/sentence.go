package model

import (
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

// Sentence says what has just happened, or what to do next.
func (m *Model) Sentence() core.Sentence {
	sentence := m.mode.sentence(m)
	if line := m.Code.lineStoppedAt(); line != None {
		words := m.app.Words()
		sentence.Text = words.Sentences(words.Get("code.stopped", line+1), sentence.Text)
	}
	return sentence
}

// narration says what one of our searches has just done.
func (m *Model) narration() core.Sentence {
	words, now := m.app.Words(), m.Playback.Snapshot
	switch {
	case now.Phase == playback.OutOfReach:
		return core.Sentence{Text: narrate.Wait(words, m.Playback.wait)}
	case !m.Playback.TellsSteps():
		return core.Sentence{Text: narrate.Phase(words, now.Phase, &now.Frame)}
	case m.Playback.AtStart() && m.Setup.Start.Len() > 0:
		return m.app.Sentence(core.Neutral, m.Local.startKey())
	case m.Playback.AtStart() && m.Problem.Queens.Len() > 0:
		return m.app.Sentence(core.Neutral, "watch.start.given")
	case m.Playback.AtStart():
		return m.app.Sentence(core.Neutral, "watch.start")
	case now.Act.Follows():
		return core.Sentence{Text: narrate.Beat(words, &now.Frame, m.Code.Listing.Language)}
	case now.Counters.Steps == m.Overflow:
		return m.app.Sentence(core.Bad, "overflow.here", now.State.Depth)
	case m.Playback.AtEnd() && m.Algorithm.Exhaustive():
		return conclusion(m)
	case m.Local.isSolved():
		return core.Sentence{Text: narrate.Step(words, &now.Frame), Tone: core.Good}
	case now.Step.Outcome == search.Found:
		return m.app.Sentence(core.Good, "watch.solution", m.Found.name(m.Playback.LastFound()))
	case now.Step.Outcome == search.Reflected:
		return m.app.Sentence(core.Good, "watch.reflected", m.Found.name(m.Playback.LastFound()))
	}
	return core.Sentence{Text: narrate.Step(words, &now.Frame)}
}
