package judge

import (
	"context"
	"iter"
	"slices"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
)

// A strategy is how a program goes about its search. It fills one lane after another,
// in any order, and takes a lane's squares in any order. Inside this package the
// Row of a square is its lane: only what is handed out is turned back.
type strategy struct {
	byColumn bool
	origin   engine.Square
	size     int

	// overwrites says that it moves a lane's queen without a remove, and
	// leavesLast that it never removes the queen who completes a solution.
	overwrites, leavesLast bool
	// testsLate says that it places queens under attack, and rejects them afterwards.
	testsLate bool
	// restarts says that it sets out each attempt from the empty board, and
	// fillsEach that every attempt is a full one.
	restarts, fillsEach bool
	// mirrors is how many of its first lanes it searches by half, reporting each
	// solution again for its reflection: the first, and the second below the middle square.
	mirrors int
}

func (w *strategy) square(s step) engine.Square {
	return w.turned(engine.Square{Row: int(s.row) - w.origin.Row, Col: int(s.col) - w.origin.Col})
}

// turned converts a square between the board's terms and the way's, in either direction.
func (w *strategy) turned(at engine.Square) engine.Square {
	if w.byColumn {
		return engine.Square{Row: at.Col, Col: at.Row}
	}
	return at
}

func (w *strategy) holds(at engine.Square) bool {
	return min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < w.size
}

func (w *strategy) reflected(at engine.Square) engine.Square {
	return engine.Square{Row: at.Row, Col: w.size - 1 - at.Col}
}

// halves reports whether the lane after these queens is searched by half.
func (w *strategy) halves(queens path) bool {
	return len(queens) < w.mirrors && (len(queens) == 0 || w.reflected(queens[0]) == queens[0])
}

// reportsDue is how many solutions a full board stands for.
func (w *strategy) reportsDue(queens path) int {
	if w.mirrors == 0 || w.mirrors == 1 && w.reflected(queens[0]) == queens[0] {
		return 1
	}
	return 2
}

// firstSteps is how many steps show where a program counts from, and which its lanes are.
const firstSteps = 1000

// usualSize settles what the steps leave open.
const usualSize = 8

// A analysis is a printout with the facts that hold however it is understood.
type analysis struct {
	*printout
	ctx  context.Context
	opts TraceOptions

	origin engine.Square // the likeliest
	// least and greatest bound the numbers of the squares tried or placed, as
	// far as any board could hold them. runsOff says that some are beyond that.
	least, greatest engine.Square
	runsOff         bool

	tries, reports int
	namedSize      int // how many queens the first solution that names them has
	// doubles says that a solution is reported twice running.
	doubles bool
	// searched counts the steps without the removes that follow a last solution.
	searched int
}

func newAnalysis(ctx context.Context, p *printout, opts TraceOptions) *analysis {
	h := &analysis{printout: p, ctx: ctx, opts: opts, least: engine.Square{Row: farOff, Col: farOff}}
	lastAdvance := 0
	for i, s := range p.steps {
		switch s.op {
		case search.OpRemove: // backing up past the first lane says nothing of the board
			continue
		case search.OpSolution:
			h.noteReport(i)
		default:
			h.noteSquare(s)
		}
		lastAdvance = i
	}
	h.searched = len(p.steps)
	if h.reports > 0 && p.steps[lastAdvance].op == search.OpSolution {
		h.searched = lastAdvance + 1
	}
	if !h.countsFromZero() {
		h.origin = engine.Square{Row: 1, Col: 1}
	}
	return h
}

func (h *analysis) noteReport(i int) {
	h.reports++
	h.doubles = h.doubles || i > 0 && h.steps[i-1].op == search.OpSolution
	if h.namedSize == 0 {
		h.namedSize = min(int(h.steps[i].col), engine.MaxSize)
	}
}

func (h *analysis) noteSquare(s step) {
	if s.op == search.OpTry {
		h.tries++
	}
	at := s.asPrinted()
	if max(at.Row, at.Col) > engine.MaxSize {
		h.runsOff = true
		return
	}
	h.least = engine.Square{Row: min(h.least.Row, at.Row), Col: min(h.least.Col, at.Col)}
	h.greatest = engine.Square{Row: max(h.greatest.Row, at.Row), Col: max(h.greatest.Col, at.Col)}
}

func (h *analysis) countsFromZero() bool {
	if h.opts.Base != notation.BaseUnknown {
		return h.opts.Base == notation.BaseZero
	}
	hasZero := func(s step) bool { return s.op&(search.OpTry|search.OpPlace) != 0 && (s.row == 0 || s.col == 0) }
	return slices.ContainsFunc(h.steps[:min(len(h.steps), firstSteps)], hasZero)
}

// likeliestStrategy takes for the lanes whichever of rows and columns makes the tidier tree.
func (h *analysis) likeliestStrategy() strategy {
	byColumn := h.disorder(strategy{byColumn: true, origin: h.origin}) < h.disorder(strategy{origin: h.origin})
	return h.observe(strategy{byColumn: byColumn, origin: h.origin, overwrites: !h.movesByRemove(byColumn)})
}

// otherStrategies yields those with the other lanes, and with rows and columns that
// each count from their least number.
func (h *analysis) otherStrategies(likeliest strategy) iter.Seq[strategy] {
	origins := []engine.Square{h.origin}
	isOrigin := min(h.least.Row, h.least.Col) >= 0 && max(h.least.Row, h.least.Col) <= 1
	if isOrigin && h.least != h.origin && h.opts.Base == notation.BaseUnknown {
		origins = append(origins, h.least)
	}
	return func(yield func(strategy) bool) {
		for _, origin := range origins {
			for _, byColumn := range []bool{false, true} {
				if origin == likeliest.origin && byColumn == likeliest.byColumn {
					continue
				}
				overwrites := likeliest.overwrites && !h.movesByRemove(byColumn)
				if !yield(h.observe(strategy{byColumn: byColumn, origin: origin, overwrites: overwrites})) {
					return
				}
			}
		}
	}
}

// disorder counts the first moves that would be odd in a search by the way's lanes.
func (h *analysis) disorder(w strategy) (oddities int) {
	type level struct {
		lane  int
		taken []engine.Square
	}
	levels := []level{{}}
	for m, queens := range h.moves(w, min(len(h.steps), firstSteps)) {
		depth := len(queens)
		switch {
		case m.op == search.OpPlace:
			if depth+1 == len(levels) {
				levels = append(levels, level{lane: depth + 1})
			}
			here := &levels[depth]
			if m.at.Row != here.lane || slices.Contains(here.taken, m.at) {
				oddities++
			}
			here.lane, here.taken = m.at.Row, append(here.taken, m.at)
			levels[depth+1].taken = nil
		case m.op == stray, m.isUnsaid && h.steps[m.step].op == search.OpRemove,
			m.op == search.OpSolution && depth < h.extent(&w).Row:
			oddities++
		}
	}
	return oddities
}

// movesByRemove reports whether a queen is ever lifted and then put down in her lane.
func (h *analysis) movesByRemove(byColumn bool) bool {
	w, last := strategy{byColumn: byColumn}, step{}
	for _, s := range h.steps {
		if s.op == search.OpPlace && last.op == search.OpRemove && w.square(s).Row == w.square(last).Row {
			return true
		}
		if s.op != search.OpTry {
			last = s
		}
	}
	return false
}

// extent returns how many lanes the steps reach, and how far along them.
func (h *analysis) extent(w *strategy) engine.Square {
	reach := func(greatest, origin int) int { return min(max(greatest-origin+1, 1), engine.MaxSize) }
	return w.turned(engine.Square{Row: reach(h.greatest.Row, w.origin.Row), Col: reach(h.greatest.Col, w.origin.Col)})
}

// likeliestSize is the least that holds the squares. But a search that reports
// solutions has filled all its lanes, so squares far beyond those are off the board.
func (h *analysis) likeliestSize(w *strategy) int {
	extent := h.extent(w)
	lanes, across := extent.Row, extent.Col
	switch {
	case h.opts.Size > 0:
		return h.opts.Size
	case h.namedSize > 0:
		return h.namedSize
	case h.reports > 0 && (lanes == usualSize || lanes > 3 && across > lanes+1):
		return lanes
	case h.runsOff, h.reports == 0 && max(lanes, across) == 1:
		return max(lanes, usualSize)
	}
	return max(lanes, across)
}
