package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A finding is what the referee makes of the steps, under one strategy.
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
	rows    []int // the row that was last filled at each depth
	named   []int8
	reports int // how often the queens now standing were called a solution
	// reported is kept for a search that restarts, whose tree does not show what is done.
	reported map[string]bool
	// isNotShownAs marks the symmetries by which some printed solution is not the one built.
	isNotShownAs [engine.SymmetryCount]bool
}

func (a *analysis) judge(how strategy) finding { return a.judgeWithBlocked(how, engine.Squares{}) }

// judgeWithBlocked judges the search of a board with blocked squares, up to its first fault.
func (a *analysis) judgeWithBlocked(how strategy, blocked engine.Squares) finding {
	r := &referee{finding: finding{strategy: how}, analysis: a, named: a.named, rows: make([]int, how.size)}
	r.position = position{queens: emptyPlacement(how.size), levels: []level{{covered: blocked}}}
	r.reported = map[string]bool{}
	for m := range a.moves(how, len(a.steps)) {
		r.step = m.step
		if r.take(m); r.fault != nil {
			break
		}
		r.moves++
	}
	if r.fault == nil && !a.isCut {
		r.step = len(a.steps) - 1
		r.end()
	}
	if r.fault != nil && r.solvedAt > 0 && !a.isCut {
		isLeaving := slices.Contains([]FaultKind{PassedOver, EndsEarly, NeverLifted}, r.fault.Kind)
		r.stopsAtFirst = isLeaving && a.endsWithFirstSolution()
	}
	return r.finding
}

// endsWithFirstSolution reports whether nothing but removes follows the first
// solution and its reflection.
func (a *analysis) endsWithFirstSolution() bool {
	isSingle := a.reports == 1 || a.reports == 2 && a.reportsTwice
	return isSingle && a.steps[a.searched-1].op == search.OpSolution
}

// fail keeps the first fault, and turns it into the board's terms.
func (r *referee) fail(fault Fault) {
	if r.fault != nil {
		return
	}
	fault.Line, fault.Printed, fault.Step = r.analysis.lines.at(r.step), r.analysis.steps[r.step].String(), r.moves+1
	if fault.Queens == nil {
		fault.Queens = r.queens
	}
	fault.Queens, fault.Lost = r.onBoard(fault.Queens), r.onBoard(fault.Lost)
	fault.Square, fault.Other = r.transposed(fault.Square), r.transposed(fault.Other)
	r.fault = &fault
}

func (r *referee) take(m move) {
	printed := r.analysis.steps[m.step]
	switch {
	case m.op == search.OpSolution:
		r.solution(r.named[:printed.col])
		r.named = r.named[printed.col:]
	case !r.contains(r.square(printed)):
		r.fail(Fault{Kind: StepOffBoard})
	case m.op == opStray:
		r.fail(Fault{Kind: NotThere, Square: m.at})
	case m.op == search.OpPlace:
		r.place(m.at)
	case m.op == search.OpRemove:
		if m.isImplied && !r.mayImplyLift(printed) {
			r.fail(Fault{Kind: NeverLifted, Square: m.at})
		}
		r.checkNothingIsLeft(PassedOver)
		r.lift()
	}
}

func (r *referee) mayImplyLift(printed step) bool {
	return r.restarts || r.overwrites && printed.op != search.OpRemove || r.leavesLast && r.reports > 0
}

func (r *referee) place(at engine.Square) {
	attacker, isAttacked := r.path.attackerOf(at)
	if isAttacked && !r.testsLate {
		r.fail(Fault{Kind: UnderAttack, Square: at, Other: attacker})
	} else if r.here().covered.Has(at) {
		r.fail(Fault{Kind: SearchedBefore, Square: at})
	}
	r.rows[len(r.path)], r.reports = at.Row, 0
	r.push(at, isAttacked)
}

func (r *referee) lift() {
	queen := r.path.top()
	r.pop()
	r.reports = 0
	if r.restarts {
		return
	}
	r.here().covered.Set(queen, true)
	if r.searchesHalf(r.path) {
		r.here().covered.Set(r.reflected(queen), true)
	}
}

// checkNothingIsLeft looks for a solution that the search loses by leaving its position.
func (r *referee) checkNothingIsLeft(kind FaultKind) {
	switch {
	case r.fault != nil, r.here().hasClash:
	case r.isFull() && r.reports == 0:
		r.fail(Fault{Kind: Unreported, Lost: r.queens})
	case r.isFull() && r.reports < r.reportsDue(r.path):
		r.fail(Fault{Kind: Unreported, Lost: r.queens.Transformed(engine.Reflection)})
	case r.isFull(), r.restarts && len(r.path) > 0:
	default:
		if lost := r.solutionLeft(r.analysis.ctx, r.reported); lost != nil {
			r.fail(Fault{Kind: kind, Square: r.nextSquareOf(lost, r.rows[len(r.path)]), Lost: lost})
		}
	}
}

// solution judges a report, which may name its queens.
func (r *referee) solution(named []int8) {
	r.reports++
	switch {
	case !r.isFull():
		r.fail(Fault{Kind: FalseSolution})
	case r.here().hasClash:
		board := r.queens.Board()
		clash := board.Conflicts()[0]
		r.fail(Fault{Kind: FalseSolution, Square: clash.Second, Other: clash.First})
	case len(named) > 0 && !r.isNamedBy(named), !r.isShownRightly():
		r.fail(Fault{Kind: FalseSolution})
	case r.reports > r.reportsDue(r.path), r.reports == 1 && r.reported[keyOf(r.queens)]:
		r.fail(Fault{Kind: ReportedTwice})
	case r.restarts:
		r.reported[keyOf(r.reportedSolution())] = true
	}
	if r.fault == nil && r.solvedAt == 0 {
		r.solvedAt = r.analysis.lines.at(r.step)
	}
}

// reportedSolution returns the solution that the latest report stands for.
func (r *referee) reportedSolution() engine.Placement {
	if r.reports == 2 && r.reportsDue(r.path) == 2 {
		return r.queens.Transformed(engine.Reflection)
	}
	return r.queens
}

func (r *referee) isNamedBy(named []int8) bool {
	isMeant := func(col engine.Column, name int8) bool { return int(col)+r.origin.Col == int(name) }
	return slices.EqualFunc(r.onBoard(r.reportedSolution()), named, isMeant)
}

// end judges the positions that the search never came back from.
func (r *referee) end() {
	standing := slices.Clone(r.queens)
	isMidway := len(r.path) > 0 && !r.overwrites && !r.restarts
	for r.checkNothingIsLeft(EndsEarly); len(r.path) > 0 && r.fault == nil; r.checkNothingIsLeft(EndsEarly) {
		r.lift()
	}
	if isMidway {
		r.fail(Fault{Kind: EndsEarly, Queens: standing})
	}
}
