package judge

import (
	"queens/engine"
	"queens/engine/search"
)

// habits is what the moves show of a program's habits. Each excuses steps
// that would be faults, so it counts only if the program keeps it throughout.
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

	// taken holds the squares of the first row, and of the second below the middle.
	taken [2]engine.Squares
	// searchesBoth says that two of those squares are mirror images.
	searchesBoth  [2]bool
	doublesMiddle bool
}

// withHabits completes a strategy of which byColumn, origin and overwrites are set.
func (a *analysis) withHabits(how strategy) strategy {
	how.size = a.likeliestSize(&how)
	h := habits{strategy: how}
	for m, queens := range a.moves(how, len(a.steps)) {
		switch m.op {
		case search.OpPlace:
			h.place(m.at, queens)
		case search.OpRemove:
			h.lift(m, queens)
		case search.OpSolution:
			h.report(queens)
		default:
			continue
		}
		h.last = m
	}
	how.leavesLast = !h.liftsLast
	how.testsLate = h.showsLateTest()
	how.restarts = h.backsUpFully && !h.backsUpPartly && h.deepest == how.size && how.size > 1
	how.fillsEach = how.restarts && !h.givesUp
	if a.reportsTwice && !h.searchesBoth[0] && how.size > 1 { // a lone queen is her own reflection
		how.mirrors = 1
		if h.doublesMiddle && !h.searchesBoth[1] {
			how.mirrors = 2
		}
	}
	return how
}

// showsLateTest reports whether the program tests full boards, or each queen once she stands.
func (h *habits) showsLateTest() bool {
	enough := min(max(h.accepted, 1), 2) // one clash among several solutions is a slip, not a habit
	return h.deepest >= h.size-1 && h.rejected >= enough || !h.keepsClash && h.dropped >= enough
}

func (h *habits) place(at engine.Square, queens path) {
	depth := len(queens)
	if depth >= h.deepest {
		h.deepest, h.rejected = depth+1, 0
	}
	if h.firstClash > 0 {
		h.keepsClash = true
	} else if _, isAttacked := queens.attackerOf(at); isAttacked {
		h.firstClash = depth + 1
	}
	if h.last.op == search.OpRemove {
		h.backsUpFully = h.backsUpFully || depth == 0
		h.backsUpPartly = h.backsUpPartly || depth > 0
	}
	if h.contains(at) && (depth == 0 || depth == 1 && h.startsInMiddle(queens)) {
		image := h.reflected(at)
		h.searchesBoth[depth] = h.searchesBoth[depth] || image != at && h.taken[depth].Has(image)
		h.taken[depth].Set(at, true)
	}
}

func (h *habits) lift(m move, queens path) {
	switch h.last.op {
	case search.OpSolution:
		h.liftsLast = h.liftsLast || !m.isImplied
	case search.OpPlace:
		h.givesUp = h.givesUp || len(queens) < h.size
		if len(queens) == h.deepest && h.firstClash > 0 {
			h.rejected++
		}
	}
	if len(queens) == h.firstClash {
		h.firstClash = 0
		h.dropped++
	}
}

func (h *habits) report(queens path) {
	h.keepsClash = h.keepsClash || h.firstClash > 0
	if h.last.op == search.OpSolution {
		h.doublesMiddle = h.doublesMiddle || h.startsInMiddle(queens)
	} else {
		h.accepted++
	}
}

// usedSquares returns those of the board that ever get a queen.
func (a *analysis) usedSquares(how *strategy) (used engine.Squares) {
	for _, s := range a.steps {
		if at := how.square(s); s.op == search.OpPlace && how.contains(at) {
			used.Set(at, true)
		}
	}
	return used
}
