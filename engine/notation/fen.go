package notation

import (
	"strings"

	"queens/engine"
)

// readFEN reads the placement fields of the record, and passes over the other fields.
func (s *scanner) readFEN(r record) (taken bool, err error) {
	if !strings.Contains(r.text, "/") {
		return false, nil
	}
	labelled := false
	for _, field, rest := fieldBreaks.cut(r.text); field != "" && err == nil; _, field, rest = fieldBreaks.cut(rest) {
		if field = strings.TrimSuffix(withoutNumbering(field), "/"); isFEN(field, labelled) {
			taken, err = true, s.readRanks(field, r.line)
		}
		labelled = true
	}
	return taken, err
}

// isFEN tells a placement field, even a damaged one, from a date, a path,
// "1/92" or the list 2/4/1/3.
func isFEN(field string, labelled bool) bool {
	size := strings.Count(field, "/") + 1
	var ranks, broken, exact, withRuns, withQueens, empty int
	for rank := range strings.SplitSeq(field, "/") {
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
	hasQueen := strings.ContainsAny(field, "Qq")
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
func parseRank(rank string) (width int, queens uint64, other byte) {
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

func (s *scanner) readRanks(field string, line int) error {
	size := strings.Count(field, "/") + 1
	if size > engine.MaxSize {
		return tooLarge(line)
	}
	board := engine.Board{Size: size}
	var ragged error // waits, as a fault in a later rank may have caused it
	row := 0
	for rank := range strings.SplitSeq(field, "/") {
		width, queens, other := parseRank(rank)
		switch {
		case other != 0:
			return &Error{Line: line, Cause: CauseOtherPiece, Text: string(other)}
		case width < 0:
			return unexpected(line, rank)
		case width != size && ragged == nil:
			ragged = &Error{Line: line, Cause: CauseRaggedRank, Text: excerpt(rank), Got: width, Want: size}
		}
		board.Queens[row] = queens
		row++
	}
	if ragged != nil {
		return ragged
	}
	return s.emit(sighting{form: strictForm, line: line, lastLine: line, certainty: certain, entry: newEntry(line, &board)})
}
