package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A finding is what the judge makes of the steps, understood in one way.
type finding struct {
	strategy
	fault        *Fault
	solvedAt     int
	stopsAtFirst bool
	suspects     []Suspect
	mayBeGiven   bool
}

func (f *finding) isClear() bool { return f.fault == nil || f.stopsAtFirst }

// A referee follows a search down its tree and back. It asks for no order of
// squares: when the search backs out of a position, it asks only whether a
// solution is left there. So a search that prunes more cleverly is sound too.
type referee struct {
	finding
	position
	analysis *analysis

	step    int   // the index of the current one
	moves   int64 // those made so far
	lanes   []int // the lane that was last filled at each depth
	named   []int8
	reports int // how often the queens now standing were called a solution
	// reported is kept for a search that restarts, whose tree does not show what is done.
	reported solutionSet
}

func (h *analysis) judge(w strategy) finding { return h.judgeAround(w, engine.Squares{}) }

// judgeAround judges the search of a board with blocked squares, up to its first fault.
func (h *analysis) judgeAround(w strategy, blocked engine.Squares) finding {
	j := &referee{finding: finding{strategy: w}, analysis: h, named: h.named, lanes: make([]int, w.size)}
	j.position = position{queens: emptyPlacement(w.size), covered: blocked}
	if w.restarts {
		j.reported = solutionSet{}
	}
	for m := range h.moves(w, len(h.steps)) {
		j.step = m.step
		if j.take(m); j.fault != nil {
			break
		}
		j.moves++
	}
	if j.fault == nil && !h.isCut {
		j.step = len(h.steps) - 1
		j.end()
	}
	if j.fault != nil && j.solvedAt > 0 && !h.isCut {
		isLeaving := slices.Contains([]FaultKind{PassedOver, EndsEarly, NeverLifted}, j.fault.Kind)
		j.stopsAtFirst = isLeaving && h.endsWithFirstSolution()
	}
	return j.finding
}

// endsWithFirstSolution reports whether nothing but removes follows the first
// solution and its reflection.
func (h *analysis) endsWithFirstSolution() bool {
	isSingle := h.reports == 1 || h.reports == 2 && h.doubles
	return isSingle && h.steps[h.searched-1].op == search.OpSolution
}

// fail keeps the first fault, and turns it into the board's terms.
func (j *referee) fail(fault Fault) {
	if j.fault != nil {
		return
	}
	fault.Line, fault.Printed, fault.Step = j.analysis.lines.at(j.step), j.analysis.steps[j.step].String(), j.moves+1
	if fault.Queens == nil {
		fault.Queens = j.queens
	}
	fault.Queens, fault.Lost = j.onBoard(fault.Queens), j.onBoard(fault.Lost)
	fault.Square, fault.Other = j.turned(fault.Square), j.turned(fault.Other)
	j.fault = &fault
}

// onBoard returns a copy of the lanes' queens, by rows. Of two in a row it keeps one.
func (w *strategy) onBoard(lanes engine.Placement) engine.Placement {
	if lanes == nil || !w.byColumn {
		return slices.Clone(lanes)
	}
	rows := emptyPlacement(len(lanes))
	for col, row := range slices.Backward(lanes) {
		if row != engine.NoQueen {
			rows[row] = engine.Column(col)
		}
	}
	return rows
}

func (j *referee) take(m move) {
	printed := j.analysis.steps[m.step]
	switch {
	case m.op == search.OpSolution:
		j.solution(j.named[:printed.col])
		j.named = j.named[printed.col:]
	case !j.holds(j.square(printed)):
		j.fail(Fault{Kind: StepOffBoard})
	case m.op == stray:
		j.fail(Fault{Kind: NotThere, Square: m.at})
	case m.op == search.OpPlace:
		j.place(m.at)
	case m.op == search.OpRemove:
		if m.isUnsaid && !j.mayLiftUnsaid(printed) {
			j.fail(Fault{Kind: NeverLifted, Square: m.at})
		}
		j.checkNothingIsLeft(PassedOver)
		j.lift()
	}
}

func (j *referee) mayLiftUnsaid(printed step) bool {
	return j.restarts || j.overwrites && printed.op != search.OpRemove || j.leavesLast && j.reports > 0
}

func (j *referee) place(at engine.Square) {
	attacker, isAttacked := j.path.attackerOf(at)
	if isAttacked && !j.testsLate {
		j.fail(Fault{Kind: UnderAttack, Square: at, Other: attacker})
	} else if j.covered.Has(at) {
		j.fail(Fault{Kind: SearchedBefore, Square: at})
	}
	j.lanes[len(j.path)], j.reports = at.Row, 0
	j.push(at, isAttacked)
}

func (j *referee) lift() {
	queen := j.path.top()
	j.pop()
	j.reports = 0
	if j.restarts {
		return
	}
	j.cover(queen)
	if j.halves(j.path) {
		j.cover(j.reflected(queen))
	}
}

// checkNothingIsLeft looks for a solution that the search loses by leaving its position.
func (j *referee) checkNothingIsLeft(kind FaultKind) {
	switch {
	case j.fault != nil, j.hasClash():
	case j.isFull() && j.reports == 0:
		j.fail(Fault{Kind: Unreported, Lost: j.queens})
	case j.isFull() && j.reports < j.reportsDue(j.path):
		j.fail(Fault{Kind: Unreported, Lost: j.queens.Transformed(engine.Reflection)})
	case j.isFull(), j.restarts && len(j.path) > 0:
	default:
		if lost := j.solutionLeft(j.analysis.ctx, j.reported); lost != nil {
			j.fail(Fault{Kind: kind, Square: j.nextSquareOf(lost, j.lanes[len(j.path)]), Lost: lost})
		}
	}
}

// solution judges a report, which may name its queens.
func (j *referee) solution(named []int8) {
	j.reports++
	switch {
	case !j.isFull():
		j.fail(Fault{Kind: FalseSolution})
	case j.hasClash():
		board := j.queens.Board()
		clash := board.Conflicts()[0]
		j.fail(Fault{Kind: FalseSolution, Square: clash.Second, Other: clash.First})
	case len(named) > 0 && !j.isNamedBy(named):
		j.fail(Fault{Kind: FalseSolution})
	case j.reports > j.reportsDue(j.path), j.reports == 1 && j.restarts && j.reported.has(j.queens):
		j.fail(Fault{Kind: ReportedTwice})
	case j.restarts:
		j.reported.add(j.meant())
	}
	if j.fault == nil && j.solvedAt == 0 {
		j.solvedAt = j.analysis.lines.at(j.step)
	}
}

// meant returns the solution that the latest report stands for.
func (j *referee) meant() engine.Placement {
	if j.reports == 2 && j.reportsDue(j.path) == 2 {
		return j.queens.Transformed(engine.Reflection)
	}
	return j.queens
}

func (j *referee) isNamedBy(named []int8) bool {
	isMeant := func(col engine.Column, name int8) bool { return int(col)+j.origin.Col == int(name) }
	return slices.EqualFunc(j.onBoard(j.meant()), named, isMeant)
}

// end judges the positions that the search never came back from.
func (j *referee) end() {
	standing := slices.Clone(j.queens)
	isMidway := len(j.path) > 0 && !j.overwrites && !j.restarts
	for j.checkNothingIsLeft(EndsEarly); len(j.path) > 0 && j.fault == nil; j.checkNothingIsLeft(EndsEarly) {
		j.lift()
	}
	if isMidway {
		j.fail(Fault{Kind: EndsEarly, Queens: standing})
	}
}
