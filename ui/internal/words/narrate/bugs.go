package narrate

import (
	"cmp"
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

// Fault says what is wrong with a step.
func Fault(words text.Catalog, f *judge.Fault) string {
	size := len(f.Queens)
	square, lost := Square(words, f.Square, size), Columns(words, f.Lost)
	switch f.Kind {
	case judge.StepOffBoard:
		return words.Get("fault.offBoard", size)
	case judge.UnderAttack:
		return words.Get(attackKey(f.Square, f.Other), square, Square(words, f.Other, size))
	case judge.SearchedBefore:
		return words.Get("fault.again", square)
	case judge.NotThere:
		return words.Get("fault.notThere", square)
	case judge.NeverLifted:
		return words.Get("fault.neverLifted", square)
	case judge.PassedOver:
		return words.Get("fault.passedOver", square, lost)
	case judge.Unreported:
		return words.Get("fault.unreported", lost)
	case judge.ReportedTwice:
		return words.Get("fault.twice")
	case judge.FalseSolution:
		wrong, _ := falseSolution(words, f)
		return wrong
	}
	if f.Lost == nil {
		return words.Get("fault.endsMidway")
	}
	return words.Get("fault.endsEarly", square, lost)
}

func attackKey(queen, attacker engine.Square) text.Key {
	switch down, right := queen.Row-attacker.Row, queen.Col-attacker.Col; {
	case down == 0:
		return "fault.row"
	case right == 0:
		return "fault.column"
	case right == down:
		return "fault.falling"
	}
	return "fault.rising"
}

// falseSolution also names the line to look at, if the report alone shows it.
func falseSolution(words text.Catalog, f *judge.Fault) (wrong string, look text.Key) {
	size, board := len(f.Queens), f.Queens.Board()
	switch standing := board.Queens.Len(); {
	case f.Square != f.Other:
		return words.Get("fault.clash", Square(words, f.Square, size), Square(words, f.Other, size)), "fault.clash.look"
	case standing < size:
		return words.Get("fault.tooFew", standing, size), ""
	}
	return words.Get("fault.otherQueens"), "bug.sameBoard.look"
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

// evidentKeys holds the advice for the steps that show by themselves which line is wrong.
var evidentKeys = map[judge.FaultKind]text.Key{
	judge.StepOffBoard: "fault.offBoard.look",
	judge.NotThere:     "fault.notThere.look",
	judge.NeverLifted:  "fault.neverLifted.look",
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
	evident := evidentKeys[t.Fault.Kind]
	if t.Fault.Kind == judge.FalseSolution {
		_, evident = falseSolution(words, t.Fault)
	}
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
