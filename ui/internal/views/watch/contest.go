package watch

import (
	"context"
	"slices"
	"time"

	"queens/engine/compare"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

// budget is the time that each algorithm gets in a comparison.
const budget = 2 * time.Second

// A comparison is the model of the table of costs.
type comparison struct {
	host *view.Host
	// goal is search.OpSolution for the first solution, or search.OpEnd.
	goal search.Op

	size      int // 0 until a comparison is started
	measuring jobs.Job
	results   []compare.Result
}

// follow measures a size that has not been measured.
func (c *comparison) follow(size int) {
	if size != c.size {
		c.size = size
		c.measure()
	}
}

func (c *comparison) measure() {
	size := c.size
	c.results = nil
	c.host.Jobs.Start(&c.measuring, func(ctx context.Context, deliver jobs.Deliver) {
		var results []compare.Result
		compare.Measure(ctx, size, budget, func(result compare.Result) {
			results = append(results, result)
			soFar := slices.Clip(results)
			deliver(func() { c.results = soFar })
		})
	})
}

// toggle cancels the measuring, or starts it again.
func (c *comparison) toggle() {
	if c.measuring.Running() {
		c.measuring.Stop()
	} else {
		c.measure()
	}
	c.host.Acted()
}

// abandon stops a comparison that nobody is looking at. It starts again when followed.
func (c *comparison) abandon() {
	if c.measuring.Running() {
		c.measuring.Stop()
		c.size = 0
	}
}

func (c *comparison) cost(result compare.Result) compare.Cost {
	if c.goal == search.OpEnd {
		return result.ToEnd
	}
	return result.ToFirst
}

// A race is the model of two algorithms running side by side.
type race struct {
	playback.Race
	host *view.Host

	racing jobs.Job
	speeds chan playback.Speed
	speed  playback.Speed // the last one sent
	steps  chan struct{}
	paused bool
	// standing is nil until the first report.
	standing *playback.Standing
}

func (r *race) start(size int, goal search.Op) {
	speeds, steps := make(chan playback.Speed, 1), make(chan struct{}, 1)
	r.Size, r.Goal, r.steps = size, goal, steps
	r.speeds, r.speed, r.paused, r.standing = speeds, 0, false, nil
	rules := r.Race
	r.host.Jobs.Start(&r.racing, func(ctx context.Context, deliver jobs.Deliver) {
		// It fails only by being cancelled: no algorithm refuses an empty board.
		_ = rules.RunWithSteps(ctx, speeds, steps, func(standing playback.Standing) {
			deliver(func() { r.standing = &standing })
		})
	})
}

// setPace replaces any speed that the race has not read yet, so it never blocks.
func (r *race) setPace() {
	speed := solver.Speed(r.host.Settings(), r.Size)
	if r.paused {
		speed = 0
	}
	if speed == r.speed || !r.racing.Running() {
		return
	}
	select {
	case <-r.speeds:
	default:
	}
	r.speed = speed
	r.speeds <- speed
}

func (r *race) playOrPause() {
	if r.racing.Running() {
		r.paused = !r.paused
	} else {
		r.start(r.Size, r.Goal)
	}
	r.host.Acted()
}

// step pauses the race, and lets the rival who is behind go on.
func (r *race) step() {
	r.paused = true
	r.setPace()
	select {
	case r.steps <- struct{}{}:
	default: // one is waiting already
	}
	r.host.Acted()
}

func (r *race) sentence() string {
	words := r.host.Words()
	if r.standing == nil || r.standing.Done != [2]bool{true, true} {
		return words.Get("race.running")
	}
	winner, loser := &r.standing.Frames[0], &r.standing.Frames[1]
	if loser.Counters.Work < winner.Counters.Work {
		winner, loser = loser, winner
	}
	switch {
	case winner.Step.Outcome == search.GaveUp || loser.Step.Outcome == search.GaveUp:
		return words.Get("race.gave-up")
	case r.Goal == search.OpEnd && winner.Algorithm.Exhaustive() != loser.Algorithm.Exhaustive():
		return words.Get("race.unlike")
	case winner.Counters.Work == loser.Counters.Work:
		return words.Get("race.tie", winner.Counters.Work)
	}
	return words.Get("race.won", words.AlgorithmName(winner.Algorithm), winner.Counters.Work, loser.Counters.Work)
}
