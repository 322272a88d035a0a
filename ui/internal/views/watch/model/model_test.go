package model

import (
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

type watcher struct {
	*Model
	*viewtest.Loop
}

func newWatcher(t *testing.T, algorithm search.Algorithm, size int) watcher {
	state := store.Fresh()
	state.Settings.Algorithm, state.Settings.ShowsCode = algorithm, true
	host, loop := viewtest.NewHost(t, state)
	host.Speed = playback.FlatOut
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

func linesOf(t *testing.T, document export.Document, format export.Format) []string {
	var out strings.Builder
	if err := document.Write(t.Context(), &out, format, picture.Options{}); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

func TestAnExportHasAllThatWereFoundAndNotOnlyThoseKept(t *testing.T) {
	w := newWatcher(t, "bitmask", 8)
	w.finish(engine.Board{Size: 8})
	w.Found.finds = w.Found.finds[:10] // as if the player kept no more
	document := w.Exports.FoundDocument()
	lines := linesOf(t, document, document.Usual)
	if len(slices.Compact(lines)) != 92 || lines[91] != "8 4 1 3 6 2 7 5" || !strings.Contains(document.Note, " 92 ") {
		t.Errorf("%q announces %d lines", document.Note, len(lines))
	}
}

func TestAPlotsFiguresHaveEveryMove(t *testing.T) {
	for _, a := range slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive) {
		w := newWatcher(t, a, 3) // it has no solution, so the run is long
		w.finish(engine.Board{Size: 3})
		walk, document := w.Playback.Snapshot.State.Walk, w.Exports.PlotDocument()
		turns := walk.Moves + walk.Restarts
		lines := linesOf(t, document, export.CSV)
		if len(lines) != int(turns)+2 || !strings.Contains(document.Note, " "+text.Number(turns)+" ") {
			t.Errorf("%s: %d lines for %d turns, announced as %q", a, len(lines), turns, document.Note)
		}
	}
}
