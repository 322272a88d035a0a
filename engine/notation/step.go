package notation

import "strings"

// A Step is a line that a search prints, such as "place 0 1".
type Step struct {
	// Name is "try", "place", "remove" or "solution", which has no square.
	Name     string
	Row, Col int
}

// ParseStep reads a plain line such as "place 0 1" or "Remove(0, 1)". The word
// "solution" must stand alone, as many programs head their boards with "Solution 1:".
func ParseStep(line string) (Step, bool) {
	line = strings.TrimSpace(line)
	for _, name := range [...]string{"try", "place", "remove"} {
		if !strings.EqualFold(line[:min(len(line), len(name))], name) {
			continue
		}
		row, rest, hasRow := cutNumber(line[len(name):])
		col, rest, hasCol := cutNumber(rest)
		return Step{name, row, col}, hasRow && hasCol && (rest == "" || rest == ")")
	}
	return Step{Name: "solution"}, strings.EqualFold(line, "solution")
}

// ParseStepAfterPrompt reads "Enter n: place 0 0". A prompt ends in
// punctuation or in another script, which "cannot place 0 0" does not.
func ParseStepAfterPrompt(line string) (Step, bool) {
	for at := 1; at < min(len(line), maxLineKept); at++ {
		last := line[at-1]
		if last < 0x80 && strings.IndexByte(":?>=).", last) < 0 {
			continue
		}
		if step, ok := ParseStep(line[at:]); ok && step.Name != "solution" {
			return step, true
		}
	}
	return Step{}, false
}

// cutNumber takes a number off the front of text, past spaces and punctuation.
func cutNumber(text string) (number int, rest string, ok bool) {
	text, isNegative := strings.CutPrefix(strings.TrimLeft(text, " 	:,("), "-")
	length := span(text, isDigit)
	number = int(valueOf(text[:length]))
	if isNegative {
		number = -number
	}
	return number, text[length:], length > 0
}
