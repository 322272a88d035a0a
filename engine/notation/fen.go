package notation

import (
	"cmp"
	"strings"

	"queens/engine"
)

// A rank is what stands between two slashes, such as "2Q1".
type rank struct {
	text       string
	otherPiece string // the first that is no queen
	width      int    // or -1 if it is no rank
	queens     uint64
}

// fenDrafts returns the placements in a line such as "1Q2/3Q/Q3/2Q1 w - - 0 1".
func fenDrafts(line string, number int) (drafts []draft) {
	if !strings.Contains(line, "/") {
		return nil
	}
	isGap := func(r rune) bool { return r < 0x80 && gapOfByte[r] != noGap }
	for field := range strings.FieldsFuncSeq(line, isGap) {
		ranks := make([]rank, 0, 16)
		for text := range strings.SplitSeq(strings.TrimSuffix(field, "/"), "/") {
			if ranks = append(ranks, parseRank(text)); len(ranks) > 2*engine.MaxSize {
				break
			}
		}
		if isFEN(ranks, field == line) {
			drafts = append(drafts, fenDraft(ranks, number))
		}
	}
	return drafts
}

func parseRank(text string) rank {
	r := rank{text: text}
	for text != "" {
		length := digits.span(text)
		switch c := text[0]; {
		case length > 0:
			r.width += int(valueOf(text[:length]))
			text = text[length:]
			continue
		case c == 'Q', c == 'q':
			r.queens |= 1 << r.width
		case letters[c]:
			r.otherPiece = cmp.Or(r.otherPiece, text[:1])
		case c != '.':
			return rank{text: r.text, width: -1}
		}
		r.width++
		text = text[1:]
	}
	return r
}

// isFEN tells a placement, even a damaged one, from a date, a path or the list
// 2/4/1/3: most of its ranks are as wide as it is high, or mix queens and numbers.
func isFEN(ranks []rank, isWholeLine bool) bool {
	size := len(ranks)
	exact, mixed := 0, 0
	for i := range ranks {
		r := &ranks[i]
		if r.width == size && (r.otherPiece == "" || len(r.text) < size) {
			exact++
		}
		if r.queens != 0 && r.otherPiece == "" && r.width > 1 {
			mixed++
		}
	}
	if size < 4 {
		return size > 1 && (mixed > 1 || exact == size && (isWholeLine || mixed > 0))
	}
	return 2*exact > size || 2*mixed >= size
}

func fenDraft(ranks []rank, line int) draft {
	d := draft{form: exactForm, certainty: sure, line: line, lastLine: line}
	if len(ranks) > engine.MaxSize {
		d.err = tooLarge(line)
		return d
	}
	board := engine.Board{Size: len(ranks)}
	for row, r := range ranks {
		switch {
		case r.otherPiece != "":
			d.err = &Error{Line: line, Cause: CauseOtherPiece, Text: r.otherPiece}
		case r.width < 0:
			d.err = unexpected(line, r.text)
		case r.width != board.Size:
			d.err = &Error{Line: line, Cause: CauseRaggedRank, Text: excerpt(r.text), Got: r.width, Want: board.Size}
		}
		if d.err != nil {
			return d
		}
		board.Queens[row] = r.queens
	}
	d.setBoard(&board)
	return d
}
