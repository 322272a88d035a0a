package notation

import (
	"cmp"
	"slices"
	"strings"

	"queens/engine"
)

// readFEN reads the placement fields of the line, and passes over its other fields.
func (s *scanner) readFEN() (taken int, err error) {
	l := s.at(0)
	if !strings.Contains(l.text, "/") {
		return 0, nil
	}
	ranks := make([]rank, 0, 16)
	for i := 0; i < len(l.tokens) && err == nil; i++ {
		ranks = ranks[:0]
		for text := range strings.SplitSeq(strings.TrimSuffix(l.textOf(l.tokens[i]), "/"), "/") {
			if ranks = append(ranks, parseRank(text)); len(ranks) > maxCells {
				break
			}
		}
		if isFEN(ranks, i == 0) || hasLostSlash(ranks) {
			taken, err = 1, s.readRanks(l, ranks)
		}
	}
	return taken, err
}

// A rank is what stands between two slashes.
type rank struct {
	text, other string // the second is its first piece that is no queen
	width       int    // or -1 if it is no rank
	queens      uint64
}

func parseRank(text string) rank {
	r := rank{text: text}
	for text != "" {
		length := digits.span(text)
		switch {
		case length > 3, length == 0 && !letters[text[0]]:
			return rank{text: r.text, width: -1}
		case length > 0:
			r.width += int(valueOf(text[:length])) - 1
		case text[0] == 'Q', text[0] == 'q':
			r.queens |= 1 << r.width
		default:
			r.other = cmp.Or(r.other, text[:1])
		}
		r.width, text = r.width+1, text[max(length, 1):]
	}
	return r
}

// isFEN tells a placement, even a damaged one, from a date, a path, "1/92" or
// the list 2/4/1/3: most of its ranks are as wide as it is high, or have
// numbers for their empty squares while some have queens.
func isFEN(ranks []rank, beginsLine bool) bool {
	size := len(ranks)
	hasQueen := slices.ContainsFunc(ranks, func(r rank) bool { return r.queens != 0 })
	exact := count(ranks, func(r rank) bool { return r.width == size })
	withRuns := count(ranks, func(r rank) bool { return r.width > 0 && digits.anyIn(r.text) })
	switch {
	case size < 2:
		return false
	case size >= 4 && hasQueen:
		return 2*exact > size || 2*withRuns >= size
	case size >= 4:
		return 2*exact > size && withRuns > 0
	case beginsLine && withRuns == size: // with so few ranks, it takes more
		return hasQueen || exact == size
	}
	return hasQueen && exact == size
}

// hasLostSlash recognises four ranks of which two have run together. Larger boards have ranks enough for isFEN.
func hasLostSlash(ranks []rank) bool {
	return len(ranks) == 3 && count(ranks, func(r rank) bool { return r.width == 4 && r.queens != 0 }) == 2
}

func (s *scanner) readRanks(l *line, ranks []rank) error {
	if len(ranks) > engine.MaxSize {
		return tooLarge(l.first)
	}
	board := engine.Board{Size: len(ranks)}
	for row, r := range ranks {
		switch board.Queens[row] = r.queens; {
		case r.other != "":
			return &Error{Line: l.first, Cause: CauseOtherPiece, Text: r.other}
		case r.width < 0:
			return unexpected(l.first, r.text)
		case r.width != board.Size:
			return &Error{Line: l.first, Cause: CauseRaggedRank, Text: excerpt(r.text), Got: r.width, Want: board.Size}
		}
	}
	return s.emit(sighting{form: strictForm, line: l.first, lastLine: l.last, entry: newEntry(l.first, &board)})
}
