package play

import (
	"context"
	"time"

	"queens/engine/game"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// secondsBetweenSaves is how much of the clock a kill can lose.
const secondsBetweenSaves = 5

// An effort is the time and the hints spent on the board. In free play its
// puzzle is zero, and only the hints count.
type effort struct {
	progress.Attempt
	host    *view.Host
	ticking jobs.Job
	// hinted is the position of the last hint, which is not counted twice.
	hinted game.Position
	// size is that of the board, and freeHints has the hints of free play at the others.
	size      int
	freeHints map[int]int
}

func newEffort(host *view.Host) effort {
	state := host.State()
	position := state.History.Position()
	attempt := progress.Attempt{Puzzle: progress.PuzzleOf(position), Seconds: state.PuzzleSeconds, Hints: state.Hints}
	return effort{Attempt: attempt, host: host, size: position.Size, freeHints: map[int]int{}}
}

// follow switches to the position's puzzle, whose clock goes on from where it
// was left. The one before goes into the records, as undo can bring it back.
func (e *effort) follow(position game.Position) {
	e.hinted = game.Position{}
	spec := progress.PuzzleOf(position)
	if spec == e.Puzzle && position.Size == e.size {
		return
	}
	e.ticking.Stop()
	if e.Puzzle.Level != "" {
		e.record(progress.Unfinished)
	} else {
		e.freeHints[e.size] = e.Hints
	}
	e.Attempt, e.size = e.host.State().Records.Of(spec), position.Size
	if !position.InPuzzle() {
		e.Hints = e.freeHints[e.size]
	}
}

// reset starts from no time and no hints.
func (e *effort) reset() {
	e.ticking.Stop()
	e.Attempt, e.hinted = progress.Attempt{Puzzle: e.Puzzle}, game.Position{}
}

// ended returns how the records say that the puzzle first ended.
func (e *effort) ended() progress.Outcome { return e.host.State().Records.Of(e.Puzzle).Outcome }

func (e *effort) record(outcome progress.Outcome) {
	e.Outcome = outcome
	e.host.Remember(func(state *store.State) { state.Records = state.Records.With(e.Attempt) })
}

// countHint counts a hint or a check. The first on an empty free board begins a new count.
func (e *effort) countHint(position game.Position) {
	if position == e.hinted {
		return
	}
	e.begin(position)
	e.hinted = position
	e.Hints++
	e.host.Remember(e.store)
}

// begin is told of the position that the player is about to work on. In free
// play, a board without queens or marks is a new start.
func (e *effort) begin(position game.Position) {
	if !position.InPuzzle() && position.Queens.Len()+position.Marks.Len() == 0 && position != e.hinted {
		e.reset()
	}
}

// store leaves the saved board's time and hints alone while another size is on show.
func (e *effort) store(state *store.State) {
	if state.History.Position().Size == e.size {
		state.PuzzleSeconds, state.Hints = e.Seconds, e.Hints
	} else if e.Puzzle.Level != "" {
		state.Records = state.Records.With(e.Attempt)
	}
}

// run starts or stops the clock.
func (e *effort) run(running bool) {
	switch {
	case running == e.ticking.Running():
	case running:
		e.startTicking()
	default:
		e.ticking.Stop()
		e.host.Remember(e.store)
	}
}

func (e *effort) startTicking() {
	start := e.Seconds
	e.host.Jobs.Start(&e.ticking, func(ctx context.Context, deliver jobs.Deliver) {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for seconds := start + 1; ; seconds++ {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				deliver(func() { e.tick(seconds) })
			}
		}
	})
}

func (e *effort) tick(seconds int) {
	e.Seconds = seconds
	if seconds%secondsBetweenSaves == 0 {
		e.host.Remember(e.store)
	}
}
