package fewest

import (
	"context"
	"math/bits"
	"slices"

	"queens/engine"
)

// Each calls visit with every completion of b, in no promised order, until visit
// returns false. The placement is reused between calls. An error, which is the
// context's or ErrUndecided, means that completions may have been missed.
func Each(ctx context.Context, b *engine.Board, budget *Budget, visit func(engine.Placement) bool) error {
	w, legal := newWalk(ctx, b, budget, visit)
	if !legal {
		return ctx.Err()
	}
	w.descend(0, w.stack[0].tightest())
	return w.err
}

// A walk is a depth-first search through the completions of a board.
type walk struct {
	meter
	stack  []position // the position at each depth
	queens engine.Placement
	visit  func(engine.Placement) bool
}

func newWalk(ctx context.Context, b *engine.Board, budget *Budget, visit func(engine.Placement) bool) (*walk, bool) {
	start, legal := newPosition(b)
	if !legal {
		return nil, false
	}
	w := &walk{meter: meter{ctx: ctx, budget: budget}, visit: visit}
	w.queens, _ = b.Placement()
	w.stack = make([]position, bits.OnesCount64(start.open[rows])+1)
	w.stack[0] = start
	return w, true
}

// descend tries each free square of l, a line of the position at the given
// depth. It reports whether the walk should go on.
func (w *walk) descend(depth int, l line) bool {
	if w.stack[depth].solved() {
		return w.visit(w.queens)
	}
	for free := l.free; free != 0; free &= free - 1 {
		if !w.try(depth, l.square(bits.TrailingZeros64(free))) {
			return false
		}
	}
	return true
}

// try walks through the completions that have a queen on s.
func (w *walk) try(depth int, s engine.Square) bool {
	w.queens[s.Row] = engine.Column(s.Col)
	return w.spend(1) && w.descend(depth+1, w.stack[depth+1].place(&w.stack[depth], s))
}

// EachNear is Each, but starts at a known completion and works outwards. On a
// large board, where Each can spend its whole budget below one bad early choice,
// this meets completions from the first moment.
func EachNear(ctx context.Context, b *engine.Board, known engine.Placement, budget *Budget, visit func(engine.Placement) bool) error {
	w, _ := newWalk(ctx, b, budget, visit)
	w.follow(0, w.stack[0].tightest(), known)
	return w.err
}

// follow is descend with the square of the known completion tried first.
func (w *walk) follow(depth int, l line, known engine.Placement) bool {
	if w.stack[depth].solved() {
		return w.visit(w.queens)
	}
	along := int(known[l.index])
	if l.axis == columns {
		along = slices.Index(known, engine.Column(l.index))
	}
	s := l.square(along)
	w.queens[s.Row] = engine.Column(s.Col)
	l.free &^= 1 << along
	return w.follow(depth+1, w.stack[depth+1].place(&w.stack[depth], s), known) && w.descend(depth, l)
}
