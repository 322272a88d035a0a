package narrate

import (
	"slices"
	"strconv"
	"strings"

	"queens/engine/search"
	"queens/ui/internal/words/text"
)

// localStep tells a step of a local search. It returns "" for any other, and
// for one that has a text under its outcome.
func localStep(words text.Catalog, frame *search.Frame) string {
	walk, step := frame.State.Walk, frame.Step
	switch {
	case walk == nil:
		return ""
	case step.Op == search.OpEnd:
		return localEnding(words, frame)
	case frame.State.Generation != nil:
		return breeding(words, frame)
	case step.Outcome == search.Scattered:
		return scattered(words, frame)
	case step.Outcome == search.Weighed:
		return words.Sentences(attackingPairs(words, walk.Pairs), bestMove(words, frame))
	case step.Outcome == search.Moved && walk.Sideways > 0:
		return words.Get("climb.sideways", walk.Sideways, int(frame.Value(search.Sideways)))
	case step.Outcome == search.Placed && step.Square == walk.From:
		return words.Get("walk.stays")
	case step.Outcome == search.Steered:
		return words.Sentences(words.Get("climb.steered"), attackingPairs(words, walk.Pairs))
	case step.Outcome == search.Moved:
		row := rowName(words, step.Square.Row, frame.Problem.Size)
		return words.Sentences(words.Get("walk.moved", row), attackingPairs(words, walk.Pairs))
	}
	return annealing(words, step.Outcome, walk)
}

func attackingPairs(words text.Catalog, count int) string {
	if count == 0 {
		return words.Get("walk.no-pairs")
	}
	return words.Plural("walk.pairs", int64(count))
}

// Moves writes a number of an algorithm's moves, which may be proposals or generations.
func Moves(words text.Catalog, shows search.Exhibits, count int64) string {
	if shows.Has(search.ShowsPopulation) {
		return words.Plural("walk.generations", count)
	}
	if shows.Has(search.ShowsTemperature) {
		return words.Plural("walk.proposals", count)
	}
	return words.Plural("walk.moves", count)
}

func localEnding(words text.Catalog, frame *search.Frame) string {
	walk, allowed := frame.State.Walk, frame.Problem.Allowed()
	effort := Moves(words, frame.Algorithm.Traits().Shows, walk.Moves)
	if walk.Restarts > 0 {
		effort = words.Plural("walk.with-restarts", walk.Restarts, effort)
	}
	switch {
	case frame.Step.Outcome == search.Finished:
		return words.Get("walk.solved", effort)
	case slices.Contains(allowed[:frame.Problem.Size], 0):
		return words.Get("walk.no-room")
	}
	return words.Get("walk.gave-up", effort)
}

func scattered(words text.Catalog, frame *search.Frame) string {
	walk, start, size := frame.State.Walk, &frame.Setup.Start, frame.Problem.Size
	how := words.Get("walk.random")
	switch {
	case walk.Restarts > 0:
		how = words.Get("climb.restart", walk.Restarts)
	case frame.Setup.IsTurned:
		how = words.Get("walk.turned")
	case start.Len() == size:
		how = words.Get("walk.yours")
	case start.Len() > 0:
		how = words.Get("walk.partly-yours")
	}
	return words.Sentences(how, attackingPairs(words, walk.Pairs))
}

// bestMove says what the best of the moves weighed would do.
func bestMove(words text.Catalog, frame *search.Frame) string {
	walk := frame.State.Walk
	switch {
	case slices.Max(frame.State.Table) == search.Blank:
		return words.Get("climb.no-move")
	case walk.Rise < 0:
		return words.Get("climb.best", walk.Pairs+walk.Rise)
	case walk.Rise == 0:
		return words.Get("climb.plateau")
	}
	return words.Get("climb.minimum")
}

func stuck(words text.Catalog, frame *search.Frame) string {
	walk := frame.State.Walk
	if !frame.Algorithm.Shows(search.ShowsCosts) { // it has not weighed every move, so it only knows this
		return words.Get("walk.stuck", walk.Sideways)
	}
	where, next := words.Get("climb.stuck"), words.Get("climb.restarts")
	if walk.Rise == 0 && walk.Sideways > 0 {
		where = words.Plural("climb.stuck-sideways", int64(walk.Sideways))
	} else if walk.Rise == 0 {
		where = words.Get("climb.stuck-level")
	}
	if walk.Restarts == int64(frame.Value(search.Restarts)) {
		next = words.Get("climb.no-restart")
	}
	return words.Sentences(where, next)
}

func annealing(words text.Catalog, outcome search.Outcome, walk *search.Walk) string {
	switch {
	case outcome == search.Gambled:
		return words.Get("anneal.gambled", Chance(words, walk.Throw), Chance(words, walk.Chance))
	case outcome == search.Rejected:
		return words.Get("anneal.rejected", Chance(words, walk.Throw), Chance(words, walk.Chance))
	case outcome != search.Proposed:
		return ""
	case walk.Rise < 0:
		return words.Plural("anneal.better", int64(-walk.Rise))
	case walk.Rise == 0:
		return words.Get("anneal.level")
	}
	return words.Plural("anneal.worse", int64(walk.Rise), Temperature(walk.Temperature), Chance(words, walk.Chance))
}

// Chance writes a number from 0 to 1.
func Chance(words text.Catalog, chance float64) string {
	if chance < 0.001 {
		return words.Get("anneal.tiny")
	}
	return strconv.FormatFloat(chance, 'f', 3, 64)
}

// Temperature writes a temperature to three significant digits.
func Temperature(t float64) string { return strconv.FormatFloat(t, 'g', 3, 64) }

func breeding(words text.Catalog, frame *search.Frame) string {
	generation, size := frame.State.Generation, frame.Problem.Size
	fitness := generation.Fitness
	fittest := words.Get("breed.fittest", generation.FrameFitness, generation.TopFitness)
	switch frame.Step.Outcome {
	case search.Scattered:
		if frame.Setup.Start.Len() > 0 {
			return words.Sentences(words.Get("breed.yours", len(fitness)), fittest)
		}
		return words.Sentences(words.Get("breed.random", len(fitness)), fittest)
	case search.Paired:
		first, second := generation.Parents[0], generation.Parents[1]
		return words.Get("breed.paired", generation.Child, len(fitness), fitness[first], fitness[second])
	case search.Crossed:
		return words.Get("breed.crossed", rowName(words, generation.Cut-1, size))
	case search.Mutated:
		return words.Get("breed.mutated", rowName(words, frame.Step.Square.Row, size))
	case search.Replaced:
		return words.Sentences(words.Get("breed.replaced", frame.State.Walk.Moves), fittest)
	}
	return ""
}

// Setting names a setting of a local search.
func Setting(words text.Catalog, setting search.Setting) string {
	return words.Get("setting." + text.Key(setting))
}

// SettingValue writes the value of a setting as it is typed.
func SettingValue(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Settings lists the settings of a task or, given it at several sizes, each value that they take: "Population: 24/96".
func Settings(words text.Catalog, tasks ...search.Task) string {
	var items []string
	for _, setting := range tasks[0].Algorithm.Settings() {
		var values []string
		for _, task := range tasks {
			values = append(values, SettingValue(task.Value(setting)))
		}
		listed := strings.Join(slices.Compact(values), "/")
		items = append(items, words.Get("setting.value", Setting(words, setting), listed))
	}
	return words.List(items)
}

// Variant names a local search with its Settings, if it has any.
func Variant(words text.Catalog, tasks ...search.Task) string {
	name := AlgorithmName(words, tasks[0].Algorithm)
	if settings := Settings(words, tasks...); settings != "" {
		return words.Get("setting.variant", name, settings)
	}
	return name
}
