package notation

import (
	"strconv"
	"strings"

	"queens/engine"
)

// A chessSquare is a name such as b4. Its row depends on the board's size.
type chessSquare struct{ file, rank int } // both from 1

func (c chessSquare) String() string { return string(rune('a'+c.file-1)) + strconv.Itoa(c.rank) }

// parseSquare reads b4, B4 or Qb4.
func parseSquare(field string) (chessSquare, bool) {
	field = strings.TrimSuffix(field, ".")
	if len(field) > 2 && lower(field[0]) == 'q' && letters[field[1]] {
		field = field[1:]
	}
	if len(field) < 2 || len(field) > 3 || !letters[field[0]] || !isDigits(field[1:]) {
		return chessSquare{}, false
	}
	return chessSquare{file: int(lower(field[0])-'a') + 1, rank: digitsValue(field[1:])}, true
}

func isSquareName(field string) bool {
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
		return Entry{}, tooLarge(found.line)
	}
	board := engine.Board{Size: size}
	for _, name := range found.squares {
		square := engine.Square{Row: size - name.rank, Col: name.file - 1}
		if cause := put(&board, &board.Queens, square); cause != "" {
			return Entry{}, misplaced(found.line, cause, name.String(), size)
		}
	}
	return newEntry(found.line, &board), nil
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

func misplaced(line int, cause Cause, name string, size int) error {
	if cause == CauseSquareTwice {
		size = 0
	}
	return &Error{Line: line, Cause: cause, Text: name, Want: size}
}
