package trace

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// outOfScope returns the error for steps which show that they are no
// backtracking from an empty board. Blocked squares never show: to avoid one
// looks just like a safety test that is too strict.
func (p *printout) outOfScope(base int) error {
	switch {
	case repairs(p.steps):
		return ErrRepairs
	case p.hasGivenQueens(base):
		return ErrGivenQueens
	case !p.placesAQueen():
		return ErrNoSteps
	}
	return nil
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

// repairs reports whether the steps put queens down untested, with a clash, and
// from then on only move one at a time along her row. Brute force begins so
// too, but moves the last queen, and tries no square for her.
func repairs(steps []step) bool {
	standing, scattered, hasClash := map[int8]int8{}, 0, false
	for ; scattered < len(steps) && steps[scattered].op == search.OpPlace; scattered++ {
		s := steps[scattered]
		if _, isTaken := standing[s.row]; isTaken {
			return false
		}
		for row, col := range standing {
			hasClash = hasClash || s.asPrinted().Attacks(step{row: row, col: col}.asPrinted())
		}
		standing[s.row] = s.col
	}
	if !hasClash {
		return false
	}
	var lifted step
	isRepair := false
	for i, s := range steps[scattered:] {
		col, stands := standing[s.row]
		switch isLifted := lifted.op == search.OpRemove; {
		case s.op == search.OpRemove && !isLifted && stands && col == s.col:
			lifted = s
		case s.op == search.OpTry && isLifted && s.row == lifted.row:
			isRepair = true
		case s.op == search.OpPlace && isLifted && s.row == lifted.row:
			isRepair = isRepair || s.row != steps[scattered-1].row
			standing[s.row], lifted = s.col, step{}
		default:
			return isRepair && s.op == search.OpSolution && scattered+i == len(steps)-1
		}
	}
	return isRepair
}

func (s step) asPrinted() engine.Square { return engine.Square{Row: int(s.row), Col: int(s.col)} }
