package model

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/text"
)

// LocalSearch holds what only a local search has: its settings, its plot and its many runs.
type LocalSearch struct {
	// Runs are many runs at these settings.
	Runs runs.Batch

	app      *core.App
	playback *Playback
	reload   func(search.Task)
	// first is the board that the search will begin with, and furthest the latest
	// frame seen. Both are nil for any other search.
	first, furthest *search.Frame
}

// notches are the values that the window offers for each setting.
var notches = map[search.Setting][]float64{
	search.Sideways:    {0, 1, 2, 5, 10, 20, 50, 100, 1000},
	search.Restarts:    {0, 1, 2, 5, 10, 20, 50, 100, 1000},
	search.Temperature: {0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 100},
	search.Cooling:     {0.5, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 0.9995, 0.9999, 1},
	search.Population:  {2, 4, 8, 12, 24, 48, 96},
	search.Mutation:    {0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1},
}

func (l *LocalSearch) task() search.Task { return l.playback.Snapshot.Task }

// reset works out the first board, so that the screen does not open empty.
func (l *LocalSearch) reset() {
	l.first, l.furthest = nil, nil
	if l.task().Algorithm.Exhaustive() {
		return
	}
	s, _ := search.Start(l.task()) // the player has already accepted the task
	defer s.Close()
	s.Advance(search.Until{Steps: 1})
	l.first = new(s.Frame())
	l.furthest = l.first
	l.follow()
}

func (l *LocalSearch) follow() {
	if now := l.playback.Readable; l.furthest != nil && now.Counters.Steps > l.furthest.Counters.Steps {
		l.furthest = &now.Frame
	}
}

// Frame returns the frame for the pictures of a local search, which before its start is its first board.
func (l *LocalSearch) Frame() *search.Frame {
	if l.playback.AtStart() || l.playback.Readable.Act == 0 {
		return l.first
	}
	return &l.playback.Readable.Frame
}

// isSolved is true from a local search's one solution on, which needs no number.
func (l *LocalSearch) isSolved() bool {
	return l.first != nil && l.playback.Snapshot.Counters.Solutions > 0
}

// startKey is that of the sentence before a search that starts from the user's queens.
func (l *LocalSearch) startKey() text.Key {
	if l.task().Setup.IsTurned {
		return "walk.turned"
	}
	return "watch.start.yours"
}

// Course returns the plot of a local search.
func (l *LocalSearch) Course() diagram.Course {
	return diagram.CourseOf(l.Frame(), l.furthest, l.app.Words())
}

// FollowRuns keeps the many runs in step with the settings, if they are on
// show. A slow batch waits while the search plays, or it would cost frames.
func (l *LocalSearch) FollowRuns(areShown bool) {
	if areShown && l.first != nil && (!l.playback.Running() || !l.Runs.IsSlowWith(l.task())) {
		l.Runs.Follow(l.app.Jobs, l.task())
	} else {
		l.Runs.Stop()
	}
}

// restart takes a task with another setup, and plays on if the search was playing.
func (l *LocalSearch) restart(task search.Task) {
	task.Setup.Steering = nil // those moves were made on other boards
	l.app.Remember(func(state *store.State) { state.Tuning = state.Tuning.With(task.Algorithm, task.Setup) })
	l.app.DropNotice()
	l.reload(task)
	l.app.Redraw()
}

// nextNotch returns the value one notch up or down, if there is one.
func (l *LocalSearch) nextNotch(setting search.Setting, direction int) (float64, bool) {
	at, isOnNotch := slices.BinarySearch(notches[setting], l.task().Value(setting))
	if isOnNotch || direction < 0 {
		at += direction
	}
	if at < 0 || at == len(notches[setting]) {
		return 0, false
	}
	return notches[setting][at], true
}

// CanAdjust reports whether a setting has a notch in a direction, which is +1 or -1.
func (l *LocalSearch) CanAdjust(setting search.Setting, direction int) bool {
	_, ok := l.nextNotch(setting, direction)
	return ok
}

// Adjust moves a setting one notch in a direction, and restarts.
func (l *LocalSearch) Adjust(setting search.Setting, direction int) {
	if value, ok := l.nextNotch(setting, direction); ok {
		l.Set(setting, value)
	}
}

// Set restarts with another value of a setting. Back at its usual value, it follows the size again.
func (l *LocalSearch) Set(setting search.Setting, value float64) {
	task := l.task()
	task.Setup.Set(setting, value)
	if value == setting.Usual(task.Problem.Size) {
		task.Setup.Unset(setting)
	}
	l.restart(task)
}

// Steer makes the move whose cost stands on a square, and pauses at the costs that follow.
func (l *LocalSearch) Steer(to engine.Square) {
	shown := l.playback.Snapshot
	if task, step, ok := shown.Steered(to); ok {
		l.reload(task)
		// The steps so far are the same, so the board need not show the start while the player catches up.
		l.playback.Snapshot, l.playback.Readable = shown, shown
		l.playback.GoToStep(step + 1)
	}
}

// SetSeed restarts with another seed. A first board that came from Play is kept.
func (l *LocalSearch) SetSeed(seed uint64) {
	task := l.task()
	task.Setup.Seed = seed
	l.restart(task)
}

// NewStart takes the next seed, and a first board at random.
func (l *LocalSearch) NewStart() {
	task := l.task()
	task.Setup.Seed = (task.Setup.Seed + 1) % (store.LargestSeed + 1)
	l.restart(task.StartingFrom(engine.Squares{}))
}

// StartFromPlay makes the player's queens the first board, clashes and all.
func (l *LocalSearch) StartFromPlay() {
	task, history := l.task(), l.app.State().History
	history.Rewind(task.Problem.Size)
	position := history.Position()
	if position.Size != task.Problem.Size || position.Queens.Len() == 0 {
		l.app.Complain(l.app.Words().Get("walk.none-yours"))
		return
	}
	task.Problem = position.Clues()
	l.restart(task.StartingFrom(position.Queens))
}

// PlotTitle says what a local search's plot is of.
func PlotTitle(words text.Catalog, a search.Algorithm) string {
	if a.Shows(search.ShowsPopulation) {
		return words.Get("plot.fitness")
	}
	return words.Get("plot.title")
}
