package playback

import (
	"cmp"
	"math"
	"time"

	"queens/engine/search"
)

// A Phase says what is worth telling of a search just now.
type Phase uint8

// The phases. Only in the first is there time to read of each step.
const (
	Reading      Phase = iota
	Opening            // the first queens go down
	Backtracking       // the first one is lifted
	Searching          // on the way to the first solution
	Continuing         // and from there to the end
	OutOfReach         // flat out, with no end in sight
)

// ReadingTime is the least time for which a stage, and so its sentence, stands.
const ReadingTime = 3 * time.Second

// StartingSpeed is that of the first steps.
const StartingSpeed = 4

// A Story paces a search so that it can be followed, and ends in about a minute.
// It is slow up to the first backtrack, quickens to the first solution, rests
// there, and then speeds up to the end. It learns where those lie from a search
// that runs ahead.
type Story struct {
	isLocal bool
	// These are numbers of steps, or 0 while unknown. A lift after the first solution does not count.
	firstLift, firstSolution, end int64
	// known is how far the search ahead has come.
	known int64
}

// Goal returns the kinds of step at which the search ahead must stop for Note.
func (s *Story) Goal() search.Op {
	switch {
	case s.firstSolution > 0:
		return search.OpEnd
	case s.firstLift > 0:
		return search.OpSolution
	}
	return search.OpSolution | search.OpRemove
}

// Note learns from the step that the search ahead has just taken.
func (s *Story) Note(ahead *search.Search) {
	s.isLocal, s.known = !ahead.Algorithm().Exhaustive(), ahead.Counters().Steps
	switch op := ahead.Step().Op; {
	case op == search.OpEnd:
		s.end = s.known
	case op&s.Goal() == search.OpSolution:
		s.firstSolution = s.known
	case op&s.Goal() == search.OpRemove:
		s.firstLift = s.known
	}
}

// A Stage is the steps from From up to End, which share one sentence unless the phase is Reading.
type Stage struct {
	Phase     Phase
	From, End int64
	// It starts at this speed, and quickens as much as it must to last no longer than this.
	firstSpeed, seconds float64
}

// StageAt returns the stage that shows a step.
func (s *Story) StageAt(step int64) Stage {
	from := int64(1)
	for _, stage := range s.stages() {
		if stage.From = from; max(step, from) < stage.End {
			return stage
		}
		from = max(from, stage.End)
	}
	return Stage{Phase: OutOfReach, From: from, End: math.MaxInt64}
}

// stages may have some that are empty. Their times add up to 28 s at the first solution, and 56 s at the end.
func (s *Story) stages() (stages []Stage) {
	const slow, fewSteps = StartingSpeed, 12
	add := func(phase Phase, end int64, firstSpeed, seconds float64) {
		stages = append(stages, Stage{Phase: phase, End: end, firstSpeed: firstSpeed, seconds: seconds})
	}
	const soonReached = 5_000_000 // with no end in sight, the story says so from here on
	last := cmp.Or(s.end, min(s.known, soonReached))
	switch first := cmp.Or(s.firstSolution, last); {
	case s.isLocal && first <= fewSteps:
		add(Reading, first, 0, 0)
	case s.isLocal:
		add(Reading, 5, 0, 0)
		add(Searching, first, slow, 20)
	case s.firstLift > 0:
		add(Opening, s.firstLift-1, slow, 7)
		add(Reading, s.firstLift, 0, 0)
		add(Backtracking, s.firstLift+1, slow, 0)
		add(Searching, first, slow, 12)
	default:
		add(Opening, first, slow, 12)
	}
	if s.firstSolution > 0 {
		add(Reading, s.firstSolution+1, 0, 0)
		add(Continuing, last, min(max(float64(last-s.firstSolution)/200, slow), 80), 25)
	}
	return stages
}

// Speed returns the stage's speed at one of its steps.
func (s Stage) Speed(step int64) Speed {
	steps := float64(s.End - s.From)
	switch {
	case s.Phase == OutOfReach:
		return FlatOut
	case s.Phase == Reading:
		return Speed(1 / ReadingTime.Seconds())
	case steps <= s.firstSpeed*max(s.seconds, ReadingTime.Seconds()):
		return Speed(min(s.firstSpeed, steps/ReadingTime.Seconds()))
	}
	// A speed that gains g with each step grows by the factor e^g in each second. Find the g that ends on time.
	least, most := 0.0, 10.0
	for range 30 {
		if gain := (least + most) / 2; s.firstSpeed*math.Expm1(gain*s.seconds)/gain < steps {
			least = gain
		} else {
			most = gain
		}
	}
	return Speed(s.firstSpeed + most*float64(max(step-s.From, 0)))
}

// Beat returns which beat of the search's step to show: where there is time to read, that of a dead end.
func (s Stage) Beat(at *search.Search) int {
	for beat := range at.Beats().Len() {
		if s.Phase == Reading && at.Beats().At(beat)&search.ActDeadEnd != 0 {
			return beat
		}
	}
	return 0
}
