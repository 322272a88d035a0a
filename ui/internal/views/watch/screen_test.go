package watch

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/testkit/viewtest"
	"queens/ui/internal/words/program"
)

// A screen is Watch in a panel of its own.
type screen struct {
	*View
	*viewtest.Loop
	panel *control.Panel
}

func newScreen(t *testing.T, a search.Algorithm) screen {
	test.NewTempApp(t)
	state := store.Fresh()
	state.Settings.Algorithm, state.Settings.ShowsCode = a, true
	state.Settings.CodeLanguage = program.Cpp
	host, loop := viewtest.NewHost(t, state)
	s := screen{View: New(host).(*View), Loop: loop}
	t.Cleanup(s.Close)
	s.panel = control.NewPanel(func(window control.Area) { s.Describe(window.Top(38), window) })
	host.Redraw = func() {
		s.Update()
		s.panel.Update()
	}
	s.Solve(engine.Board{Size: 8})
	s.model.Restart()
	s.panel.Resize(fyne.NewSize(960, 640))
	loop.Await("the start", func() bool {
		_, isListed := s.model.Found.Total()
		isCounted := s.model.Gain.Plain > 0 || a.Traits().Family != search.LookingAhead
		hasRuns := s.model.Local.Runs.IsComplete() || !s.model.IsLocal()
		return s.model.Playback.Snapshot.Length > 0 && isListed && isCounted && hasRuns
	})
	return s
}

// runTo goes on to the next beat with one of the acts, or to the end.
func (s screen) runTo(acts search.Act) {
	before := s.model.Playback.Snapshot
	s.model.Playback.RunTo(acts)
	s.Await("the "+acts.String(), func() bool {
		now := s.model.Playback.Snapshot
		hasMoved := now.Counters != before.Counters || now.Act != before.Act
		return !now.Running && (hasMoved || s.model.Playback.AtEnd())
	})
}
