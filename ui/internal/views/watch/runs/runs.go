// Package runs makes a thousand runs of a local search in the background, and
// shows how they ended. Watch has one such batch, and Compare one for each search.
package runs

import (
	"context"
	"math"
	"runtime"
	"slices"
	"strconv"
	"time"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// Count is the number of runs in a batch.
const Count = 1000

// A Batch is the runs of one task, as far as they have been made.
type Batch struct {
	Task    search.Task
	Runs    []measure.Run
	Summary measure.Summary

	job   jobs.Job
	began time.Time
}

// Follow starts afresh if the task has changed, and otherwise goes on from
// where the batch was stopped. Its seeds are always the same.
func (b *Batch) Follow(runner *jobs.Runner, task search.Task) {
	task.Setup.Seed = measure.FirstSeed
	if task != b.Task {
		b.Stop()
		b.Task, b.Runs, b.Summary, b.began = task, nil, measure.Summary{}, time.Now()
	}
	if b.IsComplete() || b.job.Running() {
		return
	}
	runs := slices.Clip(b.Runs)
	task.Setup.Seed += uint64(len(runs))
	runner.Start(&b.job, func(ctx context.Context, deliver jobs.Deliver) {
		// It fails only by being cancelled: the task is one that Watch has loaded.
		_ = measure.Repeat(ctx, task, Count-len(runs), max(1, runtime.NumCPU()-1), func(more []measure.Run) error {
			runs = append(runs, more...)
			soFar, summary := slices.Clip(runs), measure.Summary{}
			summary.Add(runs)
			deliver(func() { b.Runs, b.Summary = soFar, summary })
			return nil
		})
	})
}

// Stop keeps the runs made so far.
func (b *Batch) Stop() { b.job.Stop() }

// IsComplete reports whether all the runs are made.
func (b *Batch) IsComplete() bool { return len(b.Runs) == Count }

// IsSlowWith reports whether the batch has been at the task for longer than most take.
func (b *Batch) IsSlowWith(task search.Task) bool {
	task.Setup.Seed = measure.FirstSeed
	return task == b.Task && time.Since(b.began) > 2*time.Second
}

// Title says how many runs the figures rest on.
func (b *Batch) Title(words text.Catalog) string {
	if b.IsComplete() {
		return words.Get("runs.title", Count)
	}
	return words.Get("runs.so-far", len(b.Runs), Count)
}

// Verdict gives the share that was solved, with two standard errors where they
// come to a point and a half or more. There must be a run.
func (b *Batch) Verdict(words text.Catalog) string {
	solved, count := float64(b.Summary.Solved.Runs), float64(len(b.Runs))
	share := text.Share(int64(solved), int64(count))
	if points := math.Round(200 * math.Sqrt(solved*(count-solved)/count) / count); points > 1 {
		share = words.Get("runs.about", share, int(points))
	}
	return words.Get("runs.solved", share)
}

// Details give the moves that it took.
func (b *Batch) Details(words text.Catalog) string {
	solved, failed := b.Summary.Solved, b.Summary.Failed
	switch unit := b.unit(words); {
	case failed.Runs == 0:
		return words.Get("runs.effort", Mean(words, solved.Mean()), unit)
	case solved.Runs == 0:
		return words.Get("runs.failure", Mean(words, failed.Mean()), unit)
	default:
		return words.Get("runs.efforts", Mean(words, solved.Mean()), unit, Mean(words, failed.Mean()))
	}
}

// Climbs gives the share of single climbs that succeed, or "" if there was no restart.
func (b *Batch) Climbs(words text.Catalog) string {
	if b.Summary.Climbs == int64(len(b.Runs)) {
		return ""
	}
	return words.Get("runs.climbs", text.Share(b.Summary.Solved.Runs, b.Summary.Climbs))
}

func (b *Batch) unit(words text.Catalog) string {
	if b.Task.Algorithm.Shows(search.ShowsPopulation) {
		return words.Get("runs.generations")
	}
	if b.Task.Algorithm.Shows(search.ShowsTemperature) {
		return words.Get("runs.proposals")
	}
	return words.Get("runs.moves")
}

// Mean writes a mean, with a decimal if it is small.
func Mean(words text.Catalog, mean float64) string {
	if mean < 100 {
		return strconv.FormatFloat(mean, 'f', 1, 64)
	}
	return words.Number(int64(math.Round(mean)))
}

// Histogram is of the moves to a solution or, where most runs find none, of the pairs left.
func (b *Batch) Histogram(words text.Catalog) diagram.Histogram {
	values, across := b.Summary.Solved.Values(), words.Get("runs.to-solution", b.unit(words))
	mostFail := 2*len(values) < len(b.Runs)
	if mostFail {
		values, across = b.Summary.PairsLeft.Values(), words.Get("runs.pairs-left")
	}
	histogram := diagram.HistogramOf(values)
	histogram.Across, histogram.Words, histogram.IsZeroSolved = across, words, mostFail && histogram.Width == 1
	return histogram
}
