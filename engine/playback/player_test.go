package playback

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/search"
)

// withPlayer runs a test on a fake clock, which also fails it if a goroutine
// outlives Close. settled returns the snapshot once the player is asleep.
func withPlayer(t *testing.T, size int, test func(t *testing.T, p *Player, settled func() *Snapshot)) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPlayer(search.Default.On(engine.Board{Size: size}), func() {})
		defer p.Close()
		test(t, p, func() *Snapshot {
			synctest.Wait()
			return p.Snapshot()
		})
	})
}

func TestPauseAndSpeedActWithoutWaitingForTheNextStep(t *testing.T) {
	withPlayer(t, 8, func(t *testing.T, p *Player, settled func() *Snapshot) {
		p.SetPace(Pace{Speed: 1})
		p.PlayTo(0)
		time.Sleep(2500 * time.Millisecond)
		p.Toggle()
		if p.Snapshot().Running {
			t.Error("the pause does not show at once")
		}
		if s := settled(); s.Running || s.Counters.Steps != 1 {
			t.Fatalf("running %v at step %d, want a pause at step 1, the third beat", s.Running, s.Counters.Steps)
		}
		p.Toggle()
		p.SetPace(Pace{Speed: FlatOut})
		s := settled()
		if s.Step.Op != search.OpEnd || len(s.Finds) != 92 || len(s.Ticks) != 92 {
			t.Errorf("ended at %+v with %d finds", s.Step, len(s.Finds))
		}
	})
}

func TestMovingBetweenSolutions(t *testing.T) {
	withPlayer(t, 8, func(t *testing.T, p *Player, settled func() *Snapshot) {
		expect := func(what string, op search.Op, solutions int64) {
			t.Helper()
			if s := settled(); s.Step.Op != op || s.Counters.Solutions != solutions || s.Running {
				t.Fatalf("%s: at %v with %d solutions, running %v", what, s.Step.Op, s.Counters.Solutions, s.Running)
			}
		}
		p.NextSolution()
		p.NextSolution()
		expect("next twice", search.OpSolution, 2)
		p.NextBeat()
		p.NextBeat() // the first was the return from the base case
		expect("one step on", search.OpRemove, 2)
		p.PreviousSolution()
		expect("previous", search.OpSolution, 2)
		p.PreviousSolution()
		expect("previous again", search.OpSolution, 1)
		p.PreviousBeat()
		expect("one step back", search.OpPlace, 0)
		p.PreviousSolution()
		expect("before the first", 0, 0)
		if s := settled(); len(s.Finds) != 2 {
			t.Errorf("going back left %d finds, want 2", len(s.Finds))
		}
		p.SetPace(Pace{Speed: FlatOut, PauseAtSolutions: true})
		p.PlayTo(0)
		expect("pause at each solution", search.OpSolution, 1)
		p.GoToStep(1 << 40)
		expect("past the end", search.OpEnd, 92)
	})
}

func TestSeekBeforeASolutionNotYetFound(t *testing.T) {
	withPlayer(t, 10, func(t *testing.T, p *Player, settled func() *Snapshot) {
		last := engine.Placement{9, 7, 4, 2, 0, 5, 1, 8, 6, 3} // the reflection of the first
		p.SeekBefore(last)
		before := settled().Counters.Steps
		p.NextSolution()
		if s := settled(); !slices.Equal(s.Queens, last) || s.Counters.Steps-before != 11 {
			t.Errorf("%d steps later the board is %v", s.Counters.Steps-before, s.Queens)
		}
	})
}

func TestRandomCommandsShowOnlyTrueStepsAndTellOfEachOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { rapid.SyncTest(t, giveRandomCommands) })
}

func giveRandomCommands(t *rapid.T) {
	algorithm := rapid.SampledFrom(search.Algorithms()).Draw(t, "algorithm")
	task := algorithm.On(engine.Board{Size: rapid.IntRange(1, 5).Draw(t, "size")})
	var told atomic.Int32
	p := NewPlayer(task, func() { told.Add(1) })
	defer p.Close()
	synctest.Wait()
	told.Store(0)
	shown := p.Snapshot()
	t.Repeat(map[string]func(*rapid.T){
		"play":     func(*rapid.T) { p.PlayTo(0) },
		"pause":    func(*rapid.T) { p.Pause() },
		"next":     func(*rapid.T) { p.NextSolution() },
		"previous": func(*rapid.T) { p.PreviousSolution() },
		"step":     func(*rapid.T) { p.NextBeat() },
		"back":     func(*rapid.T) { p.PreviousBeat() },
		"go to":    func(t *rapid.T) { p.GoToStep(rapid.Int64Range(0, 3000).Draw(t, "step")) },
		"pace": func(t *rapid.T) {
			speed := rapid.SampledFrom([]Speed{1, 80, 1e4, FlatOut}).Draw(t, "speed")
			p.SetPace(Pace{Speed: speed, PauseAtSolutions: rapid.Bool().Draw(t, "at solutions")})
		},
		"wait": func(t *rapid.T) {
			time.Sleep(time.Duration(rapid.IntRange(0, 50).Draw(t, "ms")) * time.Millisecond)
		},
		"": func(t *rapid.T) { // after every command
			synctest.Wait()
			calls, before := told.Swap(0), shown
			if shown = p.Snapshot(); calls > 1 || calls == 0 && shown != before {
				t.Fatalf("told %d times; the snapshot is new: %t", calls, shown != before)
			}
			s, _ := search.Start(task)
			defer s.Close()
			if steps := shown.Counters.Steps; steps > 0 {
				s.Advance(search.Until{Steps: steps})
			}
			if !slices.Equal(s.Solution(), shown.Queens) {
				t.Fatalf("step %d shows %v, want %v", shown.Counters.Steps, shown.Queens, s.Solution())
			}
		},
	})
}

func TestARaceGrantsEqualOperations(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		race := Race{8, [2]search.Algorithm{"matrix", "bitmask"}, search.OpSolution}
		speeds := make(chan Speed, 1)
		speeds <- 500
		var last Standing
		err := race.Run(t.Context(), speeds, nil, func(s Standing) {
			// No single step costs more than a queen's 27 squares.
			gap := s.Frames[0].Counters.Work - s.Frames[1].Counters.Work
			if s.Done == [2]bool{} && max(gap, -gap) > 27 {
				t.Errorf("one rival is %d operations ahead", gap)
			}
			last = s
		})
		agree := slices.Equal(last.Frames[0].Queens, last.Frames[1].Queens)
		if err != nil || last.Done != [2]bool{true, true} || !agree {
			t.Errorf("ended with %v at %v and %v", err, last.Frames[0].Queens, last.Frames[1].Queens)
		}
		paused, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		err = race.Run(paused, speeds, nil, func(s Standing) { last = s })
		if !errors.Is(err, context.DeadlineExceeded) || last.Frames[0].Counters.Steps != 0 {
			t.Errorf("a paused race ended with %v at step %d", err, last.Frames[0].Counters.Steps)
		}
	})
}

// A window's goroutine is locked to its thread, which binds any coroutine made there.
func TestAPlayerCanBeMadeOnALockedThread(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	told := make(chan struct{}, 1)
	p := NewPlayer(search.Default.On(engine.Board{Size: 4}), func() { told <- struct{}{} })
	defer p.Close()
	<-told
	if length := p.Snapshot().Length; length == 0 {
		t.Error("it has not run ahead")
	}
}

func TestAFixedSpeedRestsOnASolution(t *testing.T) {
	withPlayer(t, 8, func(t *testing.T, p *Player, settled func() *Snapshot) {
		p.SetPace(Pace{Speed: 80})
		p.PlayTo(0)
		time.Sleep(13500 * time.Millisecond)
		if s := settled(); len(s.Finds) != 0 {
			t.Fatalf("a solution was listed at step %d", s.Counters.Steps)
		}
		for _, wait := range []time.Duration{300 * time.Millisecond, time.Second} {
			time.Sleep(wait)
			if s := settled(); s.Step.Op != search.OpSolution || len(s.Finds) != 1 {
				t.Fatalf("at %+v with %d finds, want the first solution", s.Step, len(s.Finds))
			}
		}
		time.Sleep(time.Second)
		if s := settled(); s.Step.Op == search.OpSolution || !s.Running {
			t.Error("the search did not go on")
		}
	})
}
