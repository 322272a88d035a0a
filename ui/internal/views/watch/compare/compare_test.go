package compare

import (
	"slices"
	"strings"
	"testing"

	"queens/engine/measure"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

// The tries to the first solution are OEIS A140450.
func TestTheChartAndItsCSVHoldRealRuns(t *testing.T) {
	host, loop := viewtest.NewHost(t, store.Fresh())
	g := newGrowth(host)
	g.chosen = g.chosen[:1]
	g.follow(4, search.OpSolution)
	loop.Await("eight sizes", func() bool { return len(g.samples) >= 8 })
	if tries := g.chart(host.Words()).Series[0].Costs; !slices.Equal(tries[3:8], []int64{26, 15, 171, 42, 876}) {
		t.Errorf("the chart shows %v", tries)
	}
	var out strings.Builder
	if err := g.document().Write(t.Context(), &out, "csv", picture.Options{}); err != nil {
		t.Fatal(err)
	}
	csv := out.String()
	if !strings.HasPrefix(csv, "algorithm,n,tried,placed,") || !strings.Contains(csv, "\nrecursive,8,876,113,") {
		t.Errorf("the CSV is\n%s", csv)
	}
}

// countsOf returns an algorithm's name and figures in the table, but for the time.
func countsOf(shown *table, a search.Algorithm) []string {
	drawn, row := newCostTable(shown.host.Words(), shown), slices.Index(tabled(), a)
	if row < 0 {
		return nil
	}
	cells := []string{drawn.Names[row]}
	for i, column := range drawn.Columns[:len(drawn.Columns)-1] {
		cell := column.Cells[row]
		if i < stepColumns && row < drawn.Alike {
			cell = column.Cells[0]
		}
		cells = append(cells, cell.Figure)
	}
	return cells
}

// raced returns the verdict on a race to the end, at N=4.
func raced(t *testing.T, first, second search.Algorithm) string {
	state := store.Fresh()
	host, loop := viewtest.NewHost(t, state)
	host.Speed = playback.FlatOut
	r := &race{host: host}
	r.start(playback.Race{Size: 4, Rivals: [2]search.Algorithm{first, second}, Goal: search.OpEnd})
	r.setPace()
	loop.Await("the end of the race", func() bool { return !r.racing.Running() })
	return r.sentence()
}

func TestOnlyLikeWorkWinsARace(t *testing.T) {
	for rival, want := range map[search.Algorithm]string{
		"iterative": "A tie", "brute-force": "Recursion wins", "min-conflicts": "No winner",
	} {
		if got := raced(t, "recursive", rival); !strings.HasPrefix(got, want) {
			t.Errorf("against %s: %q", rival, got)
		}
	}
}

func TestARaceOfTwoLocalSearchesSaysThatItIsOneRun(t *testing.T) {
	got := raced(t, "hill-climbing", "annealing")
	if !strings.Contains(got, "wins") || !strings.Contains(got, "one run") {
		t.Errorf("it says %q", got)
	}
}

func TestBruteForceIsCalculatedWhereItCannotBeRun(t *testing.T) {
	host, _ := viewtest.NewHost(t, store.Fresh())
	shown := &table{host: host, size: 8, goal: search.OpEnd}
	for _, a := range tabled() {
		shown.results = append(shown.results, measure.Result{Algorithm: a, Cost: measure.Cost{Partial: true}})
	}
	if got := countsOf(shown, "brute-force")[1]; got != "16,777,216 †" {
		t.Errorf("brute force tries %s", got)
	}
}

// The tries are N for the root and for each node above the last row, of OEIS A319284.
func TestAlgorithmsThatTakeTheSameStepsShareTheirCounts(t *testing.T) {
	host, loop := viewtest.NewHost(t, store.Fresh())
	shown := newTable(host, nil)
	shown.follow(6, search.OpEnd)
	loop.Await("the table", func() bool { return !shown.measuring.Running() })
	drawn := newCostTable(host.Words(), shown)
	tried, work := drawn.Columns[0].Cells, drawn.Columns[2].Cells
	if drawn.Alike != 5 || drawn.Names[4] != "Stack, by calls" || tried[0].Figure != "894" || tried[4].Figure != "" {
		t.Errorf("%d of %q are alike, and tried %v", drawn.Alike, drawn.Names, tried)
	}
	if work[0].Figure == work[1].Figure || work[4].Figure == "" {
		t.Errorf("the operations are %v", work)
	}
}
