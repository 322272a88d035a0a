package measure

import (
	"math"
	"slices"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/search"
)

func taskOf(a search.Algorithm) search.Task {
	task := a.On(engine.Board{Size: 8})
	task.Setup.Seed = FirstSeed
	return task
}

func runsOf(tb testing.TB, task search.Task, count, workers int) (runs []Run) {
	keep := func(more []Run) error {
		runs = append(runs, more...)
		return nil
	}
	if err := Repeat(tb.Context(), task, count, workers, keep); err != nil {
		tb.Fatal(err)
	}
	return runs
}

// isNear allows four standard errors of the mean, and the rounding of the figure wanted.
func isNear(moves Tally, want float64) bool {
	var squares float64
	for m, runs := range moves.All() {
		squares += float64(runs) * math.Pow(float64(m)-moves.Mean(), 2)
	}
	return math.Abs(moves.Mean()-want) <= 4*math.Sqrt(squares)/float64(moves.Runs)+want/500
}

// Russell and Norvig give 14% in 4 and 3 moves, and 94% in 21 and 64. The
// figures here are those of a separate program, over 100,000 runs.
func TestHillClimbingDoesAsTheTextbookSays(t *testing.T) {
	const count = 20_000
	for sideways, want := range map[float64][3]float64{0: {0.140, 4.07, 3.06}, 100: {0.943, 19.1, 61.4}} {
		task := taskOf("hill-climbing")
		task.Setup.Set(search.Restarts, 0)
		task.Setup.Set(search.Sideways, sideways)
		var got Summary
		got.Add(runsOf(t, task, count, 2))
		share, spread := float64(got.Solved.Runs)/count, math.Sqrt(want[0]*(1-want[0])/count)
		if math.Abs(share-want[0]) > 4*spread || !isNear(got.Solved, want[1]) || !isNear(got.Failed, want[2]) {
			t.Errorf("%g sideways: %.3f solved in %.2f, the rest stuck after %.2f; want %v",
				sideways, share, got.Solved.Mean(), got.Failed.Mean(), want)
		}
	}
}

func TestTheUsualSettingsSolveEightQueensOnAnyNumberOfCores(t *testing.T) {
	for _, a := range slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive) {
		runs := runsOf(t, taskOf(a), 1000, 3)
		var summary Summary
		summary.Add(runs)
		if summary.Solved.Runs < 950 || summary.PairsLeft.counts[0] != summary.Solved.Runs {
			t.Errorf("%s solves %d of 1,000, and leaves %v pairs", a, summary.Solved.Runs, summary.PairsLeft)
		}
		later := taskOf(a)
		later.Setup.Seed += 900
		if !slices.Equal(runsOf(t, later, 100, 1), runs[900:]) {
			t.Errorf("%s: a run does not follow from its seed alone", a)
		}
	}
}

func summaryOf(tb testing.TB, task search.Task, count int64) *Summary {
	task.Setup.Seed = FirstSeed
	summary := &Summary{Task: task}
	if err := summary.Fill(tb.Context(), count, 2, func() {}); err != nil {
		tb.Fatal(err)
	}
	return summary
}

func TestTheUsualSettingsSolveTheirShare(t *testing.T) {
	for _, want := range []struct {
		algorithm search.Algorithm
		size      int
		runs      int64
		share     float64
	}{
		{"annealing", 6, 2000, 0.995}, {"annealing", 8, 2000, 0.995}, {"annealing", 32, 100, 0.95},
		{"genetic", search.LargestSmallBoard, 60, 0.85}, {"genetic", 16, 40, 0.85}, {"genetic", 25, 30, 0.85},
		{"min-conflicts", 6, 1000, 0.995}, {"min-conflicts", 32, 200, 0.995},
	} {
		got := summaryOf(t, want.algorithm.On(engine.Board{Size: want.size}), want.runs)
		spread := math.Sqrt(want.share * (1 - want.share) / float64(want.runs))
		if float64(got.Solved.Runs)/float64(want.runs) < want.share-2*spread {
			t.Errorf("%d runs were solved, want %+v", got.Solved.Runs, want)
		}
	}
}

func TestNoClimbFromALocalMinimumSucceedsWithoutARestart(t *testing.T) {
	minimum := engine.Placement{7, 2, 6, 3, 1, 4, 0, 5}.Board()
	got := summaryOf(t, search.Algorithm("hill-climbing").On(minimum), 200)
	if got.SolvedAtOnce != 0 || got.Solved.Runs < 190 {
		t.Errorf("%d were solved, %d of them at once", got.Solved.Runs, got.SolvedAtOnce)
	}
}

func TestARunWithoutABoardHasNoPairs(t *testing.T) {
	board := engine.Board{Size: 4, Blocked: engine.Squares{2: 0b1111}}
	for _, a := range slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive) {
		if got := summaryOf(t, a.On(board), 5); got.Failed.Runs != 5 || got.PairsLeft.Runs != 0 {
			t.Errorf("%s: %d failed, and left %+v", a, got.Failed.Runs, got.PairsLeft)
		}
	}
}

// Wilson's 95% intervals are 0.404 to 0.596 for 50 of 100, and 0 to 0.278 for none of 10.
func TestTheMarginIsWilsons(t *testing.T) {
	if half, none := Margin(50, 100), Margin(0, 10); math.Abs(half-0.096) > 0.001 || math.Abs(none-0.278) > 0.001 {
		t.Errorf("the margins are %g and %g", half, none)
	}
}

func BenchmarkHundredThousandClimbs(b *testing.B) {
	task := taskOf("hill-climbing")
	task.Setup.Set(search.Restarts, 0)
	for b.Loop() {
		runsOf(b, task, 100_000, 1)
	}
}

func BenchmarkThousandRuns(b *testing.B) {
	for _, a := range slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive) {
		b.Run(string(a), func(b *testing.B) {
			for b.Loop() {
				runsOf(b, taskOf(a), 1000, 1)
			}
		})
	}
}

func TestGrowthTakesTheMedianOfALocalSearch(t *testing.T) {
	var samples []Sample
	Growth(t.Context(), []search.Algorithm{"annealing"}, search.OpSolution, 8, time.Hour, func(s Sample) {
		samples = append(samples, s)
	})
	var boards []int64
	for _, run := range runsOf(t, taskOf("annealing"), runsPerSample, 1) {
		boards = append(boards, run.Boards)
	}
	slices.Sort(boards)
	if last := samples[7]; last.Cost.Tried != boards[runsPerSample/2] || last.GaveUp || !samples[2].GaveUp {
		t.Errorf("N=8 has %+v, of the runs %v, and N=3 has %+v", last, boards, samples[2])
	}
}
