package search

import "queens/engine"

// A Steering is a move that the user makes in a search's place, with those made
// before it. It never changes, so tasks can share it and still be compared.
type Steering struct {
	turn    int64
	to      engine.Square
	earlier *Steering
}

// Steered returns the task that takes the same steps up to the frame, and then
// moves a queen to a square, with the number of that step. It reports false
// unless the frame shows the cost of that move.
func (f *Frame) Steered(to engine.Square) (task Task, step int64, ok bool) {
	costs := f.State.Table
	if !f.Algorithm.Shows(ShowsCosts) || costs == nil || costs[to.Row*f.Problem.Size+to.Col] == Blank {
		return Task{}, 0, false
	}
	turn, earlier := f.State.Walk.turn(), f.Setup.Steering
	for earlier != nil && earlier.turn >= turn { // the user has stepped back, and chooses again
		earlier = earlier.earlier
	}
	task, step = f.Task, f.Counters.Steps+1
	task.Setup.Steering = &Steering{turn, to, earlier}
	if f.Step.Op == OpEnd { // the move takes the place of giving up
		step--
	}
	return task, step, true
}

// at returns the move that the user made at a turn, if any.
func (s *Steering) at(turn int64) (to engine.Square, ok bool) {
	for ; s != nil; s = s.earlier {
		if s.turn == turn {
			return s.to, true
		}
	}
	return engine.Square{}, false
}
