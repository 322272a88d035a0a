package narrate

import (
	"errors"
	"strconv"
	"strings"

	"queens/engine/judge"
	"queens/engine/notation"
	"queens/ui/internal/words/text"
)

// Error explains why boards could not be read or written.
func Error(words text.Catalog, err error) string {
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		if failure.Line > 0 {
			return words.Get("read.atLine", strconv.Itoa(failure.Line), refusalOfInput(words, failure))
		}
		return refusalOfInput(words, failure)
	}
	switch {
	case errors.Is(err, judge.ErrNoSteps):
		return words.Get("trace.noSteps")
	case errors.Is(err, judge.ErrGivenQueens):
		return words.Get("trace.givenQueens")
	case errors.Is(err, judge.ErrNoTree):
		return words.Get("trace.noTree")
	case errors.Is(err, judge.ErrRepairs):
		return words.Get("trace.repairs")
	}
	return words.FileError(err)
}

// causeKeys names a text for each cause. All take the same values: {1} is Got,
// {2} Want, {3} Text, {4} the format that refused and {5} one that would not.
var causeKeys = map[notation.Cause]text.Key{
	notation.CauseNoBoard:           "read.noBoard",
	notation.CauseNotText:           "read.notText",
	notation.CauseTooMany:           "read.tooMany",
	notation.CauseSerial:            "read.serial",
	notation.CauseCellPerLine:       "read.cellPerLine",
	notation.CauseCutShort:          "read.cutShort",
	notation.CauseShortened:         "read.shortened",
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

var pieceKeys = map[string]text.Key{
	"k": "read.king", "r": "read.rook", "b": "read.bishop", "n": "read.knight", "p": "read.pawn",
}

// contentKeys tells input that holds no board what it is.
var contentKeys = map[notation.Content]text.Key{
	notation.Count:         "read.isCount",
	notation.SourceCode:    "read.isSourceCode",
	notation.Picture:       "read.isPicture",
	notation.Trace:         "read.isTrace",
	notation.Sentences:     "read.isSentences",
	notation.NumberPerLine: "read.isNumberPerLine",
}

func refusalOfInput(words text.Catalog, e *notation.Error) string {
	if key, ok := contentKeys[e.Seems]; ok {
		return words.Get(key)
	}
	if e.Seems == notation.Parameters {
		return words.Get("read.misplaced", e.Text)
	}
	if e.Cause == notation.CauseRaggedRow && e.Text != "" {
		return words.Get("read.pastEdge", e.Got, e.Want)
	}
	if e.Cause == notation.CauseUnexpected && strings.Contains(e.Text, "Q") {
		return words.Get("read.unevenCells", e.Text)
	}
	switch e.Cause {
	case notation.CauseInputTooLong:
		return words.Get("read.inputTooLong", e.Want>>20)
	case notation.CauseNoSuchColumn:
		return words.Plural("read.noSuchColumn", int64(e.Want), e.Got)
	case notation.CauseOtherPiece:
		piece := strconv.Quote(e.Text)
		if key, ok := pieceKeys[strings.ToLower(e.Text)]; ok {
			piece = words.Get(key)
		}
		return words.Get("read.otherPiece", piece)
	}
	return words.Plural(causeKeys[e.Cause], int64(e.Got), e.Want, e.Text, e.Format, e.Instead)
}

// choiceKeys names a text for each choice. In those that are about a mark, {1} is the mark.
var choiceKeys = map[notation.ChoiceKind]text.Key{
	notation.ChoseBaseZero:       "read.chose.baseZero",
	notation.ChoseBaseOne:        "read.chose.baseOne",
	notation.ChoseBothBases:      "read.chose.bothBases",
	notation.ChoseNumbering:      "read.chose.numbering",
	notation.ChoseNumberedQueens: "read.chose.numberedQueens",
	notation.ChoseRowFirst:       "read.chose.rowFirst",
	notation.ChoseOneBoard:       "read.chose.oneBoard",
	notation.ChoseBlocked:        "read.chose.blocked",
	notation.ChoseBoardsOnly:     "read.chose.boardsOnly",
	notation.ChoseMark:           "read.chose.mark",
}

// Choice tells, in a sentence, how input that left something open was read.
func Choice(words text.Catalog, choice notation.Choice) string {
	if choice.Kind == notation.ChoseMark && strings.TrimSpace(choice.Mark) == "" {
		return words.Get("read.chose.rarerMark")
	}
	if key, ok := choiceKeys[choice.Kind]; ok {
		return words.Get(key, choice.Mark)
	}
	return words.Get("read.chose.size", choice.Size)
}

// Verdict gives the judgement of one board in a sentence.
func Verdict(words text.Catalog, v judge.Verdict) string {
	switch v.Kind {
	case judge.Repeat:
		return words.Get("verdict.repeat", v.RepeatOf)
	case judge.Incomplete:
		return words.Plural("verdict.incomplete", int64(v.Lacking), RowLabel(words, v.EmptyRow, v.Size))
	case judge.Empty:
		return words.Get("verdict.empty")
	case judge.OffBoard:
		return words.Get("verdict.offBoard", RowLabel(words, v.EmptyRow, v.Size))
	case judge.Clash:
		first, second := v.Conflict.First, v.Conflict.Second
		key := text.Key("verdict.sameDiagonal")
		if first.Row == second.Row {
			key = "verdict.sameRow"
		} else if first.Col == second.Col {
			key = "verdict.sameColumn"
		}
		return words.Get(key, Square(words, first, v.Size), Square(words, second, v.Size))
	}
	return words.Get("verdict.solution")
}

// Summary sums up an audit, and says what kind of answer it is.
func Summary(words text.Catalog, s judge.Summary) string {
	if s.Boards == 0 && len(s.Sizes) == 1 {
		return words.Get("audit.none", s.Sizes[0].Size)
	}
	counts := []string{words.Plural("audit.solutions", int64(s.Solutions))}
	for _, part := range []struct {
		key   text.Key
		count int
	}{
		{"audit.repeats", s.Repeats}, {"audit.clashes", s.Clashes},
		{"audit.incomplete", s.Incomplete}, {"audit.offBoard", s.OffBoard},
	} {
		if part.count > 0 {
			counts = append(counts, words.Plural(part.key, int64(part.count)))
		}
	}
	return withMissing(words, s, words.Plural("audit.boards", int64(s.Boards), words.List(counts)))
}

// withMissing adds to a sentence about the boards how they compare with all the solutions, size by size.
func withMissing(words text.Catalog, s judge.Summary, boards string) string {
	if len(s.Sizes) == 1 && s.Boards > 1 {
		return withAnswer(words, s.Sizes[0], boards)
	}
	if len(s.Sizes) > 1 {
		for _, of := range s.Sizes {
			found := words.Get("audit.ofSize", of.Size, words.Plural("audit.solutions", int64(of.Solutions)))
			boards = words.Sentences(boards, withAnswer(words, of, found))
		}
	}
	return boards
}

func withAnswer(words text.Catalog, of judge.SizeSummary, boards string) string {
	switch {
	case of.Answer == judge.OneSolution:
		return words.Get("audit.oneSolution", boards)
	case of.Answer == judge.EachPattern:
		return words.Get("audit.eachPattern", boards, of.Total)
	case of.Answer == judge.SomeAndTotal:
		return words.Get("audit.someAndTotal", boards, of.Total)
	case !of.IsTotalKnown:
		return words.Get("audit.mustMiss", boards)
	case of.Total == 0:
		return words.Get("audit.unsolvable", boards)
	case of.Missing() == 0:
		return words.Get("audit.complete", boards)
	}
	return words.Get("audit.missing", of.Missing(), of.Total, boards)
}

// PassedOver tells of the lines with digits or marks that gave no board, or is empty.
func PassedOver(words text.Catalog, report notation.Report) string {
	if report.Notable == 0 {
		return ""
	}
	number, first := strconv.Itoa(report.FirstNotable.Number), strings.TrimSpace(report.FirstNotable.Text)
	return words.Plural("passed.notable", int64(report.Notable), number, first)
}
