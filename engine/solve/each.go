package solve

import (
	"context"

	"queens/engine"
)

// Each calls visit with every completion of b, in no promised order, until visit
// returns false. The placement is reused between calls. An error, which is the
// context's or ErrUndecided, means that completions may have been missed.
func Each(ctx context.Context, b *engine.Board, budget *Budget, visit func(engine.Placement) bool) error {
	return each(ctx, b, firstFree, budget, visit)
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
	return each(ctx, b, func(l openLine) int {
		if along := knownAlong[l.axis][l.index]; l.free>>along&1 != 0 {
			return along
		}
		return firstFree(l)
	}, budget, visit)
}

func each(
	ctx context.Context, b *engine.Board, choose func(openLine) int, budget *Budget, visit func(engine.Placement) bool,
) error {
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
