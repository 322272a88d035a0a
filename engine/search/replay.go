package search

import "queens/engine"

// A Recording is the steps that some other program took on a bare board.
type Recording struct {
	Size  int
	Moves []Move
	// ByColumns says that the program fills columns, so that its mirror images are upside down.
	ByColumns bool
}

// A Move is one step of a Recording. A queen is placed only in an empty row,
// only the last one placed is lifted, and a solution has a full board. A step
// that breaks these rules is the zero Move, which changes nothing.
type Move struct {
	Op       Op
	Row, Col uint8
	// IsReflected says that the solution is the mirror image of the board.
	IsReflected bool
}

// Recorded is the Algorithm in the frames of a replay. It is not one of Algorithms.
const Recorded Algorithm = "recorded"

// Replay returns a search that takes the recording's steps, right or wrong, and
// then ends. A step that changes nothing shows as a try that is Blocked.
func Replay(recording Recording) *Search {
	build := func(t *tracer) machine {
		if recording.ByColumns {
			t.reflection = engine.Reflection + 2*engine.QuarterTurn
		}
		return &replay{t, recording.Moves}
	}
	return newSearch(Task{Algorithm: Recorded, Problem: engine.Board{Size: recording.Size}}, build)
}

// A replay has no data of its own: the number of steps taken says which move is next.
type replay struct {
	*tracer
	moves []Move
}

func (s *replay) run() {
	for _, queen := range s.route { // back to a checkpoint
		s.placed(queen.Row, queen.Col)
	}
	for !s.stopped && s.counters.Steps < int64(len(s.moves)) {
		s.take(s.moves[s.counters.Steps])
	}
}

func (s *replay) take(move Move) {
	at := engine.Square{Row: int(move.Row), Col: int(move.Col)}
	switch {
	case move.Op == OpPlace:
		s.placed(at.Row, at.Col)
	case move.Op == OpRemove:
		s.lifted(at.Row, at.Col)
	case move.Op == OpSolution && move.IsReflected:
		s.solution(Reflected)
	case move.Op == OpSolution:
		s.solution(Found)
	case move.Op != OpTry:
		s.emit(OpTry, Blocked, at)
	default:
		outcome := Safe
		if _, isAttacked := attackerOf(at, s.standing); isAttacked {
			outcome = Attacked
		}
		s.tested(at, outcome)
	}
}

// follows marks a dead end wherever the program is about to back up without a solution.
func (s *replay) follows() Act {
	if next := s.counters.Steps; next < int64(len(s.moves)) && s.moves[next].Op == OpRemove && s.step.Op != OpSolution {
		return ActSpent
	}
	return 0
}

func (*replay) describe(*State, Act) {}

func (*replay) memory(int) int { return 0 }
