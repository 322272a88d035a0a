package narrate

import (
	"math/big"
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/words/text"
)

var guessKeys = map[search.GuessReason]text.Key{
	search.GuessRight: "guess.right", search.GuessRightBack: "guess.right-back",
	search.GuessNoMore: "guess.no-more", search.GuessRanOut: "guess.ran-out",
	search.GuessUnavailable: "guess.unavailable", search.GuessAttacked: "guess.attacked",
	search.GuessAlreadyTried: "guess.tried", search.GuessNotFirst: "guess.not-first",
	search.GuessTooLow: "guess.too-low", search.GuessTooHigh: "guess.too-high",
}

// Guess says whether a guess was right, and why, at the frame that decided it.
func Guess(words text.Catalog, verdict search.GuessVerdict, frame *search.Frame) string {
	row := func(index int) string { return rowName(words, index, frame.Problem.Size) }
	key, placed := guessKeys[verdict.Reason], frame.Step.Square
	attackerHasMoved := verdict.Attacker.Row >= placed.Row && !frame.Problem.Queens.Has(verdict.Attacker)
	if verdict.Reason == search.GuessAttacked && attackerHasMoved && verdict.Guess.Row > placed.Row {
		key = "guess.attacked-before"
	}
	return words.Get(key, row(placed.Row), row(verdict.Attacker.Row), row(verdict.SpentRow))
}

// RuledOut says how many full boards a cross in a row rules out.
func RuledOut(words text.Catalog, frame *search.Frame, row int) string {
	boards := search.RuledOut(&frame.Problem, row)
	if boards.Cmp(big.NewInt(1)) == 0 {
		return words.Get("pruning.cross-last")
	}
	return words.Get("pruning.cross", words.Large(boards))
}

// Settled says what share of all boards a search has settled. It rounds down,
// so that 100% means all.
func Settled(words text.Catalog, frame *search.Frame) string {
	tenths := int(search.Settled(frame)*1000 + 1e-9)
	percent := strconv.FormatFloat(float64(tenths)/10, 'f', 1, 64)
	boards := search.FullBoards(&frame.Problem)
	if boards.Cmp(big.NewInt(1)) == 0 {
		return words.Get("pruning.settled-only", percent)
	}
	return words.Get("pruning.settled", percent, words.Large(boards))
}
