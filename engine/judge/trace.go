// Package judge says what is wrong with an N-queens program, from what it prints.
// It never runs the program.
//
// An Audit judges boards: each as it comes (audit.go), then whether they are a
// whole and right answer (answer.go, total.go), which solutions are missing
// (summary.go), and which bugs would print just those boards (causes.go).
//
// ReadTrace judges the steps of a backtracking search of an empty board, and
// finds the first that is wrong:
//
//	place 0 1
//	remove 0 1
//	solution
//
// The numbers are a row and a column. "try ROW COL" is optional, the JSON lines
// of the trace subcommand are read too, and other lines are passed over, unless
// they are how the program reports its solutions.
//
// The steps go through these files in turn:
//
//	readsteps.go lines become steps
//	remarks.go   other lines may stand for "solution"
//	scope.go     steps that are no backtracking are refused
//	strategy.go  the steps show which strategies the program may be following
//	walk.go      a strategy turns them into moves down a tree and back
//	referee.go   the moves are judged; one strategy under which they are right is enough
//	shown.go     a solution that is printed must be the one that was built
//	suspects.go  models of common bugs are tested against all the moves
//	record.go    the moves are kept for a replay
package judge

import (
	"cmp"
	"context"
	"errors"
	"io"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
)

// Reading stops at the first of these limits, so that a program may never end.
const (
	MaxLines = 20_000_000
	MaxBytes = 1 << 30
)

// The errors for input that cannot be judged.
var (
	ErrNoSteps     = errors.New("no steps")             // it places no queen
	ErrGivenQueens = errors.New("given queens")         // a solution has a queen who was never placed
	ErrRepairs     = errors.New("repairs a full board") // as min-conflicts does
	ErrNoTree      = errors.New("no tree")              // it finds the right number of solutions in some other way
)

// TraceOptions settle what the steps leave open. The zero value settles nothing.
type TraceOptions struct {
	// Size is the board's, up to engine.MaxSize. Without it the board is the
	// smallest that holds the steps.
	Size int
	// Without a Base, the steps count from 0 if one of the first has a 0.
	Base notation.Base
	// MaxBytes, if set, replaces that limit.
	MaxBytes int
	// Record asks for Trace.Recording. It holds at most MaxLines moves, in under 90 MB.
	Record bool
}

// A Trace is a search that has been judged. It never changes.
type Trace struct {
	Size int
	// Origin is the program's own name for the top left square.
	Origin engine.Square
	// Steps counts the steps that were printed, and Solutions the solutions among them.
	Steps, Solutions int
	// IsCut says that reading stopped at a limit, after LastLine.
	IsCut    bool
	LastLine int
	// ReportedAs is the first line that was taken for "solution" without being that word, if any was.
	ReportedAs notation.InputLine
	// PassedOver is the first line among the steps that was not understood, if there is one.
	PassedOver notation.InputLine
	// Fault is the first step that a search for all solutions must not take, or nil.
	Fault *Fault
	// Suspects are the known bugs that would print all of the trace.
	Suspects []Suspect
	// MayBeGiven says that the search would be right on a board with given
	// queens or blocked squares.
	MayBeGiven bool
	// SolvedAt is the line of the first solution, if no step up to it is wrong.
	SolvedAt int
	// StopsAtFirst says that the search goes no further, which is its only Fault.
	StopsAtFirst bool
	// NeedsSize says that the search finds nothing, and is right only if Size
	// is. A loop that stops short on a larger board takes the same steps.
	NeedsSize bool

	// Recording holds every step, also after the fault, and the lifts that the
	// program only implied. LineOf gives the line of each.
	Recording search.Recording
	lines     lineIndex
	// IsRecordedInPart says that the recording ends before the steps do.
	IsRecordedInPart bool
}

// IsSound reports whether the search is right and complete.
func (t *Trace) IsSound() bool { return t.Fault == nil && !t.IsCut && !t.NeedsSize }

// WrongStep returns the Fault, unless it is only that one solution was enough.
func (t *Trace) WrongStep() *Fault {
	if t.StopsAtFirst {
		return nil
	}
	return t.Fault
}

// LineOf returns the line of Recording.Moves[i].
func (t *Trace) LineOf(i int) int { return t.lines.at(i) }

// A FaultKind is a way in which a step is wrong.
type FaultKind int

// Each names the fields of Fault that it sets.
const (
	StepOffBoard   FaultKind = iota + 1
	UnderAttack              // Square, by Other
	SearchedBefore           // Square, with the same queens above her
	NotThere                 // Square was lifted, but has no queen
	NeverLifted              // Square still stands
	PassedOver               // Square is safe, and Lost is a solution with it
	Unreported               // Lost stood on the board, and was not called a solution
	FalseSolution            // Queens are too few, or Square and Other clash, or they are not those named
	ReportedTwice
	EndsEarly // as PassedOver, but without Lost if no solution is left
)

// A Fault is the first step at which a search is known to be wrong.
type Fault struct {
	Kind FaultKind
	// Line is in the input, and Printed is its step with the program's own numbers.
	Line    int
	Printed string
	// Step is its number in the Recording, from 1. An early end is one past the last.
	Step int64
	// Queens stand on the board at that moment.
	Queens        engine.Placement
	Square, Other engine.Square
	Lost          engine.Placement
}

// A Suspect is a bug that fits the steps, if the board has the given size.
type Suspect struct {
	Bug  Bug
	Size int
}

// The bugs that only steps can show. Those that boards show too are in causes.go.
const (
	IgnoresRows     Bug = "ignores-rows" // in a search that fills columns
	MergesDiagonals Bug = "merges-diagonals"
	MarkNotUndone   Bug = "mark-not-undone"
	QueenNotLifted  Bug = "queen-not-lifted"
	SkipsFirst      Bug = "skips-first-column"
	SkipsLast       Bug = "skips-last-column"
	FirstSafeOnly   Bug = "first-safe-only"
	ResumesInPlace  Bug = "resumes-in-place"
	NeverReports    Bug = "never-reports"
)

// ReadTrace reads a trace and judges it. It takes under four bytes for each step, and
// four more for each move that it records. An error from r or ctx is returned as it is.
func ReadTrace(ctx context.Context, r io.Reader, opts TraceOptions) (*Trace, error) {
	steps, err := readSteps(ctx, r, MaxLines, cmp.Or(opts.MaxBytes, MaxBytes))
	if err != nil {
		return nil, err
	}
	return judgeSteps(ctx, steps, opts)
}

func judgeSteps(ctx context.Context, p *printout, opts TraceOptions) (*Trace, error) {
	a, found := judgeAnyReports(ctx, p, opts)
	if err := cmp.Or(ctx.Err(), a.outOfScope(found)); err != nil {
		return nil, err
	}
	t := &Trace{
		Size: found.size, Origin: found.origin,
		Steps: len(a.steps), Solutions: a.reports, IsCut: p.isCut, LastLine: p.lastLine,
		ReportedAs: a.reportedAs, PassedOver: a.passedOver(),
		Fault: found.fault, Suspects: found.suspects, MayBeGiven: found.mayBeGiven,
		SolvedAt: found.solvedAt, StopsAtFirst: found.stopsAtFirst,
		NeedsSize: found.fault == nil && !p.isCut && a.reports == 0 && opts.Size == 0 && !p.isOwnFormat,
		Recording: search.Recording{Size: found.size, ByColumns: found.byColumn},
	}
	if opts.Record {
		a.record(found.strategy, t)
	}
	if ctx.Err() != nil { // the walks were broken off
		return nil, ctx.Err()
	}
	return t, nil
}

// judgeAnyReports clears the search if it is right with any kind of line for its reports.
// Otherwise it is blamed with the likeliest, at the size that a known bug implies.
func judgeAnyReports(ctx context.Context, p *printout, opts TraceOptions) (*analysis, finding) {
	a := newAnalysis(ctx, p, opts)
	if !p.placesAQueen() {
		return a, finding{}
	}
	found := a.decide()
	if found.isClear() {
		return a, found
	}
	for _, kind := range p.possibleReports() {
		other := newAnalysis(ctx, p.reportingBy(kind), opts)
		second, isClaim := other.decide(), kind == &p.remarks.claims
		// Whatever follows a single placement, even a crash, would pass for the solution of size 1.
		if second.isClear() && second.solvedAt > 0 && (isClaim || second.size > 1) {
			return other, second
		}
		if isClaim && !second.isClear() {
			a, found = other, second
		}
	}
	return a, a.explain(found)
}
