package model

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
	"queens/ui/internal/words/narrate"
)

type watcher struct {
	*Model
	*viewtest.Loop
}

func newWatcher(t *testing.T, algorithm search.Algorithm, size int) watcher {
	state := store.Fresh()
	state.Settings.Algorithm, state.Settings.Speed, state.Settings.SpeedChosen = algorithm, 0, true
	host, loop := viewtest.NewHost(t, state)
	m := New(host.App, size)
	t.Cleanup(m.Close)
	host.Redraw = m.Update
	m.Reload()
	return watcher{m, loop}
}

func (w watcher) finish(problem engine.Board) {
	w.Solve(problem)
	w.Await("the end, and the numbers", func() bool { return w.Playback.AtEnd() && w.Found.list != nil })
}

// ascending lists the solutions of a size by trying every permutation.
func ascending(size int, queens engine.Placement) (all []engine.Placement) {
	if len(queens) == size {
		if board := queens.Board(); board.IsSolved() {
			return []engine.Placement{queens}
		}
		return nil
	}
	for col := range engine.Column(size) {
		if !slices.Contains(queens, col) {
			all = append(all, ascending(size, append(slices.Clone(queens), col))...)
		}
	}
	return all
}

func TestASolutionHasOneNumberWhoeverFindsIt(t *testing.T) {
	all := ascending(7, nil)
	for _, algorithm := range search.Algorithms() {
		for _, problem := range []engine.Board{{Size: 7}, {Size: 7, Queens: engine.Squares{1: 1 << 3}}} {
			if algorithm == "brute-force" { // too slow under the race detector
				continue
			}
			w := newWatcher(t, algorithm, 7)
			w.finish(problem)
			if w.Found.Len() == 0 {
				t.Errorf("%s found nothing", algorithm)
			}
			for i := range w.Found.Len() {
				if entry := w.Found.entry(i); !slices.Equal(all[entry.Number-1], entry.Solution) {
					t.Fatalf("%s calls %v number %d", algorithm, entry.Solution, entry.Number)
				}
			}
		}
	}
}

func TestTheFoundListGoesOnPastWhatThePlayerKeeps(t *testing.T) {
	const total = 73_712
	w := newWatcher(t, search.Default, 13)
	w.Await("the catalogue", func() bool { return w.Found.list != nil })
	w.app.Redraw = func() {}
	w.Found.follow(&playback.Snapshot{Reached: total})
	w.Await("the last page", func() bool {
		w.Found.FetchAround(total - 1)
		_, ok := w.Found.At(total - 1)
		return ok
	})
	// The last solution mirrors the first, which is 1 3 5 2 9 12 10 13 4 6 8 11 7.
	last, _ := w.Found.At(total - 1)
	got := narrate.Columns(w.app.Words(), last.Solution)
	if got != "13 11 9 12 5 2 4 1 10 8 6 3 7" || last.Number != total {
		t.Errorf("number %d is %s", last.Number, got)
	}
}

func TestAnOpenedSolutionLeavesTheSearchWhereItWas(t *testing.T) {
	w := newWatcher(t, search.Default, 6)
	w.finish(engine.Board{Size: 6})
	w.Playback.GoToStep(500)
	w.Await("step 500", func() bool { return w.Playback.Snapshot.Counters.Steps == 500 })
	w.Open(3)
	if got := w.Sentence().Text; got != "Solution 4. Click the board to return to the search." || !w.Scene().Solved {
		t.Errorf("it says %q", got)
	}
	w.Playback.Step()
	w.Await("step 501", func() bool { return w.Playback.Snapshot.Counters.Steps == 501 && w.Mode() == Live })
}

func TestARefusedAlgorithmKeepsTheSearch(t *testing.T) {
	w := newWatcher(t, search.Default, 6)
	w.finish(engine.Board{Size: 6, Queens: engine.Squares{0b10}})
	w.Choose("mirror")
	if w.app.Notice().Text == "" || w.app.Settings().Algorithm != search.Default || !w.Playback.AtEnd() {
		t.Errorf("the notice is %q, and %s is chosen", w.app.Notice().Text, w.app.Settings().Algorithm)
	}
}

func TestAttackedSquaresShowDuringAnySearch(t *testing.T) {
	w := newWatcher(t, search.Default, 4)
	w.Playback.GoToStep(2)
	w.Await("the first queen", func() bool { return !w.Playback.AtStart() && w.Playback.Snapshot.Counters.Placed == 1 })
	if got := w.Scene().Attacked; got != (engine.Squares{0, 0b11, 0b101, 0b1001}) {
		t.Errorf("attacked: %b", got[:4])
	}
}
