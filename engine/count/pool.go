package count

import (
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const reportInterval = 100 * time.Millisecond

// Progress tells how far a computation has come.
type Progress struct {
	// Fraction is the share of the work that is done, from 0 to 1.
	Fraction float64
	// Left estimates the time to the end. It is 0 while that is unknown.
	Left time.Duration
	// Checkpoint lets a later Run continue from here.
	Checkpoint Checkpoint
}

// forEachTask hands the tasks from first to end-1 to at most so many threads, or
// for 0 to one on each core. It returns when all are done or ctx has ended.
func forEachTask(ctx context.Context, threads int, kernel stepper, first, end uint64, work func(*counter, uint64)) {
	// More threads than cores would gain nothing, and delay everything else.
	if cores := runtime.GOMAXPROCS(0); threads == 0 || threads > cores {
		threads = cores
	}
	var taken atomic.Uint64
	take := func() uint64 { return first + taken.Add(1) - 1 }
	var running sync.WaitGroup
	for range min(uint64(threads), end-first) {
		running.Go(func() {
			c := borrowCounter(ctx, kernel)
			defer c.giveBack()
			for task := take(); task < end && ctx.Err() == nil; task = take() {
				work(c, task)
			}
		})
	}
	running.Wait()
}

// A tally adds up the counts of tasks in the order of their numbers. Its sum is
// therefore always that of the first so many, which a Checkpoint can record.
type tally struct {
	start   time.Time
	resumed uint64 // tasks done in earlier runs

	mu sync.Mutex
	Checkpoint
	waiting map[uint64]uint64 // counts that came in ahead of their turn
}

func (t *tally) add(task, count uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if task != t.done {
		t.waiting[task] = count
		return
	}
	for ready := true; ready; count, ready = t.waiting[t.done] {
		delete(t.waiting, t.done)
		t.count += count
		t.done++
	}
}

func (t *tally) progress() Progress {
	t.mu.Lock()
	defer t.mu.Unlock()
	progress := Progress{Fraction: 1, Checkpoint: t.Checkpoint}
	if finished := t.done + uint64(len(t.waiting)); finished < t.tasks {
		progress.Fraction = float64(finished) / float64(t.tasks)
		progress.Left = timeLeft(time.Since(t.start), finished-t.resumed, t.tasks-finished)
	}
	return progress
}

// reportUntil reports the progress at intervals, and once more when stopped is closed.
func (t *tally) reportUntil(stopped <-chan struct{}, report func(Progress)) {
	for running := true; running; {
		select {
		case <-stopped:
			running = false
		case <-time.After(reportInterval):
		}
		if report != nil {
			report(t.progress())
		}
	}
}

// timeLeft extrapolates from the tasks timed so far, or returns 0 if they are
// too few to go by.
func timeLeft(elapsed time.Duration, timed, remaining uint64) time.Duration {
	const fairSample = 16
	if timed < min(fairSample, remaining) {
		return 0
	}
	left := float64(elapsed) / float64(timed) * float64(remaining)
	if left >= math.MaxInt64 {
		return math.MaxInt64 // 292 years
	}
	return time.Duration(left)
}
