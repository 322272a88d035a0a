package notation

import (
	"fmt"
	"slices"

	"queens/engine"
)

// ranksInFile is more than any rank, so that one number holds a file and a rank.
const ranksInFile = 100

// parseSquare reads "b4", "B4" and "Qb4".
func parseSquare(text string) (value int32, ok bool) {
	if len(text) > 2 && text[0] == 'Q' && letters[text[1]] {
		text = text[1:]
	}
	if len(text) > 3 || !letters[text[0]] || !digits.holdsAll(text[1:]) {
		return 0, false
	}
	file := int32(text[0]|' ') - 'a' + 1
	return ranksInFile*file + valueOf(text[1:]), true
}

// squaresDraft reads "a2 b4 c1 d3".
func squaresDraft(tokens []token, line int) draft {
	d := draft{form: squaresForm, certainty: sure, numbers: valuesOf(tokens)}
	if len(tokens) < 3 {
		d.certainty = likely
	}
	if at := slices.IndexFunc(tokens, func(t token) bool { return !t.isSquare() }); at >= 0 {
		d.err = unexpected(line, tokens[at].text)
	}
	return d
}

// extent returns the size of the smallest board that holds the squares.
func extent(squares []int32) (size int) {
	for _, square := range squares {
		size = max(size, int(square/ranksInFile), int(square%ranksInFile))
	}
	return size
}

// fillsBoard recognises K squares inside K×K, such as "a2 b4 c1 d3".
func fillsBoard(squares []int32) bool {
	return len(squares) >= 4 && len(squares) <= engine.MaxSize && extent(squares) <= len(squares)
}

// firstFilledSize returns the size of the first board that squares fill, or 0.
func firstFilledSize(drafts []draft) int {
	for i := range drafts {
		if d := &drafts[i]; d.form == squaresForm && fillsBoard(d.numbers) {
			return d.size()
		}
	}
	return 0
}

// sizeForSquares chooses the board for squares, which do not record it.
func (p *Printout) sizeForSquares(squares []int32, filledSize int) (size int) {
	const chessboard = 8
	needed := extent(squares)
	switch {
	case p.options.Size != 0:
		return p.options.Size
	case needed <= p.options.PreferredSize:
		size = p.options.PreferredSize
	case fillsBoard(squares):
		size = len(squares)
	case needed <= filledSize:
		size = filledSize
	default:
		size = min(max(needed, chessboard), engine.MaxSize)
	}
	// When every rule gives the same size, none was chosen.
	if size < chessboard || size != needed || size != len(squares) {
		p.choose(Choice{Kind: ChoseSize, Size: size})
	}
	return size
}

func squaresEntry(d *draft, size int) (Entry, error) {
	if size > engine.MaxSize {
		return Entry{}, tooLarge(d.line)
	}
	board := engine.Board{Size: size}
	for _, square := range d.numbers {
		file, rank := int(square/ranksInFile), int(square%ranksInFile)
		if cause := put(&board, &board.Queens, engine.Square{Row: size - rank, Col: file - 1}); cause != "" {
			return Entry{}, &Error{Line: d.line, Cause: cause, Text: fmt.Sprintf("%c%d", 'a'+file-1, rank), Want: size}
		}
	}
	return newEntry(d.line, &board), nil
}

// put adds the square to one of the board's sets, or says why it cannot.
func put(board *engine.Board, set *engine.Squares, square engine.Square) Cause {
	switch {
	case !board.Contains(square):
		return CauseNoSuchSquare
	case board.Queens.Has(square), board.Blocked.Has(square):
		return CauseSquareTwice
	}
	set.Set(square, true)
	return ""
}
