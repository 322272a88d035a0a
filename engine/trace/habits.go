package trace

import (
	"slices"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
)

// habits is how a program goes about its search, as all its steps show.
type habits struct {
	base, size int
	// byColumn says that it fills columns, and not rows. Either is its lane.
	byColumn bool
	// overwrites says that it moves a lane's queen without a remove.
	overwrites bool
	// testsLast says that it fills the whole board before it tests: brute force.
	testsLast bool
	// mirrors says that it starts in the left half only, and reports each
	// solution a second time for its reflection.
	mirrors bool
	// isSilent says that it reports no solution, and is excused for that.
	isSilent bool
}

// firstSteps is how many steps may show that a program counts from 0.
const firstSteps = 1000

func habitsOf(steps []step, opts Options) habits {
	h := habits{base: 1, size: opts.Size, byColumn: goesByColumn(steps)}
	h.overwrites = !h.movesByRemove(steps)
	// A remove does not count: backing up past row 1 is a bug of its own.
	hasZero := func(s step) bool { return s.op&(search.OpTry|search.OpPlace) != 0 && (s.row == 0 || s.col == 0) }
	if opts.Base == notation.BaseZero || opts.Base == notation.BaseUnknown && slices.ContainsFunc(steps[:min(len(steps), firstSteps)], hasZero) {
		h.base = 0
	}
	if h.size == 0 {
		h.size = h.extent(steps)
	}
	h.testsLast, h.mirrors = h.startsWithFullBoard(steps), h.reflectsLeftHalf(steps)
	return h
}

func (h *habits) square(s step) engine.Square {
	return engine.Square{Row: int(s.row) - h.base, Col: int(s.col) - h.base}
}

// usualSize settles what the steps leave open.
const usualSize = 8

// extent is the size that a solution names, or else the least that holds the
// squares. But a search that reports solutions has filled all its lanes, so
// squares far beyond those are a loop that runs off the board.
func (h *habits) extent(steps []step) int {
	lanes, across, hasSolution, runsOff := 1, 1, false, false
	for _, s := range steps {
		at := h.square(s)
		if h.byColumn {
			at = engine.Square{Row: at.Col, Col: at.Row}
		}
		switch {
		case s.op == search.OpSolution && s.col > 0:
			return min(int(s.col), engine.MaxSize)
		case s.op == search.OpSolution:
			hasSolution = true
		case s.op != search.OpRemove && max(at.Row, at.Col) < engine.MaxSize:
			lanes, across = max(lanes, at.Row+1), max(across, at.Col+1)
		case at.Col >= engine.MaxSize:
			runsOff = true
		}
	}
	switch {
	case hasSolution && (lanes == usualSize || lanes > 3 && across > lanes+1):
		return lanes
	case runsOff:
		return max(lanes, usualSize)
	}
	return max(lanes, across)
}

// goesByColumn reports whether, in the first steps, a queen who follows another
// stands more often in the next column than in the next row.
func goesByColumn(steps []step) bool {
	var last step
	nextRows, nextColumns := 0, 0
	for _, s := range steps[:min(len(steps), firstSteps)] {
		if s.op == search.OpPlace && last.op == search.OpPlace && s.row == last.row+1 {
			nextRows++
		}
		if s.op == search.OpPlace && last.op == search.OpPlace && s.col == last.col+1 {
			nextColumns++
		}
		if s.op != search.OpTry {
			last = s
		}
	}
	return nextColumns > nextRows+1
}

// movesByRemove reports whether a queen is ever lifted and then put down in her lane.
func (h *habits) movesByRemove(steps []step) bool {
	var last step
	for _, s := range steps {
		if s.op == search.OpPlace && last.op == search.OpRemove && (s.row == last.row && !h.byColumn || s.col == last.col && h.byColumn) {
			return true
		}
		if s.op != search.OpTry {
			last = s
		}
	}
	return false
}

// startsWithFullBoard reports whether the first steps fill the board, with a
// clash from the second queen on, and the program then rejects it.
func (h *habits) startsWithFullBoard(steps []step) bool {
	if h.size < 2 || len(steps) <= h.size+1 || !h.square(steps[0]).Attacks(h.square(steps[1])) {
		return false
	}
	for row, s := range steps[:h.size] {
		if s.op != search.OpPlace || h.square(s).Row != row {
			return false
		}
	}
	return steps[h.size].op != search.OpSolution && steps[h.size+1].op != search.OpSolution
}

func (h *habits) reflectsLeftHalf(steps []step) bool {
	isDoubled := false
	for i, s := range steps {
		if at := h.square(s); s.op == search.OpPlace && at.Row == 0 && 2*at.Col >= h.size {
			return false
		}
		isDoubled = isDoubled || i > 0 && s.op == search.OpSolution && steps[i-1].op == search.OpSolution
	}
	return isDoubled
}
