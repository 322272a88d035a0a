package model

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/words/program"
)

func (w watcher) awaitSentence(want string) {
	w.Await(want, func() bool { return strings.Contains(w.Sentence().Text, want) })
}

func (w watcher) choose(a search.Algorithm) {
	w.Choose(a)
	w.Await(string(a), func() bool { return w.Playback.Snapshot.Algorithm == a && !w.Playback.Running() })
}

func (w watcher) litText() string {
	return strings.TrimSpace(w.Code.Listing.Lines[w.Code.LitLine()].Text)
}

func TestOneDeadEndInTheFourClassics(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	w.Code.ChooseLanguage(program.Python)
	w.Playback.RunTo(search.ActDeadEnd)
	w.awaitSentence("Row 3 has no safe square")
	for a, line := range map[search.Algorithm]string{
		"matrix": "return None", "iterative": "if row == n or col == n:",
		"stack": "if row < n and col < n:", "recursive": "for col in range(n):",
	} {
		w.choose(a)
		scene := w.Scene()
		isDeadEnd := scene.Used.Crossed[2] == 0b1111 && len(scene.Used.Blame) == 4 && scene.Board.Queens.Len() == 2
		if w.litText() != line || !isDeadEnd {
			t.Errorf("%s lights %q, with the crosses %04b", a, w.litText(), scene.Used.Crossed[2])
		}
	}
}

func TestABreakpointLastsFromOneProgramToAnother(t *testing.T) {
	w := newWatcher(t, "recursive", 8)
	w.app.Adjust(func(s *store.Settings) { s.ShowsCode = true })
	w.Code.ChooseLanguage(program.Cpp)
	lifts := func(l program.CodeLine) bool { return strings.Contains(l.Text, "queen[row] = 0;") }
	w.Code.ToggleBreakpoint(slices.IndexFunc(w.Code.Listing.Lines, lifts))
	w.Code.ChooseLanguage(program.Go)
	w.Playback.PlayOrPause()
	w.awaitSentence("back to row 5")
	w.awaitSentence(fmt.Sprintf("Stopped at the breakpoint on line %d.", w.Code.LitLine()+1))
	if w.Playback.Running() || w.Playback.Snapshot.Counters.Removed != 1 || w.litText() != "queen[row] = -1" {
		t.Errorf("paused on %q after %d backtracks", w.litText(), w.Playback.Snapshot.Counters.Removed)
	}
	w.Playback.Back()
	w.Playback.Step()
	sentence := func() string { return w.Sentence().Text }
	w.AwaitText("Row 6 has no safe square: back to row 5, and lift its queen.", sentence)
	w.choose("bitmask")
	w.Await("C++, as it has no Go", func() bool { return w.Code.Listing.Language == program.Cpp })
}

func TestGuessesAreJudgedAndGetNoHelp(t *testing.T) {
	w := newWatcher(t, "matrix", 4)
	w.ToggleGuessing()
	w.awaitSentence("Where does the next queen go?")
	for _, turn := range []struct {
		row, col int
		want     string
	}{
		{1, 1, "Right! It is the first safe square of row 1."},
		{2, 2, "No: the queen in row 1 attacked"},
		{2, 4, "Right! The search backs up to row 2"},
	} {
		w.Guesser().GuessAt(engine.Square{Row: turn.row - 1, Col: turn.col - 1})
		w.awaitSentence(turn.want)
		if scene := w.Scene(); scene.Attacked.Len() > 0 || scene.Numbers != nil {
			t.Error("the board gives the next answer away")
		}
	}
}

func TestNoQuestionIsAskedWhileItsAnswerIsOnTheBoard(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	w.Playback.RunTo(search.ActDeadEnd)
	w.Playback.StepBy(3)
	w.awaitSentence("Row 2, column 4 is safe")
	w.ToggleGuessing()
	w.Await("the question", func() bool { return w.Playback.Snapshot.Step.Op == search.OpPlace })
	w.awaitSentence("Where does the next queen go?")
	for !w.Playback.AtEnd() {
		before := w.Playback.Snapshot
		w.Playback.Step()
		w.Await("a beat", func() bool {
			return w.Playback.Snapshot.Act != before.Act || w.Playback.Snapshot.Counters != before.Counters
		})
		if w.Scene().Step.Outcome == search.Safe && strings.Contains(w.Sentence().Text, "Where") {
			t.Fatalf("step %d asks, and shows the answer", w.Playback.Snapshot.Counters.Steps)
		}
	}
}

func TestAGuessBelowADeadEndNamesTheRowThatFailed(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	w.Playback.RunTo(search.ActDeadEnd)
	w.awaitSentence("Row 3 has no safe square")
	w.ToggleGuessing()
	w.Guesser().GuessAt(engine.Square{Row: 3, Col: 1})
	w.awaitSentence("No: row 3 had no safe square left, so the search backed up to row 2.")

	w.Playback.RunBackTo(search.ActDeadEnd)
	w.Await("the dead end", func() bool { return w.Playback.Snapshot.Act == search.ActSpent })
	w.Guesser().GuessAt(engine.Square{Row: 2, Col: 1}) // which is safe once row 2's queen has moved
	w.awaitSentence("the queen in row 2 attacked your square, and the search had to back up to row 2.")
}

func TestTheEndlessCallsNeverPassForSound(t *testing.T) {
	w := newWatcher(t, "stack", 4)
	w.ShowTwin()
	if notice := w.app.Notice().Text; !strings.Contains(notice, "larger") {
		t.Errorf("where nothing overflows, it says %q", notice)
	}
	w.Solve(engine.Board{Size: 8})
	w.awaitSentence("Stack overflow!")
	w.Playback.PlayOrPause()
	w.awaitSentence("a real stack would have overflowed before these 17,777 calls")
}

func TestPlayStopsAtTheOverflowAndTheCureKeepsTheStep(t *testing.T) {
	w := newWatcher(t, "stack-calls", 8)
	w.Playback.PlayOrPause()
	w.awaitSentence("never returned, and call 8,193")
	before := w.Playback.Snapshot
	w.ShowTwin()
	w.Await("the loop", func() bool { return w.Playback.Snapshot.Algorithm == "stack" && !w.Playback.Running() })
	after := w.Playback.Snapshot
	if after.Counters != before.Counters || after.State.Depth != 1 || w.Found.Reached != int(before.Reached) {
		t.Errorf("from %+v to %+v, %d deep", before.Counters, after.Counters, after.State.Depth)
	}
}

func written(t *testing.T, document export.Document, format export.Format) []byte {
	var out bytes.Buffer
	if err := document.Write(t.Context(), &out, format, picture.Options{}); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// wordsOf returns the text of a document's SVG.
func wordsOf(t *testing.T, document export.Document) string {
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(written(t, document, export.SVG), &svg); err != nil {
		t.Fatal(err)
	}
	return strings.Join(svg.Texts, " ")
}

func TestHandoutsTellOfWhatIsOnShow(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	w.Playback.GoToStep(3)
	w.awaitSentence("has this column")
	var sheet export.Document
	keep := func(offered export.Document, _ StepRange) { sheet = offered }
	w.Exports.PrepareSteps(StepRange{First: 3, Last: 39}, keep)
	w.Await("the sheet", func() bool { return sheet.Name != "" })
	steps := wordsOf(t, sheet)
	isAnnounced := sheet.Note == "12 boards, from step 6 to step 39."
	if !isAnnounced || !strings.Contains(steps, "Already searched") {
		t.Errorf("the sheet lacks its legend, or is wrongly announced as %q", sheet.Note)
	}
	placements, deadEnds := strings.Count(steps, "Place a queen"), strings.Count(steps, "must back up")
	if placements != 7 || deadEnds != 4 || !strings.Contains(steps, "Step 39. A solution") {
		t.Errorf("the sheet says %s", steps)
	}
	// One cross in row 2 settles 16 of the 256 boards.
	if tree := wordsOf(t, w.Exports.TreeDocument(false)); !strings.Contains(tree, "6.2% of 256 boards") {
		t.Errorf("the tree says %s", tree)
	}
	board := w.Exports.BoardDocument()
	bare := export.OfScene("", picture.Plain(w.Scene().Board), "")
	lines := func(d export.Document) int { return bytes.Count(written(t, d, export.SVG), []byte("stroke-linecap")) }
	if !strings.Contains(wordsOf(t, board), "has this column") || lines(board) <= lines(bare) {
		t.Errorf("the board says %s, and has lost its line", wordsOf(t, board))
	}
}
