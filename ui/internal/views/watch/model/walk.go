package model

import (
	"slices"

	"queens/engine"
	"queens/engine/compare"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/watch/runs"
)

// Walk is the part of the model that only a local search needs.
type Walk struct {
	Setup search.Setup
	// Runs are a thousand at these settings.
	Runs runs.Batch
	// first is the board that the search will begin with, and furthest the latest frame seen.
	first, furthest *search.Frame
}

// notches are the values that the window offers for each setting.
var notches = map[search.Setting][]float64{
	search.Sideways:    {0, 1, 2, 5, 10, 20, 50, 100, 1000},
	search.Restarts:    {0, 1, 2, 5, 10, 20, 50, 100, 1000},
	search.Temperature: {0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 100},
	search.Cooling:     {0.5, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 0.9999, 1},
	search.Population:  {2, 4, 8, 12, 24, 48, 96},
	search.Mutation:    {0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1},
}

// Shows reports whether the algorithm has something to show.
func (m *Model) Shows(exhibit search.Exhibits) bool { return m.Algorithm.Traits().Shows.Has(exhibit) }

// IsWalk reports whether the search is a local one.
func (m *Model) IsWalk() bool { return m.Shows(search.ShowsCourse) }

// setupFor returns an algorithm's settings, with a first board if it takes one.
func (m *Model) setupFor(a search.Algorithm, start engine.Squares) search.Setup {
	setup := m.host.State().Tuning.Setup(a)
	setup.Start = start
	if a.Exhaustive() {
		setup.Start = engine.Squares{}
	}
	return setup
}

// SeriesOf returns the runs of a local search on this board, at its settings.
func (m *Model) SeriesOf(a search.Algorithm) compare.Series {
	return compare.Series{Algorithm: a, Problem: m.Problem, Setup: m.setupFor(a, m.Setup.Start)}
}

// beginWalk works out the first board, so that the screen does not open empty.
func (m *Model) beginWalk() {
	m.first, m.furthest = nil, nil
	if !m.IsWalk() {
		return
	}
	s, _ := search.StartWith(m.Algorithm, m.Problem, m.Setup) // the player has taken it
	defer s.Close()
	for s.Step().Op != search.OpEnd && s.Frame().State.Walk.Course == nil {
		s.Advance(search.Until{Ops: search.OpPlace | search.OpMove})
	}
	m.first = new(s.Frame())
	m.furthest = m.first
}

// WalkFrame returns the frame for the pictures of a local search, which before its start is its first board.
func (m *Model) WalkFrame() *search.Frame {
	if m.AtStart() || m.Readable.Act == 0 {
		return m.first
	}
	return &m.Readable.Frame
}

// Course returns the plot of a local search.
func (m *Model) Course() diagram.Course {
	return diagram.CourseOf(m.WalkFrame(), m.furthest, m.host.Words())
}

// FollowRuns keeps the thousand runs in step with the settings, if they are on
// show. A slow batch waits while the search plays, or it would cost frames.
func (m *Model) FollowRuns(areShown bool) {
	series := m.SeriesOf(m.Algorithm)
	if areShown && m.IsWalk() && (!m.Running() || !m.Runs.IsSlowWith(series)) {
		m.Runs.Follow(m.host.Jobs, series)
	} else {
		m.Runs.Stop()
	}
}

// retune starts the search again with another setup, and plays on if it was playing.
func (m *Model) retune(problem engine.Board, setup search.Setup) {
	m.host.Remember(func(state *store.State) { state.Tuning = state.Tuning.With(m.Algorithm, setup) })
	m.host.Acted()
	m.reload(m.Algorithm, problem, setup)
	m.host.Redraw()
}

// nextNotch returns the value one notch up or down, if there is one.
func (m *Model) nextNotch(setting search.Setting, direction int) (float64, bool) {
	at, isOnNotch := slices.BinarySearch(notches[setting], m.Setup.Value(setting))
	if isOnNotch || direction < 0 {
		at += direction
	}
	if at < 0 || at == len(notches[setting]) {
		return 0, false
	}
	return notches[setting][at], true
}

// CanTurn reports whether a setting has a notch in a direction, which is +1 or -1.
func (m *Model) CanTurn(setting search.Setting, direction int) bool {
	_, ok := m.nextNotch(setting, direction)
	return ok
}

// Turn moves the setting there.
func (m *Model) Turn(setting search.Setting, direction int) {
	if value, ok := m.nextNotch(setting, direction); ok {
		setup := m.Setup
		setup.Set(setting, value)
		m.retune(m.Problem, setup)
	}
}

// SetSeed keeps the first board, if that is the player's.
func (m *Model) SetSeed(seed uint64) {
	setup := m.Setup
	setup.Seed = seed
	m.retune(m.Problem, setup)
}

// NewStart takes the next seed, and a first board at random.
func (m *Model) NewStart() {
	setup := m.Setup
	setup.Seed, setup.Start = (setup.Seed+1)%(store.LargestSeed+1), engine.Squares{}
	m.retune(m.Problem, setup)
}

// StartFromPlay makes the player's queens the first board, clashes and all.
func (m *Model) StartFromPlay() {
	history := m.host.State().History
	history.Rewind(m.Problem.Size)
	position, setup := history.Position(), m.Setup
	if position.Size != m.Problem.Size || position.Queens.Len() == 0 {
		m.host.Complain(m.host.Words().Get("walk.none-yours"))
		return
	}
	setup.Start = position.Queens
	m.retune(position.Clues(), setup)
}
