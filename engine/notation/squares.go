package notation

import (
	"bytes"
	"strconv"

	"queens/engine"
)

// A chessSquare is a name such as b4. Its row depends on the board's size.
type chessSquare struct{ file, rank int } // both from 1

func (c chessSquare) String() string { return string(rune('a'+c.file-1)) + strconv.Itoa(c.rank) }

// parseSquare reads b4, B4 or Qb4.
func parseSquare(field []byte) (chessSquare, bool) {
	field = bytes.TrimSuffix(field, []byte("."))
	if len(field) > 2 && lower(field[0]) == 'q' && letters[field[1]] {
		field = field[1:]
	}
	if len(field) < 2 || len(field) > 3 || !letters[field[0]] || !isDigits(field[1:]) {
		return chessSquare{}, false
	}
	return chessSquare{file: int(lower(field[0])-'a') + 1, rank: digitsValue(field[1:])}, true
}

func isSquareName(field []byte) bool {
	_, ok := parseSquare(field)
	return ok
}

// extent returns the size of the smallest board that holds the squares.
func extent(squares []chessSquare) int {
	size := 0
	for _, square := range squares {
		size = max(size, square.file, square.rank)
	}
	return size
}

// fillsBoard reports whether K squares lie inside K×K, as a solution's do.
func fillsBoard(squares []chessSquare) bool {
	return len(squares) >= 4 && len(squares) <= engine.MaxSize && extent(squares) <= len(squares)
}

// squaresEntry puts the squares on a board of the size that suits them.
func (r *reader) squaresEntry(found *sighting) (Entry, error) {
	const chessboard = 8
	size, needed := r.options.Size, extent(found.squares)
	if size == 0 {
		switch {
		case needed <= r.options.PreferredSize:
			size = r.options.PreferredSize
		case fillsBoard(found.squares):
			size = len(found.squares)
		case needed <= r.survey().usualSquaresSize:
			size = r.survey().usualSquaresSize
		default:
			size = min(max(needed, chessboard), engine.MaxSize)
		}
		// When every rule gives the same size, none was chosen.
		if size < chessboard || size != needed || size != len(found.squares) {
			r.choose(Choice{Kind: ChoseSize, Size: size})
		}
	}
	if size > engine.MaxSize {
		return Entry{}, &Error{Line: found.line, Cause: CauseTooLarge, Want: engine.MaxSize}
	}
	board := engine.Board{Size: size}
	for _, name := range found.squares {
		square := engine.Square{Row: size - name.rank, Col: name.file - 1}
		if !board.Contains(square) {
			return Entry{}, &Error{Line: found.line, Cause: CauseNoSuchSquare, Text: name.String(), Want: size}
		}
		if board.Queens.Has(square) {
			return Entry{}, &Error{Line: found.line, Cause: CauseSquareTwice, Text: name.String()}
		}
		board.Queens.Set(square, true)
	}
	return newEntry(found.line, &board), nil
}
