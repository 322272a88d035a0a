package notation

import "slices"

// This file judges whether the words of a line are a list, squares, a damaged
// board or a title.

// readWords reads text as a list or as squares, if it is either.
func (s *scanner) readWords(text []byte, labelled bool, divider byte) bool {
	w := &s.words
	w.parse(text)
	count := len(w.numbers) + len(w.squares)
	switch {
	case len(w.numbers) > MaxListSize:
		s.fail(Error{Line: s.line, Cause: CauseListTooLong, Want: MaxListSize})
		return true
	case len(w.squares) > 0 && len(w.numbers) > 2 && w.stray == nil:
		// A list with a slip in it, such as 1 5 8 6 3 7 2 a4.
		s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: w.squares[0].String()})
		return true
	case w.strays > 0:
		isBoard := count >= 3 && count > 2*w.others
		if isBoard {
			s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(w.stray)})
		}
		return isBoard
	case w.others == 1 && len(w.squares) == 0 && len(w.numbers) >= 4 && slices.Min(w.numbers) == 0 && slices.Max(w.numbers) <= 1:
		// A matrix's row with a bad cell at one end, such as NaN,0,1,0,0.
		s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(w.other)})
		return true
	case len(w.squares) > 0:
		found := sighting{line: s.line, certainty: certain, squares: w.squares}
		if len(w.squares) == 1 && (divider == ':' || w.others > 0) {
			return false // "Q1:" or "Exercise B2"
		} else if len(w.squares) == 1 && labelled || w.others > len(w.squares) {
			found.certainty = unlikely
		}
		s.endGrid()
		s.emit(found)
		return true
	}
	found, ok := w.listSighting(s.line, labelled, divider)
	if ok {
		s.addList(found)
	}
	return ok
}

// listSighting judges whether the numbers are a list, or only part of a title.
func (w *words) listSighting(line int, labelled bool, divider byte) (sighting, bool) {
	found := sighting{line: line, certainty: certain, list: w.numbers, mayBeNumbered: w.leading > 0 || w.firstIsSetOff}
	if w.leading > 0 && len(w.numbers) > 5 && w.numbers[0] != emptyRow && w.numbers[1] == emptyRow {
		found.list = w.numbers[2:] // Solution 1 - 2 4 1 3
	}
	inText := labelled || w.others > 0
	switch count := len(found.list); {
	case count == 0:
		return found, false
	case count == 1 && isDigits(w.first) && (!inText || len(w.first) >= 4):
		return w.digitRun(found)
	case count == 1, slices.Max(found.list) == emptyRow:
		found.certainty = unlikely
		return found, !inText || divider == ']' && w.others == 0
	case inText && (count == 2 || count == 3 && (w.others > 0 || slices.Max(found.list) > 9)):
		found.certainty = unlikely // 14,772,512
		return found, divider == ']' && w.others == 0
	}
	return found, true
}

// digitRun reads 15863724 as one entry per digit.
func (w *words) digitRun(found sighting) (sighting, bool) {
	w.numbers = w.numbers[:0]
	if len(w.first) > 10 {
		return found, false // some column would need two digits
	}
	for _, digit := range w.first {
		w.numbers = append(w.numbers, int32(digit-'0'))
	}
	found.list, found.isDigitRun, found.mayBeNumbered = w.numbers, true, false
	switch isPermutation := isPermutation(w.numbers); {
	case len(w.numbers) < 4:
		found.certainty = unlikely
	case isPermutation && len(w.numbers) >= 6:
		found.certainty = certain
	default:
		found.certainty = possible
		return found, isPermutation || w.others == 0
	}
	return found, true
}
