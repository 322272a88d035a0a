package narrate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"queens/engine"
	"queens/engine/judge"
	"queens/ui/internal/words/text"
)

// bugKeys names two texts for each bug: what the boards show, with {1} their
// number, and the kind of line to look at.
var bugKeys = map[judge.Bug][2]text.Key{
	judge.SameBoard:          {"bug.sameBoard", "bug.sameBoard.look"},
	judge.SharedRows:         {"bug.sharedRows", "bug.sharedRows.look"},
	judge.LastRowEmpty:       {"bug.lastRowEmpty", "bug.lastRowEmpty.look"},
	judge.IgnoresFirstRow:    {"bug.firstRow", "bug.firstRow.look"},
	judge.IgnoresLastRow:     {"bug.lastRow", "bug.lastRow.look"},
	judge.IgnoresPreviousRow: {"bug.previousRow", "bug.previousRow.look"},
	judge.IgnoresFalling:     {"bug.falling", "bug.falling.look"},
	judge.IgnoresRising:      {"bug.rising", "bug.rising.look"},
	judge.IgnoresColumns:     {"bug.columns", "bug.columns.look"},
	judge.IgnoresDiagonals:   {"bug.diagonals", "bug.diagonals.look"},
	judge.PreviousRowOnly:    {"bug.previousOnly", "bug.previousOnly.look"},
	judge.FirstRowOnly:       {"bug.firstOnly", "bug.firstOnly.look"},
	judge.OffTheBoard:        {"bug.offBoard", "bug.offBoard.look"},
	judge.LeftHalfOnly:       {"bug.leftHalf", "bug.leftHalf.look"},
	judge.FirstRowRange:      {"bug.firstRange", "bug.firstRange.look"},
	judge.StopsEarly:         {"bug.stopsEarly", "bug.stopsEarly.look"},
	judge.RepeatsEach:        {"bug.repeatsEach", "bug.repeatsEach.look"},
}

// Cause says what the boards show, and where in the program to look.
func Cause(words text.Catalog, cause *judge.Cause) (shows, advice string) {
	if size := cause.AssumedSize; size > 0 {
		return words.Get("bug.eitherSize", size, size+1), words.Get("bug.eitherSize.look", size, size+1)
	}
	keys := bugKeys[cause.Bug]
	if cause.MayStopShort {
		keys[1] = "bug.stopsShort.look"
	}
	return words.Plural(keys[0], int64(cause.Boards)), words.Get(keys[1])
}

// Evidence points at the board that shows a cause.
func Evidence(words text.Catalog, cause *judge.Cause) string {
	switch size := cause.Evidence.Size; {
	case cause.HasClash:
		first, second := Square(words, cause.Conflict.First, size), Square(words, cause.Conflict.Second, size)
		return words.Get("bug.evidence.clash", cause.Number, first, second)
	case cause.Number == 0:
		missing, _ := cause.Evidence.Placement()
		return words.Get("bug.evidence.missing", Columns(words, missing))
	}
	return words.Get("bug.evidence.board", cause.Number)
}

// DrawnSearch sums up the boards of a search that draws its steps.
func DrawnSearch(words text.Catalog, s judge.Summary) string {
	return words.Get("drawn.progress", s.Boards, words.Plural("audit.solutions", int64(s.Solutions)))
}

// Headline sums up boards of any kind.
func Headline(words text.Catalog, s judge.Summary, last judge.Verdict) string {
	headline := Summary(words, s)
	if s.IsDrawnSearch {
		headline = withMissing(words, s, DrawnSearch(words, s))
	} else if s.IsWalk {
		headline = words.Sentences(headline, LastBoard(words, last))
	}
	return words.Sentences(headline, WrongTotal(words, s))
}

// EmptyBoard says that an empty board was left out of the answer, or is empty.
func EmptyBoard(words text.Catalog, s judge.Summary) string {
	if s.EmptyLine == 0 {
		return ""
	}
	return words.Get("audit.empty", strconv.Itoa(s.EmptyLine))
}

// WrongTotal says that the program printed a wrong count of solutions, or is empty.
func WrongTotal(words text.Catalog, s judge.Summary) string {
	if s.WrongTotal.Number == 0 {
		return ""
	}
	return words.Get("audit.wrongTotal", strconv.Itoa(s.WrongTotal.Number), strings.TrimSpace(s.WrongTotal.Text))
}

// LastBoard gives the verdict on the last board, which is all that counts of a local search.
func LastBoard(words text.Catalog, last judge.Verdict) string {
	if last.IsSolution() { // even if it was shown before
		last.Kind = judge.Solution
	}
	return words.Get("local.last", Verdict(words, last))
}

// faultKeys names two texts for each fault: what is wrong with the step and, if
// the step shows that by itself, which line to look at.
var faultKeys = map[judge.FaultKind][2]text.Key{
	judge.StepOffBoard:   {"fault.offBoard", "fault.offBoard.look"},
	judge.SearchedBefore: {"fault.again"},
	judge.NotThere:       {"fault.notThere", "fault.notThere.look"},
	judge.NeverLifted:    {"fault.neverLifted", "fault.neverLifted.look"},
	judge.PassedOver:     {"fault.passedOver"},
	judge.Unreported:     {"fault.unreported"},
	judge.FalseSolution:  {"fault.otherQueens", "bug.sameBoard.look"},
	judge.ReportedTwice:  {"fault.twice"},
	judge.EndsEarly:      {"fault.endsEarly"},
}

// keysOfFault adds to faultKeys the cases that depend on the board.
func keysOfFault(f *judge.Fault) [2]text.Key {
	switch {
	case f.Kind == judge.UnderAttack:
		return [2]text.Key{byLine(f.Square, f.Other, "fault.row", "fault.column", "fault.falling", "fault.rising")}
	case f.Kind == judge.FalseSolution && f.Square != f.Other:
		return [2]text.Key{"fault.clash", "fault.clash.look"}
	case f.Kind == judge.FalseSolution && slices.Contains(f.Queens, engine.NoQueen):
		return [2]text.Key{"fault.tooFew"}
	case f.Kind == judge.EndsEarly && f.Lost == nil:
		return [2]text.Key{"fault.endsMidway"}
	}
	return faultKeys[f.Kind]
}

// Fault says what is wrong with a step. Its texts may use {1} the square, {2} the
// other one, {3} the solution lost, {4} the size and {5} how many queens stand.
func Fault(words text.Catalog, f *judge.Fault) string {
	size, board := len(f.Queens), f.Queens.Board()
	square, other := Square(words, f.Square, size), Square(words, f.Other, size)
	return words.Get(keysOfFault(f)[0], square, other, Columns(words, f.Lost), size, board.Queens.Len())
}

// byLine picks a text by the line that two queens share.
func byLine(a, b engine.Square, row, column, falling, rising text.Key) text.Key {
	switch down, right := a.Row-b.Row, a.Col-b.Col; {
	case down == 0:
		return row
	case right == 0:
		return column
	case right == down:
		return falling
	}
	return rising
}

// suspectKeys holds the advice for steps, where it is not that for boards. A
// search may fill columns, so it speaks of queens and squares.
var suspectKeys = map[judge.Bug]text.Key{
	judge.IgnoresFirstRow:    "suspect.firstQueen",
	judge.IgnoresPreviousRow: "suspect.previousQueen",
	judge.PreviousRowOnly:    "suspect.previousOnly",
	judge.OffTheBoard:        "suspect.overruns",
	judge.FirstRowRange:      "suspect.firstRange",
	judge.StopsEarly:         "suspect.stops",
	judge.IgnoresRows:        "suspect.rows",
	judge.MergesDiagonals:    "suspect.merges",
	judge.MarkNotUndone:      "suspect.mark",
	judge.QueenNotLifted:     "suspect.notLifted",
	judge.SkipsFirst:         "suspect.skipsFirst",
	judge.SkipsLast:          "suspect.skipsLast",
	judge.FirstSafeOnly:      "suspect.firstSafe",
	judge.ResumesInPlace:     "suspect.resumes",
	judge.NeverReports:       "suspect.neverReports",
}

// Advice says where to look for the bug behind a trace's fault, which may be nowhere.
func Advice(words text.Catalog, t *judge.Trace) (advice []string) {
	if len(t.Suspects) > 1 {
		advice = append(advice, words.Get("suspect.several", len(t.Suspects)))
	}
	for _, suspect := range t.Suspects {
		look := words.Get(cmp.Or(suspectKeys[suspect.Bug], bugKeys[suspect.Bug][1]))
		if suspect.Size != t.Size {
			look = words.Get("suspect.atSize", suspect.Size, look)
		}
		advice = append(advice, look)
	}
	evident := keysOfFault(t.Fault)[1]
	if advice == nil && evident != "" {
		return []string{words.Get(evident)}
	}
	return advice
}

// TraceVerdict sums up a trace that has no wrong step.
func TraceVerdict(words text.Catalog, t *judge.Trace) string {
	switch {
	case t.IsCut:
		return words.Get("trace.soFar")
	case t.StopsAtFirst:
		return words.Get("trace.stopsAtFirst")
	case t.NeedsSize:
		return words.Get("trace.needsSize", t.Size)
	}
	return words.Plural("trace.sound", int64(t.Solutions), t.Size, t.Steps)
}

// TraceNotes says how a trace was read.
func TraceNotes(words text.Catalog, t *judge.Trace, sizeWasGiven bool) (notes []string) {
	if !sizeWasGiven {
		notes = append(notes, words.Get("trace.size", t.Size))
	}
	if line := t.ReportedAs; line.Number > 0 {
		notes = append(notes, words.Get("trace.reportedAs", strconv.Itoa(line.Number), line.Text))
	}
	if line, fault := t.PassedOver, t.WrongStep(); line.Number > 0 && fault != nil && line.Number < fault.Line {
		notes = append(notes, words.Get("trace.passedOver", strconv.Itoa(line.Number), line.Text))
	}
	if t.MayBeGiven {
		notes = append(notes, words.Get("trace.emptyBoard"))
	}
	if t.Origin.Row != t.Origin.Col {
		notes = append(notes, words.Get("trace.mixedBases", t.Origin.Row, t.Origin.Col))
	} else if t.Origin.Row == 0 {
		notes = append(notes, words.Get("trace.fromZero"))
	}
	if t.IsCut {
		notes = append(notes, words.Get("trace.cut", t.LastLine, judge.MaxLines))
	}
	if t.IsRecordedInPart {
		notes = append(notes, words.Get("trace.inPart", len(t.Recording.Moves)))
	}
	return notes
}
