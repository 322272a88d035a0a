package judge

import (
	"queens/engine"
	"queens/engine/search"
)

// habits is what the moves show of a program's habits. Each habit excuses
// something, so it is granted only to a program that keeps it throughout.
type habits struct {
	strategy
	last move // not counting tries

	deepest int
	// firstClash is how many queens stand once the first is under attack, or 0.
	firstClash int
	// rejected counts the clashing boards of the greatest depth that were left
	// unreported, and dropped the attacked queens who were lifted at once.
	rejected, dropped int
	keepsClash        bool // it goes on from a clash, or reports one
	accepted          int
	liftsLast         bool // it removes a queen right after her solution

	// It backs up to the empty board, or only part of the way; or from a board that is not full.
	backsUpFully, backsUpPartly, givesUp bool

	// taken holds the squares of the first lane, and of the second below the middle.
	taken [2]engine.Squares
	// Some two of those reflect each other.
	searchesBoth  [2]bool
	doublesMiddle bool
}

// observe completes a way, of which the lanes, the origin and overwrites are settled.
func (h *analysis) observe(w strategy) strategy {
	w.size = h.likeliestSize(&w)
	e := habits{strategy: w}
	for m, queens := range h.moves(w, len(h.steps)) {
		switch m.op {
		case search.OpPlace:
			e.place(m.at, queens)
		case search.OpRemove:
			e.lift(m, queens)
		case search.OpSolution:
			e.report(queens)
		default:
			continue
		}
		e.last = m
	}
	w.leavesLast = !e.liftsLast
	w.testsLate = e.showsLateTest()
	w.restarts = e.backsUpFully && !e.backsUpPartly && e.deepest == w.size && w.size > 1
	w.fillsEach = w.restarts && !e.givesUp
	if h.doubles && !e.searchesBoth[0] && w.size > 1 { // a lone queen is her own reflection
		w.mirrors = 1
		if e.doublesMiddle && !e.searchesBoth[1] {
			w.mirrors = 2
		}
	}
	return w
}

// showsLateTest reports whether the program tests full boards, or each queen once she stands.
func (e *habits) showsLateTest() bool {
	enough := min(max(e.accepted, 1), 2) // one clash among several solutions is a slip, not a habit
	return e.deepest >= e.size-1 && e.rejected >= enough || !e.keepsClash && e.dropped >= enough
}

func (e *habits) startsInMiddle(queens path) bool {
	return len(queens) > 0 && e.reflected(queens[0]) == queens[0]
}

func (e *habits) place(at engine.Square, queens path) {
	depth := len(queens)
	if depth >= e.deepest {
		e.deepest, e.rejected = depth+1, 0
	}
	if e.firstClash > 0 {
		e.keepsClash = true
	} else if _, isAttacked := queens.attackerOf(at); isAttacked {
		e.firstClash = depth + 1
	}
	if e.last.op == search.OpRemove {
		e.backsUpFully = e.backsUpFully || depth == 0
		e.backsUpPartly = e.backsUpPartly || depth > 0
	}
	if e.holds(at) && (depth == 0 || depth == 1 && e.startsInMiddle(queens)) {
		image := e.reflected(at)
		e.searchesBoth[depth] = e.searchesBoth[depth] || image != at && e.taken[depth].Has(image)
		e.taken[depth].Set(at, true)
	}
}

func (e *habits) lift(m move, queens path) {
	switch e.last.op {
	case search.OpSolution:
		e.liftsLast = e.liftsLast || !m.isUnsaid
	case search.OpPlace:
		e.givesUp = e.givesUp || len(queens) < e.size
		if len(queens) == e.deepest && e.firstClash > 0 {
			e.rejected++
		}
	}
	if len(queens) == e.firstClash {
		e.firstClash = 0
		e.dropped++
	}
}

func (e *habits) report(queens path) {
	e.keepsClash = e.keepsClash || e.firstClash > 0
	if e.last.op == search.OpSolution {
		e.doublesMiddle = e.doublesMiddle || e.startsInMiddle(queens)
	} else {
		e.accepted++
	}
}

// usedSquares returns those of the board that ever get a queen.
func (h *analysis) usedSquares(w *strategy) (used engine.Squares) {
	for _, s := range h.steps {
		if at := w.square(s); s.op == search.OpPlace && w.holds(at) {
			used.Set(at, true)
		}
	}
	return used
}
