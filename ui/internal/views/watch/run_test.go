package watch

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

type watcher struct {
	*run
	*viewtest.Loop
}

func newWatcher(t *testing.T, algorithm search.Algorithm, size int) watcher {
	state := store.Fresh()
	state.Settings.Algorithm, state.Settings.Speed, state.Settings.SpeedChosen = algorithm, 0, true
	host, loop := viewtest.NewHost(t, state)
	r := newRun(host, size)
	t.Cleanup(r.player.Close)
	host.Redraw, loop.Frame = r.update, r.frame
	r.update()
	return watcher{r, loop}
}

func (w watcher) finish(problem engine.Board) {
	w.solve(problem)
	w.Await("the end, and the numbers", func() bool { return w.atEnd() && w.found.list != nil })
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
			if w.found.length() == 0 {
				t.Errorf("%s found nothing", algorithm)
			}
			for i := range w.found.length() {
				if entry := w.found.entry(i); !slices.Equal(all[entry.Number-1], entry.Solution) {
					t.Fatalf("%s calls %v number %d", algorithm, entry.Solution, entry.Number)
				}
			}
		}
	}
}

func TestTheFoundListGoesOnPastWhatThePlayerKeeps(t *testing.T) {
	const total = 73_712
	w := newWatcher(t, search.Default, 13)
	w.Await("the catalogue", func() bool { return w.found.list != nil })
	w.found.take(&playback.Snapshot{Reached: total})
	w.Await("the last page", func() bool {
		w.found.fetchAround(total - 1)
		_, ok := w.found.at(total - 1)
		return ok
	})
	// The last solution mirrors the first, which is 1 3 5 2 9 12 10 13 4 6 8 11 7.
	last, _ := w.found.at(total - 1)
	if got := w.host.Words().Columns(last.Solution); got != "13 11 9 12 5 2 4 1 10 8 6 3 7" || last.Number != total {
		t.Errorf("number %d is %s", last.Number, got)
	}
}

func TestAnOpenedSolutionLeavesTheSearchWhereItWas(t *testing.T) {
	w := newWatcher(t, search.Default, 6)
	w.finish(engine.Board{Size: 6})
	w.goToStep(500)
	w.Await("step 500", func() bool { return w.snapshot.Counters.Steps == 500 })
	w.open(3)
	if got := w.sentence().Text; got != "Solution 4. Click the board to return to the search." || !w.scene().Solved {
		t.Errorf("it says %q", got)
	}
	w.step()
	w.Await("step 501", func() bool { return w.snapshot.Counters.Steps == 501 && w.opened == none })
}

func TestARefusedAlgorithmKeepsTheSearch(t *testing.T) {
	w := newWatcher(t, search.Default, 6)
	w.finish(engine.Board{Size: 6, Queens: engine.Squares{0b10}})
	w.host.Adjust(func(s *store.Settings) { s.Algorithm = "mirror" })
	if w.host.Notice().Text == "" || w.host.Settings().Algorithm != search.Default || !w.atEnd() {
		t.Errorf("the notice is %q, and %s is chosen", w.host.Notice().Text, w.host.Settings().Algorithm)
	}
}

func TestAttackedSquaresShowDuringAnySearch(t *testing.T) {
	w := newWatcher(t, search.Default, 4)
	w.goToStep(2)
	w.Await("the first queen", func() bool { return !w.atStart() && w.snapshot.Counters.Placed == 1 })
	if got := w.scene().Attacked; got != (engine.Squares{0, 0b11, 0b101, 0b1001}) {
		t.Errorf("attacked: %b", got[:4])
	}
}
