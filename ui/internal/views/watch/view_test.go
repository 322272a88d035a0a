package watch

import (
	"hash/crc32"
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/testkit/viewtest"
)

// A screen is Watch in a panel of its own.
type screen struct {
	*View
	*viewtest.Loop
	panel *control.Panel
}

func newScreen(t *testing.T, a search.Algorithm, size int) screen {
	test.NewTempApp(t)
	state := store.Fresh()
	state.Settings.Algorithm = a
	host, loop := viewtest.NewHost(t, state)
	s := screen{View: New(host).(*View), Loop: loop}
	t.Cleanup(s.Close)
	s.panel = control.NewPanel(func(window control.Area) { s.Describe(window.Top(38), window) })
	host.Redraw = func() {
		s.Update()
		s.panel.Update()
	}
	loop.Frame = s.View.Frame
	s.Solve(engine.Board{Size: size})
	s.model.Restart()
	s.panel.Resize(fyne.NewSize(960, 640))
	loop.Await("the start", func() bool {
		_, isListed := s.model.Found.Total()
		isCounted := s.model.Saving.Plain > 0 || !s.model.LooksAhead()
		return s.model.Snapshot != nil && isListed && isCounted && (s.model.Runs.IsComplete() || !s.model.IsWalk())
	})
	return s
}

// runTo goes on to the next beat with one of the acts, or to the end.
func (s screen) runTo(acts search.Act) {
	before := s.model.Snapshot
	s.model.RunTo(acts)
	s.Await("the "+acts.String(), func() bool {
		now := s.model.Snapshot
		hasMoved := now.Counters != before.Counters || now.Act != before.Act
		return !now.Running && (hasMoved || s.model.AtEnd())
	})
}

// checksums paints every widget.
func (s screen) checksums() (sums []uint32) {
	for _, o := range test.WidgetRenderer(s.panel).Objects() {
		if widget, ok := o.(fyne.Widget); ok {
			raster := test.WidgetRenderer(widget).Objects()[0].(*canvas.Raster)
			sums = append(sums, crc32.ChecksumIEEE(raster.Generator(0, 0).(*image.RGBA).Pix))
		}
	}
	return sums
}

func TestACopyOfAnAlgorithmIsDrawnAsTheOriginal(t *testing.T) {
	drawn := func(t *testing.T, a search.Algorithm) []uint32 {
		s := newScreen(t, a, 4)
		sums := s.checksums()
		for _, acts := range []search.Act{search.ActClash | search.ActPlace, search.ActDeadEnd | search.ActLift} {
			s.runTo(acts)
			sums = append(sums, s.checksums()...)
		}
		return sums
	}
	viewtest.ForEachCopy(t, func(t *testing.T, original, copied search.Algorithm) {
		if got, want := drawn(t, copied), drawn(t, original); !slices.Equal(got, want) {
			t.Errorf("the copy's widgets sum to\n%x, not\n%x", got, want)
		}
	})
}
