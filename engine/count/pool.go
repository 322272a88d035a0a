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
	// Checkpoint lets a later Run continue from here. Only Run sets it.
	Checkpoint Checkpoint
}

// A pool runs numbered tasks on several threads, and collects their counts in
// the order of their numbers. What has been collected is therefore always the
// first so many tasks, which one number can record.
type pool struct {
	threads int // 0 for all
	kernel  stepper
	tasks   uint64
	count   func(c *counter, task uint64) uint64 // called concurrently
	collect func(task, count uint64)             // called with mu held
	report  func(Progress)                       // may be nil
	state   *Checkpoint                          // may be nil; read with mu held

	next    atomic.Uint64 // the first task that no thread has taken
	mu      sync.Mutex
	done    uint64            // tasks collected, in this run or an earlier one
	waiting map[uint64]uint64 // counts that came in ahead of their turn
}

// run returns when all tasks are collected or ctx has ended, and every thread has stopped.
func (p *pool) run(ctx context.Context) error {
	p.next.Store(p.done)
	p.waiting = map[uint64]uint64{}
	start, resumed := time.Now(), p.done

	// More threads than cores would gain nothing, and delay everything else.
	threads := runtime.GOMAXPROCS(0)
	if p.threads > 0 {
		threads = min(threads, p.threads)
	}
	running := min(uint64(threads), p.tasks-p.done)
	stopped := make(chan struct{}, running)
	for range running {
		go func() {
			c := borrowCounter(ctx, p.kernel)
			p.work(c)
			c.giveBack()
			stopped <- struct{}{}
		}()
	}

	ticker := time.NewTicker(reportInterval)
	defer ticker.Stop()
	for running > 0 {
		select {
		case <-stopped:
			running--
		case <-ticker.C:
			p.publish(resumed, time.Since(start))
		}
	}
	p.publish(resumed, time.Since(start))
	if p.done < p.tasks {
		return ctx.Err()
	}
	return nil
}

func (p *pool) work(c *counter) {
	for task := p.take(); task < p.tasks; task = p.take() {
		count := p.count(c, task)
		if c.ctx.Err() != nil {
			return // the count may have been cut short
		}
		p.finish(task, count)
	}
}

func (p *pool) take() uint64 { return p.next.Add(1) - 1 }

func (p *pool) finish(task, count uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if task != p.done {
		p.waiting[task] = count
		return
	}
	for ready := true; ready; count, ready = p.waiting[p.done] {
		delete(p.waiting, p.done)
		p.collect(p.done, count)
		p.done++
	}
}

// publish reports the progress of a run that began with resumed tasks done.
func (p *pool) publish(resumed uint64, elapsed time.Duration) {
	if p.report == nil {
		return
	}
	progress := Progress{Fraction: 1}
	p.mu.Lock()
	finished := p.done + uint64(len(p.waiting))
	if p.state != nil {
		progress.Checkpoint = *p.state
	}
	p.mu.Unlock()
	if finished < p.tasks {
		progress.Fraction = float64(finished) / float64(p.tasks)
		progress.Left = timeLeft(elapsed, finished-resumed, p.tasks-finished)
	}
	p.report(progress)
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
