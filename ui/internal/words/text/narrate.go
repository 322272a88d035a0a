package text

import (
	"cmp"
	"strings"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/program"
)

// An algorithm's texts are under "algorithm.TOPIC.name", ".idea" and ".code".
// A step's sentence is under "step.OUTCOME", or under "step.TOPIC.OUTCOME"
// where the algorithm has something of its own to say.

var outcomeNames = map[search.Outcome]Key{
	search.NotStarted: "start",
	search.Safe:       "safe", search.Attacked: "attacked", search.Blocked: "blocked", search.Scored: "scored",
	search.Placed: "placed", search.Scattered: "scattered",
	search.DeadEnd: "dead-end", search.Exhausted: "exhausted", search.AfterSolution: "after-solution",
	search.Unsettled: "unsettled",
	search.Found:     "found", search.Reflected: "reflected",
	search.Finished: "finished",
}

func algorithmKey(a search.Algorithm, part Key) Key {
	return "algorithm." + Key(a.Traits().Topic) + "." + part
}

func ownStepKey(a search.Algorithm, part Key) Key {
	return "step." + Key(a.Traits().Topic) + "." + part
}

// AlgorithmName returns the name in the picker.
func (c Catalog) AlgorithmName(a search.Algorithm) string { return c.Get(algorithmKey(a, "name")) }

// AlgorithmIdea says how an algorithm works and what it costs.
func (c Catalog) AlgorithmIdea(a search.Algorithm) string { return c.Get(algorithmKey(a, "idea")) }

// Outline returns the pseudo-code.
func (c Catalog) Outline(a search.Algorithm) program.Listing {
	return program.Parse(program.Outline, c.Get(algorithmKey(a, "code")))
}

func stepKey(frame *search.Frame) Key {
	outcome := outcomeNames[frame.Step.Outcome]
	if frame.Step.Outcome == search.Finished && frame.Counters.Solutions == 0 {
		outcome = "no-solution"
	}
	own := ownStepKey(frame.Algorithm, outcome)
	if _, ok := texts[English]()[own]; ok {
		return own
	}
	if frame.Step.Outcome == search.Attacked && frame.Attacker.Col == frame.Step.Square.Col {
		return "step.same-column"
	}
	return "step." + outcome
}

// Narrate says what the step did.
func (c Catalog) Narrate(frame *search.Frame) string {
	sentence := cmp.Or(c.narrateWalk(frame), c.narrateLookingAhead(frame))
	if sentence == "" {
		sentence = c.narrateByOutcome(frame)
	}
	size := frame.Problem.Size
	if c.UsesChessNames(size) && strings.HasPrefix(sentence, c.Square(frame.Step.Square, size)) {
		return sentence // b4 keeps its small letter
	}
	return c.Capital(sentence)
}

// The texts of narrateByOutcome may use {1} the step's number of interest, {2} its
// square, {3} the attacker, {4} its row, {5} the algorithm's line and {6} the attacker's row.
func (c Catalog) narrateByOutcome(frame *search.Frame) string {
	size, square := frame.Problem.Size, frame.Step.Square
	row := func(s engine.Square) string { return c.Line(engine.Line{Index: s.Row}, size) }
	return c.Plural(stepKey(frame), numberOfInterest(frame),
		c.Square(square, size), c.Square(frame.Attacker, size),
		row(square), c.Line(frame.State.Line, size), row(frame.Attacker))
}

// numberOfInterest is, for a try, the number that the algorithm looked at, and
// otherwise the count of solutions.
func numberOfInterest(frame *search.Frame) int64 {
	if frame.Step.Op != search.OpTry {
		return frame.Counters.Solutions
	}
	if at := frame.Step.Square; frame.State.Table != nil {
		return int64(frame.State.Table[at.Row*frame.Problem.Size+at.Col])
	}
	return cursorCell(frame.State.Strips)
}

func cursorCell(strips []search.Strip) int64 {
	for _, strip := range strips {
		if strip.Cursor != search.Blank {
			return int64(strip.Cells[strip.Cursor])
		}
	}
	return 0
}

// Line names a row or a column for use inside a sentence.
func (c Catalog) Line(line engine.Line, size int) string {
	if line.IsColumn {
		return c.Get("lane.column", c.ColumnLabel(line.Index, size))
	}
	return c.Get("lane.row", c.RowLabel(line.Index, size))
}
