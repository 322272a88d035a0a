package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// This file refuses input that is not a program's whole output, and says what it seems to be instead.

var (
	sourceCode = regexp.MustCompile(`(?m)^\s*(#include\s*[<"]|using namespace |package main|` +
		`public (class|static) |(def|func|fn|function) \w+\(|for ?\(.*;.*;.*\))`)
	// sentences matches "row 1, column 2", "Row 1: 2", "q(1,2)." and "第1行第2列".
	sentences = regexp.MustCompile(`(?i)\b(row|col|column) ?\d+\b.*\b(row|col|column|file) ?\w|` +
		`\b(row|col|column) ?\d+\W+\d|\(\d+, ?\d+\)\.|\d ?行.*\d ?列`)
	// numberPerLine matches four lines that each end in their only number.
	numberPerLine = regexp.MustCompile(`(?m)(^[^\d\n:=]*\d\d? *\n){4}`)
	aCount        = regexp.MustCompile(`(?i)^\W*\d[\d,]*\W*$|(?m:^\W*[\d,]*[2-9][\d,]*\W*$)|` +
		`\d\W*(solution|way|种|个)|(solutions|total|count|共|总|解数).*\d`)
	// nothingFound matches an empty list, "no solution" and a count of 0.
	nothingFound = regexp.MustCompile(`(?im)\[ *\]|\bno solution|(^|[^\d.,])0 *(solution|way|种|个)|` +
		`(^|solutions|total|count|解数)\W*0\W*$`)
)

var (
	// shortened matches what Node prints for the rest of a long array.
	shortened = regexp.MustCompile(`\.\.\. \d+ more items?`)
	// lastTwoLists matches the end of "2 4 6 1 3 5\n4 1", where the line end is missing too.
	lastTwoLists = regexp.MustCompile(`(?:^|\n)((?:\d+ ){3,}\d+) ?\n(\d+(?: \d+)+)$`)
)

// refuseUnfinished recognises output that was shortened, or that breaks off as "[[2,4,1,3]," does.
func (p *Printout) refuseUnfinished() *Error {
	lineAt := func(at int) int { return 1 + strings.Count(p.text[:at], "\n") }
	if at := shortened.FindStringIndex(p.text); at != nil {
		return &Error{Line: lineAt(at[0]), Cause: CauseShortened, Text: p.text[at[0]:at[1]]}
	}
	last := lastTwoLists.FindStringSubmatch(p.text[max(len(p.text)-1024, 0):])
	if last != nil && strings.Count(last[2], " ") < min(strings.Count(last[1], " "), 3) {
		return &Error{Line: lineAt(len(p.text)), Cause: CauseCutShort}
	}
	opening := cmp.Or(strings.TrimSpace(p.text), " ")[:1]
	closing := map[string]string{"[": "]", "{": "}"}[opening]
	if closing != "" && strings.Count(p.text, opening) > strings.Count(p.text, closing) {
		return &Error{Line: lineAt(strings.Index(p.text, opening)), Cause: CauseUnclosed, Text: opening}
	}
	return nil
}

// refuseSourceCode recognises a program, whose arrays would pass for boards.
// One with its output pasted below it is still read.
func (p *Printout) refuseSourceCode() error {
	isOutput := func(d draft) bool {
		return d.err == nil && d.certainty == sure && (!d.isList() || isPermutation(d.numbers))
	}
	if slices.ContainsFunc(p.drafts, isOutput) || !sourceCode.MatchString(p.head()) {
		return nil
	}
	return &Error{Cause: CauseSourceCode}
}

func (p *Printout) noBoard() *Error {
	head := p.head()
	isPlacing := func(line string) bool {
		step, ok := ParseStep(line)
		return ok && step.Name == "place"
	}
	switch {
	case slices.ContainsFunc(strings.Split(head, "\n"), isPlacing):
		return &Error{Cause: CauseTrace}
	case p.headerLine == 0 && sentences.MatchString(head):
		return &Error{Cause: CauseSentences}
	case numberPerLine.MatchString(head + "\n"):
		return &Error{Cause: CauseNumberPerLine}
	case aCount.MatchString(head) && !nothingFound.MatchString(head):
		return &Error{Cause: CauseCount}
	}
	return &Error{Cause: CauseNoBoard}
}
