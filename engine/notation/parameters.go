package notation

import (
	"bytes"
	"fmt"

	"queens/engine"
)

// parameters gathers the statements of a CSPLib parameter file, which may come
// in any order: letting n = 8, letting init = [[3, 3]], letting blocks = [[1, 2]].
type parameters struct {
	line           int // of the first statement, or 0 before it
	size           int
	queens, blocks []pair // nil until stated
}

// A pair is a square as written, from 0 in init and from 1 in blocks.
type pair struct{ line, row, col int }

func isLetting(line []byte) bool {
	word, rest := nextField(line[:min(len(line), 256)])
	return equalFold(word, "letting") && len(rest) > 0
}

// nextToken returns a word, a number or one other character, past spaces,
// commas and $ comments. It is empty at the end of the input.
func (s *scanner) nextToken() []byte {
	for len(s.rest) > 0 && (separators[s.rest[0]] || s.rest[0] == '$') {
		if s.rest[0] == '$' {
			comment, _, _ := bytes.Cut(s.rest, []byte("\n"))
			s.rest = s.rest[len(comment):]
			continue
		}
		if s.rest[0] == '\n' {
			s.line++
		}
		s.rest = s.rest[1:]
	}
	length := min(len(s.rest), max(1, letters.span(s.rest), digits.span(s.rest)))
	token := s.rest[:length]
	s.rest = s.rest[length:]
	return token
}

// expect fails unless the token is as it should be.
func (s *scanner) expect(token []byte, ok bool) bool {
	switch {
	case ok:
	case len(token) == 0:
		s.fail(Error{Line: s.parameters.line, Cause: CauseNoSize})
	default:
		s.fail(Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(token)})
	}
	return s.err == nil
}

// readLetting reads one statement. A name that comes again begins the next board.
func (s *scanner) readLetting() {
	s.endGrid()
	p, line := &s.parameters, s.line
	s.nextToken()
	name := s.nextToken()
	isSize, isQueens, isBlocks := equalFold(name, "n"), equalFold(name, "init"), equalFold(name, "blocks")
	if isSize && p.size != 0 || isQueens && p.queens != nil || isBlocks && p.blocks != nil {
		s.endParameters()
	}
	if p.line == 0 {
		p.line = line
	}
	s.expect(name, isSize || isQueens || isBlocks)
	sign := s.nextToken()
	switch {
	case !s.expect(sign, equalFold(sign, "=") || equalFold(sign, "be")):
	case isQueens:
		p.queens = s.readPairs()
	case isBlocks:
		p.blocks = s.readPairs()
	default:
		number := s.nextToken()
		if s.expect(number, isDigits(number) && digitsValue(number) > 0) {
			p.size = digitsValue(number)
		}
		if p.size > engine.MaxSize {
			s.fail(Error{Line: s.line, Cause: CauseTooLarge, Want: engine.MaxSize})
		}
	}
}

// readLettings reads the statements that begin on this line. What follows the
// last on its line is a remark.
func (s *scanner) readLettings() {
	for again := true; again && s.goesOn(); {
		s.readLetting()
		again = isLetting(s.rest) && bytes.IndexByte(s.rest[:separators.span(s.rest)], '\n') < 0
	}
	_, s.rest, _ = bytes.Cut(s.rest, []byte("\n"))
}

// readPairs reads [[1, 2], [3, 4]].
func (s *scanner) readPairs() []pair {
	pairs, line := []pair{}, s.line
	next := func(fits func([]byte) bool) []byte {
		token := s.nextToken()
		if len(token) == 0 {
			s.fail(Error{Line: line, Cause: CauseUnclosed, Text: "["})
		}
		s.expect(token, len(token) > 0 && fits(token))
		return token
	}
	next(openers.covers)
	for s.goesOn() {
		if bracket := next(func(token []byte) bool { return openers[token[0]] || closers[token[0]] }); closers.covers(bracket) {
			break
		}
		square := pair{line: s.line, row: digitsValue(next(isDigits)), col: digitsValue(next(isDigits))}
		next(closers.covers)
		// More than a board has would only repeat one of these.
		if len(pairs) <= engine.MaxSize*engine.MaxSize {
			pairs = append(pairs, square)
		}
	}
	return pairs
}

// endParameters reports the board that the statements so far describe, if any.
func (s *scanner) endParameters() {
	if s.parameters.line == 0 || s.err != nil {
		return
	}
	p := s.parameters
	s.parameters = parameters{}
	if p.size == 0 {
		s.fail(Error{Line: p.line, Cause: CauseNoSize})
		return
	}
	board := engine.Board{Size: p.size}
	put := func(set *engine.Squares, pairs []pair, base int) {
		for _, written := range pairs {
			square := engine.Square{Row: written.row - base, Col: written.col - base}
			failure := Error{Line: written.line, Cause: CauseNoSuchSquare, Want: p.size}
			if board.Contains(square) {
				if !board.Queens.Has(square) && !board.Blocked.Has(square) {
					set.Set(square, true)
					continue
				}
				failure = Error{Line: written.line, Cause: CauseSquareTwice}
			}
			failure.Text = fmt.Sprintf("[%d, %d]", written.row, written.col)
			s.fail(failure)
			return
		}
	}
	put(&board.Queens, p.queens, 0)
	put(&board.Blocked, p.blocks, 1)
	s.emit(sighting{line: p.line, certainty: certain, entry: newEntry(p.line, &board)})
}
