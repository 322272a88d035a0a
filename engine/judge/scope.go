package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/search"
)

// outOfScope returns the error for steps which show that they are no
// backtracking from an empty board. Blocked squares never show: to avoid one
// looks just like a safety test that is too strict.
func (h *analysis) outOfScope(found finding) error {
	// Without tries, brute force by columns can look like moves along the rows.
	isBacktracking := func() bool { return h.tries == 0 && (found.isClear() || h.disorder(found.strategy) == 0) }
	switch {
	case (h.repairs(strategy{origin: h.origin}) || h.repairs(strategy{origin: h.origin, byColumn: true})) && !isBacktracking():
		return ErrRepairs
	case h.hasGivenQueens(h.origin.Row):
		return ErrGivenQueens
	case !h.placesAQueen():
		return ErrNoSteps
	case h.succeedsOtherwise(found):
		return ErrNoTree
	}
	return nil
}

// succeedsOtherwise reports whether steps that make no tree, and that no bug
// explains, report as many solutions as there are. A search by levels does that,
// and so does one that counts through the boards. Neither removes a queen.
func (h *analysis) succeedsOtherwise(found finding) bool {
	total, _ := count.Published(found.size)
	hasRemoves := slices.ContainsFunc(h.steps, func(s step) bool { return s.op == search.OpRemove })
	if found.isClear() || len(found.suspects) > 0 || hasRemoves || total == 0 || uint64(h.reports) != total {
		return false
	}
	used := h.usedSquares(&found.strategy)
	fillsEveryLane := !slices.Contains(used[:found.size], 0)
	return fillsEveryLane && h.disorder(found.strategy) > 1 // one oddity may be a line that was lost
}

// hasGivenQueens reports whether the first solution that names its queens is a
// true one, with a queen in a row where the search never places any.
func (p *printout) hasGivenQueens(base int) bool {
	first := slices.IndexFunc(p.steps, func(s step) bool { return s.op == search.OpSolution && s.col > 0 })
	if first < 0 || p.steps[first].col > engine.MaxSize {
		return false
	}
	board, hasGiven := engine.Board{Size: int(p.steps[first].col)}, false
	for row, name := range p.named[:board.Size] {
		col := int(name) - base
		if col < 0 || col >= board.Size {
			return false
		}
		board.Queens.Set(engine.Square{Row: row, Col: col}, true)
		fillsRow := func(s step) bool { return s.op == search.OpPlace && int(s.row)-base == row }
		hasGiven = hasGiven || !slices.ContainsFunc(p.steps, fillsRow)
	}
	return hasGiven && len(board.Conflicts()) == 0
}

// repairs reports whether the steps fill the lanes in order, with a clash, and
// from then on move queens while the others stay. Brute force begins so too, but
// never leaves a queen standing when it moves one who was placed before her.
func (h *analysis) repairs(w strategy) bool {
	var start path
	for _, s := range h.steps {
		if s.op != search.OpPlace || len(start) > 0 && w.square(s).Row <= start.top().Row {
			break
		}
		start = append(start, w.square(s))
	}
	if !start.hasClash() {
		return false
	}
	board := looseBoard{queens: start, isLifted: make([]bool, len(start)), moved: len(start) - 1}
	for i, s := range h.steps[len(start):] {
		if s.op == search.OpSolution {
			board.settle(len(start))
			return board.isRepair && len(start)+i == len(h.steps)-1
		}
		if !board.take(s.op, w.square(s)) {
			return false
		}
	}
	return board.isRepair
}

// A looseBoard has a queen in each lane, any of whom may move.
type looseBoard struct {
	queens     path
	isLifted   []bool
	hasRemoves bool
	moved      int // the lane of the queen who was placed last
	isRepair   bool
}

// take reports whether the step can be made.
func (b *looseBoard) take(op search.Op, at engine.Square) bool {
	lane := b.queens.depthOfLane(at.Row) // those with given queens do not count
	switch {
	case lane == len(b.queens):
		return false
	case op == search.OpTry:
		b.isRepair = b.isRepair || b.isLifted[lane]
		return true
	case op == search.OpRemove:
		stands := !b.isLifted[lane] && b.queens[lane] == at
		b.isLifted[lane], b.hasRemoves = true, true
		return stands
	case b.hasRemoves && !b.isLifted[lane]:
		return false
	}
	b.settle(lane)
	b.queens[lane], b.isLifted[lane], b.moved = at, false, lane
	if b.hasRemoves && !slices.Contains(b.isLifted, true) {
		b.settle(len(b.queens))
	}
	return true
}

// settle notes that the queens before the given lane are taken to stand as they are.
func (b *looseBoard) settle(lane int) { b.isRepair = b.isRepair || lane > b.moved+1 }
