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
func (a *analysis) outOfScope(found finding) error {
	// Without tries, brute force by columns can look like moves along the rows.
	isBacktracking := func() bool { return a.tries == 0 && (found.isClear() || a.disorder(found.strategy) == 0) }
	byRows, byColumns := strategy{origin: a.origin}, strategy{origin: a.origin, byColumn: true}
	switch {
	case (a.repairs(byRows) || a.repairs(byColumns)) && !isBacktracking():
		return ErrRepairs
	case a.hasGivenQueens(a.origin.Row):
		return ErrGivenQueens
	case !a.placesAQueen():
		return ErrNoSteps
	case a.succeedsOtherwise(found):
		return ErrNoTree
	}
	return nil
}

// succeedsOtherwise reports whether steps that make no tree, and that no bug
// explains, report as many solutions as there are. A search by levels does that,
// and so does one that counts through the boards. Neither removes a queen.
func (a *analysis) succeedsOtherwise(found finding) bool {
	total, _ := count.Published(found.size)
	hasRemoves := slices.ContainsFunc(a.steps, func(s step) bool { return s.op == search.OpRemove })
	if found.isClear() || len(found.suspects) > 0 || hasRemoves || total == 0 || uint64(a.reports) != total {
		return false
	}
	used := a.usedSquares(&found.strategy)
	fillsEveryRow := !slices.Contains(used[:found.size], 0)
	return fillsEveryRow && a.disorder(found.strategy) > 1 // one oddity may be a line that was lost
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

// repairs reports whether the steps fill the rows in order, with a clash, and
// from then on move queens while the others stay. Brute force begins so too, but
// never leaves a queen standing when it moves one who was placed before her.
func (a *analysis) repairs(how strategy) bool {
	var start path
	for _, s := range a.steps {
		if s.op != search.OpPlace || len(start) > 0 && how.square(s).Row <= start.top().Row {
			break
		}
		start = append(start, how.square(s))
	}
	if !start.hasClash() {
		return false
	}
	board := repairBoard{queens: start, isLifted: make([]bool, len(start)), moved: len(start) - 1}
	for i, s := range a.steps[len(start):] {
		if s.op == search.OpSolution {
			board.settle(len(start))
			return board.isRepair && len(start)+i == len(a.steps)-1
		}
		if !board.take(s.op, how.square(s)) {
			return false
		}
	}
	return board.isRepair
}

// A repairBoard has a queen in each row, any of whom may move.
type repairBoard struct {
	queens     path
	isLifted   []bool
	hasRemoves bool
	moved      int // the row of the queen who was placed last
	isRepair   bool
}

// take reports whether the step can be made.
func (b *repairBoard) take(op search.Op, at engine.Square) bool {
	row := b.queens.depthOfRow(at.Row) // those with given queens do not count
	switch {
	case row == len(b.queens):
		return false
	case op == search.OpTry:
		b.isRepair = b.isRepair || b.isLifted[row]
		return true
	case op == search.OpRemove:
		stands := !b.isLifted[row] && b.queens[row] == at
		b.isLifted[row], b.hasRemoves = true, true
		return stands
	case b.hasRemoves && !b.isLifted[row]:
		return false
	}
	b.settle(row)
	b.queens[row], b.isLifted[row], b.moved = at, false, row
	if b.hasRemoves && !slices.Contains(b.isLifted, true) {
		b.settle(len(b.queens))
	}
	return true
}

// settle notes that the queens before the given row are taken to stand as they are.
func (b *repairBoard) settle(row int) { b.isRepair = b.isRepair || row > b.moved+1 }
