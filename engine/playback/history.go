package playback

import (
	"context"
	"slices"
	"sort"

	"queens/engine"
	"queens/engine/search"
)

const (
	// MaxKept is the most solutions that a run keeps. The rest are only counted.
	MaxKept = 20_000

	// When the checkpoints are full, every other one goes and the spacing
	// doubles. So memory is bounded, and a seek replays at most 1/512 of the run.
	maxCheckpoints = 1024
	firstSpacing   = 1024
	// A local search on one board has small checkpoints and slow steps, so it keeps more of them.
	maxWalkCheckpoints = 8192

	// tickResolution is finer than any timeline is wide.
	tickResolution = 4096
)

// A Find is a solution and the step that found it.
type Find struct {
	Solution engine.Placement
	Step     int64
}

// history is a search that can go to any step, by resuming from the nearest
// checkpoint before it. Its slices only grow or are replaced, so a snapshot
// can share them.
type history struct {
	search          *search.Search
	checkpoints     []search.Checkpoint // the first is the start
	spacing         int64
	checkpointLimit int // an even number

	explored search.Counters // at the furthest step taken
	ended    bool            // that step is the last
	finds    []Find
	ticks    []int64
}

func newHistory(task search.Task) *history {
	s, _ := search.Start(task) // it has no refusal
	h := historyOf(s)
	if a := task.Algorithm; !a.Exhaustive() && !a.Shows(search.ShowsPopulation) {
		h.checkpointLimit = maxWalkCheckpoints
	}
	return h
}

func historyOf(s *search.Search) *history {
	return &history{
		search: s, checkpoints: make([]search.Checkpoint, 1), spacing: firstSpacing, checkpointLimit: maxCheckpoints,
	}
}

func (h *history) step() int64 { return h.search.Counters().Steps }

func (h *history) atEnd() bool { return h.search.Step().Op == search.OpEnd }

// batch returns the steps for a millisecond: fewer where each is slow, as in hill climbing.
func (h *history) batch() int64 {
	const cheapStep = 20
	return batch / max(1, h.explored.Work/max(1, h.explored.Steps)/cheapStep)
}

// runAhead takes two batches, and comes back to the start. Up to N=9 that
// is all of a backtracking search, so its timeline has its full length at once.
func (h *history) runAhead() {
	h.seek(engine.MaxSize) // which shows what a step costs
	h.seek(2 * h.batch())
	h.seek(0)
}

// runToEnd gives a search that is sure to end a fraction of a second's work to do so,
// so that its timeline has its full length. A replay counts no work, and always gets there.
func (h *history) runToEnd(ctx context.Context) {
	const mostWork = 120_000_000
	for !h.ended && h.explored.Work < mostWork && ctx.Err() == nil {
		h.seek(h.explored.Steps + h.batch())
	}
	h.seek(0)
}

// advance goes forward, no further than the step limit, the next solution or the
// next step of a kind in ops. It may stop sooner, to take a checkpoint.
func (h *history) advance(limit int64, ops search.Op) search.Op {
	until := search.Until{Steps: limit, Ops: ops | search.OpSolution}
	due := h.checkpoints[len(h.checkpoints)-1].Counters().Steps + h.spacing
	if h.step() < due {
		until.Steps = min(limit, due)
	} else {
		until.Ops |= search.OpPlace | search.OpMove
	}
	op := h.search.Advance(until)
	if h.step() > h.explored.Steps {
		h.explored, h.ended = h.search.Counters(), op == search.OpEnd
		if op == search.OpSolution {
			h.keepTick()
			h.keepFind()
		}
		if h.step() >= due {
			h.keepCheckpoint()
		}
	}
	return op
}

// seek goes to the given step, or to the end if that comes first.
func (h *history) seek(step int64) {
	h.approach(func(c search.Counters) bool { return c.Steps > step })
	for h.step() < step && !h.atEnd() {
		h.advance(step, 0)
	}
}

// approach moves, without taking a step, to the latest known point that is not
// beyond a goal: the current one or a checkpoint.
func (h *history) approach(beyond func(search.Counters) bool) {
	after := sort.Search(len(h.checkpoints), func(i int) bool { return beyond(h.checkpoints[i].Counters()) })
	nearest := h.checkpoints[max(after-1, 0)]
	if beyond(h.search.Counters()) || nearest.Counters().Steps > h.step() {
		h.search.Restore(nearest)
	}
}

func (h *history) keepCheckpoint() {
	checkpoint, ok := h.search.Checkpoint()
	if !ok {
		return
	}
	if len(h.checkpoints) == h.checkpointLimit {
		for i := range h.checkpointLimit / 2 {
			h.checkpoints[i] = h.checkpoints[2*i]
		}
		h.checkpoints = slices.Delete(h.checkpoints, h.checkpointLimit/2, h.checkpointLimit)
		h.spacing *= 2
	}
	h.checkpoints = append(h.checkpoints, checkpoint)
}

// keepTick notes a solution's step. Ticks too close to tell apart are merged.
func (h *history) keepTick() {
	if len(h.ticks) == 2*tickResolution {
		width := h.step()/tickResolution + 1
		h.ticks = slices.CompactFunc(slices.Clone(h.ticks), func(a, b int64) bool { return a/width == b/width })
	}
	h.ticks = append(h.ticks, h.step())
}

func (h *history) keepFind() {
	if len(h.finds) < MaxKept {
		h.finds = append(h.finds, Find{h.search.Solution(), h.step()})
	}
}
