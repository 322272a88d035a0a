package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"queens/engine/count"
	"queens/engine/notation"
)

var (
	numberPattern = regexp.MustCompile(`\d+(,\d{3})*(\.\d+)?`)
	// A total has one of the first words and none but the second: any other may say that something else is counted.
	totalWord  = regexp.MustCompile(`(?i)solutions|total|共|总`)
	plainWords = regexp.MustCompile(
		`(?i)\b(solutions?|total|count|number|of|found|there|are|is|in|for|the)\b|[一共总计数有找到个种的解法是为]`)
	loneNumber = regexp.MustCompile(`^[^\pL\d]*\d+(,\d{3})*[^\pL\d]*$`)
)

func wholeNumbers(text string) (numbers []int) {
	for _, digits := range numberPattern.FindAllString(text, -1) {
		if value, err := strconv.Atoi(strings.ReplaceAll(digits, ",", "")); err == nil {
			numbers = append(numbers, value)
		}
	}
	return numbers
}

// mentions reports whether a line that is no board holds the number.
func (a *Audit) mentions(value int) bool {
	holds := func(kind notation.LineKind) bool { return slices.Contains(wholeNumbers(kind.Text), value) }
	return slices.ContainsFunc(a.passedOver, holds)
}

// wrongTotal returns a line that plainly gives a total, but neither the true one nor a count of the boards.
func (a *Audit) wrongTotal() notation.InputLine {
	total, isKnown := count.Published(a.problem.Size)
	if !isKnown || a.mixed || !a.problem.IsBare() {
		return notation.InputLine{}
	}
	right := []int{int(total), a.boards, a.counts[Solution], a.counts[Solution] + a.counts[Repeat]}
	size := regexp.MustCompile(fmt.Sprintf(`(?i)\b(n ?=|for) ?%[1]d\b(\W?queens)?|\b%[1]d\W?queens`, a.problem.Size))
	for _, kind := range a.passedOver {
		rest := plainWords.ReplaceAllString(size.ReplaceAllString(kind.Text, " "), " ")
		said := wholeNumbers(rest)
		isTotal := kind.Count == 1 && totalWord.MatchString(kind.Text) && loneNumber.MatchString(rest)
		if isTotal && len(said) == 1 && !slices.Contains(right, said[0]) {
			return kind.InputLine
		}
	}
	return notation.InputLine{}
}
