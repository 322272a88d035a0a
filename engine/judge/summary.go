package judge

import (
	"context"
	"maps"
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
	// EmptyLine is where an Empty board stands, or 0. It is not among the Boards.
	EmptyLine int
	// IsWalk says that the boards differ by small changes, as a local search's do.
	IsWalk bool
	// IsDrawnSearch says that they look like the steps of a backtracking search.
	IsDrawnSearch bool

	// Tally leaves the fields below unset.

	Answer Answer
	// Sizes has each size by itself, in ascending order.
	Sizes []SizeSummary
	// WrongTotal is a line whose total is neither the true one nor the number of boards, if there is one.
	WrongTotal notation.InputLine

	// Compared says that the boards were compared with all the solutions. That takes several
	// boards of one size, whose total is known. Only then are the fields below set.
	Compared bool
	Total    int // how many solutions there are
	Missing  int // how many of them no board gave
	// FirstMissing holds the first thousand of those in ascending order, up to
	// size 14, unless the boards are a right answer without them.
	FirstMissing []engine.Placement

	// isWholeRange says that the boards are all the solutions whose first queen is within some range of columns.
	isWholeRange bool
}

// Tally sums up the boards so far, without asking which solutions are missing.
func (a *Audit) Tally() Summary {
	return Summary{
		Boards: len(a.entries), Solutions: a.counts[Solution], Repeats: a.counts[Repeat],
		Clashes: a.counts[Clash], Incomplete: a.counts[Incomplete], OffBoard: a.counts[OffBoard],
		EmptyLine: a.emptyLine, IsWalk: a.isWalk(), IsDrawnSearch: a.isDrawnSearch(),
	}
}

// Summary sums up the boards so far. It fails only when ctx ends.
func (a *Audit) Summary(ctx context.Context) (Summary, error) {
	summary := a.Tally()
	if len(a.entries) == 0 && count.HasNoSolution(a.givenSize) {
		a.sizes[a.givenSize] = &SizeSummary{Size: a.givenSize, problem: engine.Board{Size: a.givenSize}}
	}
	for _, size := range slices.Sorted(maps.Keys(a.sizes)) {
		judged, err := a.judgeSize(ctx, *a.sizes[size])
		if err != nil {
			return Summary{}, err
		}
		summary.Sizes = append(summary.Sizes, judged)
	}
	summary.WrongTotal = a.wrongTotal(summary.Sizes)
	if summary.WrongTotal.Number == 0 {
		summary.Answer = leastAnswer(summary.Sizes)
	}
	if len(a.entries) < 2 || len(summary.Sizes) > 1 || !summary.Sizes[0].IsTotalKnown {
		return summary, nil
	}
	only := summary.Sizes[0]
	summary.Compared, summary.Total, summary.Missing = true, only.Total, only.Missing()
	if only.Missing() == 0 || only.Answer.IsRight() || only.Size > maxListedSize {
		return summary, nil
	}
	var err error
	if summary.isWholeRange, err = a.isWholeRange(ctx, only.problem); err != nil {
		return Summary{}, err
	}
	summary.FirstMissing = a.firstMissing(ctx, only.problem, min(only.Missing(), maxMissingKept))
	return summary, ctx.Err()
}

func (a *Audit) firstMissing(ctx context.Context, problem engine.Board, wanted int) (missing []engine.Placement) {
	for solution := range count.Solutions(ctx, problem, 0) {
		if a.numberOf(solution) == 0 {
			missing = append(missing, slices.Clone(solution))
		}
		if len(missing) == wanted {
			break
		}
	}
	return missing
}

func (a *Audit) isWholeRange(ctx context.Context, board engine.Board) (bool, error) {
	p := &a.common
	if a.counts[Solution] != len(a.entries) || len(p.least) == 0 {
		return false, nil
	}
	within := engine.FullRow(int(p.greatest[0])+1) &^ engine.FullRow(int(p.least[0]))
	board.Blocked[0] |= engine.FullRow(board.Size) &^ within
	total, err := count.Run(ctx, count.Job{Board: board}, nil)
	return total == uint64(len(a.entries)), err
}
