package session

import (
	"context"
	"sync/atomic"
)

// A job is a slot for one piece of background work at a time.
type job struct{ cancel context.CancelFunc }

func (j *job) running() bool { return j.cancel != nil }

// stop cancels the work. Nothing that it has delivered, or still delivers, is applied.
func (j *job) stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// A deliver function hands an update to the UI goroutine. An update that is
// still waiting is replaced by the next, so each must be complete in itself,
// and a fast worker cannot flood a slow window.
type deliver func(update func())

// start runs work on a new goroutine, in place of whatever the job was doing.
// The work may touch the session only inside the updates that it delivers.
func (s *Session) start(j *job, work func(ctx context.Context, deliver deliver)) {
	j.stop()
	if s.closed {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, s.jobs[j] = cancel, true

	var waiting atomic.Pointer[func()]
	// The job is cancelled on the UI goroutine, so this test cannot be overtaken.
	apply := func(update func()) {
		if ctx.Err() == nil {
			update()
			s.changed()
		}
	}
	s.workers.Go(func() {
		work(ctx, func(update func()) {
			if waiting.Swap(&update) == nil {
				s.post(func() { apply(*waiting.Swap(nil)) })
			}
		})
		s.post(func() { apply(j.stop) })
	})
}
