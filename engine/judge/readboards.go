package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"queens/engine"
	"queens/engine/notation"
)

// headLength is how much of an input shows whether its columns run past the edge.
const headLength = 32 << 10

// Read is notation.ReadAndReport for a new audit, which it tells what single
// boards cannot: how the lists count, and what totals stand between them.
func (a *Audit) Read(
	ctx context.Context, r io.Reader, opts notation.Options, each func(notation.Entry, Verdict) error,
) (notation.Report, error) {
	head, r, err := peek(r)
	if err != nil {
		return notation.Report{}, err
	}
	if opts.Base == notation.BaseUnknown && runsPastEdge(ctx, head, opts) {
		a.countsPastEdge, opts.Base = true, notation.BaseOne
	}
	judge := func(entry notation.Entry) error { return each(entry, a.Add(entry)) }
	report, err := notation.ReadAndReport(ctx, r, opts, judge)
	if a.countsPastEdge {
		report.Choices = append(report.Choices, notation.Choice{Kind: notation.ChoseBaseZero})
	}
	a.passedOver, a.isSizeGiven = report.Kinds, opts.Size > 0
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		a.refusal = a.causeOf(ctx, failure, head, opts)
	}
	return report, err
}

// peek returns the start of an input, and a reader of all of it. A file stays a
// file, so that the reader of boards can learn its length.
func peek(r io.Reader) ([]byte, io.Reader, error) {
	head, err := io.ReadAll(io.LimitReader(r, headLength))
	if seeker, ok := r.(io.Seeker); ok && err == nil {
		if _, failure := seeker.Seek(-int64(len(head)), io.SeekCurrent); failure == nil {
			return head, r, nil
		}
	}
	if len(head) < headLength { // a terminal would wait for a second end of input
		return head, bytes.NewReader(head), err
	}
	return head, io.MultiReader(bytes.NewReader(head), r), err
}

var errNoFit = errors.New("does not fit")

// runsPastEdge tests one bug against the first lists: that they count from 0, and
// that their loop takes column N too. Then no queens clash, and both 0 and N are
// in use. Each list alone would pass for one that counts from 1 and lacks a queen.
func runsPastEdge(ctx context.Context, head []byte, opts notation.Options) bool {
	opts.Base = notation.BaseOne
	withBoth := 0
	scratch := NewAudit()
	// Any other error is where the head was cut.
	_, err := notation.Read(ctx, bytes.NewReader(head), opts, func(entry notation.Entry) error {
		numbers, ok := placementOf(entry, true)
		if _, clashes := scratch.firstConflict(append(numbers, engine.NoQueen)); !ok || clashes {
			return errNoFit
		}
		// A 0 in the last row is what a base case that fires too soon leaves.
		if slices.Contains(numbers[:len(numbers)-1], 0) && slices.Contains(numbers, engine.Column(len(numbers))) {
			withBoth++
		}
		return nil
	})
	if errors.Is(err, errNoFit) || withBoth < leastEvidence {
		return false
	}
	// A grid or a dash gives an empty row too, but only a list has a column N.
	opts.Base = notation.BaseZero
	_, err = notation.Read(ctx, bytes.NewReader(head), opts, func(entry notation.Entry) error {
		if placement, _ := entry.Placement(); slices.Contains(placement, engine.NoQueen) {
			return errNoFit
		}
		return nil
	})
	failure, ok := errors.AsType[*notation.Error](err)
	return ok && failure.Cause == notation.CausePastLastColumn
}

// placementOf returns the columns as the program meant them.
func placementOf(entry notation.Entry, countsPastEdge bool) (engine.Placement, bool) {
	placement, ok := entry.Placement()
	if countsPastEdge {
		placement = slices.Clone(placement)
		for row := range placement {
			placement[row]++
		}
	}
	return placement, ok
}

// Board returns its entry's board as it was judged, without a queen who is past
// the edge. It fails above engine.MaxSize.
func (v Verdict) Board(entry notation.Entry) (engine.Board, bool) {
	placement, ok := placementOf(entry, v.countsPastEdge)
	if !ok || !v.countsPastEdge || len(placement) > engine.MaxSize {
		return entry.Board()
	}
	for row, col := range placement {
		if int(col) == len(placement) {
			placement[row] = engine.NoQueen
		}
	}
	return placement.Board(), true
}

// CauseOfRefusal returns the bug that the error of Read shows, if it shows one.
func (a *Audit) CauseOfRefusal() (Cause, bool) { return a.refusal, a.refusal.Bug != "" }

// causeOf is for a reader that has refused an input which starts with head.
func (a *Audit) causeOf(ctx context.Context, failure *notation.Error, head []byte, opts notation.Options) Cause {
	entries, given := entriesPastEdge(failure), opts.Size
	if failure.Cause == notation.CauseWrongSize && failure.Got == given-1 {
		// Lists that are one short may be right for a smaller board, unless they use all the columns of this one.
		opts.Size = failure.Got
		if runsPastEdge(ctx, head, opts) || entriesPastEdge(refusalOf(ctx, head, opts)) == failure.Got {
			entries = failure.Got
		}
	}
	switch {
	case failure.Cause == notation.CauseRaggedRow && failure.Text != "" && failure.Got == failure.Want+1:
		return Cause{Bug: OffTheBoard, Boards: 1}
	case entries == 0 || growsAt(head, failure.Line):
		return Cause{}
	case given == entries+1:
		return Cause{Bug: LastRowEmpty, Boards: 1}
	}
	return Cause{Bug: OffTheBoard, Boards: 1, AssumedSize: a.assumedSize(entries)}
}

// growsAt reports whether a line has one number more than the line before, as when a search prints its queens so far.
func growsAt(input []byte, line int) bool {
	lines := strings.Split(string(input), "\n")
	if line < 2 || line > len(lines) {
		return false
	}
	return len(wholeNumbers(lines[line-1])) == len(wholeNumbers(lines[line-2]))+1
}

// refusalOf returns the zero error for input that can be read.
func refusalOf(ctx context.Context, input []byte, opts notation.Options) *notation.Error {
	_, err := notation.Read(ctx, bytes.NewReader(input), opts, func(notation.Entry) error { return nil })
	failure, _ := errors.AsType[*notation.Error](err)
	return cmp.Or(failure, &notation.Error{})
}

// entriesPastEdge returns the length of a list that was refused for going one column too far, or 0.
func entriesPastEdge(failure *notation.Error) int {
	switch {
	case failure.Got != failure.Want+1:
		return 0
	case failure.Cause == notation.CausePastLastColumn:
		return failure.Got
	case failure.Cause == notation.CauseNoSuchColumn:
		return failure.Want
	}
	return 0
}

// IsNothingFound reports whether the reader's refusal is what a program gets that
// finds no solution. Only its steps can show why.
func IsNothingFound(err error) bool {
	failure, ok := errors.AsType[*notation.Error](err)
	return ok && failure.Cause == notation.CauseNoBoard && failure.Seems == 0
}
