package playback

import (
	"math"

	"queens/engine"
	"queens/engine/search"
)

// LoadRecording replaces the search by a replay, paused at its start. The
// player first runs through it once, so that the timeline has its full length.
func (p *Player) LoadRecording(recording search.Recording) {
	p.replace(func(d *deck) {
		d.unload()
		d.history = &history{
			problem: engine.Board{Size: recording.Size}, search: search.Replay(recording),
			checkpoints: make([]search.Checkpoint, 1), spacing: firstSpacing, seen: map[classKey]bool{},
		}
		d.history.seek(math.MaxInt64)
		d.history.seek(0)
	})
}
