package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxKindsKept = 100
	maxLineKept  = 200 // bytes
)

// A Report tells how input was read.
type Report struct {
	Choices []Choice
	// PassedOver counts the lines with a letter, a digit or marks that are part
	// of no board. Kinds holds their first hundred kinds, so that one odd line
	// stands out among thousands of titles.
	PassedOver int
	Kinds      []LineKind
	// Notable counts those with digits or marks, which may have been meant as boards.
	Notable      int
	FirstNotable InputLine
}

// A LineKind is the first of some lines that differ only in their numbers.
type LineKind struct {
	InputLine
	Count int
}

// An InputLine is a line of the input, shortened if it is long.
type InputLine struct {
	Number int
	Text   string
}

func inputLine(number int, text string) InputLine {
	return InputLine{number, strings.ToValidUTF8(strings.Clone(text[:min(len(text), maxLineKept)]), "?")}
}

// PassedOver yields the lines that are part of no board, but for blank ones, rules and frames.
func (p *Printout) PassedOver(yield func(InputLine) bool) {
	if p.isAllUsed {
		slices.Values(p.members)(yield)
		return
	}
	number, boards := 0, p.drafts
	for text := range strings.SplitSeq(p.text, "\n") {
		number++
		for len(boards) > 0 && boards[0].lastLine < number {
			boards = boards[1:]
		}
		isUsed := len(boards) > 0 && boards[0].line <= number || number == p.headerLine || text == ""
		if !isUsed && (hasWriting(text) || hasMarks(text)) && !yield(inputLine(number, text)) {
			return
		}
	}
}

// Report tells how the boards were read. It follows Boards.
func (p *Printout) Report() Report {
	report := Report{Choices: p.choices}
	kindOf := map[string]int{}
	for line := range p.PassedOver {
		report.PassedOver++
		if strings.ContainsAny(line.Text, "0123456789") || hasMarks(line.Text) {
			report.Notable++
			report.FirstNotable = cmp.Or(report.FirstNotable, line)
		}
		isNumbering := func(r rune) bool { return unicode.IsDigit(r) || unicode.IsSpace(r) }
		key := strings.Join(strings.FieldsFunc(line.Text, isNumbering), "")
		if at, isKnown := kindOf[key]; isKnown {
			report.Kinds[at].Count++
		} else if len(kindOf) < maxKindsKept {
			kindOf[key] = len(report.Kinds)
			report.Kinds = append(report.Kinds, LineKind{line, 1})
		}
	}
	return report
}

func hasWriting(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// hasMarks recognises a line that looks like a grid's row, as "□ ● □ □" does.
func hasMarks(text string) bool {
	row := marksIn(strings.Join(strings.Fields(text[:min(len(text), maxLineKept)]), ""))
	return utf8.RuneCountInString(row) > 3 && backgroundOf(row) != noMark
}
