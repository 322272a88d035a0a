package playback

import (
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"queens/engine/search"
)

// A Speed is a number of steps a second or, in a race, of operations.
type Speed float64

const (
	// Auto leaves the speed to a Story.
	Auto Speed = -1
	// fastestRead is the highest speed at which each step has a sentence of its own.
	fastestRead Speed = 2
	// FlatOut is as fast as the machine goes.
	FlatOut Speed = math.MaxFloat64
	// fastestBeats is the highest speed that also shows the calls and returns
	// between steps, each for the time of a step.
	fastestBeats Speed = 10
)

// A Pace says how fast a search plays, and where it pauses by itself.
type Pace struct {
	Speed            Speed
	PauseAtSolutions bool
	// HidesCalls passes over the beats that mean nothing without the code.
	HidesCalls bool
	// BreakAt pauses at every beat that has one of these acts.
	BreakAt search.Act
	// PauseAtStep pauses at that step, unless it is zero.
	PauseAtStep int64
}

const (
	// batch is the most steps between two looks at the mailbox: about a millisecond.
	batch = 50_000
	// costOfAStop is the time that it takes to look at a step, in steps.
	costOfAStop = 10
	// halfFrame is the shortest sleep, and the least time between two snapshots of
	// a running search, so that every frame has a fresh one.
	halfFrame = 8 * time.Millisecond
	// forever is the sleep of a goroutine with nothing to do.
	forever time.Duration = math.MaxInt64
)

// A pacer hands out steps at a steady rate.
type pacer struct {
	speed  Speed
	earned float64 // steps due and not yet taken; negative during a rest
	at     time.Time
}

// start makes the first step due at once.
func (p *pacer) start() { p.earned, p.at = 1, time.Now() }

// setSpeed also ends any rest, so that the new speed acts at once.
func (p *pacer) setSpeed(speed Speed) {
	p.due()
	p.speed, p.earned = speed, min(max(p.earned, 0), 1)
}

// due returns how many steps to take now. A machine that cannot keep up does
// not run up a debt.
func (p *pacer) due() int64 {
	now := time.Now()
	if p.speed == FlatOut {
		p.earned = batch
	} else {
		p.earned = min(p.earned+now.Sub(p.at).Seconds()*float64(p.speed), 1+float64(p.speed)/4)
	}
	p.at = now
	// The epsilon keeps rounding from putting off a step that is exactly due.
	return int64(min(max(p.earned+1e-6, 0), batch))
}

func (p *pacer) spend(steps int64) { p.earned -= float64(steps) }

// rest holds a solution on show for the time of 120 steps, at most two
// seconds. At speeds that nobody can follow it reports that there is no rest.
func (p *pacer) rest() bool {
	if p.speed > 1000 {
		return false
	}
	p.earned = 1 - min(120, 2*float64(p.speed))
	return true
}

// sleep returns the time until the next step is due.
func (p *pacer) sleep() time.Duration {
	if p.speed == FlatOut || p.earned >= 1 {
		return 0
	}
	return max(halfFrame, time.Duration((1-p.earned)/float64(p.speed)*float64(time.Second)))
}

const (
	// longWait for the window to take a snapshot means that it has missed a frame.
	longWait = 12 * time.Millisecond
	// longestRest after each batch still leaves a fresh snapshot for every frame.
	longestRest = 12 * time.Millisecond
	// fewCores is how many a window can keep busy when it has no graphics card.
	fewCores = 2
)

// A throttle keeps a search that runs flat out from making the window stutter
// on a small machine. Each long wait lengthens the search's rest between
// batches, and each short one shortens it a little, back to nothing.
type throttle struct{ nanoseconds atomic.Int64 }

func (g *throttle) rest() time.Duration { return time.Duration(g.nanoseconds.Load()) }

// waited is told how long a snapshot lay ready before the window took it.
func (g *throttle) waited(wait time.Duration) {
	rest := g.rest() * 49 / 50
	if wait > longWait && runtime.NumCPU() <= fewCores {
		rest = min(rest+longestRest/4, longestRest)
	} else if rest < longestRest/100 {
		rest = 0
	}
	g.nanoseconds.Store(int64(rest))
}
