package model

import (
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/judge"
	"queens/engine/search"
)

func traceOf(t *testing.T, steps string) *judge.Trace {
	lines := strings.NewReader(strings.ReplaceAll(steps, "/", "\n"))
	read, err := judge.ReadTrace(t.Context(), lines, judge.TraceOptions{Size: 4, Record: true})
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
		"step":    func(w watcher) { w.Playback.Back() },
		"pause":   watcher.Pause,
		"reload":  watcher.Reload,
		"open":    func(w watcher) { w.Open(0) },
		"replay":  func(w watcher) { w.Replay(traceOf(t, wrongSteps)) },
		"classic": func(w watcher) { w.Choose("stack") },
		"local":   func(w watcher) { w.Choose("min-conflicts") },
		"find":    func(w watcher) { w.Find(engine.Placement{1, 3, 0, 2}) },
		"end": func(w watcher) {
			w.Playback.GoToStep(1000)
			w.Await("the end", w.Playback.AtEnd)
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
		if chosen := w.app.Settings().Algorithm; chosen == search.Recorded || !isStudents && chosen != w.Algorithm {
			t.Errorf("after %q the picker has %s, and the board %s", story, chosen, w.Algorithm)
		}
	}
}

func TestAReplayPausesAtItsFaultAndDoesNotPraiseAFalseFind(t *testing.T) {
	w := newWatcher(t, search.Default, 8)
	w.Replay(traceOf(t, wrongSteps))
	w.awaitSentence("This is your program's search.")
	w.Playback.PlayOrPause()
	w.awaitSentence("row 3, column 2 is attacked")
	if w.Playback.Running() || len(w.Scene().Conflicts) != 1 {
		t.Errorf("running %v, with the clashes %v", w.Playback.Running(), w.Scene().Conflicts)
	}
	w.Playback.NextSolution()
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
	if w.Playback.Running() || w.app.Settings().Algorithm != search.Default {
		t.Errorf("running %v, with %s", w.Playback.Running(), w.app.Settings().Algorithm)
	}
}

func TestTheKeysGuessOnlyOnTheBoard(t *testing.T) {
	w := newWatcher(t, search.Default, 4)
	if w.Guesser() != nil {
		t.Error("a guess was taken unasked")
	}
	w.ToggleGuessing()
	for range 3 {
		w.Guesser().MoveCursor(-1, 0)
	}
	w.Guesser().GuessAtCursor()
	w.awaitSentence("Right!")
}
