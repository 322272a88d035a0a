package notation

import (
	"cmp"
	"fmt"
	"slices"

	"queens/engine"
)

// addPairs goes on with the board that is open if the pairs are on its line, or if both stand one to a line.
func (g *grouper) addPairs(next draft, isAlone bool) {
	isSameLine := len(g.pairs) > 0 && g.pairs[len(g.pairs)-1].lastLine == next.line
	if !isSameLine && (!isAlone || !g.arePairsAlone) {
		g.endPairs()
	}
	g.pairs, g.arePairsAlone = append(g.pairs, next), isAlone
}

// endPairs closes the open board. Pairs that stand one to a line may be several boards
// with nothing between them, or a log of moves.
func (g *grouper) endPairs() {
	if len(g.pairs) == 0 {
		return
	}
	all := g.joined(g.pairs)
	size := cmp.Or(g.options.Size, reach(all.numbers, min(slices.Min(all.numbers), 1)))
	if !g.arePairsAlone || size < 3 || len(g.pairs)%size != 0 {
		size = len(g.pairs)
	}
	for board := range slices.Chunk(g.pairs, size) {
		g.add(g.joined(board))
	}
	g.pairs = g.pairs[:0]
}

func (g *grouper) joined(pairs []draft) draft {
	d := draft{form: pairsForm, label: pairs[0].label, line: pairs[0].line}
	for _, next := range pairs {
		d.numbers = append(d.numbers, next.numbers...)
		d.err, d.lastLine = cmp.Or(d.err, next.err), next.lastLine
	}
	if d.size() > 2 && !g.arePairsAlone {
		d.certainty = sure
	} else if d.size() > 1 {
		d.certainty = likely
	}
	return d
}

// reach returns the size of the smallest board that holds the pairs.
func reach(numbers []int32, base int32) int { return int(slices.Max(numbers) + 1 - max(base, 0)) }

// pairsEntry puts K pairs on a board of size K, unless the size is given. A column of -1 is an empty row.
func (p *Printout) pairsEntry(d *draft, base int32) (Entry, *Error) {
	board := engine.Board{Size: cmp.Or(p.options.Size, d.size())}
	switch {
	case p.options.Size == 0 && (d.size() < 3 || reach(d.numbers, base) != d.size()):
		return Entry{}, &Error{Cause: CausePairs}
	case board.Size > engine.MaxSize:
		return Entry{}, tooLarge()
	}
	p.choose(Choice{Kind: ChoseRowFirst})
	if base == 0 && p.options.Base == BaseUnknown {
		p.choose(Choice{Kind: ChoseBaseZero})
	}
	for pair := range slices.Chunk(d.numbers, 2) {
		if pair[1] == -1 {
			continue
		}
		if err := put(&board, &board.Queens, int(pair[0]-base), int(pair[1]-base)); err != nil {
			err.Text = fmt.Sprintf("(%d, %d)", pair[0], pair[1])
			return Entry{}, err
		}
	}
	return newEntry(&board), nil
}

// put adds a square to one of the board's sets, or says why it cannot.
func put(board *engine.Board, set *engine.Squares, row, col int) *Error {
	square := engine.Square{Row: row, Col: col}
	switch {
	case !board.Contains(square):
		return &Error{Cause: CauseNoSuchSquare, Want: board.Size}
	case board.Queens.Has(square), board.Blocked.Has(square):
		return &Error{Cause: CauseSquareTwice, Want: board.Size}
	}
	set.Set(square, true)
	return nil
}
