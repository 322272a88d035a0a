package notation

import (
	"cmp"
	"strings"

	"queens/engine"
)

// fenPhrases returns the placements in a line such as "1Q2/3Q/Q3/2Q1 w - - 0 1".
func fenPhrases(line string) (phrases []phrase) {
	if !strings.Contains(line, "/") {
		return nil
	}
	isGap := func(r rune) bool { return strings.ContainsRune(" \t\"',;:=[]()|", r) }
	for field := range strings.FieldsFuncSeq(line, isGap) {
		ranks := strings.SplitN(strings.TrimSuffix(field, "/"), "/", 2*engine.MaxSize)
		if d := fenDraft(ranks, field == line); d.form != noForm {
			phrases = append(phrases, phrase{draft: d})
		}
	}
	return phrases
}

func fenDraft(ranks []string, isWholeLine bool) draft {
	d, board := draft{form: exactForm, certainty: sure}, engine.Board{Size: len(ranks)}
	exact, mixed := 0, 0
	for row, rank := range ranks {
		rank = marksIn(rank)
		width, other := readRank(&board, row%engine.MaxSize, rank, true)
		switch {
		case other != "" && isLetter(other[0]):
			d.err = cmp.Or(d.err, &Error{Cause: CauseOtherPiece, Text: other[:1]})
		case other != "":
			d.err = cmp.Or(d.err, unexpected(rank))
		case width == board.Size:
			exact++
		default:
			d.err = cmp.Or(d.err, &Error{Cause: CauseRaggedRank, Text: excerpt(rank), Got: width, Want: board.Size})
		}
		if width > 1 && strings.Contains(rank, "Q") {
			mixed++
		}
	}
	if !isFEN(board.Size, exact, mixed, isWholeLine) {
		return draft{}
	}
	if board.Size > engine.MaxSize {
		return draft{form: exactForm, certainty: sure, err: tooLarge()}
	}
	d.setBoard(&board)
	return d
}

// isFEN tells a placement, even a damaged one, from a date, a path or the list 2/4/1/3:
// most of its ranks are exactly as wide as it is high, or mix queens and numbers.
func isFEN(size, exact, mixed int, isWholeLine bool) bool {
	if size < 4 {
		return size > 1 && (mixed > 1 || exact == size && (isWholeLine || mixed > 0))
	}
	return 2*exact > size || 2*mixed >= size
}

// readRank puts a row such as ".Q.#" on the board, or with runs a rank such as "1Q2". It stops at any other mark.
func readRank(board *engine.Board, row int, marks string, hasRuns bool) (width int, rest string) {
	for at := 0; at < len(marks); at++ {
		switch mark := marks[at]; {
		case mark == '.':
		case mark == 'Q':
			board.Queens[row] |= 1 << width
		case mark == '#' && !hasRuns:
			board.Blocked[row] |= 1 << width
		case isDigit(mark) && hasRuns:
			digits := span(marks[at:], isDigit)
			width += int(valueOf(marks[at:at+digits])) - 1
			at += digits - 1
		default:
			return width, marks[at:]
		}
		width++
	}
	return width, ""
}
