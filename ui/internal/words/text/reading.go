package text

import (
	"errors"
	"strconv"
	"strings"

	"queens/engine/judge"
	"queens/engine/notation"
)

// Error explains why boards could not be read or written.
func (c Catalog) Error(err error) string {
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		if failure.Line > 0 {
			return c.Get("read.atLine", strconv.Itoa(failure.Line), c.cause(failure))
		}
		return c.cause(failure)
	}
	switch {
	case errors.Is(err, judge.ErrNoSteps):
		return c.Get("trace.noSteps")
	case errors.Is(err, judge.ErrGivenQueens):
		return c.Get("trace.givenQueens")
	case errors.Is(err, judge.ErrNoTree):
		return c.Get("trace.noTree")
	case errors.Is(err, judge.ErrRepairs):
		return c.Get("trace.repairs")
	}
	return c.FileError(err)
}

// causeKeys names a text for each cause. All take the same values: {1} is Got,
// {2} Want, {3} Text, {4} the format that refused and {5} one that would not.
var causeKeys = map[notation.Cause]Key{
	notation.CauseNoBoard:           "read.noBoard",
	notation.CauseNotText:           "read.notText",
	notation.CauseTooDeep:           "read.tooDeep",
	notation.CauseListTooLong:       "read.listTooLong",
	notation.CauseTooLarge:          "read.tooLarge",
	notation.CauseWrongSize:         "read.wrongSize",
	notation.CauseWhichBase:         "read.whichBase",
	notation.CauseWhichMark:         "read.whichMark",
	notation.CauseNoMark:            "read.noMark",
	notation.CauseMarksLost:         "read.marksLost",
	notation.CausePastLastColumn:    "read.pastLastColumn",
	notation.CausePairs:             "read.pairs",
	notation.CauseNoSuchSquare:      "read.noSuchSquare",
	notation.CauseSquareTwice:       "read.squareTwice",
	notation.CauseRaggedRow:         "read.raggedRow",
	notation.CauseRaggedRank:        "read.raggedRank",
	notation.CauseNotSquare:         "read.notSquare",
	notation.CauseUnexpected:        "read.unexpected",
	notation.CauseUnclosed:          "read.unclosed",
	notation.CauseNoSize:            "read.noSize",
	notation.CauseCannotHoldRow:     "write.twoInRow",
	notation.CauseCannotHoldBlocked: "write.blocked",
	notation.CauseCannotHoldEmpty:   "write.empty",
	notation.CauseCannotHoldSize:    "write.tooLarge",
	notation.CauseCannotMixSizes:    "write.mixedSizes",
}

var pieceKeys = map[string]Key{
	"k": "read.king", "r": "read.rook", "b": "read.bishop", "n": "read.knight", "p": "read.pawn",
}

// contentKeys tells input that holds no board what it is.
var contentKeys = map[notation.Content]Key{
	notation.Count:      "read.isCount",
	notation.SourceCode: "read.isSourceCode",
	notation.Picture:    "read.isPicture",
	notation.Trace:      "read.isTrace",
}

func (c Catalog) cause(e *notation.Error) string {
	if key, ok := contentKeys[e.Seems]; ok {
		return c.Get(key)
	}
	if e.Seems == notation.Parameters {
		return c.Get("read.misplaced", e.Text)
	}
	if e.Cause == notation.CauseRaggedRow && e.Text != "" {
		return c.Get("read.pastEdge", e.Got, e.Want)
	}
	if e.Cause == notation.CauseUnexpected && strings.Contains(e.Text, "Q") {
		return c.Get("read.unevenCells", e.Text)
	}
	switch e.Cause {
	case notation.CauseInputTooLong:
		return c.Get("read.inputTooLong", e.Want>>20)
	case notation.CauseNoSuchColumn:
		return c.Plural("read.noSuchColumn", int64(e.Want), e.Got)
	case notation.CauseOtherPiece:
		piece := strconv.Quote(e.Text)
		if key, ok := pieceKeys[strings.ToLower(e.Text)]; ok {
			piece = c.Get(key)
		}
		return c.Get("read.otherPiece", piece)
	}
	return c.Plural(causeKeys[e.Cause], int64(e.Got), e.Want, e.Text, e.Format, e.Instead)
}

// Choice tells, in a sentence, how input that left something open was read.
func (c Catalog) Choice(choice notation.Choice) string {
	switch choice.Kind {
	case notation.ChoseBaseZero:
		return c.Get("read.chose.baseZero")
	case notation.ChoseBaseOne:
		return c.Get("read.chose.baseOne")
	case notation.ChoseBothBases:
		return c.Get("read.chose.bothBases")
	case notation.ChoseNumbering:
		return c.Get("read.chose.numbering")
	case notation.ChoseNumberedQueens:
		return c.Get("read.chose.numberedQueens")
	case notation.ChoseRowFirst:
		return c.Get("read.chose.rowFirst")
	case notation.ChoseOneBoard:
		return c.Get("read.chose.oneBoard")
	case notation.ChoseBlocked:
		return c.Get("read.chose.blocked", choice.Mark)
	case notation.ChoseBoardsOnly:
		return c.Get("read.chose.boardsOnly", choice.Mark)
	case notation.ChoseMark:
		if strings.TrimSpace(choice.Mark) == "" {
			return c.Get("read.chose.rarerMark")
		}
		return c.Get("read.chose.mark", choice.Mark)
	}
	return c.Get("read.chose.size", choice.Size)
}

// Verdict gives the judgement of one board in a sentence.
func (c Catalog) Verdict(v judge.Verdict) string {
	switch v.Kind {
	case judge.Repeat:
		return c.Get("verdict.repeat", v.RepeatOf)
	case judge.Incomplete:
		return c.Plural("verdict.incomplete", int64(v.Lacking), c.RowLabel(v.EmptyRow, v.Size))
	case judge.OffBoard:
		return c.Get("verdict.offBoard", c.RowLabel(v.EmptyRow, v.Size))
	case judge.Clash:
		first, second := v.Conflict.First, v.Conflict.Second
		key := Key("verdict.sameDiagonal")
		if first.Row == second.Row {
			key = "verdict.sameRow"
		} else if first.Col == second.Col {
			key = "verdict.sameColumn"
		}
		return c.Get(key, c.Square(first, v.Size), c.Square(second, v.Size))
	}
	return c.Get("verdict.solution")
}

// Summary sums up an audit in one or two sentences.
func (c Catalog) Summary(s judge.Summary) string {
	counts := []string{c.Plural("audit.solutions", int64(s.Solutions))}
	for _, part := range []struct {
		key   Key
		count int
	}{
		{"audit.repeats", s.Repeats}, {"audit.clashes", s.Clashes},
		{"audit.incomplete", s.Incomplete}, {"audit.offBoard", s.OffBoard},
	} {
		if part.count > 0 {
			counts = append(counts, c.Plural(part.key, int64(part.count)))
		}
	}
	return c.withMissing(s, c.Plural("audit.boards", int64(s.Boards), c.List(counts)))
}

// withMissing adds to a sentence about the boards how they compare with all the solutions.
func (c Catalog) withMissing(s judge.Summary, boards string) string {
	switch {
	case !s.Compared:
		return boards
	case s.Total == 0:
		return c.Get("audit.unsolvable", boards)
	case s.Missing == 0:
		return c.Get("audit.complete", boards)
	}
	return c.Get("audit.missing", s.Missing, s.Total, boards)
}
