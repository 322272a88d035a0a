package play

import (
	"context"
	"time"

	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// secondsBetweenSaves is the most time that is lost if the process is killed.
const secondsBetweenSaves = 15

// runClock starts the clock, or stops it and saves the time.
func (p *puzzleGame) runClock(running bool) {
	switch {
	case running == p.ticking.Running():
	case running:
		p.startTicking()
	default:
		p.ticking.Stop()
		p.save()
	}
}

func (p *puzzleGame) startTicking() {
	start := p.board.Seconds
	p.app.Jobs.Start(&p.ticking, func(ctx context.Context, deliver jobs.Deliver) {
		ticks := time.Tick(time.Second)
		for seconds := start + 1; ; seconds++ {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				deliver(func() { p.tick(seconds) })
			}
		}
	})
}

func (p *puzzleGame) tick(seconds int) {
	p.board.Seconds = seconds
	if seconds%secondsBetweenSaves == 0 {
		p.save()
	}
}

// time returns the time spent on the puzzle, or "" if none is to be shown.
func (p *puzzleGame) time() string {
	if p.isOpen() && p.app.Settings().Timer {
		return text.Clock(p.board.Seconds)
	}
	return ""
}
