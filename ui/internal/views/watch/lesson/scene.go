package lesson

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A Scene is a search at one moment. What it leaves out comes from the stop or the lesson around it.
type Scene struct {
	Algorithm search.Algorithm
	Size      int
	Seed      uint64
	Settings  map[search.Setting]float64
	// Start is a local search's first board: each row's column, from 1.
	Start []engine.Column
	// At leads to the moment: ["place", "spent"] is the first dead end after the first queen.
	At []Moment
}

// A Moment is the next time that something happens. It is the name of a search.Act, or one of these.
type Moment string

const (
	overflow  Moment = "overflow"  // the step at which endless calls no longer fit on the stack
	symmetric Moment = "symmetric" // a solution with fewer than eight forms is found
)

func (s Scene) within(outer Scene) Scene {
	s.Algorithm = cmp.Or(s.Algorithm, outer.Algorithm)
	s.Size, s.Seed = cmp.Or(s.Size, outer.Size), cmp.Or(s.Seed, outer.Seed)
	if s.Settings == nil {
		s.Settings = outer.Settings
	}
	if s.Start == nil {
		s.Start = outer.Start
	}
	if s.At == nil {
		s.At = outer.At
	}
	return s
}

func (s Scene) task() search.Task {
	task := s.Algorithm.On(engine.Board{Size: s.Size})
	task.Setup.Seed = cmp.Or(s.Seed, task.Setup.Seed)
	for setting, value := range s.Settings {
		task.Setup.Set(setting, value)
	}
	for row, col := range s.Start {
		task.Setup.Start.Set(engine.Square{Row: row, Col: int(col) - 1}, true)
	}
	return task
}

// frameAt runs the scene's search through some moments.
func (s Scene) frameAt(ctx context.Context, moments []Moment) (search.Frame, error) {
	task := s.task()
	run, err := search.Start(task)
	if err != nil {
		return search.Frame{}, err
	}
	defer run.Close()
	beat, overflowStep := 0, int64(0)
	if slices.Contains(moments, overflow) {
		endless := search.First(func(t search.Traits) bool { return t.Keeps == search.ByEndlessCalls })
		overflowStep = endless.On(task.Problem).OverflowStep()
	}
	for len(moments) > 0 && ctx.Err() == nil {
		if beat++; beat >= run.Beats().Len() {
			if run.Step().Op == search.OpEnd {
				return search.Frame{}, fmt.Errorf("the search ends before %q", moments[0])
			}
			run.Advance(search.Until{Steps: run.Counters().Steps + 1})
			beat = 0
		}
		isSymmetric := run.Step().Op == search.OpSolution && len(task.Problem.Class(run.Solution())) < 8
		switch next := moments[0]; {
		case next == overflow && run.Counters().Steps == overflowStep, next == symmetric && isSymmetric,
			run.Beats().At(beat)&search.ActNamed(string(next)) != 0:
			moments = moments[1:]
		}
	}
	return run.FrameAt(beat), ctx.Err()
}

// mostFrames is as many as a stop plays. Of a longer stretch it shows an even sample.
const mostFrames = 60

// reel returns the frames from an earlier moment, if there is one, up to the scene's.
func (s Scene) reel(ctx context.Context, from []Moment) ([]search.Frame, error) {
	last, err := s.frameAt(ctx, s.At)
	if from == nil || err != nil {
		return []search.Frame{last}, err
	}
	first, err := s.frameAt(ctx, from)
	run, _ := search.Start(s.task()) // it has just been run
	defer run.Close()
	frames := []search.Frame{first}
	stride := 1 + (last.Counters.Steps-first.Counters.Steps)/mostFrames
	for step := first.Counters.Steps + stride; step < last.Counters.Steps; step += stride {
		run.Advance(search.Until{Steps: step})
		frames = append(frames, run.Frame())
	}
	return append(frames, last), err
}
