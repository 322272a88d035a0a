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
	for _, m := range moves.Values() {
		squares += math.Pow(float64(m)-moves.Mean(), 2)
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
