package notation

import (
	"cmp"
	"fmt"
	"slices"

	"queens/engine"
)

// This file settles what numbers leave open: their base, and the board's size.

// isPermutation reports whether the list holds each of 0…N-1, or of 1…N, once.
func isPermutation(list []int32) bool {
	if len(list) == 0 {
		return false
	}
	first, seen := slices.Min(list), make([]uint64, len(list)/64+1)
	for _, number := range list {
		at := uint(number) - uint(first)
		if at >= uint(len(list)) || seen[at/64]>>(at%64)&1 != 0 {
			return false
		}
		seen[at/64] |= 1 << (at % 64)
	}
	return first == 0 || first == 1
}

// evidentBase returns the base that a list shows by itself, if any.
func evidentBase(list []int32) Base {
	switch {
	case slices.Contains(list, -1):
		return BaseZero
	case slices.Contains(list, int32(len(list))):
		return BaseOne
	case isPermutation(list), slices.Contains(list, emptyRow) && slices.Contains(list, 0):
		return BaseZero
	}
	return BaseUnknown
}

// baseOf settles a list's base. One that shows none follows the others in the
// input: a wrong board is seldom a permutation, and it must still be judged.
func (r *reader) baseOf(list []int32) Base {
	lists := r.survey()
	fromZero, fromOne := lists.showing[BaseZero], lists.showing[BaseOne]
	base, hasZero, isMixed := evidentBase(list), slices.Contains(list, 0), min(fromZero, fromOne) > 0
	switch {
	case fromZero > fromOne && !lists.hasPermutationFromOne:
		base, isMixed = BaseZero, false // an N among these is a slip, not another base
	case base != BaseUnknown:
	case hasZero && (isMixed || fromZero+fromOne == 0):
		return BaseUnknown
	case fromZero > fromOne:
		base = BaseZero
	default:
		base = BaseOne
	}
	switch {
	case isMixed:
		r.choose(Choice{Kind: ChoseBothBases})
	case base == BaseZero:
		r.choose(Choice{Kind: ChoseBaseZero})
	case hasZero:
		r.choose(Choice{Kind: ChoseBaseOne})
	}
	return base
}

func (r *reader) listEntry(found *sighting) (Entry, error) {
	list, base := found.numbers, r.options.Base
	if r.surveyed == nil && isPermutation(list) && slices.Min(list) == 1 { // so the survey can wait
		return placementEntry(found.line, list, cmp.Or(base, BaseOne))
	}
	// A column that neither base has comes first: asking for the base would not help.
	isNoColumn := func(number int32) bool { return number != emptyRow && (number < -1 || int(number) > len(list)) }
	if at := slices.IndexFunc(list, isNoColumn); at >= 0 && len(list) == 2 && found.form == listForm {
		return Entry{}, &Error{Line: found.line, Cause: CausePairs}
	} else if at >= 0 {
		return Entry{}, &Error{Line: found.line, Cause: CauseNoSuchColumn, Got: int(list[at]), Want: len(list)}
	}
	if base == BaseUnknown {
		base = r.baseOf(list)
	}
	return placementEntry(found.line, list, base)
}

func placementEntry(line int, list []int32, base Base) (Entry, error) {
	if base == BaseUnknown {
		return Entry{}, &Error{Line: line, Cause: CauseWhichBase}
	}
	placement := make(engine.Placement, len(list))
	for row, number := range list {
		col := max(int(number)-int(base-BaseZero), -1)
		if col == len(list) {
			return Entry{}, &Error{Line: line, Cause: CausePastLastColumn, Got: col, Want: len(list) - 1}
		}
		placement[row] = engine.Column(col)
	}
	return Entry{Line: line, placement: placement}, nil
}

// pairsEntry puts the pairs on a board. Those that fill none need Options.Size.
func (r *reader) pairsEntry(found *sighting) (Entry, error) {
	board, base := engine.Board{Size: r.options.Size}, baseOfPairs(found.numbers)
	if board.Size == 0 && !found.isFull() {
		return Entry{}, &Error{Line: found.line, Cause: CausePairs}
	}
	if board.Size = cmp.Or(board.Size, found.size()); board.Size > engine.MaxSize {
		return Entry{}, tooLarge(found.line)
	}
	r.choose(Choice{Kind: ChoseRowFirst})
	if r.options.Base != BaseUnknown {
		base = int32(r.options.Base - BaseZero)
	} else if base == 0 {
		r.choose(Choice{Kind: ChoseBaseZero})
	}
	for pair := range slices.Chunk(found.numbers, 2) {
		if pair[1] == -1 {
			continue // an empty row
		}
		square := engine.Square{Row: int(pair[0] - base), Col: int(pair[1] - base)}
		if err := put(&board, &board.Queens, square); err != nil {
			return Entry{}, err.at(found.line, fmt.Sprintf("(%d, %d)", pair[0], pair[1]))
		}
	}
	return newEntry(found.line, &board), nil
}

// extent returns the size of the smallest board that holds the squares.
func extent(squares []int32) (size int) {
	for _, square := range squares {
		size = max(size, int(square/ranksInFile), int(square%ranksInFile))
	}
	return size
}

func (r *reader) sizeForSquares(found *sighting) (size int) {
	const chessboard = 8
	needed := extent(found.numbers)
	switch {
	case r.options.Size != 0:
		return r.options.Size
	case needed <= r.options.PreferredSize:
		size = r.options.PreferredSize
	case found.isFull() && found.size() <= engine.MaxSize:
		size = found.size()
	case needed <= r.survey().squaresSize:
		size = r.survey().squaresSize
	default:
		size = min(max(needed, chessboard), engine.MaxSize)
	}
	// When every rule gives the same size, none was chosen.
	if size < chessboard || size != needed || size != found.size() {
		r.choose(Choice{Kind: ChoseSize, Size: size})
	}
	return size
}

func (r *reader) squaresEntry(found *sighting) (Entry, error) {
	board := engine.Board{Size: r.sizeForSquares(found)}
	if board.Size > engine.MaxSize {
		return Entry{}, tooLarge(found.line)
	}
	for _, square := range found.numbers {
		file, rank := int(square/ranksInFile), int(square%ranksInFile)
		if err := put(&board, &board.Queens, engine.Square{Row: board.Size - rank, Col: file - 1}); err != nil {
			return Entry{}, err.at(found.line, fmt.Sprintf("%c%d", 'a'+file-1, rank))
		}
	}
	return newEntry(found.line, &board), nil
}

// put adds the square to one of the board's sets, or says why it cannot.
func put(board *engine.Board, set *engine.Squares, square engine.Square) *Error {
	switch {
	case !board.Contains(square):
		return &Error{Cause: CauseNoSuchSquare, Want: board.Size}
	case board.Queens.Has(square), board.Blocked.Has(square):
		return &Error{Cause: CauseSquareTwice}
	}
	set.Set(square, true)
	return nil
}
