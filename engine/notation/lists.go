package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"queens/engine/count"
)

var (
	// pairs matches "1,2 2,4" and "1/2, 2/4".
	pairs = regexp.MustCompile(`^\s*(\d+,-?\d+;?\s+|\d+/-?\d+[,;]?\s+)+\d+[,/]-?\d+,?\s*$`)
	// slip matches an entry gone wrong, and a prompt that runs into the list, as in "Enter size2 4 1 3".
	slip = regexp.MustCompile(`(?i)^([a-z]|[a-z]+\d+|\d.*|undefined|nan|inf|#n/a)$`)
)

// draftOf classes a phrase as squares, digits, pairs or a list. Prose has no form.
func draftOf(tokens []token, text, label string) (d draft) {
	words, body := cutLabel(tokens)
	isOnePair := len(body) == 2 && countOf(body, token.isNumber) == 2
	switch {
	case 2*countOf(body, token.isSquare) > len(body):
		d = squaresDraft(body)
	case len(body) == 1:
		d = digitsDraft(body[0])
	case isOnePair, strings.ContainsAny(text, ",/") && pairs.MatchString(text):
		d = draft{form: pairsForm, numbers: valuesOf(body)}
	default:
		d = listDraft(body, strings.Count(text, ",") >= len(body)-1)
	}
	d.setLabel(cmp.Or(firstWord(words), label))
	d.followsWord = d.form == listForm && len(words) == 1 && isLetter(words[0].text[0])
	if d.followsWord && d.size() > 4 && isPermutation(d.numbers[1:]) && !isPermutation(d.numbers) {
		d.err = &Error{Cause: CauseSerial, Text: body[0].text} // "Solution 1 2 4 1 3" may have four rows or five
	}
	return d
}

// setLabel takes "Tries: 1211" and "Exercise B2" for prose.
func (d *draft) setLabel(label string) {
	d.label = label
	if label != "" && (d.size() == 1 || d.form == digitsForm && !isPermutation(d.numbers)) {
		d.certainty = unlikely
	}
}

// cutLabel parts "Solution 2 4 1 3", "第 1 种 2 4 1 3" or "1 a2 b4 c1 d3" into a label and its board.
// "x 4 1 3" and "2 oops 1 3" have none.
func cutLabel(tokens []token) (label, body []token) {
	length := 0
	for i, t := range tokens[:len(tokens)-1] {
		isLabelsWord := t.kind == word && !tokens[0].isEntry() && !slip.MatchString(t.text)
		if isLabelsWord || t.isNumber() && tokens[i+1].isSquare() {
			length = i + 1
		}
		if t.kind != word && tokens[i+1].kind != word {
			break // the board has begun
		}
	}
	return tokens[:length], tokens[length:]
}

// listDraft reads "2 4 1 3". Numbers that are mostly too high, as in "2024-01-31", are seldom a list.
func listDraft(tokens []token, hasCommas bool) draft {
	d := draft{form: listForm, numbers: valuesOf(tokens)}
	size := len(tokens)
	if at := slices.IndexFunc(tokens, func(t token) bool { return !t.isEntry() }); at >= 0 {
		// "Solution 1 of 2" and "8 x 8" are prose, but "2 4 x 3" and "a,b,c,d" may be damaged lists.
		isMostlyEntries := 2*countOf(tokens, token.isEntry) > size
		if size < 4 || !isMostlyEntries && (!hasCommas || !hasWriting(tokens[at].text)) {
			return draft{}
		}
		d.err = unexpected(tokens[at].text)
	}
	if size > MaxListSize {
		d.err = &Error{Cause: CauseListTooLong, Want: MaxListSize}
	}
	columns := countOf(tokens, func(t token) bool { return t.isEntry() && int(t.value) <= size })
	switch {
	case countOf(tokens, func(t token) bool { return t.kind == blank && len(t.text) <= 1 }) == size: // - - - -
		return draft{}
	case size > 3 && 2*columns > size:
		d.certainty = sure
	case size == 3 && columns > 1:
		d.certainty = likely
	}
	return d
}

// digitsDraft reads "15863724", with one digit for each row. The less it is
// like a solution, the more it may be a count.
func digitsDraft(t token) draft {
	d := draft{form: digitsForm}
	size, slips, tooHigh := len(t.text), 0, 0
	for i := range min(size, 12) {
		d.numbers = append(d.numbers, int32(t.text[i]-'0'))
		if !isDigit(t.text[i]) { // 1683742S
			d.err = unexpected(t.text[i : i+1])
			slips++
		} else if int(d.numbers[i]) > size {
			tooHigh++
		}
	}
	switch {
	case size == 0, size > 11, slips > 1, slips == 1 && (size < 4 || strings.ContainsAny(t.text, ".#-")):
		return draft{}
	case size >= 6 && isPermutation(d.numbers):
		d.certainty = sure
	case size >= 4 && size <= 10 && slips+tooHigh <= size/6 && !isTotal(t.value):
		d.certainty = likely
	}
	return d
}

// isTotal recognises the number of solutions of some size, such as 14200.
func isTotal(value int32) bool {
	for size := 4; size <= 17; size++ {
		if total, _ := count.Published(size); total == uint64(value) {
			return true
		}
	}
	return false
}

// isPermutation reports whether the list holds each of 0…N-1, or of 1…N, once.
func isPermutation(list []int32) bool { return countsUp(slices.Sorted(slices.Values(list))) }

// countsUp recognises 0, 1, 2… and 1, 2, 3….
func countsUp(numbers []int32) bool {
	for i, number := range numbers {
		if number != numbers[0]+int32(i) {
			return false
		}
	}
	return len(numbers) > 0 && (numbers[0] == 0 || numbers[0] == 1)
}
