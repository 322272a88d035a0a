package text

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"queens/engine/lesson"
	"queens/engine/search"
)

var reasons = map[lesson.Reason]Key{
	lesson.Right: "guess.right", lesson.RightBack: "guess.right-back", lesson.NoMore: "guess.no-more",
	lesson.Unavailable: "guess.unavailable", lesson.Attacked: "guess.attacked", lesson.AlreadyTried: "guess.tried",
	lesson.NotFirst: "guess.not-first", lesson.TooLow: "guess.too-low", lesson.TooHigh: "guess.too-high",
	lesson.RanOut: "guess.ran-out",
}

// Guess says whether a guess was right, and why, at the frame that decided it.
func (c Catalog) Guess(verdict lesson.Verdict, frame *search.Frame) string {
	row := func(index int) string { return c.Lane(search.Lane{Index: index}, frame.Problem.Size) }
	key, placed := reasons[verdict.Reason], frame.Step.Square
	attackerHasMoved := verdict.Attacker.Row >= placed.Row && !frame.Problem.Queens.Has(verdict.Attacker)
	if verdict.Reason == lesson.Attacked && attackerHasMoved && verdict.Guess.Row > placed.Row {
		key = "guess.attacked-before"
	}
	return c.Get(key, row(placed.Row), row(verdict.Attacker.Row), row(verdict.SpentRow))
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// PowerOfTen writes 10 with an exponent.
func PowerOfTen(exponent int) string { return "10" + superscripts.Replace(strconv.Itoa(exponent)) }

// Large writes a number in full up to a thousand billion, and then to two digits.
func (c Catalog) Large(number *big.Int) string {
	if number.IsInt64() && number.Int64() < 1e12 {
		return c.Number(number.Int64())
	}
	digits, power, _ := strings.Cut(fmt.Sprintf("%.1e", new(big.Float).SetInt(number)), "e")
	exponent, _ := strconv.Atoi(power) // fmt wrote it
	return digits + " × " + PowerOfTen(exponent)
}

// RuledOut says how many full boards a cross in a row rules out.
func (c Catalog) RuledOut(frame *search.Frame, row int) string {
	boards := lesson.RuledOut(&frame.Problem, row)
	if boards.Cmp(big.NewInt(1)) == 0 {
		return c.Get("pruning.cross-last")
	}
	return c.Get("pruning.cross", c.Large(boards))
}

// Settled says what share of all boards a search has settled. It rounds down,
// so that 100% means all.
func (c Catalog) Settled(frame *search.Frame) string {
	tenths := int(lesson.Settled(frame)*1000 + 1e-9)
	percent := strconv.FormatFloat(float64(tenths)/10, 'f', 1, 64)
	boards := lesson.Boards(&frame.Problem)
	if boards.Cmp(big.NewInt(1)) == 0 {
		return c.Get("pruning.settled-only", percent)
	}
	return c.Get("pruning.settled", percent, c.Large(boards))
}
