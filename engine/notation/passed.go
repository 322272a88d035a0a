package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Lines that gave no board are reported, and input without one is told what it is instead.

const (
	maxKindsKept = 100
	maxLineKept  = 200 // bytes
)

// passOver moves through the lines to last, and reports those before first.
func (r *reader) passOver(first, last int) {
	for r.line < last && r.unread != "" {
		var text string
		text, r.unread, _ = strings.Cut(r.unread, "\n")
		if r.line++; r.line >= first || !strings.ContainsFunc(text, isWriting) {
			continue
		}
		r.report.PassedOver++
		text = strings.ToValidUTF8(text[:min(len(text), maxLineKept)], "")
		shape := shapeOf(strings.Join(strings.Fields(text), " "))
		if at, isKnown := r.kindOf[shape]; isKnown {
			r.report.Kinds[at].Count++
		} else if len(r.kindOf) < maxKindsKept {
			r.kindOf[shape] = len(r.report.Kinds)
			r.report.Kinds = append(r.report.Kinds, LineKind{InputLine{r.line, strings.Clone(text)}, 1})
		}
	}
}

var (
	sourceCode = regexp.MustCompile(`(?m)^\s*(#include\s*[<"]|using namespace |package main|` +
		`public (class|static) |(def|func|fn|function) \w+\(|for ?\(.*;.*;.*\))`)
	aCount = regexp.MustCompile(`(?i)^\W*\d[\d,]*\W*$|(?m:^\W*[\d,]*[2-9][\d,]*\W*$)|` +
		`\d\W*(solution|way|种|个)|(solutions|total|count|共|总|解数).*\d`)
	// nothingFound matches an empty list, and a count of 0.
	nothingFound = regexp.MustCompile(`(?im)\[ *\]|(^|[^\d.,])0 *(solution|way|种|个)|` +
		`(^|solutions|total|count|解数)\W*0\W*$`)
)

// head is as much of the input as it takes to tell what it is.
func (r *reader) head() string { return r.text[:min(len(r.text), 4096)] }

// refuseOtherContent recognises input in which boards would be found by
// mistake. A program with its output pasted below it is still read.
func (r *reader) refuseOtherContent() error {
	if strings.Contains(r.head(), "<svg") {
		return &Error{Cause: CauseNoBoard, Seems: Picture}
	} else if sourceCode.MatchString(r.head()) && !r.survey().hasSolution() {
		return cmp.Or(r.ctx.Err(), error(&Error{Cause: CauseNoBoard, Seems: SourceCode}))
	}
	return nil
}

// noBoard tells input that gave no board what it seems to be.
func (r *reader) noBoard() error {
	failure := &Error{Cause: CauseNoBoard}
	if slices.ContainsFunc(strings.Split(r.head(), "\n"), step.MatchString) {
		failure.Seems = Trace
	} else if aCount.MatchString(r.head()) && !nothingFound.MatchString(r.head()) {
		failure.Seems = Count
	}
	return failure
}
