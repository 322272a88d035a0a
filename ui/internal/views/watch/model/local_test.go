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
	w.Local.FollowRuns(true)
	w.Await("the runs", w.Local.Runs.IsComplete)
	if solved := w.Local.Runs.Summary.Solved.Runs; solved < 100 || solved > 180 {
		t.Errorf("%d of 1,000 single climbs succeed, where the textbook has 14%%", solved)
	}
	if !strings.Contains(w.Code.Listing.Source(), "\nRESTARTS = 0\n") {
		t.Errorf("the program is\n%s", w.Code.Listing.Source())
	}
}

func TestThePlotKeepsWhatWasSeenAhead(t *testing.T) {
	w := newWatcher(t, "annealing", 8)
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
