package judge

import "queens/engine"

// isDrawnSearch reports whether the boards may be the steps of a backtracking search,
// drawn as it goes. Then each is a solution, or has at most one queen that the one
// before lacks. A queen may be drawn before her test, but none is added to a clash.
func (a *Audit) isDrawnSearch() bool {
	if a.mixed || a.counts[OffBoard] > 0 || a.last.Size > engine.MaxSize {
		return false
	}
	additions := 0       // the boards that are the one before with one more queen
	drawsTrials := false // a board that is not full has a clash
	for i, kind := range a.kinds {
		if i == 0 || kind == Solution || kind == Repeat {
			continue
		}
		before, _ := a.entries[i-1].Board()
		after, _ := a.entries[i].Board()
		isAddition := after.Queens.Len() > before.Queens.Len()
		if newQueens(&before, &after) > 1 || isAddition && a.kinds[i-1] == Clash {
			return false
		}
		if isAddition {
			additions++
		}
		drawsTrials = drawsTrials || kind == Clash && after.Queens.Len() < after.Size
	}
	return a.showsEnoughSteps(additions, drawsTrials)
}

func (a *Audit) showsEnoughSteps(additions int, drawsTrials bool) bool {
	solutions, clashes := a.counts[Solution], a.counts[Clash]
	if a.counts[Incomplete] == 0 { // a list that is overwritten keeps stale queens in the rows to come
		return solutions > 1 && clashes > 2*solutions
	}
	// A clash on a full board is a trial only if trials are drawn in the other rows too.
	return additions >= 2 && (clashes == 0 || drawsTrials)
}
