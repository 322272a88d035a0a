// Package playback runs searches in the background at a chosen pace, forwards
// and backwards, and publishes what they look like as immutable snapshots.
package playback

import (
	"context"
	"sync"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A Snapshot is a run at one moment. Nothing in it changes later.
type Snapshot struct {
	search.Frame
	// Running says that the search is playing, or on its way to a goal.
	Running bool
	// Seeking says that it is on its way, which is always at full speed.
	Seeking bool
	// AtBreakpoint says that one of the pace's BreakAt has paused it here.
	AtBreakpoint bool
	// Speed is that of this step, also under Auto.
	Speed Speed
	Phase Phase
	// Wait is set once the search has been OutOfReach for a while.
	Wait Wait
	// Length is the furthest step known, and Ticks are the steps of the
	// solutions up to there.
	Length int64
	Ticks  []int64
	// Reached counts the solutions up to the furthest step shown so far, and
	// Finds holds the first MaxKept of them. Going back forgets none.
	Reached int64
	Finds   []Find
}

// A Player owns the goroutine that runs one search. Its methods leave a command
// in a mailbox and return at once; only Close waits.
type Player struct {
	changed  func()
	wake     chan struct{}
	ctx      context.Context // ends at Close
	cancel   context.CancelFunc
	running  sync.WaitGroup
	throttle throttle

	mu      sync.Mutex
	mailbox []func(*worker)
	latest  *Snapshot
	// toldAt is when changed was called. It is zero again once Snapshot has been.
	toldAt time.Time
}

// NewPlayer returns a player, paused at the start of a task that has no Refusal.
// It calls changed, on its own goroutine, when there is a new snapshot, and then
// not again until Snapshot has been called. changed must not block.
func NewPlayer(task search.Task, changed func()) *Player {
	ahead, _ := search.Start(task)
	p := newPlayer(newHistory(task), ahead, changed)
	p.send(func(w *worker) {
		w.history.runAhead()
		if !task.Algorithm.Exhaustive() {
			w.history.runToEnd(p.ctx)
		}
	})
	return p
}

// replayLevels is how many levels of the tree the checkpoints of a replay may
// hold together. A search that goes round in circles fills each, with 3 kB.
const replayLevels = 4096

// NewReplay is NewPlayer for a recording. The player first runs through it once,
// so that the timeline has its full length.
func NewReplay(recording search.Recording, changed func()) *Player {
	h := historyOf(search.Replay(recording))
	h.checkpointLimit = min(h.checkpointLimit, replayLevels/max(recording.Size, 1)&^1)
	p := newPlayer(h, search.Replay(recording), changed)
	p.send(func(*worker) { h.runToEnd(p.ctx) })
	return p
}

func newPlayer(h *history, ahead *search.Search, changed func()) *Player {
	w := &worker{history: h, scout: scout{search: ahead}}
	w.setPace(Pace{Speed: Auto})
	p := &Player{changed: changed, wake: make(chan struct{}, 1), latest: w.snapshot()}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.running.Go(func() { p.loop(w) })
	return p
}

// Close stops the goroutine and waits for it, which takes at most one batch.
func (p *Player) Close() {
	p.cancel()
	p.running.Wait()
}

// Snapshot returns the latest snapshot.
func (p *Player) Snapshot() *Snapshot {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.toldAt.IsZero() {
		p.throttle.waited(time.Since(p.toldAt))
		p.toldAt = time.Time{}
	}
	return p.latest
}

// SetPace says how the search plays.
func (p *Player) SetPace(pace Pace) { p.send(func(w *worker) { w.setPace(pace) }) }

// Pause stops where the search is. The next Snapshot already says that it does not run.
func (p *Player) Pause() {
	p.steer((*worker).pause)
	p.mu.Lock()
	defer p.mu.Unlock()
	paused := *p.latest
	paused.Running, paused.Seeking, paused.Phase = false, false, Reading
	p.latest = &paused
}

// Toggle pauses a running search and plays a paused one.
func (p *Player) Toggle() {
	if p.Snapshot().Running {
		p.Pause()
		return
	}
	p.steer(func(w *worker) {
		if w.running() { // a second press, before the first has shown
			w.pause()
		} else {
			w.playTo(0)
		}
	})
}

// GoToStep goes to the given step and pauses.
func (p *Player) GoToStep(step int64) { p.steer(func(w *worker) { w.goToStep(step) }) }

// NextSolution runs flat out to the next solution, or to the end, and pauses.
func (p *Player) NextSolution() {
	p.steer(func(w *worker) { w.goToSolution(w.history.search.Counters().Solutions + 1) })
}

// PreviousSolution goes back to the last solution before this step, or to the start.
func (p *Player) PreviousSolution() {
	p.steer(func(w *worker) {
		number := w.history.search.Counters().Solutions
		if w.history.search.Step().Op == search.OpSolution {
			number--
		}
		w.goToSolution(number)
	})
}

// SeekBefore pauses a few steps before the search finds the solution, running
// ahead if it has not found it yet.
func (p *Player) SeekBefore(solution engine.Placement) {
	p.steer(func(w *worker) { w.goBefore(solution) })
}

// steer sends a command that moves the search. It also works one batch, so that
// a short seek is over before the next command is read.
func (p *Player) steer(command func(*worker)) {
	p.send(func(w *worker) {
		command(w)
		w.work()
	})
}

func (p *Player) send(command func(*worker)) {
	p.mu.Lock()
	p.mailbox = append(p.mailbox, command)
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default: // it will wake anyway
	}
}

func (p *Player) loop(w *worker) {
	defer w.scout.search.Close()
	defer func() { w.history.search.Close() }()
	var published time.Time
	for sleep := forever; ; {
		select {
		case <-p.ctx.Done():
			return
		case <-p.wake:
		case <-time.After(max(sleep, p.throttle.rest())):
		}
		p.mu.Lock()
		commands := p.mailbox
		p.mailbox = nil
		p.mu.Unlock()
		for _, command := range commands {
			command(w)
		}
		sleep = w.work()
		if sleep > 0 || len(commands) > 0 || time.Since(published) >= halfFrame {
			p.publish(w.snapshot())
			published = time.Now()
		}
	}
}

func (p *Player) publish(snapshot *Snapshot) {
	p.mu.Lock()
	if len(p.mailbox) == 0 { // or it is out of date already, and could undo a Pause
		p.latest = snapshot
	}
	wasTold := !p.toldAt.IsZero()
	if !wasTold {
		p.toldAt = time.Now()
	}
	p.mu.Unlock()
	if !wasTold {
		p.changed()
	}
}
