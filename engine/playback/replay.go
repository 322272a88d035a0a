package playback

import (
	"queens/engine/search"
)

// replayLevels is how many levels of the tree the checkpoints of a replay may
// hold together. A search that goes round in circles fills each, with 3 kB.
const replayLevels = 4096

// NewReplay is NewPlayer for a recording. The player first runs through it once,
// so that the timeline has its full length.
func NewReplay(recording search.Recording, changed func()) *Player {
	h := historyOf(search.Replay(recording))
	h.room = min(h.room, replayLevels/max(recording.Size, 1)&^1)
	p := newPlayer(h, changed)
	p.send(func(*worker) {
		for !h.atEnd() && p.ctx.Err() == nil {
			h.seek(h.step() + batch)
		}
		h.seek(0)
	})
	return p
}
