package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A phrase is the part of a line between brackets and colons, and what it was
// classed as. "round 2: [1, 3, 0, 2] cost=0" has four, and one of them is a list.
type phrase struct {
	// draft is the phrase as a board by itself. Prose has no form.
	draft
	// rows holds its marks if it may be part of a grid instead. ".Q.. ...Q" has two.
	rows     []string
	isSpaced bool // ". . . ." and not "...."
}

// nextLabel matches the words that name the next phrase, as in "2 4 1 3 cost: 0".
var nextLabel = regexp.MustCompile(`(^|[\s,;])[^\s\d,;]*\pL\D*$|^Q\d+$|^\pL+ \d+$`)

// phrasesOf classes the phrases of one line, and leaves out its labels.
// The "]]" after a list of lists is an empty phrase, which ends a board.
func phrasesOf(line string, queen rune) (phrases []phrase) {
	label, opener := "", byte(' ')
	for rest := line + " "; rest != ""; {
		end := cmp.Or(1+strings.IndexAny(rest, "[](){}:="), len(rest)) - 1
		text, closer := rest[:end], rest[end]
		own := text
		if closer == ':' || closer == '=' {
			own = nextLabel.ReplaceAllLiteralString(text, "")
		}
		next := classed(own, label, len(text) == len(line), queen)
		if len(phrases) > 0 && phrases[len(phrases)-1].form == pairsForm && strings.IndexByte("[({", opener) >= 0 {
			next.checkPair(tokensOf(own))
		}
		if next.form != noForm || next.rows != nil || text == "" && closer == ']' && len(phrases) > 1 {
			phrases = append(phrases, next)
		}
		if next.size() < 3 && next.rows == nil {
			label = cmp.Or(firstWord(tokensOf(text)), label)
		}
		opener, rest = closer, rest[end+1:]
	}
	if countOf(phrases, phrase.isLone) < len(phrases) {
		return slices.DeleteFunc(phrases, phrase.isLone)
	}
	return phrases
}

// classed takes neither the "Row 1" of "Row 1: .Q.." nor the 100 of "100: 2 4 1 3" for a row.
func classed(text, label string, isWholeLine bool, queen rune) (p phrase) {
	tokens := tokensOf(text)
	p.rows, p.isSpaced = rowsOf(tokens, strings.Count(text, "|") > 2, queen)
	if len(p.rows) == 1 && !isWholeLine && (len(p.rows[0]) == 1 || !p.isSpaced && len(p.rows[0]) < 4) {
		p.rows = nil
	}
	if len(p.rows) <= 1 && len(tokens) > 0 {
		p.draft = draftOf(tokens, text, label)
	}
	return p
}

// checkPair refuses the "(3,x)" of "(1,2) (2,4) (3,x) (4,3)".
func (p *phrase) checkPair(tokens []token) {
	if p.form != pairsForm && len(tokens) <= 3 && slices.ContainsFunc(tokens, token.isNumber) {
		slip := max(slices.IndexFunc(tokens, func(t token) bool { return !t.isNumber() }), 0)
		*p = phrase{draft: draft{form: pairsForm, numbers: []int32{1, 1}, err: unexpected(tokens[slip].text)}}
	}
}

// isLone recognises the 12 of "12: 2 4 1 3".
func (p phrase) isLone() bool {
	return p.rows == nil && (p.form == digitsForm && p.size() < 4 || p.form != pairsForm && p.size() == 1)
}

// firstWord returns what labels that differ only in their numbers share: "Solution" for "Solution 12".
func firstWord(tokens []token) string {
	if at := slices.IndexFunc(tokens, func(t token) bool { return t.kind == word }); at >= 0 {
		return strings.TrimRight(tokens[at].text, "0123456789")
	}
	return ""
}
