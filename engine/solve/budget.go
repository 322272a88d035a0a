package solve

import (
	"context"
	"errors"
	"math"
)

// ErrUndecided reports that a search spent its budget before it had an answer.
var ErrUndecided = errors.New("undecided within the budget")

// A Budget is the work that searches may still do, in steps. A step is one
// queen placed, which takes 0.05 to 0.25 µs. Limiting work rather than time
// makes an answer the same on every machine.
type Budget int64

// Unlimited is more than any search can spend.
const Unlimited Budget = math.MaxInt64

// stride is the steps that a search takes between looks at its context and its
// budget. It may overdraw the budget by a few strides.
const stride Budget = 1 << 10

// check returns the reason why a search must stop, if there is one.
func (budget Budget) check(ctx context.Context) error {
	if ctx.Err() == nil && budget <= 0 {
		return ErrUndecided
	}
	return ctx.Err()
}
