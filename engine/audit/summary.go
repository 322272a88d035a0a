package audit

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
)

const (
	// maxListedSize is the largest size whose solutions are listed in a moment.
	maxListedSize = 14
	// maxMissingKept holds all that can be missing up to N=10.
	maxMissingKept = 1000
)

// A Summary is the outcome for all the boards. The five counts add up to Boards.
type Summary struct {
	Boards                                            int
	Solutions, Repeats, Clashes, Incomplete, OffBoard int
	// IsLocalSearch says that the boards look like the progress of one, which
	// promises no solution but the last.
	IsLocalSearch bool

	// Compared says that the boards were compared with all the solutions. That
	// takes several boards, of one size up to 14 and with the same blocked
	// squares. Only then are the fields below set.
	Compared bool
	Total    int // how many solutions there are
	Missing  int // how many of them no board gave
	// FirstMissing holds the first thousand of those, in ascending order.
	FirstMissing []engine.Placement
}

// Tally sums up the boards so far, without asking which solutions are missing.
func (a *Audit) Tally() Summary {
	return Summary{
		Boards: a.boards, Solutions: a.counts[Solution], Repeats: a.counts[Repeat],
		Clashes: a.counts[Clash], Incomplete: a.counts[Incomplete], OffBoard: a.counts[OffBoard],
		IsLocalSearch: a.isLocalSearch(),
	}
}

// Summary sums up the boards so far. It fails only when ctx ends.
func (a *Audit) Summary(ctx context.Context) (Summary, error) {
	summary := a.Tally()
	if a.boards < 2 || a.mixed || a.problem.Size > maxListedSize {
		return summary, nil
	}
	total, err := count.Run(ctx, count.Job{Board: a.problem}, nil)
	if err != nil {
		return Summary{}, err
	}
	summary.Compared, summary.Total, summary.Missing = true, int(total), int(total)-summary.Solutions
	if summary.Missing == 0 {
		return summary, nil
	}
	for solution := range count.Solutions(ctx, a.problem, 0) {
		if a.solutions.numberOf(a.keyOf(solution)) > 0 {
			continue
		}
		summary.FirstMissing = append(summary.FirstMissing, slices.Clone(solution))
		if len(summary.FirstMissing) == min(summary.Missing, maxMissingKept) {
			return summary, nil
		}
	}
	return Summary{}, ctx.Err()
}
