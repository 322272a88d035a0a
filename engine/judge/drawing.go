package judge

import (
	"queens/engine"
	"queens/engine/notation"
)

// A drawnSearch follows boards that may be the steps of a backtracking search, drawn
// as it goes. Then each is a solution, or has at most one queen that the one
// before lacks. A queen may be drawn before her test, but none is added to a clash.
type drawnSearch struct {
	previous    notation.Entry
	wasClash    bool
	additions   int  // the boards that are the one before with one more queen
	drawsTrials bool // a board that is not full has a clash
	isRuledOut  bool
}

func (d *drawnSearch) add(entry notation.Entry, verdict Verdict) {
	if !d.isRuledOut && !verdict.IsSolution() {
		d.follow(entry, verdict)
	}
	d.previous, d.wasClash = entry, verdict.Kind == Clash
}

func (d *drawnSearch) follow(entry notation.Entry, verdict Verdict) {
	if verdict.Size > engine.MaxSize || verdict.Kind == OffBoard {
		d.isRuledOut = true
		return
	}
	if d.previous.Size() != verdict.Size {
		return
	}
	before, _ := d.previous.Board()
	after, _ := entry.Board()
	isAddition := after.Queens.Len() > before.Queens.Len()
	if isAddition {
		d.additions++
	}
	d.drawsTrials = d.drawsTrials || verdict.Kind == Clash && after.Queens.Len() < after.Size
	d.isRuledOut = newQueens(&before, &after) > 1 || isAddition && d.wasClash
}

func (a *Audit) isDrawnSearch() bool {
	d, solutions, clashes := &a.drawn, a.counts[Solution], a.counts[Clash]
	switch {
	case a.mixed || d.isRuledOut:
		return false
	case a.counts[Incomplete] == 0: // a list that is overwritten keeps stale queens in the rows to come
		return solutions > 1 && clashes > 2*solutions
	}
	// A clash on a full board is a trial only if trials are drawn in the other rows too.
	return d.additions >= 2 && (clashes == 0 || d.drawsTrials)
}
