// Package trace judges a backtracking search of an empty board by the steps that
// it prints, and finds the first that is wrong. It never runs the program.
//
//	place 0 1
//	remove 0 1
//	solution
//
// The numbers are a row and a column. "try ROW COL" is optional, the JSON lines
// of the trace subcommand are read too, and other lines are passed over.
package trace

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
)

// Options settle what the steps leave open. The zero value settles nothing.
type Options struct {
	// Size is the board's, up to engine.MaxSize. Without it the board is the
	// smallest that holds the steps.
	Size int
	// Without a Base, the steps count from 0 if one of the first has a 0.
	Base notation.Base
	// MaxBytes, if set, replaces that limit.
	MaxBytes int
	// Record asks for Trace.Recording.
	Record bool
}

// A Trace is a search that has been judged. It never changes.
type Trace struct {
	Size     int
	FromZero bool
	// Steps counts the steps that were printed, and Solutions the solutions among them.
	Steps, Solutions int
	// IsCut says that reading stopped at a limit, after LastLine.
	IsCut    bool
	LastLine int
	// Fault is the first wrong step, or nil.
	Fault *Fault

	// Recording holds every step, also after the fault, and the lifts that the
	// program left unsaid. Lines holds the line of each.
	Recording search.Recording
	Lines     []int32
}

// IsSound reports whether the search is right and complete.
func (t *Trace) IsSound() bool { return t.Fault == nil && !t.IsCut }

// A FaultKind is a way in which a step is wrong.
type FaultKind int

// Each names the fields of Fault that it sets.
const (
	OffBoard       FaultKind = iota + 1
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

// Read reads a trace and judges it. It takes seven bytes for each step, and eight
// more to record it. An error from r or ctx is returned as it is.
func Read(ctx context.Context, r io.Reader, opts Options) (*Trace, error) {
	steps, err := readSteps(ctx, r, MaxLines, cmp.Or(opts.MaxBytes, MaxBytes))
	if err != nil {
		return nil, err
	}
	return judgeSteps(ctx, steps, opts)
}
