package measure

import (
	"context"
	"iter"
	"maps"
	"math"
	"slices"

	"queens/engine/search"
)

// A Summary sums up the runs of a task as they come. It does not grow with their number.
type Summary struct {
	Task search.Task
	// Solved and Failed tally the moves of the runs that ended in that way.
	Solved, Failed Tally
	// PairsLeft tallies the pairs that attacked at the end of each run that had a board.
	PairsLeft Tally
	// Restarts are those of all the runs, and SolvedAtOnce counts the runs that needed none.
	Restarts, SolvedAtOnce int64

	boards, work float64
}

// Add takes more runs. It leaves earlier copies of the summary as they were.
func (s *Summary) Add(runs []Run) {
	for _, tally := range []*Tally{&s.Solved, &s.Failed, &s.PairsLeft} {
		tally.counts = maps.Clone(tally.counts)
	}
	for _, run := range runs {
		if run.Solved {
			s.Solved.add(run.Moves)
		} else {
			s.Failed.add(run.Moves)
		}
		if run.Solved && run.Restarts == 0 {
			s.SolvedAtOnce++
		}
		if run.HadBoard() {
			s.PairsLeft.add(int64(run.Pairs))
		}
		s.Restarts += run.Restarts
		s.boards += float64(run.Boards)
		s.work += float64(run.Work)
	}
}

// Fill makes runs until the summary has count of them, and calls progress after
// each few. It goes on from the seed where it was stopped. The error is that of Repeat.
func (s *Summary) Fill(ctx context.Context, count int64, workers int, progress func()) error {
	task := s.Task
	task.Setup.Seed += uint64(s.Runs())
	return Repeat(ctx, task, int(count-s.Runs()), workers, func(runs []Run) error {
		s.Add(runs)
		progress()
		return nil
	})
}

// Runs returns how many runs were summed up.
func (s *Summary) Runs() int64 { return s.Solved.Runs + s.Failed.Runs }

// MeanBoards returns the boards evaluated in a run.
func (s *Summary) MeanBoards() float64 { return s.boards / float64(s.Runs()) }

// MeanRestarts returns the restarts in a run.
func (s *Summary) MeanRestarts() float64 { return float64(s.Restarts) / float64(s.Runs()) }

// MeanWork returns the operations in a run.
func (s *Summary) MeanWork() float64 { return s.work / float64(s.Runs()) }

// Margin returns how far the true share may lie from that of some runs, 19 times
// in 20. It is the longer arm of Wilson's interval, which also holds near 0 and 1.
func Margin(part, runs int64) float64 {
	const z = 1.96
	n := float64(runs)
	share := float64(part) / n
	middle := (share + z*z/(2*n)) / (1 + z*z/n)
	half := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return math.Abs(middle-share) + half
}

// A Tally counts how many runs had each value.
type Tally struct {
	Runs   int64
	counts map[int64]int64
	total  float64
}

func (t *Tally) add(value int64) {
	if t.counts == nil {
		t.counts = map[int64]int64{}
	}
	t.counts[value]++
	t.Runs++
	t.total += float64(value)
}

// Mean returns the mean value, which for no run is NaN.
func (t Tally) Mean() float64 { return t.total / float64(t.Runs) }

// Quantile returns the least value that a share of the runs did not exceed: for a half, the median.
func (t Tally) Quantile(share float64) int64 {
	var passed int64
	for _, value := range slices.Sorted(maps.Keys(t.counts)) {
		if passed += t.counts[value]; float64(passed) >= share*float64(t.Runs) {
			return value
		}
	}
	return 0
}

// All yields each value with its number of runs, in no order.
func (t Tally) All() iter.Seq2[int64, int64] { return maps.All(t.counts) }
