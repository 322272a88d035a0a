package session

import (
	"slices"

	"queens/engine/playback"
	"queens/ui/internal/store"
)

// speeds are the notches of the slider: five to a factor of ten, so that it is
// logarithmic and every notch is a round number.
var speeds = func() []int {
	var notches []int
	for decade := 1; decade < 1_000_000; decade *= 10 {
		notches = append(notches, decade, 2*decade, 3*decade, 5*decade, 8*decade)
	}
	return append(notches, 1_000_000)
}()

// FlatOutNotch is the last notch of the slider. The first is 0.
func FlatOutNotch() int { return len(speeds) }

// SpeedNotch returns where the slider stands.
func (s *Session) SpeedNotch() int {
	if s.settings.Speed == 0 {
		return FlatOutNotch()
	}
	notch, _ := slices.BinarySearch(speeds, s.settings.Speed)
	return notch
}

// SetSpeedNotch moves the slider, no further than its ends.
func (s *Session) SetSpeedNotch(notch int) {
	s.Adjust(func(settings *store.Settings) {
		if settings.Speed = 0; notch < FlatOutNotch() {
			settings.Speed = speeds[max(notch, 0)]
		}
	})
}

func (s *Session) speed() playback.Speed {
	if s.settings.Speed == 0 {
		return playback.FlatOut
	}
	return playback.Speed(s.settings.Speed)
}

// TooFastToRead reports whether words about single steps would be a blur.
func (s *Session) TooFastToRead() bool { return s.searching() && s.speed() > 100 }
