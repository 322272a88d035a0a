package core

import (
	"slices"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
)

// Speeds are the notches of the slider: five to a factor of ten, so that it is
// logarithmic and every notch is a round number. One more notch is flat out.
var Speeds = func() []int {
	var notches []int
	for decade := 1; decade < 1_000_000; decade *= 10 {
		notches = append(notches, decade, 2*decade, 3*decade, 5*decade, 8*decade)
	}
	return append(notches, 1_000_000)
}()

// Speed returns the speed that the user chose or, until then, one that suits the size and the algorithm.
func Speed(settings store.Settings, size int) playback.Speed {
	switch {
	case !settings.SpeedChosen:
		return playback.Speed(defaultSpeed(settings.Algorithm, size))
	case settings.Speed == 0:
		return playback.FlatOut
	}
	return playback.Speed(settings.Speed)
}

type speedKey struct {
	topic string
	size  int
}

// defaultSpeeds caches defaultSpeed. It belongs to the UI goroutine.
var defaultSpeeds = map[speedKey]int{}

// defaultSpeed is the notch that brings backtracking to its first solution in
// about 14 seconds. An algorithm with more to read in each step is
// measured itself, and given 40.
func defaultSpeed(a search.Algorithm, size int) int {
	// These bound the measuring to a few milliseconds.
	const mostSteps, mostWork = 100_000, 3_000_000
	seconds := int64(40)
	if !a.Shows(search.ShowsDomains | search.ShowsCourse) {
		a, seconds = search.Default, 14
	}
	key := speedKey{a.Traits().Topic, size}
	if speed, known := defaultSpeeds[key]; known {
		return speed
	}
	s, _ := search.Start(a.On(engine.Board{Size: size})) // it refuses no empty board
	defer s.Close()
	s.Advance(search.Until{Steps: mostSteps, Work: mostWork, Ops: search.OpSolution})
	speed := int(s.Counters().Steps / seconds)
	if speed <= int(playback.FastestBeats) && a.Exhaustive() {
		speed = speed * 5 / 3 // calls and returns add about two beats to three steps
	}
	notch, _ := slices.BinarySearch(Speeds, speed+1)
	defaultSpeeds[key] = Speeds[notch]
	return Speeds[notch]
}
