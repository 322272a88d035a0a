package search

import (
	"slices"

	"queens/engine"
)

// A GuessReason says why a guess at the next placement was right or wrong.
type GuessReason uint8

// The reasons.
const (
	GuessRight        GuessReason = iota // the first safe square from the left
	GuessRightBack                       // the same, in a row that the search had to back up to
	GuessNoMore                          // the search ended without another placement
	GuessUnavailable                     // the square is blocked, or its row has a given queen
	GuessAttacked                        // a queen attacks the square
	GuessAlreadyTried                    // it is safe, but has had its turn
	GuessNotFirst                        // it is safe, but so is one to its left
	GuessTooLow                          // a row above it comes first
	GuessTooHigh                         // the search did not have to back up so far
	GuessRanOut                          // a row above it had no square left, so the search backed up
)

// A GuessVerdict is the judgement of a guess.
type GuessVerdict struct {
	Guess  engine.Square
	Reason GuessReason
	// Attacker is set if the reason is GuessAttacked.
	Attacker engine.Square
	// SpentRow is set if the reason is GuessRanOut.
	SpentRow int
}

// IsRight reports whether the queen went where she was guessed to.
func (v GuessVerdict) IsRight() bool { return v.Reason == GuessRight || v.Reason == GuessRightBack }

// JudgeGuess judges a guess made at one frame, given the frame of the next placement
// or of the end. The algorithm must be one that TestsEachQueen.
func JudgeGuess(guess engine.Square, before, after *Frame) GuessVerdict {
	actual := after.Step.Square
	// What counts is the board when the search last looks at the guess's row.
	queens := before.ownQueens()
	attacker, attacked := attackerOf(guess, standingAt(guess.Row, queens, &before.Problem))
	verdict, backsUp := GuessVerdict{Guess: guess}, after.Counters.Removed > before.Counters.Removed
	switch marks := MarksOf(before); {
	case after.Step.Op != OpPlace:
		verdict.Reason = GuessNoMore
	case guess == actual && backsUp:
		verdict.Reason = GuessRightBack
	case guess == actual:
		verdict.Reason = GuessRight
	case before.Problem.Blocked.Has(guess) || before.Problem.Queens[guess.Row] != 0:
		verdict.Reason = GuessUnavailable
	case attacked:
		verdict.Reason, verdict.Attacker = GuessAttacked, attacker
	case marks.Searched.Has(guess) || int(queens[guess.Row]) == guess.Col:
		verdict.Reason = GuessAlreadyTried
	case guess.Row > actual.Row && backsUp:
		verdict.Reason, verdict.SpentRow = GuessRanOut, slices.Index(queens, engine.NoQueen)
	case guess.Row > actual.Row:
		verdict.Reason = GuessTooLow
	case guess.Row < actual.Row:
		verdict.Reason = GuessTooHigh
	default:
		verdict.Reason = GuessNotFirst
	}
	return verdict
}
