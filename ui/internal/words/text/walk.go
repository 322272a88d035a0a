package text

import (
	"slices"
	"strconv"
	"strings"

	"queens/engine/search"
)

// narrateWalk tells a step of a local search. It returns "" for any other, and
// for one that has a text under its outcome.
func (c Catalog) narrateWalk(frame *search.Frame) string {
	walk, step := frame.State.Walk, frame.Step
	switch {
	case walk == nil:
		return ""
	case step.Op == search.OpEnd:
		return c.walkEnded(frame)
	case frame.State.Generation != nil:
		return c.breeding(frame)
	case step.Outcome == search.Scattered:
		return c.scattered(frame)
	case step.Outcome == search.Weighed:
		return c.Sentences(c.pairs(walk.Pairs), c.outlook(frame))
	case step.Outcome == search.Moved && walk.Sideways > 0:
		return c.Get("climb.sideways", walk.Sideways, int(frame.Setup.Value(search.Sideways)))
	case step.Outcome == search.Moved:
		return c.Sentences(c.Get("walk.moved", c.row(step.Square.Row, frame.Problem.Size)), c.pairs(walk.Pairs))
	}
	return c.annealing(step.Outcome, walk)
}

func (c Catalog) pairs(count int) string {
	if count == 0 {
		return c.Get("walk.no-pairs")
	}
	return c.Plural("walk.pairs", int64(count))
}

// Moves writes a number of an algorithm's moves, which may be proposals or generations.
func (c Catalog) Moves(shows search.Exhibits, count int64) string {
	if shows.Has(search.ShowsPopulation) {
		return c.Plural("walk.generations", count)
	}
	if shows.Has(search.ShowsTemperature) {
		return c.Plural("walk.proposals", count)
	}
	return c.Plural("walk.moves", count)
}

func (c Catalog) walkEnded(frame *search.Frame) string {
	walk, allowed := frame.State.Walk, frame.Problem.Allowed()
	effort := c.Moves(frame.Algorithm.Traits().Shows, walk.Moves)
	if walk.Restarts > 0 {
		effort = c.Plural("walk.with-restarts", walk.Restarts, effort)
	}
	switch {
	case frame.Step.Outcome == search.Finished:
		return c.Get("walk.solved", effort)
	case slices.Contains(allowed[:frame.Problem.Size], 0):
		return c.Get("walk.no-room")
	}
	return c.Get("walk.gave-up", effort)
}

func (c Catalog) scattered(frame *search.Frame) string {
	walk, start, size := frame.State.Walk, &frame.Setup.Start, frame.Problem.Size
	if frame.Step.Op == search.OpPlace { // one queen at a time
		if start.Has(frame.Step.Square) {
			return c.Get("walk.your-queen", c.Square(frame.Step.Square, size))
		}
		return ""
	}
	how := c.Get("walk.random")
	switch {
	case walk.Restarts > 0:
		how = c.Get("climb.restart", walk.Restarts)
	case start.Len() == size:
		how = c.Get("walk.yours")
	case start.Len() > 0:
		how = c.Get("walk.partly-yours")
	}
	return c.Sentences(how, c.pairs(walk.Pairs))
}

// outlook says what the best of the moves weighed would do.
func (c Catalog) outlook(frame *search.Frame) string {
	walk := frame.State.Walk
	switch {
	case slices.Max(frame.State.Table) == search.Blank:
		return c.Get("climb.no-move")
	case walk.Rise < 0:
		return c.Get("climb.best", walk.Pairs+walk.Rise)
	case walk.Rise == 0:
		return c.Get("climb.plateau")
	}
	return c.Get("climb.minimum")
}

func (c Catalog) stuck(frame *search.Frame) string {
	walk := frame.State.Walk
	where, next := c.Get("climb.stuck"), c.Get("climb.restarts")
	if walk.Rise == 0 && walk.Sideways > 0 {
		where = c.Plural("climb.stuck-sideways", int64(walk.Sideways))
	} else if walk.Rise == 0 {
		where = c.Get("climb.stuck-level")
	}
	if walk.Restarts == int64(frame.Setup.Value(search.Restarts)) {
		next = c.Get("climb.no-restart")
	}
	return c.Sentences(where, next)
}

func (c Catalog) annealing(outcome search.Outcome, walk *search.Walk) string {
	switch {
	case outcome == search.Gambled:
		return c.Get("anneal.gambled", c.Chance(walk.Throw), c.Chance(walk.Chance))
	case outcome == search.Rejected:
		return c.Get("anneal.rejected", c.Chance(walk.Throw), c.Chance(walk.Chance))
	case outcome != search.Proposed:
		return ""
	case walk.Rise < 0:
		return c.Plural("anneal.better", int64(-walk.Rise))
	case walk.Rise == 0:
		return c.Get("anneal.level")
	}
	return c.Plural("anneal.worse", int64(walk.Rise), Temperature(walk.Temperature), c.Chance(walk.Chance))
}

// Chance writes a number from 0 to 1.
func (c Catalog) Chance(chance float64) string {
	if chance < 0.001 {
		return c.Get("anneal.tiny")
	}
	return strconv.FormatFloat(chance, 'f', 3, 64)
}

// Temperature writes one to three digits.
func Temperature(t float64) string { return strconv.FormatFloat(t, 'g', 3, 64) }

func (c Catalog) breeding(frame *search.Frame) string {
	generation, size := frame.State.Generation, frame.Problem.Size
	fitness := generation.Fitness
	fittest := c.Get("breed.fittest", generation.FrameFitness, generation.TopFitness)
	switch frame.Step.Outcome {
	case search.Scattered:
		if frame.Setup.Start.Len() > 0 {
			return c.Sentences(c.Get("breed.yours", len(fitness)), fittest)
		}
		return c.Sentences(c.Get("breed.random", len(fitness)), fittest)
	case search.Paired:
		first, second := generation.Parents[0], generation.Parents[1]
		return c.Get("breed.paired", generation.Child, len(fitness), fitness[first], fitness[second])
	case search.Crossed:
		return c.Get("breed.crossed", c.row(generation.Cut-1, size))
	case search.Mutated:
		return c.Get("breed.mutated", c.row(frame.Step.Square.Row, size))
	case search.Replaced:
		return c.Sentences(c.Get("breed.replaced", frame.State.Walk.Moves), fittest)
	}
	return ""
}

var settingNames = map[search.Setting]Key{
	search.Sideways: "setting.sideways", search.Restarts: "setting.restarts",
	search.Temperature: "setting.temperature", search.Cooling: "setting.cooling",
	search.Population: "setting.population", search.Mutation: "setting.mutation",
}

// Setting names one.
func (c Catalog) Setting(setting search.Setting) string { return c.Get(settingNames[setting]) }

// Settings lists an algorithm's with their values, one to a line.
func (c Catalog) Settings(a search.Algorithm, setup *search.Setup) string {
	var lines []string
	for _, setting := range a.Settings() {
		lines = append(lines, c.Get("setting.value", c.Setting(setting), setup.Value(setting)))
	}
	return strings.Join(lines, "\n")
}
