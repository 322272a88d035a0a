package count

import (
	"context"
	"slices"

	"queens/engine"
)

// maxPatterns takes in all 45,752 patterns of N=14, in 4 MB.
const maxPatterns = 50_000

// A Pattern is a solution together with its turns and mirror images, which are
// its forms. It is given as the smallest of them.
type Pattern engine.Placement

// Form returns the image under a symmetry. It is not new if a lower symmetry
// gives the same one.
func (p Pattern) Form(sym engine.Symmetry) (form engine.Placement, isNew bool) {
	form = engine.Placement(p).Transformed(sym)
	for lower := range sym {
		if slices.Equal(engine.Placement(p).Transformed(lower), form) {
			return form, false
		}
	}
	return form, true
}

// Forms returns the number of different forms: 8, or 4 if the pattern is its
// own half turn, or 2 if it is its own quarter turn. A lone queen has 1.
func (p Pattern) Forms() int {
	board := engine.Board{Size: len(p)}
	return len(board.Class(engine.Placement(p)))
}

// PatternOf returns a solution's pattern, and the lowest symmetry that makes it from that.
func PatternOf(solution engine.Placement) (Pattern, engine.Symmetry) {
	board := engine.Board{Size: len(solution)}
	smallest, sym := board.Class(solution)[0], engine.Identity
	for !slices.Equal(smallest.Transformed(sym), solution) {
		sym++
	}
	return Pattern(smallest), sym
}

// Patterns returns the patterns of the empty board in ascending order: all of
// them up to N=14, and the first 50,000 of a larger board.
func Patterns(ctx context.Context, size int) ([]Pattern, error) {
	var patterns []Pattern
	board := engine.Board{Size: size}
	for solution := range Solutions(ctx, board, 0) {
		// From the right half on, the mirror image is always smaller.
		if len(patterns) == maxPatterns || 2*int(solution[0]) >= size {
			break
		}
		if board.LeadsClass(solution) {
			patterns = append(patterns, Pattern(slices.Clone(solution)))
		}
	}
	return patterns, ctx.Err()
}
