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
	s.clock.ticking.stop()
	s.clock.seconds = 0
	s.push(game.NewPuzzle(clues, origin))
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
