package trace

import (
	"context"
	"fmt"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A judge follows a search down its tree and back. It asks for no order of
// squares: when the search backs out of a position, it asks only whether a
// solution is left there. So a search that prunes more cleverly is sound too.
type judge struct {
	habits
	position
	ctx    context.Context
	trace  *Trace
	record bool

	current step
	line    int
	moves   int64 // the steps of the recording so far
	reports int   // how often the queens now standing were called a solution
}

func judgeSteps(ctx context.Context, p *printout, opts Options) (*Trace, error) {
	h := habitsOf(p.steps, opts)
	if err := p.outOfScope(h.base); err != nil {
		return nil, err
	}
	t, err := judgeAs(ctx, h, p, opts)
	hasTry := slices.ContainsFunc(p.steps, func(s step) bool { return s.op == search.OpTry })
	if err != nil || opts.Size != 0 || h.size >= usualSize || t.Solutions > 0 || hasTry || t.Fault == nil || t.Fault.Kind != Unreported {
		return t, err
	}
	// The program filled a small board without a word. Either it lacks that
	// one print, or a bug keeps it in a corner of the usual board.
	h.isSilent = true
	if silent, err := judgeAs(ctx, h, p, Options{}); err != nil || silent.IsSound() && h.size < usualSize-1 {
		return t, err
	}
	opts.Size = usualSize
	return judgeAs(ctx, habitsOf(p.steps, opts), p, opts)
}

func judgeAs(ctx context.Context, h habits, p *printout, opts Options) (*Trace, error) {
	t := &Trace{Size: h.size, FromZero: h.base == 0, Steps: len(p.steps), IsCut: p.isCut, LastLine: p.lastLine}
	j := &judge{habits: h, position: newPosition(h.size), ctx: ctx, trace: t, record: opts.Record}
	if t.Recording.Size = h.size; opts.Record {
		t.Recording.Moves, t.Lines = make([]search.Move, 0, len(p.steps)), make([]int32, 0, len(p.steps))
	}
	if h.mirrors {
		j.covered[0] = engine.FullRow(h.size) &^ engine.FullRow((h.size+1)/2)
	}
	named := p.named
	for i, s := range p.steps {
		if i%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		j.current, j.line = s, int(p.lines[i])
		if s.op == search.OpSolution {
			t.Solutions++
			j.solution(named[:s.col])
			named = named[s.col:]
		} else {
			j.move(s.op, h.square(s))
		}
	}
	if !p.isCut {
		j.end()
	}
	if ctx.Err() != nil { // a search for a lost solution was broken off
		return nil, ctx.Err()
	}
	return t, nil
}

// isWatching reports whether no fault has been found yet.
func (j *judge) isWatching() bool { return j.trace.Fault == nil }

// fail keeps the first fault. It belongs to the move that is made next.
func (j *judge) fail(fault Fault) {
	if !j.isWatching() {
		return
	}
	fault.Line, fault.Step, fault.Printed = j.line, j.moves+1, j.current.op.String()
	if j.current.op != search.OpSolution {
		fault.Printed += fmt.Sprintf(" %d %d", j.current.row, j.current.col)
	}
	if fault.Queens == nil {
		fault.Queens = slices.Clone(j.queens)
	}
	j.trace.Fault = &fault
}

func (j *judge) keep(move search.Move) {
	if j.moves++; j.record {
		j.trace.Recording.Moves = append(j.trace.Recording.Moves, move)
		j.trace.Lines = append(j.trace.Lines, int32(j.line))
	}
}

func (j *judge) keepAt(op search.Op, at engine.Square) {
	j.keep(search.Move{Op: op, Row: uint8(at.Row), Col: uint8(at.Col)})
}

// refuse keeps a step that cannot be made on the board.
func (j *judge) refuse(fault Fault) {
	j.fail(fault)
	j.keep(search.Move{})
}

func (j *judge) move(op search.Op, at engine.Square) {
	if min(at.Row, at.Col) < 0 || max(at.Row, at.Col) >= j.size {
		j.refuse(Fault{Kind: OffBoard})
		return
	}
	switch stands := j.queens[at.Row] == engine.Column(at.Col); op {
	case search.OpTry:
		if j.overwrites && !j.testsLast && !stands {
			j.clearLane(at)
		}
		j.keepAt(op, at)
	case search.OpPlace:
		j.place(at)
	case search.OpRemove:
		if !stands {
			j.refuse(Fault{Kind: NotThere, Square: at})
			return
		}
		if j.top() != at {
			j.fail(Fault{Kind: NeverLifted, Square: j.top()})
		}
		j.clearRow(at.Row)
	}
}

func (j *judge) place(at engine.Square) {
	if j.holderOfLane(at) >= 0 && !j.overwrites {
		j.fail(Fault{Kind: NeverLifted, Square: j.top()})
	}
	j.clearLane(at)
	if col := j.queens[at.Row]; col != engine.NoQueen { // a position has no room for both
		j.refuse(Fault{Kind: UnderAttack, Square: at, Other: engine.Square{Row: at.Row, Col: int(col)}})
		return
	}
	if j.isWatching() {
		if attacker, ok := j.attackerOf(at); ok && !j.testsLast {
			j.fail(Fault{Kind: UnderAttack, Square: at, Other: attacker})
		} else if j.covered.Has(at) {
			j.fail(Fault{Kind: SearchedBefore, Square: at})
		}
	}
	j.push(at)
	j.reports = 0
	j.keepAt(search.OpPlace, at)
}

// holderOfLane returns the row of the queen in the square's lane, or -1.
func (j *judge) holderOfLane(at engine.Square) int {
	switch {
	case j.byColumn:
		return slices.Index(j.queens, engine.Column(at.Col))
	case j.queens[at.Row] == engine.NoQueen:
		return -1
	}
	return at.Row
}

func (j *judge) clearLane(at engine.Square) {
	if row := j.holderOfLane(at); row >= 0 {
		j.clearRow(row)
	}
}

// clearRow lifts the row's queen, if it has one, and those placed after her.
func (j *judge) clearRow(row int) {
	for j.queens[row] != engine.NoQueen {
		j.checkNothingIsLeft(PassedOver)
		j.keepAt(search.OpRemove, j.top())
		j.pop()
		j.reports = 0
	}
}

// checkNothingIsLeft looks for a solution that the search loses by leaving its position.
func (j *judge) checkNothingIsLeft(kind FaultKind) {
	switch {
	case !j.isWatching(), j.hasClash(), j.isFull() && j.isSilent:
	case j.isFull() && j.reports == 0:
		j.fail(Fault{Kind: Unreported, Lost: slices.Clone(j.queens)})
	case j.isFull() && j.reports < j.reportsDue():
		j.fail(Fault{Kind: Unreported, Lost: j.queens.Transformed(engine.Reflection)})
	case !j.isFull():
		if lost := j.solutionLeft(j.ctx); lost != nil {
			j.fail(Fault{Kind: kind, Square: j.nextSquareOf(lost, j.byColumn), Lost: lost})
		}
	}
}

// reportsDue is how many solutions a full board stands for.
func (j *judge) reportsDue() int {
	if j.mirrors && 2*int(j.queens[0]) != j.size-1 {
		return 2
	}
	return 1
}

// solution judges a report, which may name its queens.
func (j *judge) solution(named []int8) {
	if !j.isFull() {
		j.refuse(Fault{Kind: FalseSolution})
		return
	}
	j.reports++
	isReflection, meant := j.reports == 2 && j.reportsDue() == 2, j.queens
	if isReflection {
		meant = meant.Transformed(engine.Reflection)
	}
	isMeant := func(col engine.Column, name int8) bool { return int(col) == int(name)-j.base }
	switch {
	case !j.isWatching():
	case j.hasClash():
		board := j.queens.Board()
		clash := board.Conflicts()[0]
		j.fail(Fault{Kind: FalseSolution, Square: clash.Second, Other: clash.First})
	case len(named) > 0 && !slices.EqualFunc(meant, named, isMeant):
		j.fail(Fault{Kind: FalseSolution})
	case j.reports > j.reportsDue():
		j.fail(Fault{Kind: ReportedTwice})
	}
	j.keep(search.Move{Op: search.OpSolution, IsReflected: isReflection})
}

// end judges the positions that the search never came back from.
func (j *judge) end() {
	standing := slices.Clone(j.queens)
	isMidway := len(j.path) > 0 && !j.overwrites
	for j.checkNothingIsLeft(EndsEarly); len(j.path) > 0 && j.isWatching(); j.checkNothingIsLeft(EndsEarly) {
		j.pop()
	}
	if isMidway {
		j.fail(Fault{Kind: EndsEarly, Queens: standing})
	}
}
