package model

import (
	"queens/engine/search"
	"queens/ui/internal/views/core"
)

func overflows(t search.Traits) bool { return t.Keeps == search.ByEndlessCalls }

func loopsOverAStack(t search.Traits) bool { return t.Keeps == search.ByStack }

// Overflows reports whether the algorithm's calls pile up without end.
func (m *Model) Overflows() bool { return overflows(m.Algorithm.Traits()) }

// HasTwin reports whether the algorithm is one of the pair that keep a stack:
// the one by endless calls, and the one in a loop.
func (m *Model) HasTwin() bool { return m.Overflows() || loopsOverAStack(m.Algorithm.Traits()) }

// ShowTwin shows the same step in the other of that pair.
func (m *Model) ShowTwin() {
	m.app.DropNotice()
	if !m.Overflows() {
		m.Choose(search.First(overflows))
		if m.Overflow == 0 {
			m.app.Announce(m.app.Sentence(core.Neutral, "overflow.too-small"))
		}
		m.app.Redraw()
		return
	}
	before := m.Playback.Snapshot
	m.Choose(search.First(loopsOverAStack))
	m.Code.Spotlight = search.ActBegin
	if before.State.Depth > 1 {
		m.app.Announce(m.app.Sentence(core.Good, "overflow.cured", before.State.Depth))
	}
	m.app.Redraw()
}
