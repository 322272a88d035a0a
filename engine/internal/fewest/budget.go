package fewest

import (
	"context"
	"errors"
	"math"
)

// ErrUndecided reports that a search spent its budget before it had an answer.
var ErrUndecided = errors.New("undecided within the budget")

// A Budget is the work that searches may still do, in steps. A step is one
// queen placed, or as much other work: some 50 ns. Limiting work rather than
// time makes an answer the same on every machine.
type Budget int64

// Unlimited is more than any search can spend.
const Unlimited Budget = math.MaxInt64

// stepsPerPoll is how often a search looks whether it was cancelled.
const stepsPerPoll = 1 << 12

// A meter stops a search that is cancelled or has spent its budget.
type meter struct {
	ctx    context.Context
	budget *Budget
	credit Budget // steps until the next poll
	err    error  // why the search must stop
}

// spend pays for some steps and reports whether the search may go on.
func (m *meter) spend(steps Budget) bool {
	*m.budget -= steps
	if m.credit -= steps; m.credit < 0 {
		m.poll()
	}
	return m.err == nil
}

func (m *meter) poll() {
	if m.err = m.ctx.Err(); m.err == nil && *m.budget < 0 {
		m.err = ErrUndecided
	}
	m.credit = min(stepsPerPoll, *m.budget)
}
