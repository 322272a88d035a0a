// Package jobs runs background work for the UI goroutine. Each piece of work
// has an owner, and what it delivers after being stopped is dropped.
package jobs

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A Runner owns the goroutines of all jobs. Apart from Post, it and its jobs
// belong to the UI goroutine.
type Runner struct {
	post    func(func())
	updated func()

	running []*Job
	workers sync.WaitGroup
	closed  bool
}

// NewRunner returns a runner. post must run a function on the UI goroutine,
// later, without blocking. updated is called there after each update.
func NewRunner(post func(func()), updated func()) *Runner {
	return &Runner{post: post, updated: updated}
}

// A Job is a slot for one piece of work at a time. The zero value is idle.
type Job struct {
	cancel   context.CancelFunc
	progress *Progress
}

// Progress describes work that the user is waiting for.
type Progress struct {
	Label string
	// Done is the share that is done, and Left the time to go; 0 if unknown.
	Done float64
	Left time.Duration
}

// Running reports whether the work is still going on.
func (j *Job) Running() bool { return j.cancel != nil }

// Stop cancels the work. Nothing that it has delivered, or still delivers, is applied.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
	*j = Job{}
}

// Report makes the job one that the user sees and may cancel. Call it in an update.
func (j *Job) Report(progress Progress) { j.progress = &progress }

// Deliver hands an update to the UI goroutine. An update that is still waiting
// is replaced by the next, so each must be complete in itself, and a fast
// worker cannot flood a slow window.
type Deliver func(update func())

// Start runs work on a new goroutine, in place of whatever the job was doing.
// The work may touch its owner only inside the updates that it delivers.
func (r *Runner) Start(j *Job, work func(ctx context.Context, deliver Deliver)) {
	j.Stop()
	if r.closed {
		return
	}
	r.running = slices.DeleteFunc(r.running, func(other *Job) bool { return !other.Running() })
	r.running = append(r.running, j)
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel

	// Jobs are stopped on the UI goroutine, so none can be stopped between this test and its update.
	apply := func(update func()) {
		if ctx.Err() == nil {
			update()
			r.updated()
		}
	}
	var waiting atomic.Pointer[func()]
	deliver := func(update func()) {
		if waiting.Swap(&update) == nil {
			r.post(func() { apply(*waiting.Swap(nil)) })
		}
	}
	r.workers.Go(func() {
		work(ctx, deliver)
		r.post(func() { apply(j.Stop) })
	})
}

// Post runs a function on the UI goroutine, unless the runner is closed by
// then. Any goroutine may call it.
func (r *Runner) Post(f func()) {
	r.post(func() {
		if !r.closed {
			f()
		}
	})
}

// Awaited returns the newest job that reports its progress, or nil.
func (r *Runner) Awaited() (*Job, Progress) {
	for _, j := range slices.Backward(r.running) {
		if j.progress != nil {
			return j, *j.progress
		}
	}
	return nil, Progress{}
}

// Close stops every job and waits for its goroutine.
func (r *Runner) Close() {
	r.closed = true
	for _, j := range r.running {
		j.Stop()
	}
	r.workers.Wait()
}
