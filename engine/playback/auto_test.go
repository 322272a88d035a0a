package playback

import (
	"testing"

	"queens/engine"
	"queens/engine/search"
)

func TestTheWaitIsNearTheTruthOrSaysThatItIsOnlyTheLeast(t *testing.T) {
	const stepsASecond = 1000
	for a, size := range map[search.Algorithm]int{"recursive": 10, "brute-force": 6, "mrv": 9} {
		s, _ := search.Start(a.On(engine.Board{Size: size}))
		s.Advance(search.Until{})
		total := s.Counters().Steps
		s.Restore(search.Checkpoint{})
		s.Advance(search.Until{Steps: total / 3})
		truth := float64(total-total/3) / stepsASecond
		if got := waitOf(new(s.Frame()), stepsASecond); got.IsLeast || got.Seconds < truth/2 || got.Seconds > 2*truth {
			t.Errorf("%s: got %+v, and the truth is %.0f s", a, got, truth)
		}
		s.Close()
	}
	s, _ := search.Start(search.Default.On(engine.Board{Size: 40}))
	defer s.Close()
	if got := waitOf(new(s.Frame()), 1e8); !got.IsLeast || got.Seconds < 1e9 {
		t.Errorf("N=40: got %+v", got)
	}
}

func TestAStoryWithNoEndInSightSoonSaysSo(t *testing.T) {
	story := Story{firstLift: 30, known: 100_000_000}
	if got := story.StageAt(10_000_000).Phase; got != OutOfReach {
		t.Errorf("the phase is %d", got)
	}
}
