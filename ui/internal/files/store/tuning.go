package store

import (
	"maps"

	"queens/engine/search"
)

// A Tuning holds the seeds and settings of the local searches that were
// changed, under names such as "annealing.cooling". It is never changed in place.
type Tuning map[string]float64

// LargestSeed is the last that the window offers.
const LargestSeed = 999_999

// writtenUnasked are the usual values that release 1.0.0 saved beside any that the
// user changed. They are no choices, unless the algorithm has its onlyChoices mark.
var writtenUnasked = Tuning{
	"annealing.seed": 16, "annealing.temperature": 2, "annealing.cooling": 0.99,
	"genetic.population": 24, "genetic.mutation": 0.8, "min-conflicts.seed": 1850,
}

const onlyChoices = "only-choices"

func tuningName(a search.Algorithm, setting search.Setting) string {
	return string(a) + "." + string(setting)
}

func (t Tuning) chosen(a search.Algorithm, setting search.Setting) (value float64, ok bool) {
	name := tuningName(a, setting)
	value, ok = t[name]
	if old, wasUsual := writtenUnasked[name]; wasUsual && value == old {
		return value, t[tuningName(a, onlyChoices)] == 1
	}
	return value, ok
}

// Setup returns an algorithm's. It passes over a senseless value.
func (t Tuning) Setup(a search.Algorithm) search.Setup {
	setup := a.Setup()
	if seed, ok := t.chosen(a, "seed"); ok && 0 <= seed && seed <= LargestSeed {
		setup.Seed = uint64(seed)
	}
	for _, setting := range a.Settings() {
		if value, ok := t.chosen(a, setting); ok && setting.Check(value) == nil {
			setup.Set(setting, value)
		}
	}
	return setup
}

// With returns the tuning with an algorithm's setup.
func (t Tuning) With(a search.Algorithm, setup search.Setup) Tuning {
	tuned := Tuning{}
	maps.Copy(tuned, t)
	tuned[tuningName(a, onlyChoices)] = 1
	tuned[tuningName(a, "seed")] = float64(setup.Seed)
	for _, setting := range a.Settings() {
		delete(tuned, tuningName(a, setting))
		if value, ok := setup.Chosen(setting); ok {
			tuned[tuningName(a, setting)] = value
		}
	}
	return tuned
}
