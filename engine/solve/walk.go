package solve

import (
	"math/bits"

	"queens/engine"
)

// A walk is a depth-first search through the completions of a position. Its
// stack is explicit, so that it can pause while another walk has a turn.
type walk struct {
	stack  []frame
	depth  int // of the top frame; negative once the walk has been everywhere
	queens engine.Placement
	// choose says which free square of a line to try next, as a distance along it.
	choose func(openLine) int
}

// A frame is a position and the squares of its tightest line not yet tried.
type frame struct {
	position
	untried openLine
}

// newWalk starts a walk from start, which is the position on b and is not solved.
func newWalk(b *engine.Board, start *position, choose func(openLine) int) *walk {
	w := &walk{stack: make([]frame, bits.OnesCount64(start.open[rows])+1), choose: choose}
	w.queens, _ = b.Placement()
	w.stack[0].position = *start
	w.restart()
	return w
}

func (w *walk) restart() { w.depth, w.stack[0].untried = 0, w.stack[0].tightest() }

func (w *walk) finished() bool { return w.depth < 0 }

// advance walks on for at most one stride, paid from the budget. It stops early
// at a completion, which is then in w.queens, and reports whether it did.
func (w *walk) advance(budget *Budget) bool {
	for end := *budget - stride; *budget > end && !w.finished(); {
		top := &w.stack[w.depth]
		if top.untried.free == 0 {
			w.depth--
			continue
		}
		along := w.choose(top.untried)
		top.untried.free &^= 1 << along
		s := top.untried.square(along)
		w.queens[s.Row] = engine.Column(s.Col)
		*budget--

		next := &w.stack[w.depth+1]
		if next.untried = next.place(&top.position, s); next.solved() {
			return true
		}
		w.depth++
	}
	return false
}

// firstFree chooses the leftmost or topmost free square.
func firstFree(l openLine) int { return bits.TrailingZeros64(l.free) }
