package narrate

import (
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

func eachBeat(a search.Algorithm, board engine.Board, visit func(*search.Frame)) {
	s, _ := search.Start(a.On(board))
	defer s.Close()
	for step := int64(1); s.Step().Op != search.OpEnd; step++ {
		for beat := range s.Beats().Len() {
			visit(new(s.FrameAt(beat)))
		}
		s.Advance(afterStep(step))
	}
}

func TestTheFirstBacktrackInWords(t *testing.T) {
	var said []string
	eachBeat(search.Default, engine.Board{Size: 4}, func(frame *search.Frame) {
		if step := frame.Counters.Steps; step == 6 || step >= 9 && step <= 11 {
			said = append(said, Beat(text.Catalog{Language: text.English}, frame, program.Python))
		}
	})
	want := []string{
		"Place a queen on row 2, column 3.",
		"Call place(2) to fill row 3.",
		"Not the base case: the board is not full yet.",
		"Row 3, column 3: the queen in row 1 has this diagonal.",
		"Row 3, column 4: the queen in row 2 has this diagonal.",
		"Row 3 has no safe square: the search must back up.",
		"place(2) returns to place(1).",
		"Row 3 has no safe square: back to row 2, and lift its queen.",
	}
	if !slices.Equal(said, want) {
		t.Errorf("got\n%s", strings.Join(said, "\n"))
	}
}

func TestEveryBeatHasASentenceAndALineOfTheOutline(t *testing.T) {
	for _, language := range text.Languages() {
		words := text.Catalog{Language: language}
		for _, a := range search.Algorithms() {
			outline := Outline(words, a)
			for i, line := range Outline((text.Catalog{Language: text.English}), a).Lines {
				if outline.Lines[i].Acts != line.Acts {
					t.Errorf("%s: line %d is marked differently in %s", a, i+1, language)
				}
			}
			walled := engine.Board{Size: 3, Blocked: engine.Squares{2: 7}}
			for _, board := range []engine.Board{{Size: 1}, {Size: 4}, engine.Placement{0}.Board(), walled} {
				eachBeat(a, board, func(frame *search.Frame) {
					sentence := Beat(words, frame, program.Python)
					if strings.ContainsAny(sentence, "{}") || strings.Contains(sentence, "-1") {
						t.Fatalf("%s: %q", a, sentence)
					}
					if frame.Act != 0 && frame.Act&outline.Acts() == 0 {
						t.Fatalf("%s: no line for %q", a, frame.Act)
					}
				})
			}
		}
	}
}
