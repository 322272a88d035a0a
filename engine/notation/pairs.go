package notation

import (
	"cmp"
	"fmt"
	"slices"

	"queens/engine"
)

// arePairs recognises "1, 2", and numbers whose gaps take turns, as in "1/2, 2/4" and "{0: 1, 1: 3}".
func arePairs(tokens []token) bool {
	if len(tokens)%2 != 0 || countOf(tokens, token.isNumber) < len(tokens) {
		return false
	}
	within := tokens[1].gap
	for i := 2; i < len(tokens); i += 2 {
		if tokens[i].gap == within || tokens[i+1].gap != within {
			return false
		}
	}
	return true
}

// addPairs takes the next pairs. They go on with the board that is open if they
// are on its line, or if both stand one to a line.
func (g *grouper) addPairs(next *phrase, isAlone bool) {
	open := &g.pairs
	isSameLine := open.lastLine == next.draft.line
	if next.opening == nestingGap || !isSameLine && (!isAlone || !g.arePairsAlone) {
		g.endPairs()
	}
	g.arePairsAlone = isAlone
	if open.form == noForm {
		*open = next.draft
		return
	}
	open.numbers = append(open.numbers, next.draft.numbers...)
	open.lastLine = next.draft.line
}

// endPairs closes the open board. Pairs that stand one to a line may be several
// boards with nothing between them, or a log of moves.
func (g *grouper) endPairs() {
	open := g.pairs
	g.pairs = draft{}
	if open.form == noForm {
		return
	}
	if open.size() > 1 {
		open.certainty = likely
	}
	if open.size() > 2 && !g.arePairsAlone {
		open.certainty = sure
	}
	size := cmp.Or(g.options.Size, reach(open.numbers, baseOfPairs(open.numbers)))
	if !g.arePairsAlone || size < 3 || open.size()%size != 0 {
		g.add(open)
		return
	}
	for numbers := range slices.Chunk(open.numbers, 2*size) {
		board := open
		board.numbers = numbers
		board.lastLine = min(open.line+size-1, open.lastLine)
		if len(numbers) == len(open.numbers) {
			board.lastLine = open.lastLine
		}
		g.add(board)
		open.line = min(board.lastLine+1, open.lastLine)
		open.numbers = open.numbers[len(numbers):]
	}
}

// baseOfPairs returns 0 if a 0 appears, and otherwise 1.
func baseOfPairs(numbers []int32) int32 {
	if slices.Contains(numbers, 0) {
		return 0
	}
	return 1
}

// reach returns the size of the smallest board that holds the pairs.
func reach(numbers []int32, base int32) int { return int(slices.Max(numbers) + 1 - base) }

// pairsEntry puts K pairs on a board of size K, unless the size is given.
func (p *Printout) pairsEntry(d *draft, base int32) (Entry, error) {
	if p.options.Size == 0 && (d.size() < 3 || reach(d.numbers, base) != d.size()) {
		return Entry{}, &Error{Line: d.line, Cause: CausePairs}
	}
	board := engine.Board{Size: cmp.Or(p.options.Size, d.size())}
	if board.Size > engine.MaxSize {
		return Entry{}, tooLarge(d.line)
	}
	p.choose(Choice{Kind: ChoseRowFirst})
	if base == 0 && p.options.Base == BaseUnknown {
		p.choose(Choice{Kind: ChoseBaseZero})
	}
	for pair := range slices.Chunk(d.numbers, 2) {
		if pair[1] == -1 {
			continue // an empty row
		}
		square := engine.Square{Row: int(pair[0] - base), Col: int(pair[1] - base)}
		if cause := put(&board, &board.Queens, square); cause != "" {
			name := fmt.Sprintf("(%d, %d)", pair[0], pair[1])
			return Entry{}, &Error{Line: d.line, Cause: cause, Text: name, Want: board.Size}
		}
	}
	return newEntry(d.line, &board), nil
}

// checkPairs refuses a line of pairs in which one is damaged, as in "(1,2) (2,4) (3,x) (4,3)".
func checkPairs(phrases []phrase, tokens []token, line int) error {
	pairs := 0
	for i := range phrases {
		if phrases[i].draft.form == pairsForm && phrases[i].opening >= openingGap {
			pairs++
		}
	}
	if pairs < 3 {
		return nil
	}
	isBegun := false
	for i, t := range tokens {
		if t.gap < openingGap {
			continue
		}
		inside := tokens[i:phraseEnd(tokens, i)]
		isPair := len(inside) == 2 && arePairs(inside)
		if !isPair && isBegun && len(inside) <= 3 && slices.ContainsFunc(inside, token.isNumber) {
			at := slices.IndexFunc(inside, func(t token) bool { return !t.isNumber() })
			return unexpected(line, inside[max(at, 0)].text)
		}
		isBegun = isBegun || isPair
	}
	return nil
}
