package lesson

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A Reason says why a guess at the next placement was right or wrong.
type Reason uint8

// The reasons.
const (
	Right        Reason = iota // the first safe square from the left
	RightBack                  // the same, in a row that the search had to back up to
	NoMore                     // the search ended without another placement
	Unavailable                // the square is blocked, or its row has a given queen
	Attacked                   // a queen attacks the square
	AlreadyTried               // it is safe, but has had its turn
	NotFirst                   // it is safe, but so is one to its left
	TooLow                     // a row above it comes first
	TooHigh                    // the search did not have to back up so far
	RanOut                     // a row above it had no square left, so the search backed up
)

// A Verdict is the judgement of a guess.
type Verdict struct {
	Guess  engine.Square
	Reason Reason
	// Attacker is set if the reason is Attacked.
	Attacker engine.Square
	// SpentRow is set if the reason is RanOut.
	SpentRow int
}

// IsRight reports whether the queen went where she was guessed to.
func (v Verdict) IsRight() bool { return v.Reason == Right || v.Reason == RightBack }

// Judge judges a guess made at one frame, given the frame of the next placement
// or of the end. The algorithm must be one that Prunes.
func Judge(guess engine.Square, before, after *search.Frame) Verdict {
	actual := after.Step.Square
	// What counts is the board when the search last looks at the guess's row.
	queens := before.Queens
	if before.Step.Outcome == search.Reflected {
		queens = queens.Transformed(engine.Reflection)
	}
	attacker, attacked := attackerOf(guess, queens, &before.Problem)
	verdict, backsUp := Verdict{Guess: guess}, after.Counters.Removed > before.Counters.Removed
	switch marks := MarksOf(before); {
	case after.Step.Op != search.OpPlace:
		verdict.Reason = NoMore
	case guess == actual && backsUp:
		verdict.Reason = RightBack
	case guess == actual:
		verdict.Reason = Right
	case before.Problem.Blocked.Has(guess) || before.Problem.Queens[guess.Row] != 0:
		verdict.Reason = Unavailable
	case attacked:
		verdict.Reason, verdict.Attacker = Attacked, attacker
	case marks.Searched.Has(guess) || int(queens[guess.Row]) == guess.Col:
		verdict.Reason = AlreadyTried
	case guess.Row > actual.Row && backsUp:
		verdict.Reason, verdict.SpentRow = RanOut, slices.Index(queens, engine.NoQueen)
	case guess.Row > actual.Row:
		verdict.Reason = TooLow
	case guess.Row < actual.Row:
		verdict.Reason = TooHigh
	default:
		verdict.Reason = NotFirst
	}
	return verdict
}
