package playback

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A moment is a beat of a search.
type moment struct {
	step int64
	act  search.Act
}

func momentOf(s *Snapshot) moment { return moment{s.Counters.Steps, s.Act} }

// moments lists the beats with one of the acts, by running the search straight through.
func moments(size int, acts search.Act) []moment {
	s, _ := search.Start(search.Default.On(engine.Board{Size: size}))
	defer s.Close()
	var all []moment
	for step := int64(0); s.Step().Op != search.OpEnd; step++ {
		if step > 0 {
			s.Advance(search.Until{Steps: step})
		}
		for beat := range s.Beats().Len() {
			if act := s.Beats().At(beat); act&acts != 0 {
				all = append(all, moment{step, act})
			}
		}
	}
	return all
}

func TestEveryWayOfMovingVisitsTheSameBeatsBothWays(t *testing.T) {
	const every = ^search.Act(0)
	for name, way := range map[string]struct {
		size int
		acts search.Act
		on   func(*Player, search.Act)
	}{
		"beats":      {4, every, func(p *Player, _ search.Act) { p.NextBeat() }},
		"dead ends":  {5, search.ActDeadEnd, (*Player).RunTo},
		"far apart":  {8, search.ActReturn, (*Player).RunTo},
		"play to":    {4, search.ActPlace, (*Player).PlayTo},
		"breakpoint": {5, search.ActUp | search.ActBase, func(p *Player, _ search.Act) { playToBreakpoint(p) }},
	} {
		on, back := func(p *Player) { way.on(p, way.acts) }, func(p *Player) { p.RunBackTo(way.acts) }
		if way.acts == every {
			back = (*Player).PreviousBeat
		}
		withPlayer(t, way.size, func(t *testing.T, p *Player, settled func() *Snapshot) {
			p.SetPace(Pace{Speed: FlatOut})
			expect := func(move func(*Player), want moment) {
				move(p)
				if s := settled(); momentOf(s) != want || s.Running {
					t.Fatalf("%s: at %v, running %v, want %v", name, momentOf(s), s.Running, want)
				}
			}
			all := moments(way.size, way.acts)
			for _, want := range all {
				expect(on, want)
			}
			for _, want := range slices.Backward(all[:len(all)-1]) {
				expect(back, want)
			}
			expect(back, moment{})
			expect(back, moment{})
		})
	}
}

func playToBreakpoint(p *Player) {
	p.SetPace(Pace{Speed: FlatOut, BreakAt: search.ActUp | search.ActBase})
	p.PlayTo(0)
}

func TestPlayShowsBeatsAndPausesAtAStep(t *testing.T) {
	withPlayer(t, 8, func(t *testing.T, p *Player, settled func() *Snapshot) {
		p.SetPace(Pace{Speed: 1})
		p.PlayTo(0)
		time.Sleep(time.Second / 2)
		for _, want := range []string{"begin", "base", "try pass", "place", "down", "base", "try clash"} {
			if got := settled().Act.String(); got != want {
				t.Fatalf("at %q, want %q", got, want)
			}
			time.Sleep(time.Second)
		}
		for step, acts := range map[int64]search.Act{5000: search.ActGamble, 7000: 0} {
			p.GoToStep(0)
			p.SetPace(Pace{Speed: FlatOut, BreakAt: acts, PauseAtStep: step})
			p.PlayTo(0)
			if s := settled(); s.Counters.Steps != step || s.Running {
				t.Errorf("at step %d, want a pause at %d", s.Counters.Steps, step)
			}
		}
	})
}

// The first row's queens of N=8 lead to 4, 8 and 16 solutions.
func TestStepOverSkipsOneBranch(t *testing.T) {
	withPlayer(t, 8, func(t *testing.T, p *Player, settled func() *Snapshot) {
		p.RunTo(search.ActPlace)
		for col, want := range []int64{4, 12, 28} {
			p.StepOver()
			s := settled()
			isLifted := s.Step.Op == search.OpRemove && s.Step.Square == engine.Square{Col: col}
			if !isLifted || s.Counters.Solutions != want {
				t.Errorf("at %+v with %d solutions, want %d", s.Step, s.Counters.Solutions, want)
			}
		}
	})
}

func TestSwitchKeepsTheMomentAndCountsTheNewAlgorithmsWork(t *testing.T) {
	withPlayer(t, 10, func(t *testing.T, p *Player, settled func() *Snapshot) {
		p.GoToStep(3 * 2 * batch)
		settled()
		p.RunTo(search.ActDeadEnd)
		before := settled()
		for _, a := range []search.Algorithm{"matrix", "stack-calls", "iterative"} {
			p.Switch(a)
			s := settled()
			hasStayed := slices.Equal(s.Queens, before.Queens) && len(s.Finds) == len(before.Finds)
			if s.Algorithm != a || s.Act&search.ActDeadEnd == 0 || !hasStayed {
				t.Errorf("%s: %s is at %v with %v", a, s.Algorithm, momentOf(s), s.Queens)
			}
			if want := workAt(a, before); s.Counters.Work != want {
				t.Errorf("%s: %d operations, want %d", a, s.Counters.Work, want)
			}
		}
	})
}

func workAt(a search.Algorithm, at *Snapshot) int64 {
	s, _ := search.Start(a.On(at.Problem))
	defer s.Close()
	s.Advance(search.Until{Steps: at.Counters.Steps})
	return s.Counters().Work
}

func TestAPausedRaceCanBeSteppedToItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		race, steps := Race{4, [2]search.Algorithm{"matrix", "bitmask"}, search.OpSolution}, make(chan struct{})
		var last Standing
		go func() { _ = race.Run(ctx, nil, steps, func(s Standing) { last = s }) }()
		for synctest.Wait(); last.Done != [2]bool{true, true}; {
			before := last.Frames[0].Counters.Steps + last.Frames[1].Counters.Steps
			steps <- struct{}{}
			synctest.Wait()
			if taken := last.Frames[0].Counters.Steps + last.Frames[1].Counters.Steps - before; taken < 1 || taken > 4 {
				t.Fatalf("one signal took %d steps", taken)
			}
		}
	})
}
