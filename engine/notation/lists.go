package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"queens/engine/count"
)

// draftOf classes a phrase as squares, digits, pairs or a list. Prose has no form.
func draftOf(tokens []token, label string, line int) draft {
	if len(tokens) == 0 {
		return draft{}
	}
	words, body := cutLabel(tokens)
	var d draft
	switch entries := countOf(body, token.isEntry); {
	case 2*countOf(body, token.isSquare) > len(body):
		d = squaresDraft(body, line)
	case len(body) == 1:
		d = digitsDraft(body[0], line)
	case arePairs(body):
		d = draft{form: pairsForm, numbers: valuesOf(body)}
	case 2*entries >= len(body) && entries > 0:
		d = listDraft(body, line)
	default:
		d = wordsDraft(tokens, line)
	}
	d.line, d.lastLine = line, line
	d.label = cmp.Or(firstWord(words), label)
	d.followsWord = len(words) == 1 && letters[words[0].text[0]]
	if d.label != "" {
		d.certainty = min(d.certainty, d.certaintyWithLabel())
	}
	if d.form == listForm && mayBeginWithSerial(words, body) {
		d.err = &Error{Line: line, Cause: CauseSerial, Text: body[0].text}
	}
	return d
}

// cutLabel parts "Solution 2 4 1 3", "第1种 2 4 1 3" or "1. 2 4 1 3" into a label and its board.
func cutLabel(tokens []token) (label, body []token) {
	length := 0
	for i, t := range tokens[:len(tokens)-1] {
		if i > 0 && t.kind != word && tokens[i-1].kind != word {
			break // the board has begun
		}
		if isLabel(tokens, i) {
			length = i + 1
		}
	}
	if rest := tokens[length:]; len(rest) > 3 && rest[0].isNumber() {
		if length > 0 && rest[1].text == "-" { // Solution 1 - 2 4 1 3
			length += 2
		} else if isSetOff(rest) {
			length++
		}
	}
	return tokens[:length], tokens[length:]
}

// isLabel tells a label's word from an entry gone wrong, as in "x 4 1 3", "NaN,4,1,3" and "2 oops 1 3".
func isLabel(tokens []token, at int) bool {
	t := tokens[at]
	switch {
	case t.kind != word, t.gap == commaGap && at > 0 && tokens[at-1].isEntry():
		return false
	case at+2 < len(tokens) && tokens[at+1].gap != spaceGap && tokens[at+1].gap == tokens[at+2].gap:
		return false
	case digits[t.text[0]], mayHoldEntry(t.text):
		return false
	case slices.Contains([]string{"undefined", "nan", "inf", "#n/a"}, strings.ToLower(t.text)):
		return false
	}
	return !tokens[0].isEntry() || t.text[0] >= utf8.RuneSelf
}

// mayHoldEntry recognises "x", and a prompt that runs into the list, as in "Enter size2 4 1 3".
func mayHoldEntry(text string) bool {
	length := letters.span(text)
	return len(text) == 1 && length == 1 || length > 0 && digits.holdsAll(text[length:])
}

// isSetOff recognises the serial number of "1. 2 4 1 3", "1 | 2 4 1 3" and "1 a2 b4 c1 d3".
func isSetOff(tokens []token) bool {
	first := tokens[1].gap
	if tokens[1].isSquare() {
		return true
	}
	comesAgain := slices.ContainsFunc(tokens[2:], func(t token) bool { return t.gap == first })
	return first != spaceGap && first != commaGap && !comesAgain
}

// mayBeginWithSerial recognises "Solution 1 2 4 1 3" and "1, 2 4 1 3", which may have four rows or five.
func mayBeginWithSerial(label, body []token) bool {
	if len(body) < 5 {
		return false
	}
	followsWord := len(label) > 0 && letters.holdsAll(label[len(label)-1].text)
	if !followsWord && body[1].gap == body[2].gap {
		return false
	}
	list := valuesOf(body)
	return isPermutation(list[1:]) && !isPermutation(list)
}

// listDraft reads "2 4 1 3". Numbers that are mostly too high, as in "2024-01-31", are seldom a list.
func listDraft(tokens []token, line int) draft {
	d := draft{form: listForm, numbers: valuesOf(tokens)}
	size := len(tokens)
	columns := countOf(tokens, func(t token) bool { return t.isEntry() && int(t.value) <= size })
	isRule := !slices.ContainsFunc(tokens, func(t token) bool { return t.isNumber() || len(t.text) > 1 })
	switch {
	case isRule: // - - - -
		return draft{}
	case size >= 4 && 2*columns > size:
		d.certainty = sure
	case size == 3 && countOf(tokens, token.isEntry) == size && columns > 1:
		d.certainty = likely
	}
	if at := slices.IndexFunc(tokens, func(t token) bool { return !t.isEntry() }); at >= 0 {
		d.err = unexpected(line, tokens[at].text)
		if isSentence(tokens) {
			return draft{}
		}
	}
	if size > MaxListSize {
		d.err = &Error{Line: line, Cause: CauseListTooLong, Want: MaxListSize}
	}
	return d
}

// isSentence tells "Solution 1 of 2" and "8 x 8" from "2 4 x 3": no two numbers stand together.
func isSentence(tokens []token) bool {
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].isNumber() && tokens[i].isNumber() {
			return false
		}
	}
	return true
}

// wordsDraft keeps "[a, b, c, d]" or "NaN NaN NaN NaN", which is an error among lists of its length.
func wordsDraft(tokens []token, line int) draft {
	at := slices.IndexFunc(tokens, func(t token) bool { return !t.isEntry() })
	isItem := func(t token) bool { return t.gap == commaGap || t.text == tokens[0].text }
	if len(tokens) < 4 || at < 0 || !hasWriting(tokens[at].text) || countOf(tokens, isItem) < len(tokens) {
		return draft{}
	}
	return draft{form: wordsForm, numbers: valuesOf(tokens), err: unexpected(line, tokens[at].text)}
}

// digitsDraft reads "15863724", with one digit for each row. The less it is
// like a solution, the more it may be a count.
func digitsDraft(t token, line int) draft {
	d := draft{form: digitsForm}
	size := len(t.text)
	if size > 10 {
		return draft{}
	}
	for i := range size {
		if digits[t.text[i]] {
			d.numbers = append(d.numbers, int32(t.text[i]-'0'))
		} else {
			d.err = unexpected(line, t.text[i:i+1]) // 1683742S
			d.numbers = append(d.numbers, emptyRow)
		}
	}
	slips := countOf(d.numbers, func(digit int32) bool { return digit == emptyRow })
	tooHigh := countOf(d.numbers, func(digit int32) bool { return int(digit) > size })
	switch {
	case slips > 1, slips == 1 && (size < 4 || strings.ContainsAny(t.text, ".#-")):
		return draft{}
	case size >= 6 && isPermutation(d.numbers):
		d.certainty = sure
	case size >= 4 && slips+tooHigh <= size/6 && !isTotal(t.value):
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
func isPermutation(list []int32) bool {
	if len(list) == 0 {
		return false
	}
	first := slices.Min(list)
	if first != 0 && first != 1 {
		return false
	}
	seen := make([]bool, len(list))
	for _, number := range list {
		at := int(number - first)
		if at >= len(list) || seen[at] {
			return false
		}
		seen[at] = true
	}
	return true
}
