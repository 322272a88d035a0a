package playback

import (
	"math"

	"queens/engine"
	"queens/engine/search"
)

// LoadRecording replaces the search by a replay, paused at its start. The
// player first runs through it once, so that the timeline has its full length.
func (p *Player) LoadRecording(recording search.Recording) {
	p.replace(func(w *worker) {
		w.unload()
		w.history = historyOf(search.Replay(recording), engine.Board{Size: recording.Size})
		w.history.seek(math.MaxInt64)
		w.history.seek(0)
	})
}
