package solve

import (
	"context"
	"errors"
	"math"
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

// ErrUndecided reports that a search spent its budget before it had an answer.
var ErrUndecided = errors.New("undecided within the budget")

// A Budget is the work that searches may still do, in steps. A step is one
// queen placed, which takes 0.05 to 0.25 µs. Limiting work rather than time
// makes an answer the same on every machine.
type Budget int64

// Unlimited is more than any search can spend.
const Unlimited Budget = math.MaxInt64

// stride is the steps that a search takes between looks at its context and its
// budget. It may overdraw the budget by a few strides.
const stride Budget = 1 << 10

// check returns the reason why a search must stop, if there is one.
func (budget Budget) check(ctx context.Context) error {
	if ctx.Err() == nil && budget <= 0 {
		return ErrUndecided
	}
	return ctx.Err()
}

// Each calls visit with every completion of b, in no promised order, until visit
// returns false. The placement is reused between calls. An error, which is the
// context's or ErrUndecided, means that completions may have been missed.
func Each(ctx context.Context, b *engine.Board, budget *Budget, visit func(engine.Placement) bool) error {
	return EachNear(ctx, b, nil, budget, visit)
}

// EachNear is Each, but starts at a known completion and works outwards. On a
// large board, where Each can spend its whole budget below one bad early choice,
// this meets completions from the first moment.
func EachNear(
	ctx context.Context, b *engine.Board, known engine.Placement, budget *Budget, visit func(engine.Placement) bool,
) error {
	var knownAlong [2][engine.MaxSize]int
	for row, col := range known {
		knownAlong[rows][row], knownAlong[columns][col] = int(col), row
	}
	choose := func(l openLine) int {
		if along := knownAlong[l.axis][l.index]; l.free>>along&1 != 0 {
			return along
		}
		return firstFree(l)
	}

	start, legal := newPosition(b)
	if !legal {
		return nil
	}
	if start.solved() {
		queens, _ := b.Placement()
		visit(queens)
		return nil
	}
	for w := newWalk(b, &start, choose); !w.finished(); {
		if err := budget.check(ctx); err != nil {
			return err
		}
		if w.advance(budget) && !visit(w.queens) {
			break
		}
	}
	return nil
}
