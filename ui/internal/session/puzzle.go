package session

import (
	"context"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
)

// secondsBetweenSaves is how much of the clock a kill can lose.
const secondsBetweenSaves = 5

// clock times the latest puzzle.
type clock struct {
	making  job
	ticking job
	seconds int
	// timed is that puzzle, once known, and earlier has the times of those before it.
	timed   puzzleID
	earlier map[puzzleID]int
}

type puzzleID struct {
	game.Puzzle
	size int
}

// follow switches to the position's puzzle, which undo may have brought back.
func (c *clock) follow(position game.Position) {
	id := puzzleID{position.Puzzle, position.Size}
	if !position.InPuzzle() || id == c.timed {
		return
	}
	if c.ticking.stop(); c.earlier == nil {
		c.earlier = map[puzzleID]int{} // the first puzzle met owns the time that was restored
	} else {
		c.earlier[c.timed], c.seconds = c.seconds, c.earlier[id]
	}
	c.timed = id
}

// NewPuzzle replaces the player's board with a puzzle, as one undoable move.
func (s *Session) NewPuzzle(spec puzzle.Spec) {
	s.start(&s.clock.making, func(ctx context.Context, deliver deliver) {
		clues, err := puzzle.New(ctx, spec)
		deliver(func() {
			if err != nil {
				s.Complain(s.Words().Error(err))
				return
			}
			s.beginPuzzle(clues, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
		})
	})
}

// NauckPuzzle sets up Nauck's puzzle of 1850.
func (s *Session) NauckPuzzle() { s.beginPuzzle(puzzle.Nauck(), game.Puzzle{Level: game.Nauck}) }

func (s *Session) beginPuzzle(clues engine.Board, origin game.Puzzle) {
	position := game.NewPuzzle(clues, origin)
	s.clock.follow(position)
	s.clock.ticking.stop()
	s.clock.seconds = 0
	s.push(position)
}

// followClock keeps the clock going while an unsolved puzzle is on show.
func (s *Session) followClock() {
	c, position := &s.clock, s.Position()
	if s.view != OwnBoard || !position.InPuzzle() || position.IsSolved() {
		c.ticking.stop()
		return
	}
	if c.ticking.running() {
		return
	}
	seconds := c.seconds
	s.start(&c.ticking, func(ctx context.Context, deliver deliver) {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			seconds++
			now := seconds
			deliver(func() {
				if c.seconds = now; now%secondsBetweenSaves == 0 {
					s.save()
				}
			})
		}
	})
}
