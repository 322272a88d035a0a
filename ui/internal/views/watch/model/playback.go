package model

import (
	"time"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/views/core"
)

const (
	// Above these speeds, the cards cannot be followed, and queens cannot be seen to move.
	fastestRead, fastestMotion playback.Speed = 100, 10
	// readableInterval is how often Readable is renewed at such a speed, so that most frames are cheap to draw.
	readableInterval = 100 * time.Millisecond
	estimateInterval = 10 * time.Second
)

// Playback is the window's end of a player: the user's commands go out through
// it, and the snapshots come back. Only a snapshot says whether the search runs.
type Playback struct {
	Snapshot *playback.Snapshot
	// Readable is the snapshot for all but the board and the counters. While the
	// search is too fast to read, it is renewed only now and then.
	Readable *playback.Snapshot

	app    *core.App
	owner  playbackOwner
	player *playback.Player
	pace   playback.Pace // as the player was last told
	// wait is the estimate on show, which stands for a while before it is made anew.
	wait      playback.Wait
	estimated time.Time
	renewed   time.Time // when Readable was last renewed
}

// A playbackOwner is all that a Playback needs of the Model.
type playbackOwner interface {
	// interrupt is called before each command of the user's, which overrules whatever was under way.
	interrupt()
	// follow is called after each new snapshot.
	follow()
	wantedPace() playback.Pace
}

// use switches to a player, which must have been given changed as its callback.
func (p *Playback) use(player *playback.Player) {
	p.player, p.pace, p.wait = player, playback.Pace{}, playback.Wait{}
	p.Snapshot = player.Snapshot()
	p.Readable = p.Snapshot
}

// changed is called on a player's goroutine.
func (p *Playback) changed() { p.app.Jobs.Post(p.take) }

// take is the one way by which a snapshot reaches the screen.
func (p *Playback) take() {
	p.Snapshot = p.player.Snapshot()
	if !p.IsTooFastToFollow() || time.Since(p.renewed) >= readableInterval {
		p.Readable, p.renewed = p.Snapshot, time.Now()
	}
	if p.wait == (playback.Wait{}) || time.Since(p.estimated) >= estimateInterval {
		p.wait, p.estimated = p.Snapshot.Wait, time.Now()
	}
	p.owner.follow()
	p.app.Redraw()
}

func (p *Playback) setPace() {
	if wanted := p.owner.wantedPace(); wanted != p.pace {
		p.pace = wanted
		p.player.SetPace(wanted)
	}
}

// playTo plays until one of the acts, or for 0 until it is paused.
func (p *Playback) playTo(acts search.Act) {
	p.setPace()
	p.player.PlayTo(acts)
}

// runCommand carries out a command of the user's.
func (p *Playback) runCommand(command func()) {
	p.owner.interrupt()
	p.setPace()
	command()
	p.app.Acted()
}

// PlayOrPause plays a paused search, and pauses a running one, which shows in this very frame.
func (p *Playback) PlayOrPause() {
	p.runCommand(p.player.Toggle)
	p.take()
}

// Step goes forward by one beat: a step, or a call or return that follows it.
func (p *Playback) Step() { p.StepBy(1) }

// Back goes one beat back.
func (p *Playback) Back() { p.StepBy(-1) }

// StepBy goes some beats forward or, if negative, back.
func (p *Playback) StepBy(beats int) {
	p.runCommand(func() {
		for range beats {
			p.player.NextBeat()
		}
		for range -beats {
			p.player.PreviousBeat()
		}
	})
}

// GoToStep goes to any step.
func (p *Playback) GoToStep(step int64) { p.runCommand(func() { p.player.GoToStep(step) }) }

// NextSolution runs on to a solution, or to the end.
func (p *Playback) NextSolution() { p.runCommand(p.player.NextSolution) }

// PreviousSolution goes back to a solution, or to the start.
func (p *Playback) PreviousSolution() { p.runCommand(p.player.PreviousSolution) }

// RunTo runs on to the nearest beat with one of the acts.
func (p *Playback) RunTo(acts search.Act) { p.runCommand(func() { p.player.RunTo(acts) }) }

// RunBackTo is RunTo backwards.
func (p *Playback) RunBackTo(acts search.Act) { p.runCommand(func() { p.player.RunBackTo(acts) }) }

// StepOver runs through one branch.
func (p *Playback) StepOver() { p.runCommand(p.player.StepOver) }

// Running reports whether the search is playing, or on its way somewhere.
func (p *Playback) Running() bool { return p.Snapshot.Running }

// TellsSteps reports whether there is time to read a sentence about each step.
func (p *Playback) TellsSteps() bool { return p.Snapshot.Phase == playback.Reading }

// IsTooFastToFollow reports whether it runs too fast for the code and the cards to follow each step.
func (p *Playback) IsTooFastToFollow() bool { return p.fasterThan(fastestRead) }

// IsTooFastToAnimate reports whether it runs too fast for anything to glide.
func (p *Playback) IsTooFastToAnimate() bool { return p.fasterThan(fastestMotion) }

func (p *Playback) fasterThan(speed playback.Speed) bool {
	return p.Running() && (p.Snapshot.Speed > speed || p.Snapshot.Seeking)
}

// AtStart reports whether nothing has happened yet.
func (p *Playback) AtStart() bool { return p.Snapshot.Act == 0 }

// AtEnd reports whether the last step is on show.
func (p *Playback) AtEnd() bool { return p.Snapshot.Step.Op == search.OpEnd }

// HasPast reports whether there is a beat to go back to.
func (p *Playback) HasPast() bool { return !p.AtStart() }

// HasBegun reports whether there is anything that a restart would forget.
func (p *Playback) HasBegun() bool { return p.HasPast() || p.Snapshot.Reached > 0 }

// LastFound returns the index in the found list of the latest solution up to this step, or None.
func (p *Playback) LastFound() int { return int(p.Snapshot.Counters.Solutions) - 1 }
