package model

import (
	"reflect"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/engine/trace"
	"queens/ui/internal/testkit/viewtest"
)

func traceOf(t *testing.T, steps string) *trace.Trace {
	lines := strings.NewReader(strings.ReplaceAll(steps, "/", "\n"))
	read, err := trace.Read(t.Context(), lines, trace.Options{Size: 4, Record: true})
	if err != nil {
		t.Fatal(err)
	}
	return read
}

// Its third queen is attacked, and its solution is none.
const wrongSteps = "place 0 0/place 1 2/place 2 1/place 3 3/solution/remove 3 3"

func TestEveryChangeOfMode(t *testing.T) {
	changes := map[string]func(watcher){
		"guess":   watcher.ToggleGuessing,
		"step":    watcher.Back,
		"pause":   watcher.Pause,
		"reload":  watcher.Reload,
		"open":    func(w watcher) { w.Open(0) },
		"replay":  func(w watcher) { w.Replay(traceOf(t, wrongSteps)) },
		"classic": func(w watcher) { w.Choose("stack") },
		"local":   func(w watcher) { w.Choose("min-conflicts") },
		"find":    func(w watcher) { w.Find(engine.Placement{1, 3, 0, 2}) },
		"end": func(w watcher) {
			w.Await("a snapshot", func() bool { return w.Snapshot != nil })
			w.GoToStep(1000)
			w.Await("the end", w.AtEnd)
		},
	}
	for story, want := range map[string]Mode{
		"guess": Guessing, "guess guess": Live, "guess step": Guessing, "guess reload": Guessing,
		"guess classic": Guessing, "guess local": Live, "guess find": Live, "guess replay": Replaying,
		"end open": Opened, "end open pause": Opened, "end open open step": Live, "end open classic": Live,
		"end guess open": Opened, "end guess open step": Guessing, "end open guess": Guessing,
		"replay step": Replaying, "replay reload": Live, "replay classic": Live, "guess replay reload": Live,
		"replay end open": Opened, "replay end open step": Replaying, "replay end open find": Live,
	} {
		w := newWatcher(t, search.Default, 4)
		for change := range strings.FieldsSeq(story) {
			changes[change](w)
		}
		isStudents := w.Algorithm == search.Recorded
		if w.Mode() != want || (w.Trace() != nil) != isStudents || (w.OpenedIndex() != None) != (want == Opened) {
			t.Errorf("after %q the mode is %d, want %d; it shows %s", story, w.Mode(), want, w.Algorithm)
		}
		if chosen := w.host.Settings().Algorithm; chosen == search.Recorded || !isStudents && chosen != w.Algorithm {
			t.Errorf("after %q the picker has %s, and the board %s", story, chosen, w.Algorithm)
		}
	}
}

func TestAReplayPausesAtItsFaultAndDoesNotPraiseAFalseFind(t *testing.T) {
	w := newWatcher(t, search.Default, 8)
	w.Replay(traceOf(t, wrongSteps))
	w.awaitSentence("This is your program's search.")
	w.PlayOrPause()
	w.awaitSentence("row 3, column 2 is attacked")
	if w.Running() || len(w.Scene().Conflicts) != 1 {
		t.Errorf("running %v, with the clashes %v", w.Running(), w.Scene().Conflicts)
	}
	w.NextSolution()
	w.awaitSentence("Your program reports a solution.")
	w.Open(0)
	if w.Scene().Solved || strings.Contains(w.Sentence().Text, "Solution") {
		t.Errorf("it says %q", w.Sentence().Text)
	}
}

func TestFindingEndsOnTheSolutionWithASearchThatListsThem(t *testing.T) {
	w := newWatcher(t, "min-conflicts", 8)
	w.Find(engine.Placement{2, 0, 3, 1})
	w.awaitSentence("Solution 2:")
	if w.Running() || w.host.Settings().Algorithm != search.Default {
		t.Errorf("running %v, with %s", w.Running(), w.host.Settings().Algorithm)
	}
}

func TestTheKeysGuessOnlyOnTheBoard(t *testing.T) {
	w := newWatcher(t, search.Default, 4)
	w.Await("the start", func() bool { return w.Snapshot != nil })
	if w.MoveCursor(1, 0) || w.GuessAtCursor() || w.GuessAt(engine.Square{}) {
		t.Error("a guess was taken unasked")
	}
	w.ToggleGuessing()
	for range 3 {
		w.MoveCursor(-1, 0)
	}
	w.GuessAtCursor()
	w.awaitSentence("Right!")
}

// told is all that the model says of one beat.
type told struct {
	sentence          string
	line              int
	guess, twin, tree bool
	overflow          int64
}

func (w watcher) beatByBeat(beats int) (all []told) {
	w.Await("the start", func() bool { return w.Snapshot != nil && w.Found.list != nil })
	for range beats {
		before := w.Snapshot
		w.Step()
		w.Await("a beat", func() bool { return w.Snapshot.Act != before.Act || w.Snapshot.Counters != before.Counters })
		all = append(all, told{w.Sentence().Text, w.LitLine(), w.CanGuess(), w.HasTwin(), w.ShowsSpace(), w.Overflow})
		if w.AtEnd() {
			break
		}
	}
	return all
}

func TestACopyOfAnAlgorithmIsNarratedAsTheOriginal(t *testing.T) {
	viewtest.ForEachCopy(t, func(t *testing.T, original, copied search.Algorithm) {
		for size, beats := range map[int]int{4: 100, 8: 2} {
			want, got := newWatcher(t, original, size).beatByBeat(beats), newWatcher(t, copied, size).beatByBeat(beats)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("N=%d: the copy is told as\n%v\nand not as\n%v", size, got, want)
			}
		}
	})
}
