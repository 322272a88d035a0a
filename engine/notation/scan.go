package notation

import (
	"context"
	"slices"
	"strings"
)

// A sighting is something that looks like a board. Its numbers are valid until
// the scan goes on.
type sighting struct {
	form           form
	certainty      certainty
	line, lastLine int

	// numbers holds a list as written, the row and column of each pair, or the
	// values of squares. The other forms leave nothing open, and give an entry.
	numbers []int32
	entry   Entry
	choice  Choice // what the scan chose

	background int32 // the commonest mark of a grid
}

type form uint8

const (
	listForm form = 1 << iota
	digitsForm
	pairsForm
	squaresForm
	gridForm
	strictForm // FEN and CSPLib's parameters

	anyList = listForm | digitsForm
)

// A certainty says how sure it is that a sighting is a board, and not the
// numbering, log or total that stands beside the real ones.
type certainty uint8

const (
	sure      certainty = iota
	likely              // 2413
	possible            // 2213
	unlikely            // 132, or - - - -
	alongside           // 92: only beside lists of its length
	never
)

// size counts the entries, which for a whole board is its side.
func (found *sighting) size() int {
	if found.form == pairsForm {
		return len(found.numbers) / 2
	}
	return len(found.numbers) + found.entry.Size()
}

// maxGaps bounds the lines between two rows or pairs, so that reading stays linear.
const maxGaps = 8

// A scanner offers each line to the forms, and reports their sightings.
type scanner struct {
	cutter cutter
	report func(*sighting) error

	parts []piece // of a line that was split, the next one last
	ahead []*line // the lines that have been looked at, the current one first
	spare []*line // for reuse, so that a board costs no allocation but its own

	indexed int    // the length of lists that have a serial number before them
	serial  int32  // the last of those numbers
	model   line   // the last line that was a whole board
	header  string // the last header of words

	found   sighting // the last
	numbers []int32
}

// at returns the line that is so many ahead of the current one.
func (s *scanner) at(offset int) *line {
	for len(s.ahead) <= offset {
		if len(s.spare) == 0 {
			s.spare = append(s.spare, new(line))
		}
		l := s.spare[len(s.spare)-1]
		if last := len(s.parts) - 1; last >= 0 {
			l.piece, s.parts = s.parts[last], s.parts[:last]
		} else if l.piece = s.cutter.next(); l.kind == aside && separators.covers(l.raw) {
			continue
		}
		if parts := l.shape(); parts != nil {
			s.split(l, parts)
		} else {
			s.ahead, s.spare = append(s.ahead, l), s.spare[:len(s.spare)-1]
		}
	}
	return s.ahead[offset]
}

// split makes the parts of a line come next, as if each were in brackets.
func (s *scanner) split(l *line, parts [][]token) {
	for _, part := range slices.Backward(parts) {
		at := l.first
		if l.last > l.first {
			before := l.text[:min(part[0].start, 1<<14)] // bounded, so that reading stays linear
			at = min(l.last, at+strings.Count(before, "\n"))
		}
		p := piece{raw: l.textOf(part...), first: at, last: at, kind: enclosed, group: -s.cutter.at}
		s.parts = append(s.parts, p)
	}
}

// following returns the offset of the next line that is no gap and no label.
func (s *scanner) following(offset int) int {
	next := offset + 1
	for next < offset+maxGaps && s.at(next).standsBetween(s.at(offset)) {
		next++
	}
	return next
}

// isGap recognises a blank line or a rule.
func (l *line) isGap() bool { return l.kind == wholeLine && ruleMarks.covers(l.raw) }

// standsBetween reports whether l may part two rows or pairs that are like
// first: it is a gap, a label beside their brackets, or a remark in brackets.
func (l *line) standsBetween(first *line) bool {
	switch l.kind {
	case wholeLine:
		return l.isGap() && !isClear(l.cells)
	case enclosed:
		return first.kind == aside && l.counts[number] < 3
	}
	return l.kind == aside && first.kind == enclosed
}

// isBelowGrid reports whether a grid of the size ends just above the current line, or its frame.
func (s *scanner) isBelowGrid(size int) bool {
	return s.found.form == gridForm && s.found.size() == size && s.at(0).first <= s.found.lastLine+2
}

// headsLargerBoard reports whether the next line looks like a board, even one that cannot be read.
func (s *scanner) headsLargerBoard() bool {
	below := s.at(s.following(0))
	entries := len(below.tokens) - count(below.tokens, isAWord)
	return max(entries, len(below.cells)) > 3
}

func (s *scanner) emit(found sighting) error {
	mayBeTitle := found.certainty == unlikely && found.size() == 1
	if found.certainty == never || mayBeTitle && s.headsLargerBoard() {
		return nil
	}
	s.found = found
	return s.report(&s.found)
}

// forms are tried in this order. Each returns how many lines it took.
var forms = [...]func(*scanner) (int, error){
	(*scanner).readStrict, (*scanner).readFEN, (*scanner).readGrid, (*scanner).readHeader, (*scanner).refuseSlip,
	(*scanner).readPairs, (*scanner).readSeries, (*scanner).readColumn, (*scanner).readOneEntry, (*scanner).readBody,
}

func scan(ctx context.Context, text string, queen int32, report func(*sighting) error) (err error) {
	s := &scanner{cutter: newCutter(text, queen), report: report}
	for steps := 0; err == nil && s.at(0).kind != theEnd; steps++ {
		if steps%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		taken := 0
		for i := 0; taken == 0 && err == nil; i++ {
			taken, err = forms[i](s)
		}
		s.spare = append(s.spare, s.ahead[:taken]...)
		s.ahead = slices.Delete(s.ahead, 0, taken)
	}
	return err
}

func (s *scanner) readStrict() (int, error) {
	l := s.at(0)
	if l.found != nil {
		return 1, s.emit(*l.found)
	} else if l.kind == strict {
		return 1, l.err
	}
	return 0, nil
}
