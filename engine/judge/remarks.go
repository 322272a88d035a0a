package judge

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"queens/engine/notation"
	"queens/engine/search"
)

const (
	mostKinds  = 8  // each costs an analysis of all the steps
	mostQuoted = 60 // bytes of a line
)

// remarks are the lines that are no steps. A program that never prints the bare
// word "solution" may be reporting its solutions with some of them.
type remarks struct {
	// first leaves out titles, which come before any step.
	first notation.InputLine
	// Of those that follow a placement, kinds holds the ones with the same
	// letters, and claims all that speak of a solution.
	kinds  []remarkKind
	claims remarkKind
}

type remarkKind struct {
	letters string
	isClaim bool
	first   notation.InputLine
	lines   lineIndex
}

var (
	solutionWord = regexp.MustCompile(`(?i)\bsolution\b`)
	denial       = regexp.MustCompile(`(?i)\b(no|not)\b[^.]`) // "No. 1" denies nothing
)

func quoted(number int, line string) notation.InputLine {
	text := strings.ToValidUTF8(line[:min(len(line), mostQuoted)], "")
	isUnprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	return notation.InputLine{Number: number, Text: strings.Join(strings.FieldsFunc(text, isUnprintable), " ")}
}

func lettersOf(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, line)
}

func (r *remarks) add(number int, line string, mayReport bool) {
	if r.first.Number == 0 {
		r.first = quoted(number, line)
	}
	if !mayReport {
		return
	}
	letters := lettersOf(line)
	at := slices.IndexFunc(r.kinds, func(kind remarkKind) bool { return kind.letters == letters })
	if at < 0 && len(r.kinds) == mostKinds {
		return
	}
	if at < 0 {
		at = len(r.kinds)
		isClaim := solutionWord.MatchString(line) && !denial.MatchString(line)
		r.kinds = append(r.kinds, remarkKind{letters: letters, isClaim: isClaim})
	}
	r.kinds[at].add(number, line)
	if r.kinds[at].isClaim {
		r.claims.add(number, line)
	}
}

func (k *remarkKind) add(number int, line string) {
	if k.lines.length == 0 {
		k.first = quoted(number, line)
	}
	k.lines.add(number)
}

// possibleReports lists the kinds of line that may stand for "solution", the likeliest first.
func (p *printout) possibleReports() (kinds []*remarkKind) {
	if p.hasSolution {
		return nil
	}
	if p.remarks.claims.lines.length > 0 {
		kinds = append(kinds, &p.remarks.claims)
	}
	for i := range p.remarks.kinds {
		kinds = append(kinds, &p.remarks.kinds[i])
	}
	return kinds
}

// passedOver returns the first remark, unless it was taken for a solution.
func (p *printout) passedOver() notation.InputLine {
	if p.remarks.first == p.reportedAs {
		return notation.InputLine{}
	}
	return p.remarks.first
}

// reportingBy returns the printout with a solution in place of each line of the kind.
func (p *printout) reportingBy(kind *remarkKind) *printout {
	read := *p
	read.steps, read.lines = make([]step, 0, len(p.steps)+kind.lines.length), lineIndex{}
	read.reportedAs = kind.first
	stepLines, reportLines, next := lineCursor{lineIndex: &p.lines}, lineCursor{lineIndex: &kind.lines}, 0
	reportBefore := func(line int) {
		for ; next < kind.lines.length && reportLines.at(next) < line; next++ {
			read.steps = append(read.steps, step{op: search.OpSolution})
			read.lines.add(reportLines.at(next))
		}
	}
	for i, s := range p.steps {
		reportBefore(stepLines.at(i))
		read.steps = append(read.steps, s)
		read.lines.add(stepLines.at(i))
	}
	reportBefore(p.lastLine + 1)
	return &read
}
