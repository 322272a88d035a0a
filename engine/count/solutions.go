package count

import (
	"context"
	"iter"

	"queens/engine"
)

const (
	// Skipping this many solutions takes about as long as building a numbering.
	skipWorthNumbering = 1 << 21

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
		if b.Size <= MaxIndexSize && skip >= skipWorthNumbering {
			if numbers, err := newNumbering(ctx, b); err == nil {
				numbers.walkFrom(ctx, skip, yield)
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
	stack    []position // by the number of open rows
}

func newWalker(c *counter, size int, skip uint64, yield func(engine.Placement) bool) *walker {
	return &walker{
		counter: c, skip: skip, yield: yield,
		solution: make(engine.Placement, size), stack: make([]position, size),
	}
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
		return w.finish(p)
	}
	row, next := lowest(p.openRows), &w.stack[open-1]
	for cols := p.free[row]; cols != 0; cols &= cols - 1 {
		if next.place(p, row, lowest(cols)) && !w.walk(next) {
			return false
		}
	}
	return true
}

// finish walks the last few rows by the classic search with three masks.
func (w *walker) finish(p *position) bool {
	// One entry for each open row: first what is fixed, then the search's state.
	var rows [mostRowsUnchecked]struct {
		number, gap                           uint8
		free                                  uint64
		cols, rising, falling, untried, queen uint64
	}
	last := p.open() - 1
	if last < 0 {
		return w.visit(p)
	}
	for i, open := 0, p.openRows; open != 0; i, open = i+1, open&(open-1) {
		number := lowest(open)
		rows[i].number, rows[i].gap, rows[i].free = uint8(number), uint8(lowest(open&(open-1))-number), p.free[number]
	}
	solved := *p
	rows[0].untried = rows[0].free
	for depth := 0; depth >= 0; {
		row := &rows[depth]
		if row.untried == 0 {
			depth--
			continue
		}
		queen := row.untried & -row.untried
		row.queen, row.untried = queen, row.untried^queen
		if depth == last {
			for i := range rows[:last+1] {
				solved.queens[rows[i].number] = uint8(lowest(rows[i].queen))
			}
			if !w.visit(&solved) {
				return false
			}
			continue
		}
		next := &rows[depth+1]
		cols, rising, falling := row.cols|queen, (row.rising|queen)<<(row.gap&63), (row.falling|queen)>>(row.gap&63)
		next.cols, next.rising, next.falling = cols, rising, falling
		next.untried = next.free &^ (next.cols | next.rising | next.falling)
		depth += int((next.untried | -next.untried) >> 63)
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
