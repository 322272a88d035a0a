package narrate

import (
	"cmp"
	"strings"

	"queens/engine/search"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// An algorithm's texts are under "algorithm.TOPIC.name", ".idea" and ".code".
// A step's sentence is under "step.OUTCOME", or under "step.TOPIC.OUTCOME"
// where the algorithm has something of its own to say.

var outcomeNames = map[search.Outcome]text.Key{
	search.NotStarted: "start",
	search.Safe:       "safe", search.Attacked: "attacked", search.Blocked: "blocked", search.Scored: "scored",
	search.Placed:  "placed",
	search.DeadEnd: "dead-end", search.Exhausted: "exhausted", search.AfterSolution: "after-solution",
	search.Unsettled: "unsettled",
	search.Found:     "found", search.Reflected: "reflected",
	search.Finished: "finished",
}

func algorithmKey(a search.Algorithm, part text.Key) text.Key {
	return "algorithm." + text.Key(a.Traits().Topic) + "." + part
}

func ownStepKey(a search.Algorithm, part text.Key) text.Key {
	return "step." + text.Key(a.Traits().Topic) + "." + part
}

// AlgorithmName returns the name in the picker.
func AlgorithmName(words text.Catalog, a search.Algorithm) string {
	return words.Get(algorithmKey(a, "name"))
}

// AlgorithmLabel is the name with a few words on what it is.
func AlgorithmLabel(words text.Catalog, a search.Algorithm) string {
	return words.Get("algorithm.label", AlgorithmName(words, a), words.Get(algorithmKey(a, "tag")))
}

// AlgorithmPlainly says how an algorithm works, to someone who reads no code.
func AlgorithmPlainly(words text.Catalog, a search.Algorithm) string {
	return words.Get(algorithmKey(a, "plain"))
}

// AlgorithmIdea says how an algorithm works and what it costs.
func AlgorithmIdea(words text.Catalog, a search.Algorithm) string {
	return words.Get(algorithmKey(a, "idea"))
}

// Outline returns the pseudo-code.
func Outline(words text.Catalog, a search.Algorithm) program.Listing {
	return program.Parse(program.Outline, words.Get(algorithmKey(a, "code")))
}

func stepKey(frame *search.Frame) text.Key {
	outcome := outcomeNames[frame.Step.Outcome]
	if frame.Step.Outcome == search.Finished && frame.Counters.Solutions == 0 {
		outcome = "no-solution"
	}
	own := ownStepKey(frame.Algorithm, outcome)
	if text.Has(own) {
		return own
	}
	if frame.Step.Outcome == search.Attacked && frame.Attacker.Col == frame.Step.Square.Col {
		return "step.same-column"
	}
	return "step." + outcome
}

// Step says what the step did.
func Step(words text.Catalog, frame *search.Frame) string {
	sentence := cmp.Or(localStep(words, frame), lookingAheadStep(words, frame))
	if sentence == "" {
		sentence = stepByOutcome(words, frame)
	}
	size := frame.Problem.Size
	if UsesChessNames(words, size) && strings.HasPrefix(sentence, Square(words, frame.Step.Square, size)) {
		return sentence // b4 keeps its small letter
	}
	return words.Capital(sentence)
}

// The texts of stepByOutcome may use {1} the step's number of interest, {2} its
// square, {3} the attacker, {4} its row, {5} the algorithm's line and {6} the attacker's row.
func stepByOutcome(words text.Catalog, frame *search.Frame) string {
	size, square := frame.Problem.Size, frame.Step.Square
	return words.Plural(stepKey(frame), numberOfInterest(frame),
		Square(words, square, size), Square(words, frame.Attacker, size),
		rowName(words, square.Row, size), Line(words, frame.State.Line, size), rowName(words, frame.Attacker.Row, size))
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

var refusalKeys = map[error]text.Key{
	search.ErrClash: "refusal.clash", search.ErrAsymmetric: "refusal.asymmetric",
	search.ErrStartSharesRow: "refusal.start-row", search.ErrStartBarred: "refusal.start-barred",
}

// Refusal explains why an algorithm will not search a board.
func Refusal(words text.Catalog, err error) string { return words.Explain(err, refusalKeys) }

// lookingAheadStep returns "" for a step that is not about domains.
func lookingAheadStep(words text.Catalog, frame *search.Frame) string {
	domains, size, at := frame.State.Domains, frame.Problem.Size, frame.Step.Square
	if domains == nil {
		return ""
	}
	switch frame.Step.Outcome {
	case search.Safe:
		return words.Get("ahead.try", Square(words, at, size))
	case search.Pruned:
		if domains.Removed.Len() == 0 {
			return words.Get("ahead.pruned-none")
		}
		return words.Plural("ahead.pruned", int64(domains.Removed.Len()))
	case search.Unsupported:
		return words.Get("ahead.unsupported", Square(words, at, size), rowName(words, domains.Against, size))
	case search.DeadEnd:
		return words.Get("ahead.dead-end", Line(words, frame.State.Line, size), rowName(words, at.Row, size))
	case search.Exhausted:
		return words.Get("ahead.exhausted", Line(words, frame.State.Line, size), rowName(words, at.Row, size))
	}
	return ""
}
