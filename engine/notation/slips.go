package notation

import (
	"slices"
	"strings"
)

// The rule of slips: a line that has the shape of the board before or after
// it, with words in place of entries, is an error, unless it is a sentence or a header.

// emitModel reports the board of the current line, which is then the model for those that follow.
func (s *scanner) emitModel(found sighting) error {
	if l := s.at(0); found.certainty < unlikely {
		s.model.piece, s.model.text, s.model.counts = l.piece, l.text, l.counts
		s.model.tokens = append(s.model.tokens[:0], l.tokens[:min(len(l.tokens), 4*maxCells)]...)
	}
	return s.emit(found)
}

func (s *scanner) refuseSlip() (int, error) {
	l := s.at(0)
	if l.words() == 0 && len(l.body) == len(l.tokens) {
		return 0, nil
	}
	// A header begins a table or labels a grid, and in brackets it has quotes.
	next, mayBeHeader := s.following(0), l.kind != enclosed || strings.ContainsAny(l.raw, `"'`)
	if words := slipsIn(l, &s.model); words != nil {
		isSetOff := l.first > s.model.last+1 && s.at(next).first == l.first+1
		labelsGrid := s.gridAt(next).isWhole() || s.isBelowGrid(len(words))
		return 0, refuse(l, words, l.text == s.header || mayBeHeader && isSetOff || labelsGrid)
	}
	for offset := 1; offset < maxGaps; offset++ {
		model := s.at(offset)
		if words := slipsIn(l, model); words != nil && (len(model.cells) < 3 || !mayBeRow(model.cells)) {
			s.header = l.text
			return 0, refuse(l, words, mayBeHeader)
		}
	}
	return 0, nil
}

// slipsIn returns the words that l has in place of the model's entries, if nothing else differs.
func slipsIn(l, model *line) (words []string) {
	if l.kind != model.kind || len(l.tokens) != len(model.tokens) || shapeOf(l.label) != shapeOf(model.label) {
		return nil
	}
	for i, t := range l.tokens {
		field, entry := l.textOf(t), model.textOf(model.tokens[i])
		switch {
		case t.isDivided != model.tokens[i].isDivided:
			return nil
		case t.kind >= number && model.tokens[i].kind >= number, shapeOf(field) == shapeOf(entry):
		case isSlip(field, entry):
			words = append(words, field)
		default:
			return nil
		}
	}
	if words == nil {
		return nil
	}
	return confirm(words, l, model)
}

// isSlip reports whether a field may be a spoilt entry, or one with a spoilt number in it.
func isSlip(field, entry string) bool {
	if kind, _ := classify(entry); kind >= number {
		return strings.ContainsFunc(field, isWriting)
	}
	own, _ := numeralsOf(field)
	numerals, gaps := numeralsOf(entry)
	if own == nil || len(own) != len(numerals)-1 {
		return false
	}
	isShorterList := shapeOf(field) == strings.Replace(shapeOf(entry), gaps[1]+"0", "", 1)
	return strings.Contains(field, gaps[1]) && !isShorterList
}

// confirm is stricter with a pair or a run of digits, which many a title resembles.
func confirm(words []string, l, model *line) []string {
	numerals, _ := numeralsOf(model.text)
	if len(numerals) > 3 || len(numerals) == 3 && model.counts[number] == 3 {
		return words
	}
	own, _ := numeralsOf(l.text)
	if len(words) > 1 || own == nil || numerals == nil {
		return nil
	}
	slip := strings.Trim(words[0], "0123456789")
	if len(l.text)-len(slip)+1 == len(model.text) && isSlipInRun(words[0], slip) {
		return []string{slip}
	}
	if isSpoiltPair(l, model, words[0], valueOf(own[0])-valueOf(numerals[0])) {
		return words
	}
	return nil
}

// isSlipInRun takes a few letters beside three digits for a unit or a title, as in 120ms.
func isSlipInRun(run, slip string) bool {
	numerals := len(run) - len(slip)
	mayBeUnit := numerals == 3 && len(slip) > 1 && (strings.HasPrefix(run, slip) || strings.HasSuffix(run, slip))
	return numerals > 2 && letters.anyIn(slip) && (!mayBeUnit || isFailure(slip))
}

// isSpoiltPair has the rows count on if only spaces part the pair, as they do "92 solutions".
func isSpoiltPair(l, model *line, word string, step int32) bool {
	pair, gap := model.pair()
	isTitle := !digits.anyIn(word) && word == l.textOf(l.tokens[0]) && !l.isTuple()
	return pair != nil && !isTitle && (int(step) == l.first-model.first || strings.TrimSpace(gap) != "")
}

func (l *line) isTuple() bool { return l.kind == enclosed && strings.Contains(l.text, ",") }

// refuse returns the error for the words, if they are entries.
func refuse(l *line, words []string, mayBeHeader bool) error {
	differ := len(slices.Compact(slices.Clone(words))) > 1
	isDelimited := count([]byte(l.text), func(c byte) bool { return delimiters[c] }) >= len(l.body)-1
	isSentence := len(strings.Join(words, "")) > len(words) && !isDelimited
	if differ && (isSentence || mayBeHeader) {
		return nil
	}
	return unexpected(l.first, words[0])
}

// damage refuses a line that gave no board, if it is a bracket full of marks with a word among them.
func (l *line) damage() error {
	if l.kind == enclosed && l.counts[mark] > 8 && l.counts[word] == 1 {
		return unexpected(l.first, l.textOf(l.body[slices.IndexFunc(l.body, isAWord)]))
	}
	return l.brokenSeries()
}

// brokenSeries refuses numbers that one odd gap keeps from being a list or pairs, as in 4/1/3oops5/2/6.
func (l *line) brokenSeries() error {
	numerals, gaps := numeralsOf(l.text)
	isHigh := func(value int32) bool { return int(value) > len(numerals)+1 }
	if len(numerals) < 5 || count(valuesOf(numerals), isHigh) > 2 {
		return nil
	}
	inner := gaps[1:len(numerals)]
	if slices.Contains(inner, ".") { // versions or fractions
		return nil
	}
	isOdd := func(gap string) bool {
		return count(inner, func(other string) bool { return isSameGap(gap, other) }) == 1
	}
	at := slices.IndexFunc(inner[1:], isOdd) + 1
	goesOn := at > 0 && slices.ContainsFunc(inner[at+1:], func(gap string) bool { return isSameGap(gap, inner[at-1]) })
	isGlued := at > 0 && letters.covers(inner[at])
	if !goesOn && !isGlued || count(inner, isOdd) > 2 { // a label or a remark is no break
		return nil
	}
	return unexpected(l.first, numerals[at]+inner[at]+numerals[at+1])
}
