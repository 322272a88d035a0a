package core

import (
	"testing"

	"queens/engine/playback"
	"queens/ui/internal/files/store"
)

func TestUntilChosenTheSpeedSuitsTheSize(t *testing.T) {
	settings := store.Fresh().Settings
	// The steps to the first solution: tries, placements, backtracks and the solution itself.
	// N=4 is slow enough to show two more beats at the start, and for each placement and backtrack.
	toFirst := map[int]float64{4: 26 + 8 + 4 + 1 + 2*(1+8+4), 6: 171 + 31 + 25 + 1, 8: 876 + 113 + 105 + 1}
	for size, steps := range toFirst {
		if seconds := steps / float64(Speed(settings, size)); seconds < 10 || seconds > 16 {
			t.Errorf("N=%d takes %.0f s", size, seconds)
		}
	}
	settings.SpeedChosen, settings.Speed = true, 0
	if Speed(settings, 4) != playback.FlatOut {
		t.Error("the chosen speed does not hold")
	}
}
