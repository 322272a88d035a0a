package count

import (
	"context"
	"iter"

	"queens/engine"
)

const (
	// Skipping this many solutions takes about as long as building an index.
	skipWorthAnIndex = 1 << 21

	// While skipping, a position with this many open rows is counted instead
	// of walked. With fewer, a kernel's batches stay empty; with more, one
	// count could cost far more than the solutions to be skipped.
	fewestRowsCounted, mostRowsCounted = 8, 13

	// With more open rows than this, going from the top can spend hours in a
	// dead end, so the walker first makes sure that there is a way out.
	mostRowsUnprobed = 15
)

// Solutions yields the completions of b in ascending order, leaving out the
// first skip. It ends early, soon after ctx does. The placement is reused from
// one solution to the next: clone it to keep it.
func Solutions(ctx context.Context, b engine.Board, skip uint64) iter.Seq[engine.Placement] {
	return func(yield func(engine.Placement) bool) {
		if checkSize(b.Size, engine.MaxSize) != nil {
			return
		}
		if b.Size <= MaxIndexSize && skip >= skipWorthAnIndex {
			if index, err := NewIndex(ctx, b, nil); err == nil {
				index.walkFrom(ctx, skip, yield)
			}
		} else if root, alive := newPosition(&b); alive {
			newWalker(&counter{ctx: ctx, step: fastestStep()}, b.Size, skip, yield).walk(&root)
		}
	}
}

// A walker visits solutions in ascending order, by backtracking from the top row.
type walker struct {
	*counter
	skip     uint64 // solutions still to be passed over
	yield    func(engine.Placement) bool
	solution engine.Placement
	stack    []position // by the number of open rows
}

func newWalker(c *counter, size int, skip uint64, yield func(engine.Placement) bool) *walker {
	return &walker{c, skip, yield, make(engine.Placement, size), make([]position, size)}
}

// walk visits the completions of p, and reports whether to go on.
func (w *walker) walk(p *position) bool {
	open := p.open()
	switch {
	case w.ctx.Err() != nil:
		return false
	case open == 0:
		return w.visit(p)
	case open > mostRowsUnprobed && countPlainly(w.ctx, p, 1) == 0:
		return true
	case w.skip > 0 && fewestRowsCounted <= open && open <= mostRowsCounted:
		if count := w.count(p); count <= w.skip {
			w.skip -= count
			return true
		}
	}
	row, next := lowest(p.openRows), &w.stack[open-1]
	for cols := p.free[row]; cols != 0; cols &= cols - 1 {
		if next.place(p, row, lowest(cols)) && !w.walk(next) {
			return false
		}
	}
	return true
}

func (w *walker) visit(solved *position) bool {
	if w.skip > 0 {
		w.skip--
		return true
	}
	for row := range w.solution {
		w.solution[row] = engine.Column(solved.queens[row])
	}
	return w.yield(w.solution)
}
