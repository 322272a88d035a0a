package play

import (
	"context"
	"time"

	"queens/engine/game"
	"queens/ui/internal/jobs"
	"queens/ui/internal/store"
	"queens/ui/internal/view"
)

// secondsBetweenSaves is how much of the clock a kill can lose.
const secondsBetweenSaves = 5

// A clock times the latest puzzle.
type clock struct {
	host    *view.Host
	ticking jobs.Job
	seconds int
	timed   puzzleID
	// earlier has the times of the puzzles before it, which undo can bring back.
	earlier map[puzzleID]int
}

type puzzleID struct {
	game.Puzzle
	size int
}

func idOf(position game.Position) puzzleID { return puzzleID{position.Puzzle, position.Size} }

func newClock(host *view.Host, position game.Position) clock {
	return clock{host: host, seconds: host.State().PuzzleSeconds, timed: idOf(position), earlier: map[puzzleID]int{}}
}

// follow switches to the position's puzzle. The first puzzle met owns the time that was restored.
func (c *clock) follow(position game.Position) {
	id := idOf(position)
	if !position.InPuzzle() || id == c.timed {
		return
	}
	c.ticking.Stop()
	if c.timed.Puzzle != (game.Puzzle{}) {
		c.earlier[c.timed] = c.seconds
		c.seconds = c.earlier[id]
	}
	c.timed = id
}

func (c *clock) restart(position game.Position) {
	c.follow(position)
	c.ticking.Stop()
	c.seconds = 0
}

// run starts or stops the clock.
func (c *clock) run(running bool) {
	if !running {
		c.ticking.Stop()
		return
	}
	if c.ticking.Running() {
		return
	}
	start := c.seconds
	c.host.Jobs.Start(&c.ticking, func(ctx context.Context, deliver jobs.Deliver) {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for seconds := start + 1; ; seconds++ {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				deliver(func() { c.tick(seconds) })
			}
		}
	})
}

func (c *clock) tick(seconds int) {
	c.seconds = seconds
	if seconds%secondsBetweenSaves == 0 {
		c.host.Remember(func(state *store.State) { state.PuzzleSeconds = seconds })
	}
}
