package count

// stepModel is the stepFunc in plain Go, one state at a time. It counts
// nothing itself: it says what the assembly kernels do, and checks them.
func stepModel(parents, children *frontier, ahead *outlook, first int) {
	end := parents.len
	parents.len = first
	for i := first; i < end; i++ {
		cols, rising, falling, untried := parents.cols[i], parents.rising[i], parents.falling[i], parents.untried[i]
		queen := untried & -untried
		if untried != queen {
			parents.push(cols, rising, falling, untried^queen)
		}

		cols ^= queen
		rising = (rising | queen<<ahead.own.rising) >> ahead.slide
		falling = (falling | queen<<ahead.own.falling) << ahead.slide
		if untried := ahead.worthTrying(cols, rising, falling); untried != 0 {
			children.push(cols, rising, falling, untried)
		}
	}
}

// worthTrying returns the free squares of a state's next row, less those that
// the later rows show to be dead ends.
func (o *outlook) worthTrying(cols, rising, falling uint32) uint32 {
	stranded := cols    // the open columns with no free square in a later row
	least := ^uint32(0) // the free squares of the row in which they make the smallest number
	for _, row := range o.later[:o.len] {
		free := row.freeIn(cols, rising, falling<<o.lift)
		stranded &^= free
		least = min(least, free)
	}
	if least == 0 {
		return 0
	}

	untried := o.next.freeIn(cols, rising, falling)
	if least&(least-1) == 0 {
		// A row with one square needs that column. Other rows may have just
		// one as well, but finding them costs more than it saves.
		untried &^= least
	}
	if stranded != 0 {
		// Such a column must get its queen in the next row.
		untried &= stranded & -stranded
	}
	return untried
}
