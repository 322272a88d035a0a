package count

import (
	"context"
	"math"
	"math/bits"
	"sync"
)

// A counter counts the completions of positions, one at a time, and keeps its
// buffers between them. Once ctx has ended its results are meaningless, so
// whoever uses one checks ctx afterwards.
type counter struct {
	ctx    context.Context
	kernel stepper
	levels []level
}

// spareCounters saves allocating the buffers, which takes longer than a small count.
var spareCounters = sync.Pool{New: func() any { return new(counter) }}

func borrowCounter(ctx context.Context, kernel stepper) *counter {
	c := spareCounters.Get().(*counter)
	c.ctx, c.kernel = ctx, kernel
	return c
}

func (c *counter) giveBack() {
	c.ctx = nil
	spareCounters.Put(c)
}

// count returns the number of completions of p.
func (c *counter) count(p *position) uint64 {
	if p.size > laneBits || p.open() < 2 {
		return countPlainly(c.ctx, p, math.MaxUint64)
	}
	return c.countBatched(p)
}

// countPlainly counts the completions of p, up to limit, by backtracking on
// a row or column with few choices. A step costs far more than a kernel's, but
// any size will do, and a dead end shows much sooner.
func countPlainly(ctx context.Context, p *position, limit uint64) uint64 {
	if p.openRows == 0 {
		return 1
	}
	var (
		total uint64
		next  position
	)
	rows, cols := p.tightLine()
	for ; rows != 0; rows &= rows - 1 {
		row := lowest(rows)
		for free := p.free[row] & cols; free != 0 && total < limit && ctx.Err() == nil; free &= free - 1 {
			if next.place(p, row, lowest(free)) {
				total += countPlainly(ctx, &next, limit-total)
			}
		}
	}
	return total
}

// tightLine returns the tightest row, or a column with just one or two free
// squares if that is tighter, as the rows and columns that it spans.
func (p *position) tightLine() (rows, cols uint64) {
	row := p.tightestRow()
	if choices := bits.OnesCount64(p.free[row]); choices > 1 {
		var once, twice, thrice uint64 // the columns that are free in so many rows, or more
		for rows := p.openRows; rows != 0; rows &= rows - 1 {
			free := p.free[lowest(rows)]
			once, twice, thrice = once|free, twice|once&free, thrice|twice&free
		}
		tight := once &^ twice
		if tight == 0 && choices > 2 {
			tight = once &^ thrice
		}
		if tight != 0 {
			return p.openRows, tight & -tight
		}
	}
	return 1 << row, p.openCols
}
