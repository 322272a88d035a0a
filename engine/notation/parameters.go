package notation

import (
	"fmt"
	"regexp"
	"strings"

	"queens/engine"
)

// A CSPLib parameter file has these statements, in any order:
//
//	letting n = 8
//	letting init = [[3, 3]]      queens, from 0
//	letting blocks = [[1, 2]]    blocked squares, from 1

func isLetting(line string) bool {
	_, word, rest := separators.cut(line[:min(len(line), 256)])
	return isWord(word, "letting") && rest != ""
}

var parameterToken = regexp.MustCompile(`^(?:[\s,;]|\$.*)*([A-Za-z]+|\d+|.|)`)

// token returns a word, a number or one other character, past spaces, commas
// and $ comments. It is empty at the end of the input.
func (c *cursor) token() string {
	match := parameterToken.FindStringSubmatch(c.text[c.at:])
	c.moveTo(c.at + len(match[0]))
	return match[1]
}

// A pair is a square as written.
type pair struct{ line, row, col int }

// readParameters reads the statements of one board. A name that comes again begins the next.
func (s *scanner) readParameters() error {
	found := sighting{form: strictForm, line: s.line, certainty: certain}
	board, lists := engine.Board{}, map[string][]pair{}
	for ahead := s.cursor; isWord(ahead.token(), "letting"); ahead = s.cursor {
		name := strings.ToLower(ahead.token())
		if _, again := lists[name]; again {
			break
		}
		s.cursor = ahead
		if !isWord(name, "n", "init", "blocks") {
			return s.misfit(name, found.line)
		}
		if sign := s.token(); !isWord(sign, "=", "be") {
			return s.misfit(sign, found.line)
		}
		var err error
		if lists[name] = nil; name != "n" {
			lists[name], err = s.readPairList()
		} else if size := s.token(); isDigits(size) && digitsValue(size) > 0 {
			board.Size = digitsValue(size)
		} else {
			err = s.misfit(size, found.line)
		}
		if err != nil {
			return err
		}
		found.lastLine = s.line
		s.skipToStatement()
	}
	switch {
	case board.Size == 0:
		return &Error{Line: found.line, Cause: CauseNoSize}
	case board.Size > engine.MaxSize:
		return tooLarge(found.line)
	}
	for base, set := range []*engine.Squares{&board.Queens, &board.Blocked} {
		for _, p := range lists[[]string{"init", "blocks"}[base]] {
			if cause := put(&board, set, engine.Square{Row: p.row - base, Col: p.col - base}); cause != "" {
				return misplaced(p.line, cause, fmt.Sprintf("[%d, %d]", p.row, p.col), board.Size)
			}
		}
	}
	found.entry = newEntry(found.line, &board)
	return s.emit(found)
}

// skipToStatement passes over a remark after a statement, and lines without a
// digit, such as a title, that stand before another.
func (s *scanner) skipToStatement() {
	for ahead, isFirst := s.cursor, true; ahead.at < len(s.text); isFirst = false {
		line := ahead.restOfLine()
		if isLetting(line) {
			s.cursor = ahead
		}
		if isLetting(line) || !isFirst && (digits.anyIn(line) || strings.Contains(line, "Q")) {
			return
		}
		if ahead.skipLine(); isFirst {
			s.cursor = ahead
		}
	}
}

func (s *scanner) misfit(token string, firstLine int) error {
	if token == "" {
		return &Error{Line: firstLine, Cause: CauseNoSize}
	}
	return &Error{Line: s.line, Cause: CauseUnexpected, Text: excerpt(token), Seems: Parameters}
}

// readPairList reads [[1, 2], [3, 4]].
func (s *scanner) readPairList() (pairs []pair, err error) {
	firstLine := s.line
	next := func(fits func(string) bool) string {
		token := s.token()
		if err == nil && token == "" {
			err = &Error{Line: firstLine, Cause: CauseUnclosed, Text: "["}
		} else if err == nil && !fits(token) {
			err = s.misfit(token, firstLine)
		}
		return token
	}
	isBracket := func(token string) bool { return openers.covers(token) || closers.covers(token) }
	next(openers.covers)
	for !closers.covers(next(isBracket)) && err == nil {
		square := pair{s.line, digitsValue(next(isDigits)), digitsValue(next(isDigits))}
		next(closers.covers)
		if len(pairs) <= engine.MaxSize*engine.MaxSize { // more would only repeat one
			pairs = append(pairs, square)
		}
	}
	return pairs, err
}
