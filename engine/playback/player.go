// Package playback runs searches in the background at a chosen pace, forwards
// and backwards, and publishes what they look like as immutable snapshots.
package playback

import (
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
	// Length is the furthest step known, and Ticks are the steps of the
	// solutions up to there.
	Length int64
	Ticks  []int64
	// Reached counts the solutions up to the furthest step shown so far, and
	// Finds holds the first MaxKept of them. Going back forgets none.
	Reached int64
	Finds   []Find
	// Classes holds the index in Finds of each symmetry class's first member.
	//
	// Deprecated: Use engine.Board.Class on the finds, and call Player.OmitClasses.
	Classes []int
}

// A Player owns the goroutine that runs one search at a time. Its methods
// leave a command in a mailbox and return at once; only Close waits.
type Player struct {
	changed func()
	wake    chan struct{}
	quit    chan struct{}
	done    chan struct{}

	governor governor

	mu      sync.Mutex
	mailbox []func(*worker)
	run     int // counts Load and Unload, to tell a stale snapshot from a fresh one
	latest  *Snapshot
}

// NewPlayer starts a player with no search. It calls changed, on its own
// goroutine, whenever there is a new snapshot; changed must not block.
func NewPlayer(changed func()) *Player {
	p := &Player{changed: changed, wake: make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{})}
	go p.loop()
	return p
}

// Close stops the goroutine and waits for it, which takes at most one batch.
func (p *Player) Close() {
	close(p.quit)
	<-p.done
}

// Snapshot returns the latest snapshot of the search last loaded, or nil if
// there is none yet. It never returns one of an earlier search.
func (p *Player) Snapshot() *Snapshot {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.latest
}

// Load replaces the search by a new one, paused at its start. If the algorithm
// refuses the board, Load returns why and changes nothing.
func (p *Player) Load(a search.Algorithm, board engine.Board) error {
	return p.LoadWith(a, board, a.Setup())
}

// LoadWith is Load with the setup of a local search.
func (p *Player) LoadWith(a search.Algorithm, board engine.Board, setup search.Setup) error {
	if err := setup.Refusal(a, board); err != nil {
		return err
	}
	p.replace(func(w *worker) { w.load(a, board, setup) })
	return nil
}

// Unload drops the search.
func (p *Player) Unload() { p.replace((*worker).unload) }

// SetSpeed sets the pace of Play, for this search and later ones.
func (p *Player) SetSpeed(speed Speed) { p.send(func(w *worker) { w.pacer.setSpeed(speed) }) }

// SetPauseAtSolutions says whether Play pauses at each solution.
func (p *Player) SetPauseAtSolutions(on bool) { p.send(func(w *worker) { w.pauseAtSolution = on }) }

// Play runs on at the set speed; from the end, it starts again.
func (p *Player) Play() { p.steer((*worker).play) }

// Pause stops where the search is.
func (p *Player) Pause() { p.steer((*worker).pause) }

// Toggle pauses a running search and plays a paused one.
func (p *Player) Toggle() {
	p.steer(func(w *worker) {
		if w.running() {
			w.pause()
		} else {
			w.play()
		}
	})
}

// Step goes the given number of steps forward, or back if negative, and pauses.
func (p *Player) Step(steps int64) { p.steer(func(w *worker) { w.goToStep(w.position() + steps) }) }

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

// steer sends a command that means nothing without a search. It also works one
// batch, so that a short seek is over before the next command is read.
func (p *Player) steer(command func(*worker)) {
	p.send(func(w *worker) {
		if w.history != nil {
			command(w)
			w.work()
		}
	})
}

func (p *Player) replace(command func(*worker)) {
	p.mu.Lock()
	p.run++
	p.latest = nil
	p.mailbox = append(p.mailbox, command)
	p.mu.Unlock()
	p.rouse()
}

func (p *Player) send(command func(*worker)) {
	p.mu.Lock()
	p.mailbox = append(p.mailbox, command)
	p.mu.Unlock()
	p.rouse()
}

func (p *Player) rouse() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *Player) loop() {
	defer close(p.done)
	w := &worker{pacer: pacer{speed: DefaultSpeed}}
	defer w.unload()
	var published time.Time
	for {
		p.mu.Lock()
		commands, run := p.mailbox, p.run
		p.mailbox = nil
		p.mu.Unlock()
		for _, command := range commands {
			command(w)
		}
		sleep := w.work()
		if w.history != nil && (sleep > 0 || len(commands) > 0 || time.Since(published) >= halfFrame) {
			p.publish(run, w.snapshot())
			published = time.Now()
		}
		select {
		case <-p.quit:
			return
		case <-p.wake:
		case <-time.After(max(sleep, time.Duration(p.governor.rest.Load()))):
		}
	}
}

func (p *Player) publish(run int, snapshot *Snapshot) {
	p.mu.Lock()
	current := run == p.run
	if current {
		p.latest = snapshot
	}
	p.mu.Unlock()
	if current {
		p.changed()
	}
}
