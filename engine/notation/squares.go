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
	if len(text) > 2 && text[0] == 'Q' && isLetter(text[1]) {
		text = text[1:]
	}
	if len(text) > 3 || !isLetter(text[0]) || !isDigits(text[1:]) {
		return 0, false
	}
	file := int32(text[0]|' ') - 'a' + 1
	return ranksInFile*file + valueOf(text[1:]), true
}

// squaresDraft reads "a2 b4 c1 d3".
func squaresDraft(tokens []token) draft {
	d := draft{form: squaresForm, certainty: sure, numbers: valuesOf(tokens)}
	if len(tokens) < 3 {
		d.certainty = likely
	}
	if at := slices.IndexFunc(tokens, func(t token) bool { return !t.isSquare() }); at >= 0 {
		d.err = unexpected(tokens[at].text)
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
func (d *draft) fillsBoard() bool {
	return d.form == squaresForm && d.size() >= 4 && d.size() <= engine.MaxSize && extent(d.numbers) <= d.size()
}

// squaresEntry chooses the board for squares, which do not record it. filledSize is that of the first that they fill.
func (p *Printout) squaresEntry(d *draft, filledSize int) (Entry, *Error) {
	const chessboard = 8
	needed := extent(d.numbers)
	board := engine.Board{Size: max(needed, chessboard)}
	switch {
	case p.options.Size != 0:
		board.Size = p.options.Size
	case needed <= p.options.PreferredSize:
		board.Size = p.options.PreferredSize
	case d.fillsBoard():
		board.Size = d.size()
	case needed <= filledSize:
		board.Size = filledSize
	}
	if board.Size > engine.MaxSize {
		return Entry{}, tooLarge()
	}
	isEvident := board.Size >= chessboard && board.Size == needed && needed == d.size()
	if !isEvident && p.options.Size == 0 {
		p.choose(Choice{Kind: ChoseSize, Size: board.Size})
	}
	for _, square := range d.numbers {
		file, rank := int(square/ranksInFile), int(square%ranksInFile)
		if err := put(&board, &board.Queens, board.Size-rank, file-1); err != nil {
			err.Text = fmt.Sprintf("%c%d", 'a'+file-1, rank)
			return Entry{}, err
		}
	}
	return newEntry(&board), nil
}
