package playback

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// longWait for the window to take a snapshot means that it has missed a frame.
	longWait = 12 * time.Millisecond
	// longestRest after each batch still leaves a fresh snapshot for every frame.
	longestRest = 12 * time.Millisecond
	// fewCores is how many a window can keep busy when it has no graphics card.
	fewCores = 2
)

// A governor keeps a search that runs flat out from making the window stutter
// on a small machine. Each long wait lengthens the search's rest between
// batches, and each short one shortens it a little, back to nothing.
type governor struct{ nanoseconds atomic.Int64 }

func (g *governor) rest() time.Duration { return time.Duration(g.nanoseconds.Load()) }

// waited is told how long a snapshot lay ready before the window took it.
func (g *governor) waited(wait time.Duration) {
	rest := g.rest() * 49 / 50
	if wait > longWait && runtime.NumCPU() <= fewCores {
		rest = min(rest+longestRest/4, longestRest)
	} else if rest < longestRest/100 {
		rest = 0
	}
	g.nanoseconds.Store(int64(rest))
}
