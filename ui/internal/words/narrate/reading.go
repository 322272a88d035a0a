package narrate

import (
	"cmp"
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

var pieceKeys = map[string]text.Key{
	"k": "read.king", "r": "read.rook", "b": "read.bishop", "n": "read.knight", "p": "read.pawn",
}

// refusalOfInput gives every cause's text the same values: {1} is Got, {2} Want, {3} Text,
// {4} the format that refused and {5} one that would not.
func refusalOfInput(words text.Catalog, e *notation.Error) string {
	key, quoted := text.Key("read."+e.Cause), e.Text
	switch {
	case e.Format != "":
		key = text.Key("write." + e.Cause)
	case e.Cause == notation.CauseUnexpected && strings.Contains(e.Text, "Q"):
		key = "read.unevenCells"
	case e.Cause == notation.CauseOtherPiece:
		quoted = strconv.Quote(e.Text)
		if piece, ok := pieceKeys[strings.ToLower(e.Text)]; ok {
			quoted = words.Get(piece)
		}
	}
	return words.Plural(key, int64(e.Got), e.Want, quoted, e.Format, e.Instead)
}

// Choice tells, in a sentence, how input that left something open was read.
func Choice(words text.Catalog, choice notation.Choice) string {
	if choice.Kind == notation.ChoseMark && strings.TrimSpace(choice.Mark) == "" {
		return words.Get("read.chose.rarerMark")
	}
	return words.Get(text.Key("read.chose."+choice.Kind), cmp.Or(choice.Mark, strconv.Itoa(choice.Size)))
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
		const diagonal = "verdict.sameDiagonal"
		key := byLine(first, second, "verdict.sameRow", "verdict.sameColumn", diagonal, diagonal)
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
