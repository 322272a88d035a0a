package count

import "queens/engine"

// publishedTotals is sequence A000170 of the On-Line Encyclopedia of Integer Sequences.
var publishedTotals = [MaxSize + 1]uint64{
	1: 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184,
	14772512, 95815104, 666090624, 4968057848, 39029188884, 314666222712,
	2691008701644, 24233937684440, 227514171973736, 2207893435808352,
	22317699616364044, 234907967154122528,
}

// Published returns the total that the literature gives for a bare board, so
// that a finished count can be said to match it. Nothing in this package
// takes a result from it.
func Published(size int) (total uint64, ok bool) {
	if engine.CheckSize(size, MaxSize) != nil {
		return 0, false
	}
	return publishedTotals[size], true
}

// HasNoSolution reports whether even the empty board of a size has none.
func HasNoSolution(size int) bool {
	solutions, known := Published(size)
	return known && solutions == 0
}
