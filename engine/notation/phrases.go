package notation

import (
	"cmp"
	"slices"
	"strings"
)

// A phrase is the part of a line between brackets and colons, and what it was
// classed as. "round 2: [1, 3, 0, 2] cost=0" has four, and one of them is a list.
type phrase struct {
	// draft is the phrase as a board by itself. Prose has no form.
	draft draft
	// rows holds its cells if it may be part of a grid instead. ".Q.. ...Q" has two.
	rows [][]cell
	// isSpaced tells ". . . ." from "....".
	isSpaced bool
	// opening is the gap before it.
	opening gap
}

func (p *phrase) isProse() bool { return p.draft.form == noForm && p.rows == nil }

// isShortWord recognises the Q of "Q = queen" and the 100 of "100: 2 4 1 3", which are no rows.
func (p *phrase) isShortWord() bool {
	return len(p.rows) == 1 && (len(p.rows[0]) == 1 || len(p.rows[0]) < 4 && !p.isSpaced)
}

// appendPhrases classes the phrases of one line, and leaves out its labels.
func appendPhrases(phrases []phrase, tokens []token, line int, endsInColon bool, queen cell) []phrase {
	label := ""
	for start := 0; start < len(tokens); {
		end := phraseEnd(tokens, start)
		own := withoutPadding(tokens[start:end])
		if end < len(tokens) && tokens[end].gap == labelGap || end == len(tokens) && endsInColon {
			own = withoutNextLabel(own)
		}
		next := phrase{draft: draftOf(own, label, line), opening: tokens[start].gap}
		next.rows, next.isSpaced = rowsOf(own, queen)
		if len(tokens) > 1 && next.isShortWord() {
			next.rows = nil
		}
		phrases = append(phrases, next)
		if next.isProse() || next.draft.size() < 3 {
			label = cmp.Or(firstWord(tokens[start:end]), label)
		}
		start = end
	}
	return withoutLabels(phrases)
}

func phraseEnd(tokens []token, start int) int {
	end := start + 1
	for end < len(tokens) && tokens[end].gap < labelGap {
		end++
	}
	return end
}

// withoutPadding trims the empty cells that a spreadsheet adds, as in "2,4,1,3,,,".
func withoutPadding(tokens []token) []token {
	isPadding := func(t token) bool { return t.text == "" && t.gap == commaGap }
	for len(tokens) > 0 && isPadding(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && isPadding(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// withoutNextLabel trims the word that belongs to the next phrase, as in "2 4 1 3 cost: 0".
func withoutNextLabel(tokens []token) []token {
	for len(tokens) > 0 && !tokens[len(tokens)-1].isEntry() && hasWriting(tokens[len(tokens)-1].text) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// firstWord returns what labels that differ only in their numbers share: "Solution" for "Solution 12".
func firstWord(tokens []token) string {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.kind == word })
	if at < 0 {
		return ""
	}
	return strings.TrimRight(tokens[at].text, "0123456789")
}

// withoutLabels leaves out the prose of a line, and its lone numbers if it has
// anything longer: "12: 2 4 1 3" is one list.
func withoutLabels(phrases []phrase) []phrase {
	phrases = slices.DeleteFunc(phrases, func(p phrase) bool { return p.isProse() })
	isLone := func(p phrase) bool {
		d := &p.draft
		return p.rows == nil && (d.form == digitsForm && d.size() < 4 || d.form == squaresForm && d.size() == 1)
	}
	if len(phrases) > 1 && countOf(phrases, isLone) < len(phrases) {
		return slices.DeleteFunc(phrases, isLone)
	}
	return phrases
}
