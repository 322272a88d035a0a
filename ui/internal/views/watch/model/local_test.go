package model

import (
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/program"
)

var textbookBoard = engine.Placement{4, 5, 6, 3, 4, 5, 6, 5}.Board()

// stepTo goes to a step, and returns its sentence.
func (w watcher) stepTo(step int64) string {
	w.Playback.GoToStep(step)
	w.Await("the step", func() bool { return w.Playback.Snapshot.Counters.Steps == step && !w.Playback.Running() })
	return w.Sentence().Text
}

func TestABoardThatClashesIsTheStartOfALocalSearch(t *testing.T) {
	w := newWatcher(t, "hill-climbing", 8)
	w.finish(textbookBoard)
	if got := w.stepTo(2); got != "17 pairs attack. The best move would leave 12." || !w.Problem.IsBare() {
		t.Errorf("it says %q", got)
	}
	w.Choose("annealing")
	if w.Scene().Board != textbookBoard {
		t.Error("the start did not pass to the next local search")
	}
	w.Local.NewStart()
	if w.Scene().Board == textbookBoard || w.Setup.Seed != search.Algorithm("annealing").Setup().Seed+1 {
		t.Errorf("a new start has the seed %d, or the same board", w.Setup.Seed)
	}
}

func TestTheUsualClimbNamesAllThatHappensToIt(t *testing.T) {
	w := newWatcher(t, "hill-climbing", 8)
	var said strings.Builder
	for _, sideways := range []int{0, +1} {
		w.Local.Adjust(search.Sideways, sideways)
		w.finish(engine.Board{Size: 8})
		for step := range w.Playback.Snapshot.Length {
			said.WriteString(w.stepTo(step + 1))
		}
	}
	for _, word := range []string{"a plateau", "a local minimum", "Restart 1", "A sideways move: 1", "Solved in"} {
		if !strings.Contains(said.String(), word) {
			t.Errorf("it never says %q", word)
		}
	}
}

func TestTheSettingsReachTheRunsAndTheProgramAndAreKept(t *testing.T) {
	w := newWatcher(t, "hill-climbing", 8)
	for w.Local.CanAdjust(search.Restarts, -1) {
		w.Local.Adjust(search.Restarts, -1)
	}
	w.Choose("mrv")
	w.Choose("hill-climbing")
	w.Code.ChooseLanguage(program.Python)
	w.Await("the runs", func() bool {
		w.Local.FollowRuns(true)
		return w.Local.Runs.IsComplete()
	})
	if verdict := w.Local.Runs.Verdict(w.app.Words()); !strings.HasPrefix(verdict, "14.") {
		t.Errorf("%s, where the textbook has 14%%", verdict)
	}
	if !strings.Contains(w.Code.Listing.Source(), "\nRESTARTS = 0\n") {
		t.Errorf("the program is\n%s", w.Code.Listing.Source())
	}
}

func TestThePlotKeepsWhatWasSeenAhead(t *testing.T) {
	w := newWatcher(t, "annealing", 8)
	w.Local.Set(search.Temperature, 2)
	w.Local.Set(search.Cooling, 0.99)
	w.Local.SetSeed(16) // for a run short enough to keep every point
	w.finish(engine.Board{Size: 8})
	moves := int(w.Playback.Snapshot.State.Walk.Moves)
	w.stepTo(21) // the start, and two steps for each of ten moves
	if course := w.Local.Course(); len(course.Past) != 11 || len(course.Future) != moves-10 {
		t.Errorf("%d points before and %d after, of %d moves", len(course.Past), len(course.Future), moves)
	}
}

func TestLookingAheadIsSetAgainstPlainBacktracking(t *testing.T) {
	w := newWatcher(t, "arc-consistency", 8)
	w.Await("the count", func() bool { return w.Gain.Plain > 0 })
	if s := &w.Gain; s.Placed != 768 || s.Plain != 2056 || s.IsToFirst {
		t.Errorf("%d against %d", s.Placed, s.Plain)
	}
}

func TestAClickOnACostMakesThatMoveEvenWhereTheClimbHasGivenUp(t *testing.T) {
	w := newWatcher(t, "hill-climbing", 8)
	w.Local.Set(search.Restarts, 0)
	queens := engine.Placement{7, 2, 6, 3, 1, 4, 0, 5} // a local minimum
	w.finish(queens.Board())
	steer := func(row int, wantStep int64) {
		cost := w.Scene().Numbers[row*8+7]
		w.Local.Steer(engine.Square{Row: row, Col: 7})
		w.Await("the move", func() bool { return w.Playback.Snapshot.Queens[row] == 7 && !w.Playback.Running() })
		if now := w.Playback.Snapshot; now.State.Walk.Pairs != cost || now.Counters.Steps != wantStep {
			t.Fatalf("step %d has %v, which should cost %d", now.Counters.Steps, now.Queens, cost)
		}
	}
	steer(1, 4)
	steer(2, 6)
	if said := w.stepTo(3); !strings.HasPrefix(said, "You chose") {
		t.Errorf("it says %q", said)
	}
	w.stepTo(2)
	steer(3, 4)
	if queens[3] = 7; w.Scene().Board != queens.Board() {
		t.Errorf("choosing again gives %v", w.Playback.Snapshot.Queens)
	}
}

func TestALocalSearchDoesNotNumberItsSolution(t *testing.T) {
	w := newWatcher(t, "annealing", 8)
	w.finish(engine.Board{Size: 8})
	if said := w.stepTo(w.Playback.Snapshot.Length - 1); !strings.HasPrefix(said, "A solution:") {
		t.Errorf("it says %q", said)
	}
}

func TestTheTimelineOfALongWalkReachesItsEnd(t *testing.T) {
	w := newWatcher(t, "genetic", 32)
	w.stepTo(1)
	if w.stepTo(w.Playback.Snapshot.Length); !w.Playback.AtEnd() {
		t.Errorf("the timeline ends at step %d, before the search", w.Playback.Snapshot.Length)
	}
}
