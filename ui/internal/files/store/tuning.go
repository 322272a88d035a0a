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

func tuningName(a search.Algorithm, setting search.Setting) string {
	return string(a) + "." + string(setting)
}

// Setup returns an algorithm's. It passes over a senseless value.
func (t Tuning) Setup(a search.Algorithm) search.Setup {
	setup := a.Setup()
	if seed, ok := t[tuningName(a, "seed")]; ok && 0 <= seed && seed <= LargestSeed {
		setup.Seed = uint64(seed)
	}
	for _, setting := range a.Settings() {
		if value, ok := t[tuningName(a, setting)]; ok && setting.Check(value) == nil {
			setup.Set(setting, value)
		}
	}
	return setup
}

// With returns the tuning with an algorithm's setup.
func (t Tuning) With(a search.Algorithm, setup search.Setup) Tuning {
	tuned := Tuning{}
	maps.Copy(tuned, t)
	tuned[tuningName(a, "seed")] = float64(setup.Seed)
	for _, setting := range a.Settings() {
		tuned[tuningName(a, setting)] = setup.Value(setting)
	}
	return tuned
}
