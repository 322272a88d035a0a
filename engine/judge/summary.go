package judge

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/notation"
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
	// IsDrawnSearch says that they look like the steps of a backtracking search,
	// of which only the solutions count.
	IsDrawnSearch bool
	// WrongTotal is a line whose total is neither the true one nor a count of the boards, if there is one.
	WrongTotal notation.InputLine

	// Compared says that the boards were compared with all the solutions. That
	// takes several boards, of one size up to 14 and with the same blocked
	// squares. Only then are the fields below set.
	Compared bool
	Total    int // how many solutions there are
	Missing  int // how many of them no board gave
	// FirstMissing holds the first thousand of those, in ascending order.
	FirstMissing []engine.Placement

	// isWholeRange says that the boards are all the solutions whose first queen is within some range of columns.
	isWholeRange bool
}

// ShowsProgress reports whether the program prints boards that it does not take for solutions.
func (s Summary) ShowsProgress() bool { return s.IsLocalSearch || s.IsDrawnSearch }

// SeeksOne reports whether that is its progress to a single solution, so that it misses none.
func (s Summary) SeeksOne() bool { return s.IsLocalSearch || s.IsDrawnSearch && s.Solutions == 1 }

// Tally sums up the boards so far, without asking which solutions are missing.
func (a *Audit) Tally() Summary {
	summary := Summary{
		Boards: a.boards, Solutions: a.counts[Solution], Repeats: a.counts[Repeat],
		Clashes: a.counts[Clash], Incomplete: a.counts[Incomplete], OffBoard: a.counts[OffBoard],
		IsLocalSearch: a.isLocalSearch(), IsDrawnSearch: a.isDrawnSearch(),
	}
	if !summary.SeeksOne() { // its totals are of moves
		summary.WrongTotal = a.wrongTotal()
	}
	return summary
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
	if summary.isWholeRange, err = a.isWholeRange(ctx); err != nil {
		return Summary{}, err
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

func (a *Audit) isWholeRange(ctx context.Context) (bool, error) {
	p := &a.common
	if a.counts[Solution] != a.boards || len(p.least) == 0 {
		return false, nil
	}
	within := engine.FullRow(int(p.greatest[0])+1) &^ engine.FullRow(int(p.least[0]))
	board := a.problem
	board.Blocked[0] |= engine.FullRow(board.Size) &^ within
	total, err := count.Run(ctx, count.Job{Board: board}, nil)
	return total == uint64(a.boards), err
}
