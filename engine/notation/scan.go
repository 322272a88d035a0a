package notation

import (
	"context"
	"strings"
)

// A sighting is something that looks like a board. Its slices are valid until
// the scanner goes on.
type sighting struct {
	form           form
	certainty      certainty
	line, lastLine int

	numbers       []int32 // a list as written, or the row and column of each pair
	mayBeNumbered bool    // a list's first number is set off like a serial number
	hasHeader     bool    // which names each number, so that none is a serial one
	squares       []chessSquare
	entry         Entry  // for the forms that leave nothing open
	mark          string // a grid's queen, if that was a choice
}

type form uint8

const (
	listForm form = iota
	digitsForm
	pairsForm
	squaresForm
	gridForm
	strictForm // FEN and CSPLib's parameters
)

// size counts the entries, which for a whole board is its side.
func (found *sighting) size() int {
	if found.form == pairsForm {
		return len(found.numbers) / 2
	}
	return len(found.numbers) + len(found.squares) + found.entry.Size()
}

// A certainty says how likely a sighting is to be a board, and not the
// numbering or the total that stands beside the real ones.
type certainty uint8

const (
	total    certainty = iota // 92 or 14200: the number of solutions of some board
	unlikely                  // 17, or - - - -
	possible                  // 2413
	certain
)

// A scanner walks once over the text and reports its sightings. What looks
// like a damaged board is an error.
type scanner struct {
	cursor
	ctx    context.Context
	report func(*sighting) error

	table tableHeader
	// indexed is the length of the lists under a numbered header, which have
	// an index before them.
	indexed int
	// above is the run of grids that the last record ended, if it did.
	above gridRun
	// sibling is the last record, if it was read for its entries.
	sibling sibling
	// inLine says that the text is the rows of one record.
	inLine bool

	// Buffers, so that a board costs no allocation but its own.
	found   sighting
	entries entries
}

func scan(ctx context.Context, text string, report func(*sighting) error) error {
	s := &scanner{cursor: cursor{text: text, line: 1}, ctx: ctx, report: report}
	return s.run()
}

func (s *scanner) run() error {
	for count := 1; !s.done(); count++ {
		if count%256 == 0 && s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		if err := s.step(); err != nil {
			return err
		}
	}
	if s.err != nil {
		return s.err
	}
	return nil
}

func (s *scanner) emit(found sighting) error {
	s.found = found
	return s.report(&s.found)
}

// step reads the next record, and as many more as belong to its board. Each
// form reports whether it took the record.
func (s *scanner) step() error {
	before := s.sibling
	s.sibling = sibling{}
	s.skipEndOfLine()
	if s.depth == 0 && s.atLineStart() {
		if taken, err := s.readStrict(); taken {
			s.above = gridRun{}
			return err
		}
	}
	r := s.next()
	if r.kind == boundary || spaces.covers(r.text) {
		s.above = gridRun{}
		return nil
	}
	above := s.above
	if !isPlainList(r.text) {
		for _, read := range [...]func(*scanner, record) (bool, error){
			(*scanner).readPlainGrid, (*scanner).readFEN, (*scanner).readGridInLine, (*scanner).readGrid, (*scanner).readPairs,
		} {
			if taken, err := read(s, r); taken {
				if s.above == above {
					s.above = gridRun{}
				}
				return err
			}
		}
	}
	s.above = gridRun{}
	s.sibling.record = r
	if err := s.readEntries(r, above.size); err != nil {
		return err
	}
	return before.checkWords(s.sibling)
}

// isPlainList spares the commonest records the other forms. Past any label,
// they are many numbers or squares with one gap between them.
func isPlainList(text string) bool {
	text = text[strings.IndexByte(text, ':')+1:]
	if !hasManyNumbers(text) {
		return false
	}
	_, _, rest := separators.cut(text)
	usual, _, _ := separators.cut(rest)
	for gap, field, rest := separators.cut(text); field != ""; gap, field, rest = separators.cut(rest) {
		isFirst := len(gap)+len(field)+len(rest) == len(text)
		if gap != usual && !isFirst || !digits.covers(field[1:]) || dividers[field[0]] {
			return false
		}
	}
	return usual != ""
}

// readStrict reads the forms that announce themselves at the start of a line.
func (s *scanner) readStrict() (bool, error) {
	line := s.restOfLine()
	switch {
	case isStep(line):
		s.skipLine()
		return true, nil
	case isLetting(line):
		return true, s.readParameters()
	}
	return s.readTable(line)
}

// isStep recognises a line of a trace, which is no pair of a board.
func isStep(line string) bool {
	line = line[spaces.span(line):]
	line = strings.TrimPrefix(line, `{"op":"`)
	word := letters.span(line)
	if !isWord(line[:word], "try", "place", "remove") {
		return false
	}
	return hasPrefix(line[word:], `",`) || len(separators.fields(line[word:], 3)) == 2 && !letters.anyIn(line[word:])
}

// peek returns the next record that is neither a gap nor a label, and the cursor after it.
func (c cursor) peek() (record, cursor) {
	for range maxGaps {
		if r := c.next(); !r.isGap() && (r.kind != aside || !dividers.anyIn(r.text)) {
			return r, c
		}
	}
	return record{kind: boundary}, c
}

// maxGaps bounds a look ahead, so that reading stays linear.
const maxGaps = 8
