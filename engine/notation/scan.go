package notation

import (
	"bytes"
	"context"

	"queens/engine"
)

// A sighting is something that looks like a board. It is a list, a set of
// squares or, for the forms that leave nothing open, a finished entry. Its
// slices are valid until the scanner goes on.
type sighting struct {
	line      int
	certainty certainty

	list          []int32 // as written, with emptyRow for a dash
	isDigitRun    bool    // the list has no separators
	mayBeNumbered bool    // its first number is set off like a serial number
	squares       []chessSquare
	entry         Entry
}

// A certainty says how likely a sighting is to be a board, and not the
// numbering or the total that stands beside the real ones.
type certainty int

const (
	unlikely certainty = iota // 92, or - - - -
	possible                  // 2680, or 2413
	certain
)

// A scanner walks once over simplified text and reports its sightings. What
// looks like no board at all is a title, and is passed over; what looks like
// a damaged board is an error.
type scanner struct {
	ctx    context.Context
	report func(*sighting) error
	err    error // the first failure, which ends the scan

	rest   []byte
	line   int
	pieces int // counts work, to look at ctx now and then

	grid       gridBuilder
	header     tableHeader
	parameters parameters

	// Buffers, so that a board costs no allocation but its own.
	current sighting
	words   words
	cells   [][]byte
	board   engine.Board
}

func scan(ctx context.Context, text []byte, report func(*sighting) error) error {
	s := &scanner{ctx: ctx, report: report, rest: text}
	for len(s.rest) > 0 && s.err == nil {
		s.line++
		line, after, _ := bytes.Cut(s.rest, []byte("\n"))
		switch {
		case s.readPlainRow(line):
			s.rest = after
		case isLetting(line):
			s.readLettings()
		case opensNest(line):
			s.readNests()
		default:
			s.rest = after
			s.readLine(line)
		}
	}
	s.endGrid()
	s.endParameters()
	return s.err
}

func (s *scanner) fail(err Error) {
	if s.err == nil {
		s.err = &err
	}
}

func (s *scanner) emit(found sighting) {
	s.endParameters()
	if s.err == nil {
		s.current = found
		s.err = s.report(&s.current)
	}
}

// goesOn counts a piece of work, and reports whether the scan is still alive.
func (s *scanner) goesOn() bool {
	if s.pieces++; s.pieces%1024 == 0 && s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err == nil
}

var (
	ruleMarks = setOf(" \t\n-=+*#~_|:")
	// dividers part a label or a remark from the board on its line.
	dividers        = setOf("[]{}()<>:=")
	dividersAndFill = setOf("[]{}()<>:=", " \t\n,;")
)

// readLine reads a line, or a string or an innermost bracket of nested input.
func (s *scanner) readLine(text []byte) {
	switch {
	case !s.goesOn(), s.readPlainRow(text):
	case isNumbering(spaces.trim(text)):
		s.endGrid()
	case s.readHeader(text), s.readRecord(text), s.readRow(text, 1):
	case ruleMarks.covers(text), separators.covers(text):
		s.gap()
	case !s.readSegments(text):
		s.endGrid() // a title
	}
}

// readSegments reads the parts of a line between dividers, and reports whether
// any was a board or a row of one.
func (s *scanner) readSegments(text []byte) (found bool) {
	labelled := dividers.anyIn(dividersAndFill.trim(text))
	for len(text) > 0 && s.goesOn() {
		end := dividers.index(text)
		segment, divider := text[:end], byte(0)
		if text = text[end:]; len(text) > 0 {
			divider, text = text[0], text[1:]
		}
		if !separators.covers(segment) && s.readSegment(segment, labelled, divider) {
			found = true
		}
	}
	return found
}

// readSegment reads text that ends at the divider, or with its line if that is
// 0. Beside a label only what is long enough counts: "N = 1" is no board.
func (s *scanner) readSegment(text []byte, labelled bool, divider byte) bool {
	leastWidth := 1
	if labelled || divider == ':' {
		leastWidth = 3
	}
	text = withoutNumbering(text)
	return s.readRow(text, leastWidth) || s.readFEN(text, labelled) ||
		s.readRowsInLine(text) || s.readWords(text, labelled, divider)
}

// isNumbering recognises "#1" and "1.", which would pass for rows of a grid.
func isNumbering(text []byte) bool {
	number := bytes.TrimSuffix(bytes.TrimPrefix(text, []byte("#")), []byte("."))
	return len(number) < len(text) && isDigits(spaces.trim(number))
}

// withoutNumbering drops the "1." of "1. a1 b5", but not of "1. 0. 0.", which
// is how NumPy prints a row.
func withoutNumbering(text []byte) []byte {
	start := spaces.span(text)
	dot := start + digits.span(text[start:])
	if dot == start || dot+1 >= len(text) || text[dot] != '.' || !spaces[text[dot+1]] && !letters[text[dot+1]] {
		return text
	}
	next, _ := nextField(text[dot+1:])
	if number, hasDot := bytes.CutSuffix(next, []byte(".")); hasDot && isDigits(number) {
		return text
	}
	return text[dot+1:]
}
