package notation

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// The rule of neighbours: a line that has the shape of the board before or
// after it, but a bad entry, is an error. Other lines are passed over, and
// reported. Input without a board is told what it is instead.

const (
	maxKindsKept = 100
	maxLineKept  = 200 // bytes
)

// A neighbour is a board, and the lines that held it.
type neighbour struct {
	form        form
	size        int
	first, last Line
	entry       Entry
}

// isShownAgainBy reports whether the two are one board, as a grid or pairs and
// as a list, with at most a blank line and a label between them.
func (n *neighbour) isShownAgainBy(next *neighbour) bool {
	isRepeatOfForm := n.form != next.form && (n.form == pairsForm || next.form == pairsForm ||
		min(n.form, next.form) <= digitsForm && max(n.form, next.form) == gridForm)
	return isRepeatOfForm && next.first.Number-n.last.Number <= 3 && n.entry.placement != nil && slices.Equal(n.entry.placement, next.entry.placement)
}

// compare looks for a bad entry in a line beside the board, or in the board's own.
func (n *neighbour) compare(other Line) error {
	own := n.last
	if other.Number < n.first.Number {
		own = n.first
	}
	if own.Number == 0 || n.form >= gridForm {
		return nil
	}
	switch countEntries(own.Text, n.form) - countEntries(other.Text, n.form) {
	case 1:
		return n.badEntry(other, own, n.size)
	case -1:
		return n.badEntry(own, other, n.size+1)
	}
	return nil
}

// badEntry refuses a line that is the model but for a word in place of an entry.
func (n *neighbour) badEntry(line, model Line, size int) error {
	shape, modelShape := shapeOf(line.Text, n.form), shapeOf(model.Text, n.form)
	start := 0
	for start < min(len(shape), len(modelShape)) && shape[start] == modelShape[start] {
		start++
	}
	rest, isEntry := strings.CutPrefix(modelShape[start:], "0")
	bad, endsAlike := strings.CutSuffix(shape[start:], rest)
	_, isEmptyRow := parseNumber(bad)
	if n.form == pairsForm {
		size *= 2
	}
	switch isLabel := strings.Count(rest, "0") >= size; {
	case !isEntry, !endsAlike, isLabel, bad == "", separators.anyIn(bad), isEmptyRow, n.form == digitsForm && !letters.covers(bad):
		return nil
	case n.form == listForm && size < 3, strings.Count(modelShape, "0") < 2:
		return nil
	case modelShape == "0 0": // as "92 solutions" is too, so the rows must count on
		if digitsValue(firstField(line.Text))-digitsValue(firstField(model.Text)) != line.Number-model.Number {
			return nil
		}
	}
	return unexpected(line.Number, bad)
}

func firstField(text string) string {
	_, field, _ := separators.cut(text)
	return field
}

// entryAt returns the length of the entry of the form that begins there, or 0.
func entryAt(text string, at int, of form) int {
	length := digits.span(text[at:])
	switch isGlued := at > 0 && (letters[text[at-1]] || digits[text[at-1]]); {
	case of == digitsForm:
		return min(length, 1)
	case isGlued: // as in int64
		return 0
	case of == squaresForm && length == 0:
		if name := text[at : at+letters.span(text[at:])]; len(name) <= 2 && digits.span(text[at+len(name):]) > 0 {
			return len(name) + digits.span(text[at+len(name):])
		}
	}
	return length
}

func countEntries(text string, of form) (count int) {
	for at := range len(text) {
		count += min(entryAt(text, at, of), 1)
	}
	return count
}

// shapeOf puts 0 for each entry of the form, and one space for several.
func shapeOf(text string, of form) string {
	text = strings.Join(strings.Fields(strings.Trim(text, "[]{}, ")), " ")
	var shape []byte
	for at := 0; at < len(text); {
		if length := entryAt(text, at, of); length > 0 {
			shape, at = append(shape, '0'), at+length
		} else {
			shape, at = append(shape, text[at]), at+1
		}
	}
	return string(shape)
}

// A lineWalker follows the scan line by line.
type lineWalker struct {
	Line // the last one taken
	rest string
}

func (w *lineWalker) goTo(number int) Line {
	for w.Number < number {
		w.Text, w.rest, _ = strings.Cut(w.rest, "\n")
		w.Number++
	}
	return w.Line
}

// passOverUntil deals with the lines between the last board and the sighting,
// or the end for nil, and makes the sighting the last board.
func (r *reader) passOverUntil(found *sighting) error {
	next, ahead := neighbour{}, r.lines
	if found != nil {
		next = neighbour{form: found.form, size: found.size(), first: ahead.goTo(found.line), last: ahead.goTo(found.lastLine)}
	}
	for w := &r.lines; w.rest != "" && (found == nil || w.Number+1 < found.line); {
		line := w.goTo(w.Number + 1)
		if !strings.ContainsFunc(line.Text, isWriting) {
			continue
		}
		if err := cmp.Or(r.last.compare(line), next.compare(line), r.checkWords(line, &next)); err != nil {
			return err
		}
		r.passOver(line)
	}
	// A bad entry at the end of a line leaves what looks like a smaller board.
	if found != nil && next.size != r.last.size && next.first.Number != r.last.last.Number {
		if err := r.last.compare(next.first); err != nil {
			return err
		}
	}
	r.lines, r.last = ahead, next
	return nil
}

func shortened(text string) string { return text[:min(len(text), maxLineKept)] }

func kindOfLine(line Line) string { return shapeOf(shortened(line.Text), listForm) }

func (r *reader) passOver(line Line) {
	r.report.PassedOver++
	shape := kindOfLine(line)
	if at, isKnown := r.kindOf[shape]; isKnown {
		r.report.Kinds[at].Count++
	} else if len(r.kindOf) < maxKindsKept {
		line.Text = strings.Clone(readable(shortened(line.Text))) // which lets the input go
		r.kindOf[shape] = len(r.report.Kinds)
		r.report.Kinds = append(r.report.Kinds, LineKind{line, 1})
	}
}

var (
	sourceCode = regexp.MustCompile(`(?m)^\s*(#include\s*[<"]|using namespace |package main|` +
		`public (class|static) |(def|func|fn|function) \w+\(|for ?\(.*;.*;.*\))`)
	countWords = regexp.MustCompile(`(?im)^\W*\d[\d,]*\W*$|\d\W*(solution|way|种|个)|(solutions|total|count|共|总|解数).*\d`)
)

// head is as much of the input as it takes to tell what it is.
func (r *reader) head() string { return r.text[:min(len(r.text), 4096)] }

// contentInPlaceOfBoards recognises input in which boards would be found by
// mistake. A program with its output pasted below it is still read.
func (r *reader) contentInPlaceOfBoards() Content {
	switch {
	case strings.Contains(r.head(), "<svg"):
		return Picture
	case !sourceCode.MatchString(r.head()):
		return 0
	case r.survey().failure == nil && r.survey().hasSolution:
		return 0
	}
	return SourceCode
}

// whyNoBoard improves on the error, or on none, of input that gave no board.
func (r *reader) whyNoBoard(err error) error {
	failure, isOurs := errors.AsType[*Error](err)
	isDoubtful := isOurs && failure.Cause == CauseNoSuchColumn && r.survey().best < certain && failure.Want < 6
	switch {
	case err != nil && !isDoubtful:
		return err
	case slices.ContainsFunc(strings.Split(r.head(), "\n"), isStep):
		return &Error{Cause: CauseNoBoard, Seems: Trace}
	case countWords.MatchString(r.head()) && (err == nil || strings.Count(r.head(), "\n") < 2):
		return &Error{Cause: CauseNoBoard, Seems: Count}
	}
	return cmp.Or(err, error(&Error{Cause: CauseNoBoard}))
}
