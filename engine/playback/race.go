package playback

import (
	"context"
	"math"
	"time"

	"queens/engine"
	"queens/engine/search"
)

// A Race runs two algorithms on an empty board, granting both the same number of
// elementary operations a second.
type Race struct {
	Size   int
	Rivals [2]search.Algorithm
	// Goal is search.OpSolution for the first solution, or search.OpEnd.
	Goal search.Op
}

// A Standing is a race at one moment.
type Standing struct {
	Frames [2]search.Frame
	// Done says who has reached the goal, or the end without it.
	Done [2]bool
}

// Run races until both rivals are done or ctx is cancelled. It starts paused
// and takes each speed from the channel as it comes; zero pauses it. Each signal
// on steps grants just enough operations for the rival who is behind to go on.
func (r Race) Run(ctx context.Context, speeds <-chan Speed, steps <-chan struct{}, report func(Standing)) error {
	var rivals [2]*search.Search
	for i, a := range r.Rivals {
		s, err := search.Start(a.On(engine.Board{Size: r.Size}))
		if err != nil {
			return err
		}
		defer s.Close()
		rivals[i] = s
	}
	var (
		speed    Speed
		pace     pacer
		granted  int64
		standing Standing
		reported time.Time
	)
	for {
		sleep := forever
		if pace.speed = speed; speed == Auto { // it doubles every three seconds
			pace.speed = 20 + Speed(granted)/4
		}
		if pace.speed > 0 {
			due := pace.due()
			pace.spend(due)
			granted += due
			sleep = pace.sleep()
		}
		standing.advance(rivals, granted, r.Goal)
		over := standing.Done[0] && standing.Done[1]
		if over || sleep > 0 || time.Since(reported) >= halfFrame {
			standing.Frames = [2]search.Frame{rivals[0].Frame(), rivals[1].Frame()}
			report(standing)
			reported = time.Now()
		}
		if over {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case speed = <-speeds:
			pace.setSpeed(max(speed, 0))
		case <-steps:
			granted = standing.leastWork(rivals) + 1
		case <-time.After(sleep):
		}
	}
}

// advance lets each rival spend what is granted. A step that costs several
// operations runs ahead, and the rival then waits.
func (st *Standing) advance(rivals [2]*search.Search, granted int64, goal search.Op) {
	for i, s := range rivals {
		if !st.Done[i] && s.Counters().Work < granted {
			st.Done[i] = s.Advance(search.Until{Work: granted, Ops: goal})&(goal|search.OpEnd) != 0
		}
	}
}

// leastWork is that of the rival who is behind, among those still running.
func (st *Standing) leastWork(rivals [2]*search.Search) int64 {
	least := int64(math.MaxInt64)
	for i, s := range rivals {
		if !st.Done[i] {
			least = min(least, s.Counters().Work)
		}
	}
	return least
}
