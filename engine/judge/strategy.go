package judge

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
)

// A strategy is how a program goes about its search. It fills one row after another,
// in any order, and takes a row's squares in any order. The steps of a program
// that fills columns are transposed, and only the results are transposed back.
type strategy struct {
	byColumn bool
	origin   engine.Square
	size     int

	// overwrites says that it moves a row's queen without a remove, and
	// leavesLast that it never removes the queen who completes a solution.
	overwrites, leavesLast bool
	// testsLate says that it places queens under attack, and rejects them afterwards.
	testsLate bool
	// restarts says that it sets out each attempt from the empty board, and
	// fillsEach that every attempt is a full one.
	restarts, fillsEach bool
	// mirrors is how many of its first rows it searches by half, reporting each
	// solution again for its reflection: the first, and the second below the middle square.
	mirrors int
}

func (how *strategy) square(s step) engine.Square {
	return how.transposed(engine.Square{Row: int(s.row) - how.origin.Row, Col: int(s.col) - how.origin.Col})
}

// transposed converts a square between the board's terms and the strategy's, in either direction.
func (how *strategy) transposed(at engine.Square) engine.Square {
	if how.byColumn {
		return engine.Square{Row: at.Col, Col: at.Row}
	}
	return at
}

// onBoard returns a copy of the queens in the board's terms. Of two in a row it keeps one.
func (how *strategy) onBoard(queens engine.Placement) engine.Placement {
	if queens == nil || !how.byColumn {
		return slices.Clone(queens)
	}
	rows := emptyPlacement(len(queens))
	for col, row := range slices.Backward(queens) {
		if row != engine.NoQueen {
			rows[row] = engine.Column(col)
		}
	}
	return rows
}

func (how *strategy) contains(at engine.Square) bool {
	return min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < how.size
}

func (how *strategy) reflected(at engine.Square) engine.Square {
	return engine.Square{Row: at.Row, Col: how.size - 1 - at.Col}
}

func (how *strategy) startsInMiddle(queens path) bool {
	return len(queens) > 0 && how.reflected(queens[0]) == queens[0]
}

// searchesHalf reports whether the row after these queens is searched by half.
func (how *strategy) searchesHalf(queens path) bool {
	return len(queens) < how.mirrors && (len(queens) == 0 || how.startsInMiddle(queens))
}

// reportsDue is how many solutions a full board stands for.
func (how *strategy) reportsDue(queens path) int {
	if how.mirrors == 0 || how.mirrors == 1 && how.startsInMiddle(queens) {
		return 1
	}
	return 2
}

// firstSteps is how many steps show where a program counts from, and whether it fills rows.
const firstSteps = 1000

// usualSize settles what the steps leave open.
const usualSize = 8

// An analysis is a printout with the facts that hold however it is understood.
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
	// reportsTwice says that a solution is reported twice running.
	reportsTwice bool
	// searched counts the steps without the removes that follow a last solution.
	searched int
}

func newAnalysis(ctx context.Context, p *printout, opts TraceOptions) *analysis {
	a := &analysis{printout: p, ctx: ctx, opts: opts, least: engine.Square{Row: farOff, Col: farOff}}
	lastAdvance := 0
	for i, s := range p.steps {
		switch s.op {
		case search.OpRemove: // backing up past the first row says nothing of the board
			continue
		case search.OpSolution:
			a.noteReport(i)
		default:
			a.noteSquare(s)
		}
		lastAdvance = i
	}
	a.searched = len(p.steps)
	if a.reports > 0 && p.steps[lastAdvance].op == search.OpSolution {
		a.searched = lastAdvance + 1
	}
	if !a.countsFromZero() {
		a.origin = engine.Square{Row: 1, Col: 1}
	}
	return a
}

func (a *analysis) noteReport(i int) {
	a.reports++
	a.reportsTwice = a.reportsTwice || i > 0 && a.steps[i-1].op == search.OpSolution
	if a.namedSize == 0 {
		a.namedSize = min(int(a.steps[i].col), engine.MaxSize)
	}
}

func (a *analysis) noteSquare(s step) {
	if s.op == search.OpTry {
		a.tries++
	}
	at := s.asPrinted()
	if max(at.Row, at.Col) > engine.MaxSize {
		a.runsOff = true
		return
	}
	a.least = engine.Square{Row: min(a.least.Row, at.Row), Col: min(a.least.Col, at.Col)}
	a.greatest = engine.Square{Row: max(a.greatest.Row, at.Row), Col: max(a.greatest.Col, at.Col)}
}

func (a *analysis) countsFromZero() bool {
	if a.opts.Base != notation.BaseUnknown {
		return a.opts.Base == notation.BaseZero
	}
	hasZero := func(s step) bool { return s.op&(search.OpTry|search.OpPlace) != 0 && (s.row == 0 || s.col == 0) }
	return slices.ContainsFunc(a.steps[:min(len(a.steps), firstSteps)], hasZero)
}

// decide clears the search if it is right under any strategy that it may be following.
// Otherwise it returns the fault of the likeliest, which fills whichever of rows
// and columns makes the tidier tree.
func (a *analysis) decide() finding {
	byColumn := a.disorder(strategy{byColumn: true, origin: a.origin}) < a.disorder(strategy{origin: a.origin})
	likeliest := strategy{byColumn: byColumn, origin: a.origin, overwrites: !a.movesByRemove(byColumn)}
	found := a.judge(a.withHabits(likeliest))
	if found.isClear() {
		return found
	}
	for _, origin := range a.possibleOrigins() {
		for _, byColumn := range []bool{false, true} {
			other := strategy{byColumn: byColumn, origin: origin}
			other.overwrites = likeliest.overwrites && !a.movesByRemove(byColumn)
			if other == likeliest {
				continue
			}
			if second := a.judge(a.withHabits(other)); second.isClear() && second.solvedAt > 0 {
				return second
			}
		}
	}
	return found
}

// possibleOrigins adds to the likeliest the one where rows and columns each count from their least number.
func (a *analysis) possibleOrigins() []engine.Square {
	isOrigin := min(a.least.Row, a.least.Col) >= 0 && max(a.least.Row, a.least.Col) <= 1
	if isOrigin && a.least != a.origin && a.opts.Base == notation.BaseUnknown {
		return []engine.Square{a.origin, a.least}
	}
	return []engine.Square{a.origin}
}

// disorder counts the first moves that would be odd in a search with this strategy.
func (a *analysis) disorder(how strategy) (oddities int) {
	type level struct {
		row   int
		taken []engine.Square
	}
	levels := []level{{}}
	for m, queens := range a.moves(how, min(len(a.steps), firstSteps)) {
		depth := len(queens)
		switch {
		case m.op == search.OpPlace:
			if depth+1 == len(levels) {
				levels = append(levels, level{row: depth + 1})
			}
			here := &levels[depth]
			if m.at.Row != here.row || slices.Contains(here.taken, m.at) {
				oddities++
			}
			here.row, here.taken = m.at.Row, append(here.taken, m.at)
			levels[depth+1].taken = nil
		case m.op == opStray, m.isImplied && a.steps[m.step].op == search.OpRemove,
			m.op == search.OpSolution && depth < a.extent(&how).Row:
			oddities++
		}
	}
	return oddities
}

// movesByRemove reports whether a queen is ever lifted and then put down in her row.
func (a *analysis) movesByRemove(byColumn bool) bool {
	how, last := strategy{byColumn: byColumn}, step{}
	for _, s := range a.steps {
		if s.op == search.OpPlace && last.op == search.OpRemove && how.square(s).Row == how.square(last).Row {
			return true
		}
		if s.op != search.OpTry {
			last = s
		}
	}
	return false
}

// extent returns how many rows the steps reach, and how far along them.
func (a *analysis) extent(how *strategy) engine.Square {
	reach := func(greatest, origin int) int { return min(max(greatest-origin+1, 1), engine.MaxSize) }
	rows, cols := reach(a.greatest.Row, how.origin.Row), reach(a.greatest.Col, how.origin.Col)
	return how.transposed(engine.Square{Row: rows, Col: cols})
}

// likeliestSize is the least that holds the squares. But a search that reports
// solutions has filled all its rows, so squares far beyond those are off the board.
func (a *analysis) likeliestSize(how *strategy) int {
	extent := a.extent(how)
	rows, across := extent.Row, extent.Col
	switch {
	case a.opts.Size > 0:
		return a.opts.Size
	case a.namedSize > 0:
		return a.namedSize
	case a.reports > 0 && (rows == usualSize || rows > 3 && across > rows+1):
		return rows
	case a.runsOff, a.reports == 0 && max(rows, across) == 1:
		return max(rows, usualSize)
	}
	return max(rows, across)
}
