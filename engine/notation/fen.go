package notation

import (
	"bytes"

	"queens/engine"
)

var slash = []byte("/")

// readFEN reads the placement fields in text, and passes over the other fields.
func (s *scanner) readFEN(text []byte, labelled bool) (found bool) {
	if !bytes.Contains(text, slash) {
		return false
	}
	for field, rest := nextField(text); len(field) > 0 && s.goesOn(); field, rest = nextField(rest) {
		if field = bytes.TrimSuffix(field, slash); isFEN(field, labelled) {
			found = true
			s.endGrid()
			s.readRanks(field)
		}
		labelled = true
	}
	return found
}

// isFEN tells a placement field, even a damaged one, from a date, a path,
// "1/92" or the list 2/4/1/3.
func isFEN(field []byte, labelled bool) bool {
	size := bytes.Count(field, slash) + 1
	var ranks, broken, exact, withRuns, withQueens, empty int
	for rank := range bytes.SplitSeq(field, slash) {
		if ranks++; ranks > maxCells {
			break
		}
		width, queens, _ := parseRank(rank)
		if width < 0 {
			broken++
		}
		if queens != 0 {
			withQueens++
		}
		if width == size {
			exact++
		}
		if digits.anyIn(rank) {
			withRuns++
		}
		if isDigits(rank) {
			empty++
		}
	}
	hasQueen := bytes.ContainsAny(field, "Qq")
	switch {
	case broken > 0:
		return broken <= 2 && withQueens >= 2 && 2*withRuns > size
	case size < 4:
		return size > 1 && (hasQueen && (exact == size || !labelled && withRuns > 0) || exact == size && empty == size && !labelled)
	case empty >= min(size, maxCells):
		return 2*exact > min(size, maxCells)
	}
	return 2*withRuns >= min(size, maxCells) || hasQueen && 2*exact > size
}

// parseRank returns the width of a rank, or -1 if it is none, with its queens
// and the first other piece.
func parseRank(rank []byte) (width int, queens uint64, other byte) {
	if len(rank) == 0 || len(rank) > 2*maxCells {
		return -1, 0, 0
	}
	for len(rank) > 0 {
		length := digits.span(rank)
		switch c := rank[0]; {
		case length > 3:
			return -1, 0, 0
		case length > 0:
			width += digitsValue(rank[:length]) - 1
		case c == 'Q', c == 'q':
			queens |= 1 << width
		case !letters[c]:
			return -1, 0, 0
		case other == 0:
			other = c
		}
		width, rank = width+1, rank[max(length, 1):]
	}
	return width, queens, other
}

func (s *scanner) readRanks(field []byte) {
	size := bytes.Count(field, slash) + 1
	if size > engine.MaxSize {
		s.fail(Error{Line: s.line, Cause: CauseTooLarge, Want: engine.MaxSize})
		return
	}
	s.board = engine.Board{Size: size}
	var ragged *Error // waits, as a fault in a later rank may have caused it
	row := 0
	for rank := range bytes.SplitSeq(field, slash) {
		width, queens, other := parseRank(rank)
		if other != 0 {
			s.fail(Error{Line: s.line, Cause: CauseOtherPiece, Text: string(other)})
		}
		if width < 0 {
			s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(rank)})
		}
		if width != size && ragged == nil {
			ragged = &Error{Line: s.line, Cause: CauseRaggedRank, Text: excerpt(rank), Got: width, Want: size}
		}
		s.board.Queens[row] = queens
		row++
	}
	if ragged != nil {
		s.fail(*ragged)
	}
	s.emit(sighting{line: s.line, certainty: certain, entry: newEntry(s.line, &s.board)})
}
