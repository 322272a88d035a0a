package model

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
)

// A standing is a sentence, and how long it stood.
type standing struct {
	text   string
	length time.Duration
}

// watchToTheEnd presses Solve, and returns every sentence but the last. The clock must be synctest's.
func watchToTheEnd(t *testing.T, a search.Algorithm, size int, speed playback.Speed) (told []standing) {
	w := newWatcher(t, a, size)
	w.app.Speed = speed
	w.app.Adjust(func(s *store.Settings) { s.ShowsCode = false })
	w.Await("the numbers", func() bool { return w.Found.list != nil })
	w.SolveEmpty()
	w.Await("the first step", w.Playback.Running)
	const frame = 20 * time.Millisecond
	for ; w.Playback.Running(); w.Run() {
		if text := w.Sentence().Text; told == nil || told[len(told)-1].text != text {
			told = append(told, standing{text: text})
		}
		told[len(told)-1].length += frame
		time.Sleep(frame)
		synctest.Wait()
	}
	return told
}

func lengthOf(told []standing) (total time.Duration) {
	for _, sentence := range told {
		total += sentence.length
	}
	return total
}

func TestUnderAutoEverySentenceStandsLongEnoughToBeRead(t *testing.T) {
	for _, a := range search.Algorithms() {
		for _, size := range []int{1, 3, 4, 5, 6, 8} {
			if size == 8 && a == "brute-force" { // its 55 million steps are too many for the race detector
				continue
			}
			synctest.Test(t, func(t *testing.T) {
				told := watchToTheEnd(t, a, size, playback.Auto)
				for _, sentence := range told {
					if sentence.length < 2800*time.Millisecond {
						t.Errorf("%s, N=%d: %q stands for %v", a, size, sentence.text, sentence.length)
					}
				}
				if total := lengthOf(told); total > 70*time.Second {
					t.Errorf("%s, N=%d takes %v", a, size, total)
				}
			})
		}
	}
}

func TestOnePressOfSolveTellsTheStory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		told := watchToTheEnd(t, search.Default, 8, playback.Auto)
		want := []string{
			"first safe square", "Row 6 has no safe square", "backtracks: it lifts the queen in row 5",
			"every dead end", "Solution 1:", "faster",
		}
		if !slices.EqualFunc(told, want, func(s standing, part string) bool { return strings.Contains(s.text, part) }) {
			t.Fatalf("it tells %v", told)
		}
		if first, all := lengthOf(told[:4]).Seconds(), lengthOf(told).Seconds(); first < 22 || first > 28 || all < 45 {
			t.Errorf("the first solution comes after %.0f s, and the end after %.0f s", first, all)
		}
	})
}

func TestAboveTwoStepsASecondOneSentenceStands(t *testing.T) {
	for _, a := range search.Algorithms() {
		for _, speed := range []playback.Speed{3, 80} {
			synctest.Test(t, func(t *testing.T) {
				if told := watchToTheEnd(t, a, 4, speed); len(told) != 1 {
					t.Errorf("%s at %v steps a second tells %v", a, speed, told)
				}
			})
		}
	}
}

func TestEachAlgorithmKeepsItsPlace(t *testing.T) {
	w, board := newWatcher(t, search.Default, 8), engine.Board{Size: 8}
	goTo := func(step int64) {
		w.Playback.GoToStep(step)
		w.Await("the step", func() bool { return w.Playback.Snapshot.Counters.Steps == step })
	}
	goTo(10_000)
	found := w.Found.Len()
	w.Choose("bitmask")
	if w.CanResume(board) {
		t.Error("bit masks have not begun")
	}
	goTo(500)
	w.Choose("stack")
	w.Await("the switch", func() bool { return w.Playback.Snapshot.Algorithm == "stack" && !w.Playback.Running() })
	if step := w.Playback.Snapshot.Counters.Steps; step != 10_000 || w.Found.Len() != found || !w.CanResume(board) {
		t.Errorf("the classics came back at step %d, with %d of %d finds", step, w.Found.Len(), found)
	}
	w.Choose("bitmask")
	if step := w.Playback.Snapshot.Counters.Steps; step != 500 {
		t.Errorf("bit masks came back at step %d", step)
	}
}

func TestTheSheetHoldsTheStepsThatLedHere(t *testing.T) {
	for _, a := range search.Algorithms() {
		w := newWatcher(t, a, 4)
		w.Playback.NextSolution()
		w.Await("a solution", func() bool { return w.Playback.Snapshot.Step.Op == search.OpSolution })
		var held StepRange
		w.Exports.PrepareSteps(held, func(_ export.Document, steps StepRange) { held = steps })
		w.Await("the sheet", func() bool { return held.Last > 0 })
		if now := w.Playback.Snapshot.Counters.Steps; held.Last != now || held.First >= now {
			t.Errorf("%s: at step %d it holds %+v", a, now, held)
		}
	}
}

func TestAnEndingSaysThatItKeptTheGivenQueens(t *testing.T) {
	w := newWatcher(t, search.Default, 8)
	w.finish(engine.Board{Size: 8, Queens: engine.Squares{1, 1 << 4, 1 << 7}})
	w.awaitSentence("Just one solution keeps your 3 queens.")
	if label, _ := w.NextAction(); label != "Solve the empty board" {
		t.Errorf("it offers %q", label)
	}
}
