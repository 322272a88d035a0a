package model

import (
	"testing"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

// A fakeOwner stands in for the Model.
type fakeOwner struct {
	pace       playback.Pace
	interrupts int
}

func (o *fakeOwner) interrupt()                { o.interrupts++ }
func (o *fakeOwner) follow()                   {}
func (o *fakeOwner) wantedPace() playback.Pace { return o.pace }

func TestABreakpointsPauseIsToldAsOneAndTheUsersIsNot(t *testing.T) {
	host, loop := viewtest.NewHost(t, store.Fresh())
	owner := &fakeOwner{pace: playback.Pace{Speed: 1000, BreakAt: search.ActPlace}}
	p := &Playback{app: host.App, owner: owner}
	p.use(playback.NewPlayer(search.Default.On(engine.Board{Size: 8}), p.changed))
	t.Cleanup(p.player.Close)

	p.PlayOrPause()
	loop.Await("the breakpoint", func() bool { return p.HasPast() && !p.Running() })
	if now := p.Snapshot; !now.AtBreakpoint || now.Counters.Placed != 1 {
		t.Errorf("it paused after %d queens, and AtBreakpoint is %v", now.Counters.Placed, now.AtBreakpoint)
	}

	owner.pace = playback.Pace{Speed: 1}
	p.PlayOrPause()
	loop.Await("the search to run", p.Running)
	p.PlayOrPause()
	loop.Await("the pause", func() bool { return !p.Running() })
	if p.Snapshot.AtBreakpoint {
		t.Error("the user's pause is told as a breakpoint's")
	}
	if owner.interrupts != 3 {
		t.Errorf("the owner heard of %d of the 3 commands", owner.interrupts)
	}
}
