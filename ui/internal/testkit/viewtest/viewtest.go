// Package viewtest stands in for the frame in the tests of a view's model.
package viewtest

import (
	"sync"
	"testing"
	"time"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
)

// A Loop makes the test's goroutine the UI goroutine: it queues what is posted,
// and runs it while the test waits.
type Loop struct {
	t      *testing.T
	mu     sync.Mutex
	posted []func()
}

// NewLoop returns an empty loop.
func NewLoop(t *testing.T) *Loop { return &Loop{t: t} }

// Post queues a function. Any goroutine may call it.
func (l *Loop) Post(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.posted = append(l.posted, f)
}

// Run runs what has been posted.
func (l *Loop) Run() {
	l.mu.Lock()
	posted := l.posted
	l.posted = nil
	l.mu.Unlock()
	for _, f := range posted {
		f()
	}
}

// Await runs the loop until something is so. The deadline only ends a failed test.
func (l *Loop) Await(what string, so func() bool) {
	l.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		l.Run()
		if so() {
			return
		}
	}
	l.t.Fatalf("gave up waiting for %s", what)
}

// AwaitText runs the loop until a text is the one wanted.
func (l *Loop) AwaitText(want string, text func() string) {
	l.t.Helper()
	defer func() {
		if got := text(); got != want {
			l.t.Logf("it is %q", got)
		}
	}()
	l.Await(want, func() bool { return text() == want })
}

// NewHost returns a host without a window, which starts from a state. The test
// sets its Redraw to the model's update.
func NewHost(t *testing.T, state store.State) (*view.Host, *Loop) {
	host, loop := &view.Host{App: core.NewApp(state)}, NewLoop(t)
	host.Redraw, host.Persist = func() {}, func(store.State) {}
	host.CanResume = func(engine.Board) bool { return false }
	host.Jobs = jobs.NewRunner(loop.Post, func() { host.Redraw() })
	t.Cleanup(host.Jobs.Close)
	return host, loop
}
