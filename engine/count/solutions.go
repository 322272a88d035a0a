package count

import (
	"context"
	"iter"

	"queens/engine"
)

const (
	// Skipping this many solutions takes about as long as making a List.
	skipWorthListing = 1 << 21

	// While skipping, a position with at most this many open rows is counted
	// before it is walked. With more, one count could cost far more than the
	// solutions to be skipped.
	mostRowsCounted = 13

	// With more open rows than this, going from the top can spend hours in a
	// dead end, so the walker first makes sure that there is a way out.
	mostRowsUnprobed = 15

	// With this few, looking ahead costs more than the dead ends that it saves.
	mostRowsUnchecked = 10
)

// Solutions yields the completions of b in ascending order, leaving out the
// first skip. It ends early, soon after ctx does. The placement is reused from
// one solution to the next: clone it to keep it.
func Solutions(ctx context.Context, b engine.Board, skip uint64) iter.Seq[engine.Placement] {
	return func(yield func(engine.Placement) bool) {
		if engine.CheckSize(b.Size, engine.MaxSize) != nil {
			return
		}
		if b.Size <= MaxIndexSize && skip >= skipWorthListing {
			if list, err := newList(ctx, b, nil); err == nil {
				list.walkFrom(ctx, skip, yield)
			}
		} else if root, alive := newPosition(&b); alive {
			c := borrowCounter(ctx, fastestKernel())
			defer c.giveBack()
			newWalker(c, b.Size, skip, yield).walk(&root)
		}
	}
}

// A walker visits solutions in ascending order, by backtracking from the top row.
type walker struct {
	*counter
	skip     uint64 // solutions still to be passed over
	yield    func(engine.Placement) bool
	solution engine.Placement
}

func newWalker(c *counter, size int, skip uint64, yield func(engine.Placement) bool) *walker {
	return &walker{counter: c, skip: skip, yield: yield, solution: make(engine.Placement, size)}
}

// walk visits the completions of p, and reports whether to go on.
func (w *walker) walk(p *position) bool {
	open := p.open()
	switch {
	case w.ctx.Err() != nil:
		return false
	case open > mostRowsUnprobed && countPlainly(w.ctx, p, 1) == 0:
		return true
	case w.skip > 0 && open <= mostRowsCounted:
		if count := w.count(p); count <= w.skip {
			w.skip -= count
			return true
		}
	}
	if open <= mostRowsUnchecked {
		return w.finish(p, p.openRows, 0, 0, 0)
	}
	var next position
	row := lowest(p.openRows)
	for cols := p.free[row]; cols != 0; cols &= cols - 1 {
		if next.place(p, row, lowest(cols)) && !w.walk(&next) {
			return false
		}
	}
	return true
}

// finish fills the last few rows by the classic search with three masks: the
// squares of the first of these rows that the queens placed since p attack.
func (w *walker) finish(p *position, rows, cols, rising, falling uint64) bool {
	if rows == 0 {
		return w.visit(p)
	}
	row, rest := lowest(rows)&63, rows&(rows-1) // "& 63" spares range checks
	gap := (lowest(rest) - row) & 63
	for free := p.free[row] &^ (cols | rising | falling); free != 0; free &= free - 1 {
		queen := free & -free
		p.queens[row] = uint8(lowest(free))
		if !w.finish(p, rest, cols|queen, (rising|queen)<<gap, (falling|queen)>>gap) {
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
	return w.ctx.Err() == nil && w.yield(w.solution)
}
