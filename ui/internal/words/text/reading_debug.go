package text

import (
	"slices"

	"queens/engine"
	"queens/engine/audit"
	"queens/engine/trace"
)

// bugKeys names two texts for each bug: what the boards show, with {1} their
// number, and the kind of line to look at.
var bugKeys = map[audit.Bug][2]Key{
	audit.SameBoard:          {"bug.sameBoard", "bug.sameBoard.look"},
	audit.LastRowEmpty:       {"bug.lastRowEmpty", "bug.lastRowEmpty.look"},
	audit.IgnoresFirstRow:    {"bug.firstRow", "bug.firstRow.look"},
	audit.IgnoresLastRow:     {"bug.lastRow", "bug.lastRow.look"},
	audit.IgnoresPreviousRow: {"bug.previousRow", "bug.previousRow.look"},
	audit.IgnoresFalling:     {"bug.falling", "bug.falling.look"},
	audit.IgnoresRising:      {"bug.rising", "bug.rising.look"},
	audit.IgnoresColumns:     {"bug.columns", "bug.columns.look"},
	audit.IgnoresDiagonals:   {"bug.diagonals", "bug.diagonals.look"},
	audit.PreviousRowOnly:    {"bug.previousOnly", "bug.previousOnly.look"},
	audit.LeftHalfOnly:       {"bug.leftHalf", "bug.leftHalf.look"},
	audit.StopsEarly:         {"bug.stopsEarly", "bug.stopsEarly.look"},
	audit.RepeatsEach:        {"bug.repeatsEach", "bug.repeatsEach.look"},
}

// Cause says what the boards show, and where in the program to look.
func (c Catalog) Cause(cause *audit.Cause) (shows, advice string) {
	keys := bugKeys[cause.Bug]
	return c.Get(keys[0], cause.Boards), c.Get(keys[1])
}

// Evidence points at the board that shows a cause.
func (c Catalog) Evidence(cause *audit.Cause) string {
	switch size := cause.Evidence.Size; {
	case cause.HasClash:
		return c.Get("bug.evidence.clash", cause.Number, c.Square(cause.Conflict.First, size), c.Square(cause.Conflict.Second, size))
	case cause.Number == 0:
		missing, _ := cause.Evidence.Placement()
		return c.Get("bug.evidence.missing", c.Columns(missing))
	}
	return c.Get("bug.evidence.board", cause.Number)
}

// Fault says what is wrong with a step, and where in the program to look.
func (c Catalog) Fault(f *trace.Fault) (wrong, advice string) {
	size := len(f.Queens)
	say := func(key, look Key, values ...any) (string, string) { return c.Get(key, values...), c.Get(look) }
	square, other, lost := c.Square(f.Square, size), c.Square(f.Other, size), c.Columns(f.Lost)
	standing := len(slices.DeleteFunc(slices.Clone(f.Queens), func(col engine.Column) bool { return col == engine.NoQueen }))
	switch down, right := f.Square.Row-f.Other.Row, f.Square.Col-f.Other.Col; {
	case f.Kind == trace.OffBoard:
		return say("fault.offBoard", "fault.offBoard.look", size)
	case f.Kind == trace.UnderAttack && down == 0:
		return say("fault.row", "fault.row.look", square, other)
	case f.Kind == trace.UnderAttack && right == 0:
		return say("fault.column", "bug.columns.look", square, other)
	case f.Kind == trace.UnderAttack && right == down:
		return say("fault.falling", "bug.falling.look", square, other)
	case f.Kind == trace.UnderAttack:
		return say("fault.rising", "bug.rising.look", square, other)
	case f.Kind == trace.SearchedBefore:
		return say("fault.again", "fault.again.look", square)
	case f.Kind == trace.NotThere:
		return say("fault.notThere", "fault.notThere.look", square)
	case f.Kind == trace.NeverLifted:
		return say("fault.neverLifted", "fault.neverLifted.look", square)
	case f.Kind == trace.PassedOver:
		return say("fault.passedOver", "fault.passedOver.look", square, lost)
	case f.Kind == trace.Unreported:
		return say("fault.unreported", "fault.baseCase.look", lost)
	case f.Kind == trace.ReportedTwice:
		return say("fault.twice", "bug.repeatsEach.look")
	case f.Kind == trace.FalseSolution && standing < size:
		return say("fault.tooFew", "fault.tooFew.look", standing, size)
	case f.Kind == trace.FalseSolution && f.Square != f.Other:
		return say("fault.clash", "fault.clash.look", square, other)
	case f.Kind == trace.FalseSolution:
		return say("fault.otherQueens", "bug.sameBoard.look")
	case f.Lost != nil:
		return say("fault.endsEarly", "fault.endsEarly.look", square, lost)
	}
	return say("fault.endsMidway", "fault.endsEarly.look")
}

// TraceVerdict sums up a trace that has no fault.
func (c Catalog) TraceVerdict(t *trace.Trace) string {
	if t.IsCut {
		return c.Get("trace.soFar")
	}
	return c.Plural("trace.sound", int64(t.Solutions), t.Size, t.Steps)
}

// TraceNotes says how a trace was read.
func (c Catalog) TraceNotes(t *trace.Trace, sizeWasGiven bool) (notes []string) {
	if !sizeWasGiven {
		notes = append(notes, c.Get("trace.size", t.Size))
	}
	if t.Fault != nil { // on another board the search might be sound
		notes = append(notes, c.Get("trace.emptyBoard"))
	}
	if t.FromZero {
		notes = append(notes, c.Get("trace.fromZero"))
	}
	if t.IsCut {
		notes = append(notes, c.Get("trace.cut", t.LastLine, trace.MaxLines))
	}
	return notes
}
