package puzzle_test

import (
	"testing"
	"time"

	"queens/engine/puzzle"
)

func TestADateHasOnePuzzleAtAnyHourInAnyZone(t *testing.T) {
	for date, want := range map[int]puzzle.Spec{
		1: {Size: 8, Level: puzzle.Easy, Seed: 20270201}, // a Monday
		2: {Size: 7, Level: puzzle.Medium, Seed: 20270202},
		3: {Size: 8, Level: puzzle.Medium, Seed: 20270203},
		4: {Size: 9, Level: puzzle.Medium, Seed: 20270204},
		5: {Size: 7, Level: puzzle.Hard, Seed: 20270205},
		6: {Size: 8, Level: puzzle.Hard, Seed: 20270206},
		7: {Size: 9, Level: puzzle.Hard, Seed: 20270207},
	} {
		for _, hoursEast := range []int{-11, 0, 14} {
			for _, hour := range []int{0, 23} {
				day := time.Date(2027, time.February, date, hour, 30, 0, 0, time.FixedZone("", hoursEast*3600))
				if got := puzzle.OfDay(day); got != want {
					t.Errorf("%v: got %+v, want %+v", day, got, want)
				}
			}
		}
	}
}
