package session

import (
	"context"
	"slices"
	"time"

	"queens/engine/compare"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/store"
)

// budget is the time that each algorithm gets in a comparison.
const budget = 2 * time.Second

type comparison struct {
	size      int // 0 until a comparison is started
	measuring job
	results   []compare.Result
}

func (s *Session) comparing() bool {
	return s.settings.LessonPanel && s.settings.Lesson == store.Compare
}

// followComparison measures whenever the table comes on show for a new size,
// and stops when it is put away.
func (s *Session) followComparison() {
	c := &s.comparison
	if s.comparing() {
		if c.size != s.Size() {
			s.measure()
		}
	} else if c.measuring.running() {
		c.measuring.stop()
		c.size = 0
	}
}

func (s *Session) measure() {
	c, size := &s.comparison, s.Size()
	c.size, c.results = size, nil
	s.start(&c.measuring, func(ctx context.Context, deliver deliver) {
		var results []compare.Result
		compare.Measure(ctx, size, budget, func(result compare.Result) {
			results = append(results, result)
			soFar := slices.Clip(results)
			deliver(func() { c.results = soFar })
		})
	})
}

// Comparison returns the results so far, and whether more are coming.
func (s *Session) Comparison() (results []compare.Result, measuring bool) {
	return s.comparison.results, s.comparison.measuring.running()
}

// ToggleComparison cancels the measuring, or starts it again.
func (s *Session) ToggleComparison() {
	if s.comparison.measuring.running() {
		s.comparison.measuring.stop()
	} else {
		s.measure()
	}
	s.changed()
}

type race struct {
	playback.Race
	job      job
	speeds   chan playback.Speed
	paused   bool
	standing *playback.Standing // nil until the first report
}

// StartRace races two algorithms to a goal on the empty board.
func (s *Session) StartRace(rivals [2]search.Algorithm, goal search.Op) {
	r, speeds := &s.race, make(chan playback.Speed, 1)
	s.player.Pause()
	r.Race, r.speeds, r.paused, r.standing = playback.Race{Size: s.Size(), Rivals: rivals, Goal: goal}, speeds, false, nil
	rules := r.Race
	s.start(&r.job, func(ctx context.Context, deliver deliver) {
		// It fails only by being cancelled: no algorithm refuses an empty board.
		_ = rules.Run(ctx, speeds, func(standing playback.Standing) { deliver(func() { r.standing = &standing }) })
	})
	s.setView(Racing)
	s.paceRace()
	s.changed()
}

// Race returns the rivals and, once there is one, their standing.
func (s *Session) Race() ([2]search.Algorithm, *playback.Standing) {
	return s.race.Rivals, s.race.standing
}

func (s *Session) toggleRace() {
	if !s.race.job.running() {
		s.StartRace(s.race.Rivals, s.race.Goal)
		return
	}
	s.race.paused = !s.race.paused
	s.paceRace()
	s.changed()
}

// paceRace replaces any speed that the race has not read yet, so it never blocks.
func (s *Session) paceRace() {
	r, speed := &s.race, s.speed()
	if !r.job.running() {
		return
	}
	if r.paused {
		speed = 0
	}
	select {
	case <-r.speeds:
	default:
	}
	r.speeds <- speed
}
