package count

// stepPortable is the stepFunc in plain Go, and the model for the others. It
// avoids branches the way they do: it always writes a state, and moves past it
// only if the state is alive.
//
// It touches only the buffers of its own thread, so like the assembly kernels
// it is spared the race detector, which would slow it twentyfold.
//
//go:norace
func stepPortable(parents, children *frontier, below *rowsBelow, first int) {
	kept, born := first, children.len
	for i := first; i < parents.len; i++ {
		cols, rising, falling, untried := parents.cols[i], parents.rising[i], parents.falling[i], parents.untried[i]
		queen := untried & -untried
		untried ^= queen
		parents.cols[kept], parents.rising[kept], parents.falling[kept], parents.untried[kept] = cols, rising, falling, untried
		kept += oneIfAny(untried)

		cols |= queen
		rising = (rising | queen) << (below.gap[0] % laneBits)
		falling = (falling | queen) >> (below.gap[0] % laneBits)
		free := below.free[0] &^ (cols | rising | falling)
		children.cols[born], children.rising[born], children.falling[born], children.untried[born] = cols, rising, falling, free
		next := below.free[1] &^ (cols | rising<<(below.gap[1]%laneBits) | falling>>(below.gap[1]%laneBits))
		born += oneIfAny(free) & oneIfAny(next)
	}
	parents.len, children.len = kept, born
}

// oneIfAny returns 1 if mask has a bit set and otherwise 0, without a branch.
func oneIfAny(mask uint32) int { return int(-uint64(mask) >> 63) }
