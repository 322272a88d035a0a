package measure

import (
	"maps"
	"slices"
)

// A Summary sums up runs as they come. It does not grow with their number.
type Summary struct {
	// Solved and Failed tally the moves of the runs that ended in that way.
	Solved, Failed Tally
	// PairsLeft tallies the pairs that attacked at the end of each run.
	PairsLeft Tally
	// Climbs counts the first start and the restarts of every run.
	Climbs int64

	boards float64
}

// Add takes more runs.
func (s *Summary) Add(runs []Run) {
	for _, run := range runs {
		if run.Solved {
			s.Solved.add(run.Moves)
		} else {
			s.Failed.add(run.Moves)
		}
		s.PairsLeft.add(int64(run.Pairs))
		s.Climbs += 1 + run.Restarts
		s.boards += float64(run.Boards)
	}
}

// Runs returns how many runs were summed up.
func (s *Summary) Runs() int64 { return s.Solved.Runs + s.Failed.Runs }

// MeanBoards returns the boards evaluated in a run. There must be one.
func (s *Summary) MeanBoards() float64 { return s.boards / float64(s.Runs()) }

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

// Mean returns the mean value. There must be a run.
func (t Tally) Mean() float64 { return t.total / float64(t.Runs) }

// Median returns the least value that half of the runs did not exceed.
func (t Tally) Median() int64 {
	var passed int64
	for _, value := range slices.Sorted(maps.Keys(t.counts)) {
		if passed += t.counts[value]; 2*passed >= t.Runs {
			return value
		}
	}
	return 0
}

// Values returns one for each run, in ascending order.
func (t Tally) Values() (values []int64) {
	for _, value := range slices.Sorted(maps.Keys(t.counts)) {
		values = append(values, slices.Repeat([]int64{value}, int(t.counts[value]))...)
	}
	return values
}
