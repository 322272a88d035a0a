package watch

import (
	"bytes"
	"encoding/xml"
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
	w.Await(want, func() bool { return strings.Contains(w.sentence().Text, want) })
}

func (w watcher) choose(a search.Algorithm) {
	w.host.Adjust(func(s *store.Settings) { s.Algorithm = a })
	w.Await(string(a), func() bool { return w.shownAlgorithm() == a && w.snapshot != nil && !w.running() })
}

func (w watcher) litText() string { return strings.TrimSpace(w.listing.Lines[w.litLine()].Text) }

func TestOneDeadEndInTheFourClassics(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	w.chooseLanguage(program.Python)
	w.runTo(search.ActDeadEnd)
	w.awaitSentence("Row 3 has no safe square")
	for a, line := range map[search.Algorithm]string{
		"matrix": "return None", "iterative": "if row == n or col == n:", "stack": "if row < n and col < n:", "recursive": "for col in range(n):",
	} {
		w.choose(a)
		scene := w.scene()
		if w.litText() != line || scene.Used.Crossed[2] != 0b1111 || len(scene.Used.Blame) != 4 || scene.Board.Queens.Len() != 2 {
			t.Errorf("%s lights %q, with the crosses %04b", a, w.litText(), scene.Used.Crossed[2])
		}
	}
}

func TestABreakpointLastsFromOneProgramToAnother(t *testing.T) {
	w := newWatcher(t, "recursive", 8)
	w.toggleBreakpoint(slices.IndexFunc(w.listing.Lines, func(l program.Line) bool { return strings.Contains(l.Text, "queen[row] = 0;") }))
	w.chooseLanguage(program.Go)
	w.playOrPause()
	w.awaitSentence("back to row 5")
	if w.running() || w.snapshot.Counters.Removed != 1 || w.litText() != "queen[row] = -1" {
		t.Errorf("paused on %q after %d backtracks", w.litText(), w.snapshot.Counters.Removed)
	}
	w.choose("bitmask")
	if w.listing.Language != program.Cpp {
		t.Errorf("bitmask is shown in %s", w.listing.Language)
	}
}

func TestGuessesAreJudgedAndGetNoHelp(t *testing.T) {
	w := newWatcher(t, "matrix", 4)
	w.Await("the start", func() bool { return w.snapshot != nil })
	w.toggleGuessing()
	w.awaitSentence("Where does the next queen go?")
	for _, turn := range []struct {
		row, col int
		want     string
	}{{1, 1, "Right! It is the first safe square of row 1."}, {2, 2, "No: the queen in row 1 attacked"}, {2, 4, "Right! The search backs up to row 2"}} {
		w.guessAt(engine.Square{Row: turn.row - 1, Col: turn.col - 1})
		w.awaitSentence(turn.want)
		if scene := w.scene(); scene.Attacked.Len() > 0 || scene.Numbers != nil {
			t.Error("the board gives the next answer away")
		}
	}
}

func TestPlayStopsAtTheOverflowAndTheCureKeepsTheStep(t *testing.T) {
	w := newWatcher(t, overflowing, 8)
	w.playOrPause()
	w.awaitSentence("never returned, and call 8,193")
	before := w.snapshot
	w.cure()
	w.Await("the loop", func() bool { return w.shownAlgorithm() == cured && !w.running() })
	if w.snapshot.Counters != before.Counters || w.snapshot.State.Depth != 1 || w.found.reached != int(before.Reached) {
		t.Errorf("from %+v to %+v, %d deep", before.Counters, w.snapshot.Counters, w.snapshot.State.Depth)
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
	w.goToStep(3)
	w.awaitSentence("has this column")
	steps := wordsOf(t, w.stepsDocument())
	if strings.Count(steps, "Place a queen") != 7 || strings.Count(steps, "must back up") != 4 || !strings.Contains(steps, "Step 39. A solution") {
		t.Errorf("the sheet says %s", steps)
	}
	// One cross in row 2 settles 16 of the 256 boards.
	if tree := wordsOf(t, w.treeDocument()); !strings.Contains(tree, "6.2% of 256 boards") {
		t.Errorf("the tree says %s", tree)
	}
	board := (&View{run: w.run}).Document()
	bare := export.OfScene("", picture.Plain(w.scene().Board), "")
	lines := func(d export.Document) int { return bytes.Count(written(t, d, export.SVG), []byte("stroke-linecap")) }
	if !strings.Contains(wordsOf(t, board), "has this column") || lines(board) <= lines(bare) {
		t.Errorf("the board says %s, and has lost its line", wordsOf(t, board))
	}
}

// The tries to the first solution are OEIS A140450.
func TestTheChartAndItsCSVHoldRealRuns(t *testing.T) {
	w := newWatcher(t, "recursive", 4)
	g := newGrowth(w.host)
	g.chosen = g.chosen[:1]
	g.follow(search.OpSolution)
	defer g.abandon()
	w.Await("eight sizes", func() bool { return len(g.samples) >= 8 })
	if costs := g.chart(w.host.Words()).Series[0].Costs; !slices.Equal(costs[3:8], []int64{26, 15, 171, 42, 876}) {
		t.Errorf("the chart shows %v", costs)
	}
	if table := string(written(t, g.document(), "csv")); !strings.HasPrefix(table, "algorithm,n,tried,placed,") || !strings.Contains(table, "\nrecursive,8,876,113,") {
		t.Errorf("the CSV is\n%s", table)
	}
}
