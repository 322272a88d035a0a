package playback

import (
	"queens/engine"
	"queens/engine/search"
)

// replayLevels is how many levels of the tree the checkpoints of a replay may
// hold together. A search that goes round in circles fills each, with 3 kB.
const replayLevels = 4096

// LoadRecording replaces the search by a replay, paused at its start. The
// player first runs through it once, so that the timeline has its full length.
func (p *Player) LoadRecording(recording search.Recording) {
	p.replace(func(w *worker) {
		w.unload()
		h := historyOf(search.Replay(recording), engine.Board{Size: recording.Size})
		h.room = min(h.room, replayLevels/max(recording.Size, 1)&^1)
		for !h.atEnd() && !p.isClosing() {
			h.seek(h.step() + batch)
		}
		h.seek(0)
		w.history = h
	})
}

func (p *Player) isClosing() bool {
	select {
	case <-p.quit:
		return true
	default:
		return false
	}
}
