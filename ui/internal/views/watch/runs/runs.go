// Package runs makes many runs of a local search in the background, and shows how
// they ended. Watch has one such batch, and Compare one for each cell of its table.
package runs

import (
	"context"
	"math"
	"runtime"
	"strconv"
	"time"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// A Batch is the runs of one task, as far as they have been made.
type Batch struct {
	measure.Summary

	job   jobs.Job
	began time.Time
}

// Continue goes on to count runs from where the batch was stopped, unless it is going on already.
func (b *Batch) Continue(runner *jobs.Runner, count int64, workers int) {
	if b.Runs() >= count || b.job.Running() {
		return
	}
	summary := b.Summary
	runner.Start(&b.job, func(ctx context.Context, deliver jobs.Deliver) {
		// It fails only by being cancelled: the task is on an empty board, or one that Watch has loaded.
		_ = summary.Fill(ctx, count, workers, func() {
			soFar := summary
			deliver(func() { b.Summary = soFar })
		})
	})
}

// Stop keeps the runs made so far.
func (b *Batch) Stop() { b.job.Stop() }

// Follow starts afresh if the task has changed, and makes as many runs as there
// is time for. It leaves a core to the search on show.
func (b *Batch) Follow(runner *jobs.Runner, task search.Task) {
	if task = firstRunOf(task); task != b.Task {
		b.Stop()
		b.Summary, b.began = measure.Summary{Task: task}, time.Now()
	}
	b.Continue(runner, b.affordable(), max(1, runtime.NumCPU()-1))
}

// firstRunOf leaves out what belongs only to the run on show.
func firstRunOf(task search.Task) search.Task {
	task.Setup.Seed, task.Setup.Steering = measure.FirstSeed, nil
	return task
}

// affordable returns 1,000 runs or, where those were quick, 10,000 or 100,000. It
// goes by their work and not by the clock, so that every machine shows the same figures.
func (b *Batch) affordable() int64 {
	const fewest, most, aboutASecond = 1000, 100_000, 250e6
	count := int64(fewest)
	for b.Runs() >= fewest && count < most && b.MeanWork()*float64(10*count) <= aboutASecond {
		count *= 10
	}
	return count
}

// IsComplete reports whether Follow has made all its runs.
func (b *Batch) IsComplete() bool { return b.Runs() >= b.affordable() }

// IsSlowWith reports whether the batch has been at the task for longer than most take.
func (b *Batch) IsSlowWith(task search.Task) bool {
	return firstRunOf(task) == b.Task && time.Since(b.began) > 2*time.Second
}

// Title says how many runs the figures rest on.
func (b *Batch) Title(words text.Catalog) string {
	if b.IsComplete() {
		return words.Get("runs.title", b.Runs())
	}
	return words.Get("runs.so-far", b.Runs(), b.affordable())
}

// Share writes a part of some runs in per cent, with no more digits than its margin has:
// "13%" and "±2", or "14.3%" and "±0.7". All or none of very many runs needs no margin.
func Share(part, runs int64) (share, margin string) {
	percent, points := 100*float64(part)/float64(runs), 100*measure.Margin(part, runs)
	unit, decimals := 1.0, 0
	if points < 0.95 {
		unit, decimals = 0.1, 1
	}
	write := func(value float64) string { return strconv.FormatFloat(math.Round(value/unit)*unit, 'f', decimals, 64) }
	margin = "±" + write(max(points, unit))
	if 0 < part && part < runs {
		return write(min(max(percent, unit), 100-unit)) + "%", margin
	}
	if points < 0.5 {
		margin = ""
	}
	return text.Share(part, runs), margin
}

func (b *Batch) shareOf(words text.Catalog, part int64) string {
	share, margin := Share(part, b.Runs())
	if margin == "" {
		return share
	}
	return words.Get("runs.about", share, margin)
}

// Verdict gives the share that was solved. There must be a run.
func (b *Batch) Verdict(words text.Catalog) string {
	return words.Get("runs.solved", b.shareOf(words, b.Solved.Runs))
}

// Details give the moves that it took.
func (b *Batch) Details(words text.Catalog) string {
	solved, failed := b.Solved, b.Failed
	switch unit := b.unit(words); {
	case b.PairsLeft.Runs == 0:
		return words.Get("walk.no-room")
	case failed.Runs == 0:
		return words.Get("runs.effort", Mean(words, solved.Mean()), unit)
	case solved.Runs == 0:
		return words.Get("runs.failure", Mean(words, failed.Mean()), unit)
	default:
		return words.Get("runs.efforts", Mean(words, solved.Mean()), unit, Mean(words, failed.Mean()))
	}
}

// Start says where the runs begin, or is "" if that is at random.
func (b *Batch) Start(words text.Catalog) string {
	switch {
	case b.Task.Setup.IsTurned:
		return words.Get("runs.turned")
	case b.Task.Setup.Start.Len() > 0:
		return words.Get("runs.yours")
	}
	return ""
}

// FirstTries gives the share that needed no restart, or "" if no run had one.
func (b *Batch) FirstTries(words text.Catalog) string {
	if b.Restarts == 0 {
		return ""
	}
	return words.Get("runs.first-tries", b.shareOf(words, b.SolvedAtOnce))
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

// Mean writes a mean, with a decimal if it is small, and that of no runs as a dash.
func Mean(words text.Catalog, mean float64) string {
	switch {
	case math.IsNaN(mean):
		return "–"
	case 0 < mean && mean < 0.05:
		return "<0.1"
	case mean < 100:
		return strconv.FormatFloat(mean, 'f', 1, 64)
	}
	return words.Number(int64(math.Round(mean)))
}

// HasHistogram is false until some run has had a board.
func (b *Batch) HasHistogram() bool { return b.PairsLeft.Runs > 0 }

// Histogram is of the moves to a solution or, where most runs find none, of the pairs left.
func (b *Batch) Histogram(words text.Catalog) diagram.Histogram {
	tally, across := b.Solved, words.Get("runs.to-solution", b.unit(words))
	mostFail := b.Solved.Runs < b.Failed.Runs
	if mostFail {
		tally, across = b.PairsLeft, words.Get("runs.pairs-left")
	}
	histogram := diagram.HistogramOf(tally)
	histogram.Across, histogram.Words, histogram.IsZeroSolved = across, words, mostFail && histogram.Width == 1
	return histogram
}
