package model

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
)

// The counts are those of OEIS A319284: N tries for the root and for each node above the last row.
func TestEachEndingGivesItsResultAndTheNextThing(t *testing.T) {
	cornered := engine.Board{Size: 4, Queens: engine.Squares{1}}
	for _, c := range []struct {
		algorithm        search.Algorithm
		problem          engine.Board
		ending           Ending
		sentence, sequel string
	}{
		{"stack", engine.Board{Size: 8}, FoundAll, "There are 92 solutions. The search tried 15,720 squares", "Open"},
		{"matrix", engine.Board{Size: 1}, FoundAll, "tried 1 square and placed 1 queen.", "Open"},
		{"brute-force", engine.Board{Size: 4}, FoundAll, "tried 256 boards and placed 340 queens", "Open"},
		{"recursive", engine.Board{Size: 3}, Impossible, "no solution. The search tried 18 squares", "the 4 × 4"},
		{"recursive", cornered, NoneFits, "No solution fits", "the empty board"},
		{"min-conflicts", engine.Board{Size: 8}, FoundOne, "stops at one solution", "Open"},
		{"min-conflicts", engine.Board{Size: 3}, GaveUp, "proves nothing", "with Recursion"},
	} {
		w := newWatcher(t, c.algorithm, c.problem.Size)
		w.finish(c.problem)
		sequel, run := w.NextAction()
		sentence := w.Sentence().Text
		if w.Ending() != c.ending || !strings.Contains(sentence, c.sentence) || !strings.Contains(sequel, c.sequel) {
			t.Errorf("%s: ending %d says %q, and offers %q", c.algorithm, w.Ending(), sentence, sequel)
		}
		if c.sequel != "Open" {
			run()
			w.Await("another ending", func() bool { return w.Ending() != NotEnded && w.Ending() != c.ending })
		}
	}
}

func TestASearchWaitsForItsSizeToComeBack(t *testing.T) {
	w := newWatcher(t, "matrix", 6)
	w.finish(engine.Board{Size: 6, Queens: engine.Squares{0b10}})
	w.Playback.GoToStep(40)
	w.Await("step 40", func() bool { return w.Playback.Snapshot.Counters.Steps == 40 })
	before := w.Scene()

	w.Replay(traceOf(t, wrongSteps)) // of size 4
	w.Resize(7)
	w.Choose("matrix")
	w.Resize(6)
	if !reflect.DeepEqual(w.Scene(), before) || w.Found.Len() != 1 || w.Playback.Running() {
		t.Errorf("it came back at step %d with %d found", w.Playback.Snapshot.Counters.Steps, w.Found.Len())
	}
	w.Resize(4)
	if w.Mode() != Replaying || len(w.aside) != 1 {
		t.Errorf("size 4 is in mode %d, and %d searches wait", w.Mode(), len(w.aside))
	}
	w.finish(engine.Board{Size: 6})
	if slices.ContainsFunc(w.aside, isOf(w.Task)) {
		t.Error("a search that was replaced still waits")
	}
}
