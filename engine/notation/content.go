package notation

import (
	"regexp"
	"slices"
	"strings"
)

// This file tells input without a board what it seems to be instead.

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

// refuseSourceCode recognises a program, whose arrays would pass for boards.
// One with its output pasted below it is still read.
func (p *Printout) refuseSourceCode() error {
	isOutput := func(d draft) bool {
		return d.err == nil && d.certainty == sure && (!d.isList() || isPermutation(d.numbers))
	}
	if slices.ContainsFunc(p.drafts, isOutput) || !sourceCode.MatchString(p.head()) {
		return nil
	}
	return &Error{Cause: CauseNoBoard, Seems: SourceCode}
}

func (p *Printout) noBoard() *Error {
	failure := &Error{Cause: CauseNoBoard}
	head := p.head()
	isPlacing := func(line string) bool {
		step, ok := ParseStep(line)
		return ok && step.Name == "place"
	}
	switch {
	case slices.ContainsFunc(strings.Split(head, "\n"), isPlacing):
		failure.Seems = Trace
	case p.headerLine == 0 && sentences.MatchString(head):
		failure.Seems = Sentences
	case numberPerLine.MatchString(head + "\n"):
		failure.Seems = NumberPerLine
	case aCount.MatchString(head) && !nothingFound.MatchString(head):
		failure.Seems = Count
	}
	return failure
}
