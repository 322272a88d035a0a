package count

// One state at a time, looking at every open row costs more than it saves. So
// the portable kernel goes from the top, and looks only at the next two rows.
var portable = stepper{step: stepPortable, fromTop: true}

// prepareFromTop is prepareFromMiddle for a window of a single row. Only one
// later row is in view; where the board has none, the next row stands in for it.
func prepareFromTop(levels []level, p *position) {
	w := window{top: lowest(p.openRows)}
	levels[0].states.start(uint32(p.openCols), 0, 0, uint32(p.free[w.top]))
	for depth, rest := 0, p.openRows&(p.openRows-1); rest != 0; depth++ {
		ahead, next := &levels[depth].ahead, lowest(rest)
		ahead.slide, w.top = uint64(next-w.top), next
		ahead.next = w.view(p, next)
		ahead.later[0], ahead.len = ahead.next, 1
		if rest &= rest - 1; rest != 0 {
			ahead.later[0] = w.view(p, lowest(rest))
		}
		levels[depth+1].states.len = 0
	}
}

// stepPortable is the stepFunc for the levels of prepareFromTop. It avoids
// branches the way the assembly kernels do: it always writes a state, and moves
// past it only if the state is alive.
func stepPortable(parents, children *frontier, ahead *outlook, first int) {
	kept, born := first, children.len
	for i, end := first, parents.len; i < end; i++ {
		cols, rising, falling, untried := parents.cols[i], parents.rising[i], parents.falling[i], parents.untried[i]
		queen := untried & -untried
		untried ^= queen
		parents.cols[kept], parents.untried[kept] = cols, untried
		parents.rising[kept], parents.falling[kept] = rising, falling
		kept += oneIfAny(untried)

		cols ^= queen
		rising = (rising | queen) >> (ahead.slide % laneBits)
		falling = (falling | queen) << (ahead.slide % laneBits)
		untried = ahead.next.free & cols &^ (rising | falling)
		children.cols[born], children.untried[born] = cols, untried
		children.rising[born], children.falling[born] = rising, falling
		gap := ahead.later[0].rising % laneBits
		later := ahead.later[0].free & cols &^ (rising>>gap | falling<<gap)
		born += oneIfAny(min(untried, later))
	}
	parents.len, children.len = kept, born
}

// oneIfAny returns 1 if mask has a bit set and otherwise 0, without a branch.
func oneIfAny(mask uint32) int { return int(-uint64(mask) >> 63) }
