package notation

import (
	"cmp"
	"strings"
)

// The rule of words: text that is the board beside it, with words in place of
// several or all of its entries, is an error, unless it is a sentence or a header.

// A wording is the words that a text has in place of a board's entries.
type wording struct {
	first string
	count int

	differ      bool // not one word throughout
	areSpaced   bool // only spaces stand between some
	hasLong     bool // of more than one letter
	areNumbered bool // as in row1
}

// wordingOf is empty unless the text is the model in all but its entries.
func wordingOf(text, model string) (w wording) {
	text, model = separators.trim(text), separators.trim(model)
	for entries := 0; ; {
		gap, field, rest := fieldBreaks.cut(text)
		modelGap, modelField, modelRest := fieldBreaks.cut(model)
		if isEntry(modelField) {
			entries++
		}
		switch {
		case strings.ReplaceAll(gap, " ", "") != strings.ReplaceAll(modelGap, " ", ""):
			return wording{}
		case field == "" && modelField == "" && entries >= 3:
			return w
		case field == "" || modelField == "":
			return wording{}
		case field == modelField, isEntry(field) && isEntry(modelField):
		case isEntry(modelField) && strings.ContainsFunc(field, isWriting):
			w.add(gap, field)
		default:
			return wording{}
		}
		text, model = rest, modelRest
	}
}

func isEntry(field string) bool {
	_, isNumber := parseNumber(field)
	return isNumber || isSquareName(field)
}

func (w *wording) add(gap, word string) {
	w.first = cmp.Or(w.first, word)
	w.count++
	w.differ = w.differ || word != w.first
	w.areSpaced = w.areSpaced || w.count > 1 && strings.Trim(gap, " ") == ""
	w.hasLong = w.hasLong || len(word) > 1
	w.areNumbered = w.areNumbered || digits.anyIn(word)
}

// refuse returns the error for the words, if they are entries. mayBeHeader says
// that they stand where a header can.
func (w wording) refuse(line int, mayBeHeader bool) error {
	isSentence, isHeader := w.areSpaced && w.hasLong, mayBeHeader || w.areNumbered
	if w.count < 2 || w.differ && (isSentence || isHeader) {
		return nil
	}
	return unexpected(line, w.first)
}

// hasBareBrackets recognises [a,b,c,d]. A header that a program prints in brackets has quotes.
func hasBareBrackets(text string) bool {
	return openers.anyIn(text) && !strings.ContainsAny(text, `"'`)
}

// checkWords applies the rule to a line between the last board and the next. A
// header begins a table: it is above the first board of its shape or a grid, is
// set off from the board before, or has been seen already.
func (r *reader) checkWords(line Line, next *neighbour) error {
	if r.last.form < gridForm {
		if words := wordingOf(line.Text, r.last.last.Text); words.count > 0 {
			_, isKnown := r.kindOf[kindOfLine(line)]
			isSetOff := line.Number > r.last.last.Number+1 && line.Number+1 == next.first.Number
			return words.refuse(line.Number, isKnown || next.form == gridForm || isSetOff && !hasBareBrackets(line.Text))
		}
	}
	if next.form >= gridForm {
		return nil
	}
	return wordingOf(line.Text, next.first.Text).refuse(line.Number, !hasBareBrackets(line.Text))
}

// A sibling is an innermost bracket, which may share its line with others.
type sibling struct {
	record
	isBoard bool
}

// checkWords applies the rule to two brackets in a row.
func (before sibling) checkWords(after sibling) error {
	words, model := after, before
	if after.isBoard {
		words, model = before, after
	}
	if before.kind != enclosed || after.kind != enclosed || before.isBoard == after.isBoard {
		return nil
	}
	return wordingOf(words.text, model.text).refuse(words.line, after.isBoard && strings.ContainsAny(words.text, `"'`))
}
