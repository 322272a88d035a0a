package playback

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// lateFrame is a little over a sixtieth of a second.
	lateFrame = 17500 * time.Microsecond
	// longestRest after each batch still leaves a fresh snapshot for every frame.
	longestRest = 12 * time.Millisecond
	// fewCores is how many a window can keep busy when it has no graphics card.
	fewCores = 2
)

// A governor keeps a search that runs flat out from making the window stutter
// on a small machine. Each late frame lengthens the search's rest between
// batches, and each punctual one shortens it a little, back to nothing.
type governor struct {
	lastFrame time.Time
	rest      atomic.Int64 // a time.Duration
}

// FrameBegins tells the player that the window is about to draw. Call it from
// one goroutine, once per frame while the search is running.
func (p *Player) FrameBegins() {
	g, now := &p.governor, time.Now()
	gap, rest := now.Sub(g.lastFrame), time.Duration(g.rest.Load())
	g.lastFrame = now
	if wasIdle := gap > 10*lateFrame; gap > lateFrame && !wasIdle && runtime.NumCPU() <= fewCores {
		rest = min(rest+longestRest/4, longestRest)
	} else if rest = rest * 49 / 50; rest < longestRest/100 {
		rest = 0
	}
	g.rest.Store(int64(rest))
}
