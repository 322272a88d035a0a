package puzzle

import (
	"math/rand/v2"
	"slices"

	"queens/engine"
	"queens/engine/solve"
)

// A generator makes candidate puzzles: it hides a random solution, shows some of
// its queens, and blocks just enough squares for the rules to find the rest.
type generator struct {
	size   int
	shown  int      // how many queens are locked
	rule   HintKind // the hardest allowed
	random *rand.PCG
}

// attempt makes a board that the rules solve, and reports whether it is a
// good puzzle: at most a quarter blocked, and too hard for the level below.
func (g *generator) attempt() (engine.Board, bool) {
	b := engine.Board{Size: g.size}
	solution, _ := g.complete(knowledgeOf(&b))
	g.shuffle(solution)
	for _, queen := range solution[:g.shown] {
		b.Queens.Set(queen, true)
	}
	for _, square := range g.block(&b, solution) {
		// Later blocks often make an earlier one needless.
		b.Blocked.Set(square, false)
		b.Blocked.Set(square, !g.rule.solves(&b))
	}
	tooEasy := g.rule > ForcedMove && (g.rule - 1).solves(&b)
	return b, !tooEasy && 4*b.Blocked.Len() <= g.size*g.size
}

// complete returns random queens that finish the board, if any do.
func (g *generator) complete(k knowledge) ([]engine.Square, bool) {
	if _, stuck := k.stuck(); stuck || k.isSolved() {
		return nil, k.isSolved()
	}
	firstOpenRow := slices.IndexFunc(k.free[:], func(cols uint64) bool { return cols != 0 })
	squares := k.freeIn(engine.Line{Index: firstOpenRow})
	g.shuffle(squares)
	for _, square := range squares {
		next := k
		next.place(square)
		if queens, ok := g.complete(next); ok {
			return append(queens, square), true
		}
	}
	return nil, false
}

// block blocks a square outside the solution whenever the rules come to a
// halt, until they get through. It returns those squares.
func (g *generator) block(b *engine.Board, solution []engine.Square) []engine.Square {
	var blocked []engine.Square
	k := knowledgeOf(b)
	for k.apply(g.rule); !k.isSolved(); k.apply(g.rule) {
		// Had only the solution's squares been left, they would be forced moves.
		wrong := slices.DeleteFunc(slices.Collect(k.free.All()), func(square engine.Square) bool {
			return slices.Contains(solution, square)
		})
		square := wrong[solve.RandomBelow(g.random, len(wrong))]
		k.cross(square)
		b.Blocked.Set(square, true)
		blocked = append(blocked, square)
	}
	return blocked
}

func (g *generator) shuffle(squares []engine.Square) {
	for i := len(squares) - 1; i > 0; i-- {
		j := solve.RandomBelow(g.random, i+1)
		squares[i], squares[j] = squares[j], squares[i]
	}
}
