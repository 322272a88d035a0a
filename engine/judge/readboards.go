package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/notation"
)

// Read judges the boards of an input in turn, for a new audit. It also takes in
// what single boards cannot show: how the lists count, and what totals stand
// between them. No board is no error where the size is given and has no solution.
func (a *Audit) Read(
	ctx context.Context, r io.Reader, opts notation.Options, each func(notation.Entry, Verdict) error,
) (notation.Report, error) {
	a.givenSize = opts.Size
	printout, err := notation.Parse(ctx, r, opts)
	if err != nil {
		return notation.Report{}, err
	}
	if opts.Base == notation.BaseUnknown && runsPastEdge(printout) {
		printout.AllowPastEdge()
	}
	entries, err := printout.Boards()
	if failure, ok := errors.AsType[*notation.Error](err); ok && !isRightToPrintNone(failure, opts.Size) {
		a.refusal = a.causeOf(failure, printout)
		return notation.Report{}, err
	}
	a.entries = entries[:0] // add fills it again, in place
	shown, lastLine := emptyBoardShown(entries), 0
	if shown == 0 {
		a.firstNumber++
	}
	for i, entry := range entries {
		verdict := Verdict{Kind: Empty, Size: entry.Size()}
		if i == shown {
			a.emptyLine = entry.Line
		} else {
			verdict = a.add(entry)
		}
		if err := cmp.Or(ctx.Err(), each(entry, verdict)); err != nil {
			return notation.Report{}, err
		}
		lastLine = entry.Line
	}
	a.totals = statedTotals(printout, lastLine)
	return printout.Report(), nil
}

// isRightToPrintNone also takes a count, which is then judged as a total.
func isRightToPrintNone(failure *notation.Error, size int) bool {
	isNone := failure.Cause == notation.CauseNoBoard || failure.Cause == notation.CauseCount
	return isNone && count.HasNoSolution(size)
}

// emptyBoardShown returns the index of the one empty board, if it is first or last among others, or else -1.
func emptyBoardShown(entries []notation.Entry) int {
	last := len(entries) - 1
	switch {
	case last < 1:
		return -1
	case isEmpty(entries[0]) && !slices.ContainsFunc(entries[1:], isEmpty):
		return 0
	case isEmpty(entries[last]) && !slices.ContainsFunc(entries[:last], isEmpty):
		return last
	}
	return -1
}

func isEmpty(entry notation.Entry) bool {
	placement := placementOf(entry)
	return placement != nil && slices.Max(placement) == engine.NoQueen
}

// runsPastEdge tests one bug against the lists: that they count from 0, and that
// their loop takes column N too. Then no queens clash, and both 0 and N are in
// use. Each list alone would pass for one that counts from 1 and lacks a queen.
func runsPastEdge(printout *notation.Printout) bool {
	const enough = 1000
	lists, withBoth := 0, 0
	var scratch Audit
	for list := range printout.Lists {
		size := len(list)
		if slices.Min(list) < 0 || int(slices.Max(list)) > size || size > engine.MaxSize {
			return false
		}
		wider := emptyPlacement(size + 1)
		for row, col := range list {
			wider[row] = engine.Column(col)
		}
		if _, clashes := scratch.firstConflict(wider); clashes {
			return false
		}
		// A 0 in the last row is what a base case that fires too soon leaves.
		if slices.Contains(list[:size-1], 0) && slices.Contains(list, int32(size)) {
			withBoth++
		}
		if lists++; lists == enough {
			break
		}
	}
	return withBoth >= leastEvidence
}

// CauseOfRefusal returns the bug that the error of Read shows, if it shows one.
func (a *Audit) CauseOfRefusal() (Cause, bool) { return a.refusal, a.refusal.Bug != "" }

func (a *Audit) causeOf(failure *notation.Error, printout *notation.Printout) Cause {
	if failure.Cause == notation.CausePastEdge && failure.Got == failure.Want+1 {
		return Cause{Bug: OffTheBoard, Boards: 1}
	}
	entries, columns := shapeOfLists(printout)
	isAboutColumns := slices.Contains([]notation.Cause{
		notation.CausePastLastColumn, notation.CauseNoSuchColumn, notation.CauseWrongSize,
	}, failure.Cause)
	switch {
	case !isAboutColumns || entries == 0 || columns != entries+1:
		return Cause{}
	case a.givenSize == columns:
		return Cause{Bug: LastRowEmpty, Boards: 1}
	}
	return Cause{Bug: OffTheBoard, Boards: 1, AssumedSize: a.assumedSize(entries)}
}

// shapeOfLists returns how many entries the lists have, and across how many
// columns they reach. Lists that differ in length, as the queens so far do, give 0.
func shapeOfLists(printout *notation.Printout) (entries, columns int) {
	first, last := int32(1), int32(0)
	for list := range printout.Lists {
		if entries != 0 && len(list) != entries {
			return 0, 0
		}
		entries = len(list)
		last = max(last, slices.Max(list))
		if slices.Contains(list, 0) {
			first = 0
		}
	}
	return entries, int(last - first + 1)
}

// IsNothingFound reports whether the reader's refusal is what a program gets that
// finds no solution. Only its steps can show why.
func IsNothingFound(err error) bool {
	failure, ok := errors.AsType[*notation.Error](err)
	return ok && failure.Cause == notation.CauseNoBoard
}
