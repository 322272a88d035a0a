package puzzle_test

import (
	"slices"

	"queens/engine"
	"queens/engine/puzzle"
)

// A candidates list holds the squares where a queen stands or may yet stand.
// With its methods it grades a puzzle straight from the definitions of the
// levels, sharing no code or representation with the generator.
type candidates []engine.Square

func (c candidates) withQueen(queen engine.Square) candidates {
	return slices.DeleteFunc(slices.Clone(c), queen.Attacks)
}

// forced returns the squares that are alone in their row or column and still
// attack a candidate, and whether some row or column has no candidate.
func (c candidates) forced(size int) (moves []engine.Square, stuck bool) {
	var inRow, inCol [puzzle.MaxSize]int
	for _, s := range c {
		inRow[s.Row]++
		inCol[s.Col]++
	}
	for _, s := range c {
		if (inRow[s.Row] == 1 || inCol[s.Col] == 1) && slices.ContainsFunc(c, s.Attacks) {
			moves = append(moves, s)
		}
	}
	return moves, slices.Contains(inRow[:size], 0) || slices.Contains(inCol[:size], 0)
}

// fails reports whether some chain of at most that many forced moves gets stuck.
func (c candidates) fails(size, chain int) bool {
	moves, stuck := c.forced(size)
	return stuck || chain > 0 && slices.ContainsFunc(moves, func(s engine.Square) bool {
		return c.withQueen(s).fails(size, chain-1)
	})
}

// grade returns the level of the hardest rule that a player needs who always
// uses the easiest that helps, or "" if the rules do not finish the board.
func grade(b engine.Board) puzzle.Level {
	var c candidates
	for i := range b.Size * b.Size {
		if s := (engine.Square{Row: i / b.Size, Col: i % b.Size}); !b.Blocked.Has(s) {
			c = append(c, s)
		}
	}
	for queen := range b.Queens.All() {
		c = c.withQueen(queen)
	}
	refuted := func(chain int) int {
		return slices.IndexFunc(c, func(s engine.Square) bool { return c.withQueen(s).fails(b.Size, chain) })
	}
	hardest := 0
	for len(c) > b.Size {
		if moves, _ := c.forced(b.Size); len(moves) > 0 {
			c = c.withQueen(moves[0])
		} else if i := refuted(0); i >= 0 {
			c, hardest = slices.Delete(c, i, i+1), max(hardest, 1)
		} else if i := refuted(3); i >= 0 {
			c, hardest = slices.Delete(c, i, i+1), 2
		} else {
			return ""
		}
	}
	return puzzle.Levels()[hardest]
}
