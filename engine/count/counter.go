package count

import (
	"context"
	"math"
)

// A counter counts the completions of positions, one at a time, and keeps its
// buffers between them. Once ctx has ended its results are meaningless, so
// whoever uses one checks ctx afterwards.
type counter struct {
	ctx    context.Context
	step   stepFunc
	levels []level
}

// count returns the number of completions of p.
func (c *counter) count(p *position) uint64 {
	if p.size > laneBits || p.open() < 2 {
		return countPlainly(c.ctx, p, math.MaxUint64)
	}
	return c.countBatched(p)
}

// countPlainly counts the completions of p, up to limit, by backtracking on
// the row with the fewest choices. A step costs far more than a kernel's, but
// any size will do, and a dead end shows much sooner.
func countPlainly(ctx context.Context, p *position, limit uint64) uint64 {
	if p.openRows == 0 {
		return 1
	}
	var (
		total uint64
		next  position
	)
	row := p.tightestRow()
	for cols := p.free[row]; cols != 0 && total < limit && ctx.Err() == nil; cols &= cols - 1 {
		if next.place(p, row, lowest(cols)) {
			total += countPlainly(ctx, &next, limit-total)
		}
	}
	return total
}
